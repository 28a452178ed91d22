//! Names the app's and the worker's files by their contents, so that a page can only ever be given
//! the code that it was built with.

use std::collections::BTreeMap;

use anyhow::{Context, Result, anyhow};
use serde_json::json;

use crate::files::{Files, integrity};

/// How the name of the app's folder starts.
pub(crate) const APP: &str = "app";
/// How the names of the worker's script and wasm start.
pub(crate) const WORKER: &str = "worker";
/// How the name of a game's weights starts.
pub(crate) const WEIGHTS: &str = "weights-";

// What the app's folder holds. The last two are there only in a split build.
pub(crate) const BINDINGS: &str = "quadrille.js";
pub(crate) const WASM: &str = "quadrille_bg.wasm";
const SNIPPETS: &str = "snippets/";
pub(crate) const CHUNKS: &str = "chunks/";
pub(crate) const CHUNK_MAP: &str = "chunks/map.json";

/// For each `#[wasm_split(NAME)]`, the paths in the app's folder of all the files that it needs.
pub(crate) type ChunkMap = BTreeMap<String, Vec<String>>;

/// Where the app's files have gone.
pub(crate) struct App {
    /// Ends in `/`.
    pub(crate) folder: String,
    /// The path in the site of every script in the folder.
    pub(crate) scripts: Vec<String>,
    pub(crate) chunks: ChunkMap,
}

/// The app's files refer to each other in a circle, so they keep their names, in a folder that is
/// named after them all.
pub(crate) fn name_app(site: &mut Files) -> Result<App> {
    let files = site.take_all(|path| {
        [BINDINGS, WASM].contains(&path) || path.starts_with(SNIPPETS) || path.starts_with(CHUNKS)
    });
    let folder = format!("{APP}-{}/", files.fingerprint());
    let mut scripts = Vec::new();
    for (path, bytes) in files.iter() {
        let path = format!("{folder}{path}");
        site.put(&path, bytes);
        if path.ends_with(".js") {
            scripts.push(path);
        }
    }
    Ok(App { chunks: chunk_map(site, &folder)?, folder, scripts })
}

/// Empty if the app in `folder` is not split.
pub(crate) fn chunk_map(site: &Files, folder: &str) -> Result<ChunkMap> {
    let map = site.get(&format!("{folder}{CHUNK_MAP}")).unwrap_or(b"{}");
    serde_json::from_slice(map).context(CHUNK_MAP)
}

/// Makes one script of the worker's bindings and the call that starts them, and returns its name.
pub(crate) fn name_worker(site: &mut Files) -> Result<String> {
    let wasm = site.take("quadrille-worker_bg.wasm")?;
    let wasm = site.put_hashed(WORKER, "wasm", wasm);
    let bindings = site.take_text("quadrille-worker.js")?;
    let start = minified(include_str!("../web/start-worker.js"))?;
    let mut weights = serde_json::Map::new();
    for (path, bytes) in site.take_all(|path| path.starts_with("weights/")).iter() {
        let name = path.trim_start_matches("weights/").trim_end_matches(".bin");
        let path = site.put_hashed(&format!("{WEIGHTS}{name}"), "bin", bytes.to_vec());
        weights.insert(name.into(), json!({ "path": path, "integrity": integrity(bytes) }));
    }
    let weights = json!(weights);
    let script = format!("const WASM = \"{wasm}\", WEIGHTS = {weights};\n{bindings}\n{start}");
    Ok(site.put_hashed(WORKER, "js", script.into()))
}

/// Only for our own scripts. Generated ones leave out semicolons, which the minifier needs.
pub(crate) fn minified(script: &str) -> Result<String> {
    let script = minifier::js::minify(script).map_err(|error| anyhow!("minifying: {error}"))?;
    Ok(script.to_string())
}
