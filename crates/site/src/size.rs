//! The size budgets.

use std::io::Write;

use anyhow::{Result, ensure};
use flate2::Compression;
use flate2::write::GzEncoder;

use crate::files::Files;
use crate::finish::{APP, PAGES, WORKER};
use crate::offline::{self, PAGE};

struct Budget {
    name: &'static str,
    bytes: usize,
    counts: fn(&str) -> bool,
}

const BUDGETS: [Budget; 4] = [
    Budget { name: "Before the first move", bytes: 280_000, counts: comes_before_first_move },
    Budget { name: "The other pages", bytes: 120_000, counts: |path| path.starts_with(PAGES) },
    Budget { name: "The worker", bytes: 200_000, counts: |path| path.starts_with(WORKER) },
    Budget { name: "Cached for offline play", bytes: 2_000_000, counts: offline::is_kept },
];

/// The page, the app, and what browsers fetch unasked. An end-to-end test plays with these alone.
fn comes_before_first_move(path: &str) -> bool {
    [PAGE, "manifest.json", "icons/icon.svg", "icons/icon-192.png"].contains(&path)
        || path.starts_with(APP)
        || path.starts_with("snippets/")
}

/// Prints each file's gzipped size and the totals, and fails if a total is over its budget.
pub(crate) fn check(site: &Files) -> Result<()> {
    ensure!(site.iter().any(|(path, _)| path == PAGE), "no {PAGE} there: run scripts/build first");
    let mut sizes = Vec::new();
    println!("Gzipped, in KB of 1,000 bytes:");
    for (path, bytes) in site.iter() {
        let size = gzipped_size(bytes)?;
        println!("{:7.1}  {path}", kilobytes(size));
        sizes.push((path, size));
    }
    let mut broken = Vec::new();
    for Budget { name, bytes, counts } in BUDGETS {
        let total = sizes.iter().filter(|(path, _)| counts(path)).map(|(_, size)| size).sum();
        println!("{:7.1}  {name} (budget {})", kilobytes(total), kilobytes(bytes));
        if total > bytes {
            broken.push(name);
        }
    }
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

    fn verdict(path: &str, kilobytes: u32) -> Result<(), String> {
        let noise = (0..kilobytes * 1000 / 32).flat_map(|n| Sha256::digest(n.to_le_bytes()));
        let mut site = Files::default();
        site.put(PAGE, "");
        site.put(path, noise.collect::<Vec<u8>>());
        check(&site).map_err(|error| error.to_string())
    }

    #[test]
    fn each_budget_fails_on_its_own_files() {
        for (path, limit, name) in [
            ("app-0.wasm", 280, "Before the first move"),
            ("pages-0.wasm", 120, "The other pages"),
            ("worker-0.wasm", 200, "The worker"),
            ("book.bin", 2000, "Cached for offline play"),
        ] {
            assert_eq!(verdict(path, limit - 1), Ok(()));
            assert_eq!(verdict(path, limit + 1), Err(format!("over budget: {name}")));
        }
    }
}
