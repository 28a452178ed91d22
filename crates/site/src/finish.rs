//! Names the code by its contents and completes the page's head.

use anyhow::{Context, Result, ensure};

use crate::compact;
use crate::files::{Files, integrity};
use crate::offline::{self, PAGE, PREVIEW, SERVICE_WORKER};

/// The start of the names of the app's script and wasm.
pub(crate) const APP: &str = "app";
/// The start of the name of the app's second part, in a split build.
pub(crate) const PAGES: &str = "pages";
pub(crate) const WORKER: &str = "worker";
/// Found in the live-reload script that `trunk serve` adds to the page.
const LIVE_RELOAD: &str = "__TRUNK_ADDRESS__";

pub(crate) struct Settings {
    pub(crate) release: bool,
    /// Where the site will be published, if known. Most link previews need an absolute address.
    pub(crate) address: Option<String>,
}

pub(crate) fn finish(site: &mut Files, styles: &Files, settings: &Settings) -> Result<()> {
    let mut page = site.take_text(PAGE)?;
    // Trunk fills in its live-reload script as it serves it, so no policy could name its digest.
    let deployable = settings.release && !page.contains(LIVE_RELOAD);
    if deployable {
        page = compact::html(&page);
    }
    if let Some(address) = settings.address.as_deref().filter(|text| !text.trim().is_empty()) {
        page = with_absolute_preview(&page, address.trim())?;
    }
    let (head, body) = page.split_once("</head>").context("index.html has no </head>")?;

    let worker = name_worker(site)?;
    let wasm = site.take("quadrille_bg.wasm")?;
    let wasm = site.put_hashed(APP, "wasm", wasm);
    let glue = compact::script(&site.take_text("quadrille.js")?);
    let glue = site.put_hashed(APP, "js", glue.into());
    let pages = site.iter().map(|(path, _)| path).find(|path| path.starts_with(PAGES));
    let pages = pages.unwrap_or_default().to_owned();
    let loader = compact::script(include_str!("../web/loader.js"));
    let policy = if deployable { policy(&loader) } else { String::new() };
    let css = bundle(styles)?;
    let page_of = |version: &str| {
        format!(
            "{head}{policy}<meta name=\"quadrille-worker\" content=\"{worker}\" />\n\
             <script data-glue=\"./{glue}\" data-wasm=\"{wasm}\" data-pages=\"{pages}\" \
             data-version=\"{version}\">\
             {loader}</script>\n<style>{css}</style>\n</head>{body}"
        )
    };

    site.put(PAGE, page_of(""));
    if deployable {
        site.put(SERVICE_WORKER, offline::SOURCE);
        let version = site.fingerprint();
        site.take(SERVICE_WORKER)?;
        site.put(PAGE, page_of(&version));
        site.put(SERVICE_WORKER, offline::service_worker(site, &version));
    } else {
        site.put(SERVICE_WORKER, offline::retiring_worker());
    }
    Ok(())
}

/// Makes one script of the worker's bindings and the call that starts them, and returns its name.
fn name_worker(site: &mut Files) -> Result<String> {
    let wasm = site.take("quadrille-worker_bg.wasm")?;
    let wasm = site.put_hashed(WORKER, "wasm", wasm);
    let glue = site.take_text("quadrille-worker.js")?;
    let start = include_str!("../web/start-worker.js");
    let script = compact::script(&format!("const WASM = \"{wasm}\";\n{glue}\n{start}"));
    Ok(site.put_hashed(WORKER, "js", script.into()))
}

fn bundle(styles: &Files) -> Result<String> {
    let sheets = styles.iter().filter(|(path, _)| path.ends_with(".css"));
    sheets
        .map(|(path, bytes)| {
            let text = str::from_utf8(bytes).with_context(|| format!("{path} is not UTF-8"))?;
            Ok(compact::css(text))
        })
        .collect()
}

fn policy(loader: &str) -> String {
    format!(
        "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; \
         script-src 'self' 'wasm-unsafe-eval' '{}'; style-src 'unsafe-inline'; \
         img-src 'self' data:; connect-src 'self'; worker-src 'self'; manifest-src 'self'; \
         base-uri 'none'; form-action 'none'\" />\n",
        integrity(loader.as_bytes())
    )
}

fn with_absolute_preview(page: &str, address: &str) -> Result<String> {
    ensure!(
        (address.starts_with("https://") || address.starts_with("http://"))
            && !address.contains(['"', '<', ' ', '?', '#']),
        "QUADRILLE_URL should be the site's address, like https://example.org/games/, not {address}"
    );
    let folder = address.trim_end_matches(PAGE).trim_end_matches('/');
    Ok(page.replace(&format!("\"{PREVIEW}\""), &format!("\"{folder}/{PREVIEW}\"")))
}

#[cfg(test)]
mod tests;
