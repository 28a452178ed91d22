//! What is kept for offline play, and the service worker that keeps it.

use anyhow::Result;
use serde_json::json;

use crate::card::SITEMAP;
use crate::code::{CHUNK_MAP, minified};
use crate::files::{Files, integrity};

pub(crate) const PAGE: &str = "index.html";
pub(crate) const SERVICE_WORKER: &str = "sw.js";
pub(crate) const SOURCE: &str = include_str!("../web/service-worker.js");
pub(crate) const RELAYS: &str = "relays.json";
/// The folder of the pictures that only other sites fetch, to illustrate a link.
pub(crate) const PREVIEWS: &str = "previews/";

/// Whether a browser stores this file for offline play. An installed app has its own icons, the
/// page has its own copy of the map, the relays are stored only once they are used, and the root's
/// page stands in for the others.
pub(crate) fn is_kept(path: &str) -> bool {
    ![SITEMAP, RELAYS, "icons/icon-512.png", "icons/maskable.png", "icons/apple-touch.png"]
        .contains(&path)
        && !path.starts_with(PREVIEWS)
        && !path.ends_with(CHUNK_MAP)
        && !path.ends_with(&format!("/{PAGE}"))
}

pub(crate) fn service_worker(site: &Files, version: &str) -> Result<String> {
    let files: Vec<_> = site
        .iter()
        .filter(|&(path, _)| is_kept(path) && path != PAGE && path != SERVICE_WORKER)
        .map(|(path, bytes)| {
            // Code and words must be exact. Pictures need not be, and some hosts recompress them.
            if [".js", ".wasm", ".txt", ".bin", ".css"].iter().any(|ending| path.ends_with(ending))
            {
                json!({ "path": path, "integrity": integrity(bytes) })
            } else {
                json!({ "path": path })
            }
        })
        .collect();
    let pages: Vec<_> = site.iter().filter_map(|(path, _)| path.strip_suffix(PAGE)).collect();
    let build = json!({ "version": version, "files": files, "pages": pages });
    Ok(format!("const BUILD = {build};\n{}", minified(SOURCE)?))
}

/// Stands in for the service worker in a development build.
pub(crate) fn retiring_worker() -> Result<String> {
    minified(include_str!("../web/retire.js"))
}
