//! Cuts the app's wasm into a main module and a chunk for each `#[wasm_split(NAME)]`, with further
//! chunks for what several of those share.
//!
//! The cut must come before wasm-bindgen, where Trunk has no hook. So this starts again from what
//! Cargo built, and replaces what Trunk made of it. That is why `index.html` spares Trunk the work
//! of running wasm-opt on the app.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, anyhow, ensure};
use wasm_split_cli_support::{Options, transform};

use crate::code::{BINDINGS, CHUNK_MAP, CHUNKS, ChunkMap, WASM};
use crate::files::Files;
use crate::pack::pack;

/// The generated script that fetches and links the chunks. It looks for them in its own folder.
const LINKER: &str = "chunks/link.js";
const UNPACK: &str = include_str!("../web/unpack.js");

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
    let mut chunks = Files::default();
    for chunk in &parts.split_modules {
        let stem = chunk.file_stem().context("a chunk has no name")?;
        chunks.put(&stem.to_string_lossy(), optimised(chunk)?);
    }
    let linker = fs::read_to_string(scratch.join(LINKER))?;
    put_packs(site, &chunks, &ChunkMap::from_iter(parts.prefetch_map), &linker)
}

/// Also has the linker unpack each chunk, where it would have streamed the chunk's own file. This is
/// the build's one patch of generated code.
fn put_packs(site: &mut Files, chunks: &Files, needs: &ChunkMap, linker: &str) -> Result<()> {
    let mut linker = linker.replace("instantiateStreaming(src,", "instantiate(await src,");
    let mut map = ChunkMap::new();
    for (number, pack) in pack(chunks, needs).iter().enumerate() {
        let file = format!("{number}.wasm");
        site.put(&format!("{CHUNKS}{file}"), pack.to_wasm());
        for &name in &pack.names {
            map.entry(name.to_owned()).or_default().push(format!("{CHUNKS}{file}"));
        }
        for (chunk, _) in &pack.chunks {
            let fetch = format!(r#"fetch(new URL("./{chunk}.wasm", import.meta.url))"#);
            linker = linker.replace(&fetch, &format!(r#"unpack("{file}", "{chunk}")"#));
        }
    }
    ensure!(
        !linker.contains("instantiateStreaming") && !linker.contains("fetch("),
        "wasm_split_cli_support now fetches its chunks in another way"
    );
    site.put(LINKER, format!("{UNPACK}{linker}"));
    site.put(CHUNK_MAP, serde_json::to_vec(&map)?);
    Ok(())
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

    fn linked(linker: &str) -> Result<Files> {
        let (mut site, chunks) = (Files::default(), Files::of(&[("one", "1"), ("two", "2")]));
        let needs = ChunkMap::from([("a".into(), vec!["one".into(), "two".into()])]);
        put_packs(&mut site, &chunks, &needs, linker).map(|()| site)
    }

    #[test]
    fn the_linker_and_the_map_name_the_pack_that_holds_a_chunk() {
        let mut site = linked(
            r#"src = fetch(new URL("./two.wasm", import.meta.url)); instantiateStreaming(src, all)"#,
        )
        .unwrap();
        let patched = r#"src = unpack("0.wasm", "two"); instantiate(await src, all)"#;
        assert!(site.take_text(LINKER).unwrap().ends_with(patched));
        assert_eq!(site.take_text(CHUNK_MAP).unwrap(), r#"{"a":["chunks/0.wasm"]}"#);
        assert!(site.get("chunks/0.wasm").is_some());
    }

    #[test]
    fn a_linker_that_the_patch_no_longer_fits_fails_the_build() {
        assert!(linked("WebAssembly.instantiateStreaming(response, imports)").is_err());
        assert!(linked(r#"fetch("./two.wasm")"#).is_err());
    }
}
