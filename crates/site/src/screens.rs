//! Has the app, compiled for this machine, render each real page as a newcomer first sees it.

use std::collections::BTreeMap;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde_json::json;

use crate::words::Language;

/// The markup of each page's body, by its address from the site's root.
pub(crate) type Screens = BTreeMap<String, String>;

/// `src/main.rs` is the other end.
pub(crate) fn render(repository: &Path, languages: &[Language]) -> Result<Screens> {
    let mut app = Command::new("cargo")
        .arg("render")
        .current_dir(repository)
        .env_remove("QUADRILLE_SPLIT")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .context("starting cargo render")?;
    let request = languages.iter().map(|language| (&language.listing, &language.catalogue));
    let input = app.stdin.take().context("cargo render has no input")?;
    // If the app does not compile, its own message says more than a broken pipe would.
    let sent = serde_json::to_writer(input, &json!(Vec::from_iter(request)));
    let output = app.wait_with_output()?;
    ensure!(
        output.status.success(),
        "the pages could not be rendered: see \"Real pages\" in docs/building.md"
    );
    sent?;
    serde_json::from_slice(&output.stdout).context("reading the rendered pages")
}
