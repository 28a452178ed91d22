//! Cuts the app's wasm in two, so that a first game does not wait for the other pages.
//!
//! The cut must come before wasm-bindgen, where Trunk has no hook. So this starts again from what
//! Cargo built, and replaces what Trunk made of it.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, anyhow, bail, ensure};
use wasm_split_cli_support::{Options, transform};

use crate::files::Files;

const BINDINGS: &str = "quadrille.js";
const WASM: &str = "quadrille_bg.wasm";
const LINK: &str = "./link.js";

/// Inlining and merging make the file shorter but its gzip longer, and functions with like names
/// are alike, so they compress better side by side.
const WASM_OPT: [&str; 8] = [
    "--enable-bulk-memory",
    "--enable-nontrapping-float-to-int",
    "--enable-sign-ext",
    "--skip-pass=inlining-optimizing",
    "--skip-pass=merge-similar-functions",
    "-Oz",
    "--reorder-functions-by-name",
    "--strip-producers",
];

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

    let flags =
        ["--target=web", "--no-typescript", "--keep-lld-exports", "--no-demangle", "--out-dir"];
    run(Command::new("wasm-bindgen").args(flags).arg(&scratch).arg(&first))?;
    site.put(WASM, optimised(&scratch.join(WASM))?);
    let second = site.put_hashed("pages", "wasm", optimised(second)?);
    let read = |name| fs::read_to_string(scratch.join(name));
    site.put(BINDINGS, one_script(&read(BINDINGS)?, &read(LINK)?, &second)?);
    Ok(())
}

fn run(command: &mut Command) -> Result<()> {
    let program = command.get_program().display().to_string();
    let status =
        command.status().with_context(|| format!("QUADRILLE_SPLIT needs {program} on PATH"))?;
    ensure!(status.success(), "{program} failed");
    Ok(())
}

fn optimised(wasm: &Path) -> Result<Vec<u8>> {
    let output = wasm.with_extension("small.wasm");
    run(Command::new("wasm-opt").args(WASM_OPT).arg(wasm).arg("-o").arg(&output))?;
    Ok(fs::read(output)?)
}

/// The bindings and the second part's loader import each other, so neither could be named after
/// its contents. As one script they can, and they cost one request.
fn one_script(bindings: &str, link: &str, second: &str) -> Result<String> {
    let bindings = replaced(bindings, &format!("import * as import1 from \"{LINK}\""), "")?;
    let bindings = replaced(&bindings, ": import1,", ": { __wasm_split_load_deferred },")?;
    let link = replaced(link, &format!("import {{ initSync }} from \"./{BINDINGS}\";"), "")?;
    let link = replaced(&link, "split_deferred.wasm", second)?;
    // Streaming would need the server to know the type of a `.wasm` file.
    let link = replaced(
        &link,
        "WebAssembly.instantiateStreaming(src, imports)",
        "WebAssembly.instantiate(await (await src).arrayBuffer(), imports)",
    )?;
    Ok(link + &bindings)
}

/// Fails, rather than ship a broken script, if a new version of a tool writes something else.
fn replaced(script: &str, old: &str, new: &str) -> Result<String> {
    ensure!(script.matches(old).count() == 1, "the generated script should have `{old}` once");
    Ok(script.replace(old, new))
}
