//! The size budgets.

use std::collections::BTreeMap;
use std::io::Write;

use anyhow::{Context, Result, ensure};
use flate2::Compression;
use flate2::write::GzEncoder;

use crate::code::{self, APP, BINDINGS, WASM, WEIGHTS, WORKER};
use crate::files::Files;
use crate::finish::MANIFEST;
use crate::offline::{self, PAGE};
use crate::words::CATALOGUES;

const FIRST_MOVE_BUDGET: usize = 280_000;
/// For one game or feature opened first, so with the chunks that it shares.
const ON_DEMAND_BUDGET: usize = 120_000;
const WORKER_BUDGET: usize = 200_000;
const WEIGHTS_BUDGET: usize = 300_000;
const OFFLINE_BUDGET: usize = 2_000_000;

/// These miss their budgets (`docs/figures-site.md`), so they fail only at a ceiling just above
/// today's size. Lower a ceiling as its size falls.
const CEILINGS: [(&str, usize); 4] = [
    ("Before the first move", 485_000),
    ("On demand: friend", 225_000),
    ("On demand: friend_battleship", 235_000),
    ("The worker", 290_000),
];

fn ceiling(name: &str) -> Option<usize> {
    CEILINGS.iter().find(|(over, _)| *over == name).map(|&(_, ceiling)| ceiling)
}

/// The page, the app's main module, its words and typeface, and what browsers fetch unasked. An end-to-end test
/// plays with these alone.
fn comes_before_first_move(path: &str) -> bool {
    [PAGE, MANIFEST, "fonts/literata-basic.woff2", "icons/icon.svg", "icons/icon-192.png"]
        .contains(&path)
        || path.starts_with(&format!("{CATALOGUES}en-"))
        || (path.starts_with(APP) && (path.ends_with(".js") || path.ends_with(WASM)))
}

/// Prints each file's gzipped size and the totals, and fails if a total is over its budget.
pub(crate) fn check(site: &Files) -> Result<()> {
    let app = site.iter().find_map(|(path, _)| path.strip_suffix(BINDINGS));
    let app = app.context("there is no site there: run scripts/build first")?;

    let mut sizes = BTreeMap::new();
    println!("Gzipped, in KB of 1,000 bytes:");
    for (path, bytes) in site.iter() {
        let size = gzipped_size(bytes)?;
        println!("{:7.1}  {path}", kilobytes(size));
        sizes.insert(path, size);
    }

    println!();
    let mut broken = Vec::new();
    let mut weigh = |name: &str, budget, counts: &dyn Fn(&str) -> bool| {
        let total = sizes.iter().filter(|(path, _)| counts(path)).map(|(_, size)| size).sum();
        let limit = ceiling(name).unwrap_or(budget);
        println!("{:7.1}  {name} (at most {})", kilobytes(total), kilobytes(limit));
        if total > limit {
            broken.push(name.to_owned());
        } else if total > budget {
            println!("         That misses its budget of {}.", kilobytes(budget));
        }
    };
    weigh("Before the first move", FIRST_MOVE_BUDGET, &comes_before_first_move);
    for (name, chunks) in code::chunk_map(site, app)? {
        let is_needed = |path: &str| chunks.iter().any(|chunk| path == format!("{app}{chunk}"));
        weigh(&format!("On demand: {name}"), ON_DEMAND_BUDGET, &is_needed);
    }
    weigh("The worker", WORKER_BUDGET, &|path| path.starts_with(WORKER));
    for (path, _) in site.iter().filter(|(path, _)| path.starts_with(WEIGHTS)) {
        weigh(path, WEIGHTS_BUDGET, &|other| other == path);
    }
    let catalogues = sizes.iter().filter(|(path, _)| path.starts_with(CATALOGUES));
    let largest = catalogues.max_by_key(|(_, size)| **size).map(|(path, _)| *path);
    let is_cached = |path: &str| {
        offline::is_kept(path) && (!path.starts_with(CATALOGUES) || Some(path) == largest)
    };
    weigh("Cached for offline play", OFFLINE_BUDGET, &is_cached);
    ensure!(broken.is_empty(), "over budget: {}", broken.join("; "));
    Ok(())
}

/// At gzip's usual level, 6.
fn gzipped_size(bytes: &[u8]) -> Result<usize> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?.len())
}

fn kilobytes(bytes: usize) -> f64 {
    bytes as f64 / 1000.0
}

#[cfg(test)]
mod tests {
    use sha2::{Digest, Sha256};

    use super::*;

    const MAP: &str = r#"{"a": ["chunks/a.wasm", "chunks/ab.wasm"], "b": ["chunks/ab.wasm"]}"#;

    fn verdict(path: &str, kilobytes: u32) -> Result<(), String> {
        let noise = (0..kilobytes * 1000 / 32).flat_map(|n| Sha256::digest(n.to_le_bytes()));
        let mut site = Files::of(&[("app-0/quadrille.js", ""), ("app-0/chunks/map.json", MAP)]);
        site.put(path, noise.collect::<Vec<u8>>());
        check(&site).map_err(|error| error.to_string())
    }

    #[test]
    fn each_budget_fails_on_its_own_files() {
        let [ceiling, worker] = ["Before the first move", "The worker"]
            .map(|name| ceiling(name).unwrap() as u32 / 1000);
        for (path, limit, name) in [
            ("app-0/quadrille_bg.wasm", ceiling, "Before the first move"),
            ("app-0/chunks/link.js", ceiling, "Before the first move"),
            ("words-en-0.txt", ceiling, "Before the first move"),
            ("app-0/chunks/a.wasm", 120, "On demand: a"),
            ("app-0/chunks/ab.wasm", 120, "On demand: a; On demand: b"),
            ("worker-0.wasm", worker, "The worker"),
            ("weights-a-0.bin", 300, "weights-a-0.bin"),
            ("book.bin", 2000, "Cached for offline play"),
        ] {
            assert_eq!(verdict(path, limit - 1), Ok(()));
            assert_eq!(verdict(path, limit + 1), Err(format!("over budget: {name}")));
        }
    }
}
