//! Turns Trunk's output into the deployable site, and weighs it.

mod compact;
mod files;
mod finish;
mod offline;
mod size;
mod split;

use std::env;
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result, bail};

use crate::files::Files;
use crate::finish::Settings;

const USAGE: &str = "usage: quadrille-site finish       (run by Trunk after each build)
       quadrille-site size DIST    (checks a built site against its size budgets)";

fn main() -> ExitCode {
    let Err(error) = run() else { return ExitCode::SUCCESS };
    eprintln!("error: {error:#}");
    ExitCode::FAILURE
}

fn run() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["finish"] => finish_trunk_build(),
        ["size", dist] => size::check(&Files::read(Path::new(dist))?),
        _ => bail!(USAGE),
    }
}

fn finish_trunk_build() -> Result<()> {
    let from_trunk = |name| env::var(name).with_context(|| format!("Trunk did not set {name}"));
    let staging = from_trunk("TRUNK_STAGING_DIR")?;
    let style = Path::new(&from_trunk("TRUNK_SOURCE_DIR")?).join("style");
    let settings = Settings {
        release: from_trunk("TRUNK_PROFILE")? == "release",
        address: env::var("QUADRILLE_URL").ok(),
    };
    let mut site = Files::read(Path::new(&staging))?;
    if settings.release && env::var_os("QUADRILLE_SPLIT").is_some() {
        let program = env::current_exe()?;
        let target = program.ancestors().nth(2).context("finding Cargo's target folder")?;
        split::split(&mut site, &target.join("wasm32-unknown-unknown/page"))?;
    }
    finish::finish(&mut site, &Files::read(&style)?, &settings)?;
    site.replace_folder(Path::new(&staging))
}
