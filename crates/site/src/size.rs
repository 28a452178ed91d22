//! Reports what visitors download.

use std::collections::BTreeMap;
use std::io::Write;

use anyhow::{Context, Result};
use flate2::Compression;
use flate2::write::GzEncoder;

use crate::code::{self, APP, BINDINGS, WASM, WEIGHTS, WORKER};
use crate::files::Files;
use crate::finish::MANIFEST;
use crate::offline::{self, PAGE};
use crate::style::STYLESHEET;
use crate::words::{CATALOGUES, LESSONS};

/// The page, the app's main module, its words, style and typeface, and what browsers fetch unasked. An end-to-end test
/// plays with these alone.
fn comes_before_first_move(path: &str) -> bool {
    [PAGE, MANIFEST, "fonts/literata-basic.woff2", "icons/icon.svg", "icons/icon-192.png"]
        .contains(&path)
        || path.starts_with(&format!("{CATALOGUES}en-"))
        || path.starts_with(STYLESHEET)
        || (path.starts_with(APP) && (path.ends_with(".js") || path.ends_with(WASM)))
}

/// Prints the gzipped size of each download.
pub(crate) fn report(site: &Files) -> Result<()> {
    println!("Gzipped, in KB of 1,000 bytes:");
    for (name, bytes) in totals(site)? {
        println!("{:7.1}  {name}", bytes as f64 / 1000.0);
    }
    Ok(())
}

fn totals(site: &Files) -> Result<Vec<(String, usize)>> {
    let app = site.iter().find_map(|(path, _)| path.strip_suffix(BINDINGS));
    let app = app.context("there is no site there: run scripts/build first")?;
    let sizes = site.iter().map(|(path, bytes)| Ok((path, gzipped_size(bytes)?)));
    let sizes = sizes.collect::<Result<BTreeMap<_, _>>>()?;

    let mut totals = Vec::new();
    let mut weigh = |name: &str, counts: &dyn Fn(&str) -> bool| {
        let total = sizes.iter().filter(|(path, _)| counts(path)).map(|(_, size)| size).sum();
        totals.push((name.to_owned(), total));
    };
    weigh("Before the first move", &comes_before_first_move);
    for (name, chunks) in code::chunk_map(site, app)? {
        let is_needed = |path: &str| chunks.iter().any(|chunk| path == format!("{app}{chunk}"));
        weigh(&format!("On demand: {name}"), &is_needed);
    }
    weigh("The worker", &|path| path.starts_with(WORKER));
    for (path, _) in site.iter().filter(|(path, _)| path.starts_with(WEIGHTS)) {
        weigh(path, &|other| other == path);
    }
    // Of the words, the offline copy has one language's.
    let words = [CATALOGUES, LESSONS];
    let largest = words.map(|start| {
        let files = sizes.iter().filter(|(path, _)| path.starts_with(start));
        files.max_by_key(|(_, size)| **size).map(|(path, _)| *path)
    });
    let is_cached = |path: &str| {
        let is_words = words.iter().any(|start| path.starts_with(start));
        offline::is_kept(path) && (!is_words || largest.contains(&Some(path)))
    };
    weigh("Cached for offline play", &is_cached);
    Ok(totals)
}

/// At gzip's usual level, 6.
fn gzipped_size(bytes: &[u8]) -> Result<usize> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?.len())
}

#[cfg(test)]
mod tests {
    use sha2::{Digest, Sha256};

    use super::*;

    const MAP: &str = r#"{"a": ["chunks/a.wasm", "chunks/ab.wasm"], "b": ["chunks/ab.wasm"]}"#;

    /// The totals that a large file counts towards.
    fn counting(path: &str) -> String {
        let noise = (0..100_u32).flat_map(|n| Sha256::digest(n.to_le_bytes()));
        let mut site = Files::of(&[("app-0/quadrille.js", ""), ("app-0/chunks/map.json", MAP)]);
        site.put(path, noise.collect::<Vec<u8>>());
        let large = totals(&site).unwrap().into_iter().filter(|&(_, bytes)| bytes > 3000);
        large.map(|(name, _)| name).collect::<Vec<_>>().join("; ")
    }

    #[test]
    fn each_file_counts_towards_the_downloads_that_need_it() {
        for (path, names) in [
            ("app-0/quadrille_bg.wasm", "Before the first move; "),
            ("app-0/chunks/link.js", "Before the first move; "),
            ("words-en-0.txt", "Before the first move; "),
            ("app-0/chunks/a.wasm", "On demand: a; "),
            ("app-0/chunks/ab.wasm", "On demand: a; On demand: b; "),
            ("worker-0.wasm", "The worker; "),
            ("weights-a-0.bin", "weights-a-0.bin; "),
            ("book.bin", ""),
        ] {
            assert_eq!(counting(path), format!("{names}Cached for offline play"));
        }
    }
}
