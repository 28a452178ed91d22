//! The steps from what Trunk built to what is served.

use anyhow::Result;
use quadrille_table::Route;

use crate::code;
use crate::files::Files;
use crate::offline::{self, PAGE, RELAYS, SERVICE_WORKER};
use crate::page::{self, Head};
use crate::words::{self, Words};

pub(crate) const MANIFEST: &str = "manifest.json";
/// Found in the live-reload script that `trunk serve` adds to the page.
const LIVE_RELOAD: &str = "__TRUNK_ADDRESS__";

/// The parts of the site that Trunk does not handle.
pub(crate) struct Sources {
    pub(crate) style: String,
    pub(crate) locales: Files,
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
    let mut page = words.fill_html(&site.take_text(PAGE)?)?;
    if let Some(address) = settings.address.as_deref().filter(|text| !text.trim().is_empty()) {
        page = page::with_absolute_preview(&page, address.trim())?;
    }

    // Trunk fills in its live-reload script as it serves it, so no policy could name its digest.
    let deployable = settings.as_deployed && !page.contains(LIVE_RELOAD);
    let head = Head {
        app: code::name_app(site)?,
        worker: code::name_worker(site)?,
        languages: words::name_catalogues(site, &sources.locales)?,
        style: &sources.style,
        has_policy: deployable,
    };
    let put_pages = |site: &mut Files, version: &str| -> Result<()> {
        for language in sources.locales.iter().filter_map(|(path, _)| path.strip_suffix(".ftl")) {
            for route in Route::real_pages() {
                let html = head.add_to(&page, version, &route.way_to_root(language))?;
                site.put(&(route.address(language) + PAGE), html);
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
