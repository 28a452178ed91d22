//! Turns Trunk's output into the deployable site, and weighs it. docs/building.md has the steps.

mod card;
mod code;
mod files;
mod finish;
mod offline;
mod pack;
mod page;
mod screens;
mod size;
mod split;
mod style;
mod words;

use std::env;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, bail};

use crate::files::Files;
use crate::finish::{Settings, Sources};

const USAGE: &str = "usage: cargo site finish       (run by Trunk after each build)
       cargo site size DIST    (reports what visitors download)";

fn main() -> ExitCode {
    let Err(error) = run() else { return ExitCode::SUCCESS };
    eprintln!("error: {error:#}");
    ExitCode::FAILURE
}

fn run() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["finish"] => finish_trunk_build(),
        ["size", dist] => size::report(&Files::read(Path::new(dist))?),
        _ => bail!(USAGE),
    }
}

fn finish_trunk_build() -> Result<()> {
    let from_trunk = |name| env::var(name).with_context(|| format!("Trunk did not set {name}"));
    let staging = PathBuf::from(from_trunk("TRUNK_STAGING_DIR")?);
    let root = PathBuf::from(from_trunk("TRUNK_SOURCE_DIR")?);
    let release = from_trunk("TRUNK_PROFILE")? == "release";
    let settings = Settings {
        as_deployed: release || env::var_os("QUADRILLE_AS_DEPLOYED").is_some(),
        address: env::var("QUADRILLE_URL").ok(),
        relays: env::var("QUADRILLE_RELAYS").ok(),
    };
    let sources = Sources {
        style: style::bundle(&Files::read(&root.join("style"))?, &Files::read(&root.join("src"))?)?,
        locales: Files::read(&root.join("locales"))?,
        app: env::var_os("QUADRILLE_RENDER").map(|_| root.clone()),
    };
    let mut site = Files::read(&staging)?;
    if release && env::var_os("QUADRILLE_SPLIT").is_some() {
        let program = env::current_exe()?;
        let target = program.ancestors().nth(2).context("finding Cargo's target folder")?;
        split::split(&mut site, &target.join("wasm32-unknown-unknown/page"))?;
    }
    finish::finish(&mut site, &sources, &settings)?;
    site.replace_folder(&staging)
}
