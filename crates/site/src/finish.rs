//! The steps from what Trunk built to what is served.

use std::path::PathBuf;

use anyhow::Result;
use quadrille_table::Route;

use crate::card::{LEFT_OUT, SITEMAP, SiteAddress};
use crate::files::Files;
use crate::offline::{self, PAGE, RELAYS, SERVICE_WORKER};
use crate::page::{self, Pages};
use crate::screens::{self, Screens};
use crate::style::{self, STYLESHEET};
use crate::words::Words;
use crate::{code, words};

pub(crate) const MANIFEST: &str = "manifest.json";
/// Found in the live-reload script that `trunk serve` adds to the page.
const LIVE_RELOAD: &str = "__TRUNK_ADDRESS__";

/// The parts of the site that Trunk does not handle.
pub(crate) struct Sources {
    pub(crate) style: String,
    pub(crate) locales: Files,
    /// Where the app's source is, if it is to render the pages' screens.
    pub(crate) app: Option<PathBuf>,
}

pub(crate) struct Settings {
    /// Whether the site is to have its offline copy and its policy.
    pub(crate) as_deployed: bool,
    /// Where the site will be published, if known.
    pub(crate) address: Option<String>,
    /// Addresses between spaces, to take the place of the usual relays.
    pub(crate) relays: Option<String>,
}

pub(crate) fn finish(site: &mut Files, sources: &Sources, settings: &Settings) -> Result<()> {
    let words = Words::read(&sources.locales)?;
    let manifest = words.fill_manifest(&site.take(MANIFEST)?)?;
    site.put(MANIFEST, manifest);
    if let Some(relays) = &settings.relays {
        site.put(RELAYS, serde_json::to_vec(&Vec::from_iter(relays.split_whitespace()))?);
    }
    let template = site.take_text(PAGE)?;
    // Trunk fills in its live-reload script as it serves it, so no policy could name its digest.
    let deployable = settings.as_deployed && !template.contains(LIVE_RELOAD);
    let address = SiteAddress::parse(settings.address.as_deref().unwrap_or_default())?;
    let languages = words::name_catalogues(site, &sources.locales)?;
    match &address {
        Some(address) => site.put(SITEMAP, address.sitemap(&languages)),
        None if deployable => eprintln!("{LEFT_OUT}"),
        None => {}
    }
    let pages = Pages {
        template,
        app: code::name_app(site)?,
        worker: code::name_worker(site)?,
        languages: &languages,
        screens: match &sources.app {
            Some(repository) => screens::render(repository, &languages)?,
            None => Screens::new(),
        },
        style: &sources.style,
        stylesheet: site.put_hashed(STYLESHEET, "css", style::for_app(&sources.style).into()),
        script: page::script()?,
        address,
        has_policy: deployable,
    };
    let put_pages = |site: &mut Files, version: &str| -> Result<()> {
        for language in &languages {
            for route in Route::real_pages() {
                let html = pages.html(&route, language, version)?;
                let path = route.address(&language.code) + PAGE;
                // People and some hosts write `zh-hant/`. Where a disk takes the two for one
                // file, a page that only led to the other would overwrite it.
                site.put(&path.to_lowercase(), html.clone());
                site.put(&path, html);
            }
        }
        Ok(())
    };
    put_pages(site, "")?;

    if deployable {
        // The version is a digest of everything, taken before the files that state it do so.
        site.put(SERVICE_WORKER, offline::SOURCE);
        let version = site.fingerprint();
        put_pages(site, &version)?;
        site.put(SERVICE_WORKER, offline::service_worker(site, &version)?);
    } else {
        site.put(SERVICE_WORKER, offline::retiring_worker()?);
    }
    Ok(())
}

#[cfg(test)]
mod tests;
