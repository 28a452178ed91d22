//! Makes one script of wasm-bindgen's bindings and the second part's loader.
//!
//! They import each other, so apart neither could be named after its contents.

use anyhow::{Result, ensure};

use super::{BINDINGS, LINK};

/// `imports` are the functions that the wasm still imports, each now by its place in the list.
pub(super) fn join(
    bindings: &str,
    link: &str,
    second_part: &str,
    imports: &[String],
) -> Result<String> {
    let bindings = replaced(bindings, &format!("import * as import1 from \"{LINK}\""), "")?;
    let bindings = replaced(&bindings, ": import1,", ": { __wasm_split_load_deferred },")?;
    let link = replaced(link, &format!("import {{ initSync }} from \"./{BINDINGS}\";"), "")?;
    let link = replaced(&link, "split_deferred.wasm", second_part)?;
    // Streaming would need the server to know the type of a `.wasm` file.
    let link = replaced(
        &link,
        "WebAssembly.instantiateStreaming(src, imports)",
        "WebAssembly.instantiate(await (await src).arrayBuffer(), imports)",
    )?;
    let script =
        imports.iter().enumerate().try_fold(link + &bindings, |script, (number, name)| {
            replaced(&script, &format!(" {name}: "), &format!(" {number}: "))
        })?;
    Ok(without_streams(&without_unnumbered_imports(&script)))
}

/// The script opens with classes for the streams whose exports have been taken out of the wasm.
fn without_streams(script: &str) -> String {
    match (script.find("export class IntoUnderlying"), script.find("function __wbg_get_imports")) {
        (Some(start), Some(end)) if start < end => [&script[..start], &script[end..]].concat(),
        _ => script.to_owned(),
    }
}

/// An import that still has its name is one that the wasm no longer asks for.
fn without_unnumbered_imports(script: &str) -> String {
    let mut is_unused = false;
    let is_kept = |line: &&str| {
        is_unused |= line.starts_with("        __wb") && line.contains(": function");
        let is_kept = !is_unused;
        is_unused &= !line.starts_with("        },");
        is_kept
    };
    script.lines().filter(is_kept).flat_map(|line| [line, "\n"]).collect()
}

/// Fails, rather than ship a broken script, if a new version of a tool writes something else.
fn replaced(script: &str, old: &str, new: &str) -> Result<String> {
    ensure!(script.matches(old).count() == 1, "the generated script should have `{old}` once");
    Ok(script.replace(old, new))
}
