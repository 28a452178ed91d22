//! Cuts the app's wasm into a main module and a chunk for each `#[wasm_split(NAME)]`, with further
//! chunks for what several of those share.
//!
//! The cut must come before wasm-bindgen, where Trunk has no hook. So this starts again from what
//! Cargo built, and replaces what Trunk made of it. That is why `index.html` spares Trunk the work
//! of running wasm-opt on the app.

use std::collections::HashMap;
use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, anyhow, ensure};
use wasm_split_cli_support::{Options, transform};

use crate::code::{BINDINGS, CHUNK_MAP, CHUNKS, ChunkMap, WASM};
use crate::files::Files;

/// The generated script that fetches and links the chunks. It looks for them in its own folder.
const LINKER: &str = "chunks/link.js";

/// Inlining and merging would make a file shorter but its gzip longer. Like functions have like
/// names, and gzip gains from having them side by side.
const WASM_OPT: &str = "-Oz --skip-pass=inlining-optimizing --skip-pass=merge-similar-functions \
    --reorder-functions-by-name --enable-bulk-memory --enable-nontrapping-float-to-int \
    --enable-sign-ext --enable-simd";

/// `built` is the folder in which Cargo left `quadrille.wasm`.
pub(crate) fn split(site: &mut Files, built: &Path) -> Result<()> {
    let whole = fs::read(built.join("quadrille.wasm")).context("reading the app's wasm")?;
    let scratch = built.join("split");
    fs::create_dir_all(scratch.join(CHUNKS))?;

    let main_module = scratch.join("quadrille.wasm");
    let (linker, bindings) = (format!("./{LINKER}"), format!("../{BINDINGS}"));
    let mut options = Options::new(&whole);
    options.output_dir = &scratch;
    options.main_out_path = &main_module;
    options.link_name = &linker;
    options.main_module = &bindings;
    let parts = transform(options).map_err(|error| anyhow!("splitting the app: {error:#}"))?;

    // The chunks use the main module's memory and table, so it must go on exporting them.
    run(Command::new("wasm-bindgen")
        .args(["--target=web", "--no-typescript", "--keep-lld-exports", "--no-demangle"])
        .arg("--out-dir")
        .args([&scratch, &main_module]))?;

    site.put(BINDINGS, fs::read(scratch.join(BINDINGS))?);
    site.put(WASM, optimised(&scratch.join(WASM))?);
    for chunk in &parts.split_modules {
        let name = chunk.file_name().context("a chunk has no name")?.display();
        site.put(&format!("{CHUNKS}{name}"), optimised(chunk)?);
    }
    site.put(LINKER, without_streaming(&fs::read_to_string(scratch.join(LINKER))?)?);
    site.put(CHUNK_MAP, serde_json::to_vec(&chunk_map(parts.prefetch_map))?);
    Ok(())
}

fn chunk_map(stems: HashMap<String, Vec<String>>) -> ChunkMap {
    let paths =
        |stems: Vec<String>| stems.iter().map(|stem| format!("{CHUNKS}{stem}.wasm")).collect();
    stems.into_iter().map(|(name, stems)| (name, paths(stems))).collect()
}

/// Streaming works only if the host knows the type of a `.wasm` file, and not every host does.
/// This is the build's one patch of generated code.
fn without_streaming(linker: &str) -> Result<String> {
    let patched = linker.replace(
        "WebAssembly.instantiateStreaming(src, imports)",
        "WebAssembly.instantiate(await (await src).arrayBuffer(), imports)",
    );
    ensure!(
        !patched.contains("instantiateStreaming"),
        "wasm_split_cli_support now writes its call of instantiateStreaming in another way"
    );
    Ok(patched)
}

fn optimised(wasm: &Path) -> Result<Vec<u8>> {
    run(Command::new("wasm-opt").args(WASM_OPT.split(' ')).arg(wasm).arg("-o").arg(wasm))?;
    Ok(fs::read(wasm)?)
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_chunk_is_streamed() {
        let load = "return async (imports) => (WebAssembly.instantiateStreaming(src, imports));\n";
        let patched = without_streaming(&load.repeat(2)).unwrap();
        assert_eq!(patched.matches("(await src).arrayBuffer()").count(), 2);
    }

    #[test]
    fn a_linker_that_the_patch_no_longer_fits_fails_the_build() {
        assert!(without_streaming("WebAssembly.instantiateStreaming(response, imports)").is_err());
    }
}
