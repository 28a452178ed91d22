//! Cuts the app's wasm in two, so that a first game does not wait for the other pages, and makes
//! each part, and the worker, compress well.
//!
//! The cut must come before wasm-bindgen, where Trunk has no hook. So this starts again from what
//! Cargo built, and replaces what Trunk made of it.

mod likeness;
mod script;
mod sections;

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, anyhow, bail, ensure};
use wasm_split_cli_support::{Options, transform};

use crate::files::Files;
use crate::finish::PAGES;

const BINDINGS: &str = "quadrille.js";
const WASM: &str = "quadrille_bg.wasm";
const WORKER_WASM: &str = "quadrille-worker_bg.wasm";
const LINK: &str = "./link.js";

const FEATURES: &str = "--enable-bulk-memory --enable-nontrapping-float-to-int --enable-sign-ext";
/// Inlining and merging would make the file shorter but its gzip longer.
const SHRINK: &str = "--skip-pass=inlining-optimizing --skip-pass=merge-similar-functions \
    --low-memory-unused --strip-producers -Oz --flatten --rereloop -Oz -Oz";

/// `built` is the folder in which Cargo left `quadrille.wasm`.
pub(crate) fn split(site: &mut Files, built: &Path) -> Result<()> {
    let whole = fs::read(built.join("quadrille.wasm")).context("reading the app's wasm")?;
    let scratch = built.join("split");
    let (first, main_module) = (scratch.join("quadrille.wasm"), format!("./{BINDINGS}"));
    let mut options = Options::new(&whole);
    (options.output_dir, options.main_out_path) = (&scratch, &first);
    (options.link_name, options.main_module) = (LINK, &main_module);
    let parts = transform(options).map_err(|error| anyhow!("splitting the app: {error:#}"))?;
    let [second] = &parts.split_modules[..] else {
        bail!("the app should have one deferred part, not {}", parts.split_modules.len());
    };
    let flags = "--target=web --no-typescript --keep-lld-exports --no-demangle --out-dir";
    run(Command::new("wasm-bindgen").args(flags.split(' ')).arg(&scratch).arg(&first))?;

    // Leptos's server functions export these streams, which a page with no server never makes.
    let first = sections::without_exports(&fs::read(scratch.join(WASM))?, |name| {
        name.contains("intounderlying")
    })?;
    let (first, imports) =
        sections::with_numbered_imports(&shrunk(&first, &scratch)?, "./quadrille_bg.js")?;
    site.put(WASM, first);
    let second = site.put_hashed(PAGES, "wasm", shrunk(&fs::read(second)?, &scratch)?);
    let worker = shrunk(&site.take(WORKER_WASM)?, &scratch)?;
    site.put(WORKER_WASM, worker);
    let read = |name| fs::read_to_string(scratch.join(name));
    site.put(BINDINGS, script::join(&read(BINDINGS)?, &read(LINK)?, &second, &imports)?);
    Ok(())
}

fn shrunk(wasm: &[u8], scratch: &Path) -> Result<Vec<u8>> {
    let ranked = sections::with_ranked_names(&wasm_opt(wasm, SHRINK, scratch)?, likeness::arrange)?;
    // Without the levels, wasm-opt would write the code back more loosely than it read it.
    wasm_opt(&ranked, "--reorder-functions-by-name --optimize-level=2 --shrink-level=2", scratch)
}

fn wasm_opt(wasm: &[u8], passes: &str, scratch: &Path) -> Result<Vec<u8>> {
    let file = scratch.join("in-hand.wasm");
    fs::write(&file, wasm)?;
    let flags = FEATURES.split(' ').chain(passes.split(' '));
    run(Command::new("wasm-opt").args(flags).arg(&file).arg("-o").arg(&file))?;
    Ok(fs::read(file)?)
}

fn run(command: &mut Command) -> Result<()> {
    let program = command.get_program().display().to_string();
    let output =
        command.output().with_context(|| format!("QUADRILLE_SPLIT needs {program} on PATH"))?;
    ensure!(
        output.status.success(),
        "{program} failed: {}",
        String::from_utf8_lossy(&output.stderr)
    );
    Ok(())
}
