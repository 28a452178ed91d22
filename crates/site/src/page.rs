//! Completes the head of `index.html`.

use anyhow::{Context, Result, ensure};

use crate::code::{App, BINDINGS, WASM, minified};
use crate::files::integrity;
use crate::offline::{PAGE, PREVIEW};

/// What the build adds to the head.
pub(crate) struct Head<'a> {
    pub(crate) app: App,
    pub(crate) worker: String,
    pub(crate) languages: String,
    pub(crate) style: &'a str,
    pub(crate) has_policy: bool,
}

impl Head<'_> {
    /// `version` is empty in a development build. `root` is the way from the page to the site's root.
    pub(crate) fn add_to(&self, page: &str, version: &str, root: &str) -> Result<String> {
        let Self { app: App { folder, scripts, chunks }, worker, languages, style, .. } = self;
        let (head, body) = page.split_once("</head>").context("index.html has no </head>")?;
        let head = head.replace(" href=\"", &format!(" href=\"{root}"));
        let style = style.replace("url(\"fonts/", &format!("url(\"{root}fonts/"));
        let loader = minified(include_str!("../web/loader.js"))?;
        let policy = if self.has_policy { policy(&loader) } else { String::new() };
        // Otherwise a script would be asked for only once the one that imports it had arrived.
        let preloads: String = scripts
            .iter()
            .map(|script| format!("<link rel=\"modulepreload\" href=\"{root}{script}\" />\n"))
            .collect();
        let chunks = serde_json::to_string(chunks)?;
        Ok(format!(
            r#"{head}{policy}<meta name="quadrille-worker" content="{worker}" />
<meta name="quadrille-languages" content="{languages}" />
{preloads}<script data-root="{root}" data-app="{folder}" data-bindings="{BINDINGS}" data-wasm="{WASM}"
data-chunks='{chunks}' data-version="{version}">{loader}</script>
<style>{style}</style>
</head>{body}"#
        ))
    }
}

fn policy(loader: &str) -> String {
    format!(
        "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; \
         script-src 'self' 'wasm-unsafe-eval' '{}'; style-src 'unsafe-inline'; \
         img-src 'self' data:; font-src 'self'; worker-src 'self'; \
         connect-src 'self' wss: ws://127.0.0.1:* ws://localhost:*; \
         manifest-src 'self'; base-uri 'none'; form-action 'none'\" />\n",
        integrity(loader.as_bytes())
    )
}

/// Most link previews show a picture only from an absolute address.
pub(crate) fn with_absolute_preview(page: &str, address: &str) -> Result<String> {
    ensure!(
        (address.starts_with("https://") || address.starts_with("http://"))
            && !address.contains(['"', '<', ' ', '?', '#']),
        "QUADRILLE_URL should be the site's address, like https://example.org/games/, not {address}"
    );
    let folder = address.trim_end_matches(PAGE).trim_end_matches('/');
    Ok(page.replace(&format!("\"{PREVIEW}\""), &format!("\"{folder}/{PREVIEW}\"")))
}
