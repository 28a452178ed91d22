//! What is kept for offline play, and the service worker that keeps it.

use serde_json::json;

use crate::compact;
use crate::files::{Files, integrity};

pub(crate) const PAGE: &str = "index.html";
pub(crate) const SERVICE_WORKER: &str = "sw.js";
pub(crate) const SOURCE: &str = include_str!("../web/service-worker.js");
/// Fetched only by other sites, to illustrate a link.
pub(crate) const PREVIEW: &str = "preview.png";

/// Whether a browser stores this file for offline play. An installed app has its own icons.
pub(crate) fn is_kept(path: &str) -> bool {
    ![PREVIEW, "icons/icon-512.png", "icons/maskable.png", "icons/apple-touch.png"].contains(&path)
}

pub(crate) fn service_worker(site: &Files, version: &str) -> String {
    let files: Vec<_> = site
        .iter()
        .filter(|&(path, _)| is_kept(path) && path != PAGE)
        .map(|(path, bytes)| {
            // Code must be exact. Pictures need not be, and some hosts recompress them.
            if path.ends_with(".js") || path.ends_with(".wasm") {
                json!({ "path": path, "integrity": integrity(bytes) })
            } else {
                json!({ "path": path })
            }
        })
        .collect();
    let build = json!({ "version": version, "files": files });
    format!("const BUILD = {build};\n{}", compact::script(SOURCE))
}

/// Stands in for the service worker in a development build.
pub(crate) fn retiring_worker() -> String {
    compact::script(include_str!("../web/retire.js"))
}
