//! Who plays in a tournament: players named on the command line, and the bots in any folder there.

use std::io;
use std::path::{Path, PathBuf};

use crate::entrant::{Entrant, EntrantKind, Program};
use crate::player::brief;
use crate::print_to_stderr;

const MOST_PLAYERS: usize = 500;
const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };
/// What runs a file with each ending.
const INTERPRETERS: [(&str, &str); 5] =
    [("py", PYTHON), ("js", "node"), ("mjs", "node"), ("rb", "ruby"), ("sh", "sh")];
/// What a bot's file is called, but for its ending, where it has a folder of its own.
const MAIN_FILES: [&str; 2] = ["bot", "main"];

#[derive(Debug, thiserror::Error)]
pub(crate) enum BadRoster {
    #[error("a tournament takes 2 to {MOST_PLAYERS} players, and this has {0}")]
    Count(usize),
    #[error("two players are called \"{0}\": give one another name, as NAME=PLAYER")]
    SameName(String),
    #[error("\"{0}\" is no player: {1}")]
    NoPlayer(String, String),
    #[error("cannot read {}: {}", .0.display(), .1)]
    Unreadable(PathBuf, io::Error),
}

pub(super) fn read(arguments: &[String]) -> Result<Vec<Entrant>, BadRoster> {
    let mut entrants = Vec::new();
    for argument in arguments {
        if Path::new(argument).is_dir() {
            entrants.extend(in_folder(Path::new(argument))?);
        } else {
            entrants.push(
                named(argument).map_err(|fault| BadRoster::NoPlayer(brief(argument), fault))?,
            );
        }
    }
    if !(2..=MOST_PLAYERS).contains(&entrants.len()) {
        return Err(BadRoster::Count(entrants.len()));
    }
    let names: Vec<String> = entrants.iter().map(Entrant::to_string).collect();
    match (1..names.len()).find(|&place| names[..place].contains(&names[place])) {
        Some(place) => Err(BadRoster::SameName(names[place].clone())),
        None => Ok(entrants),
    }
}

/// `NAME=PLAYER`, or a player alone. The `=` of an option, as in `bot --depth=3`, names nothing.
fn named(argument: &str) -> Result<Entrant, String> {
    let is_name = |name: &str| !name.trim().is_empty() && !name.contains(" -");
    match argument.split_once('=').filter(|(name, _)| is_name(name)) {
        Some((name, player)) => Ok(Entrant::named(name, player.parse::<Entrant>()?.kind)),
        None => argument.parse(),
    }
}

fn entries(folder: &Path) -> Result<Vec<PathBuf>, BadRoster> {
    let paths =
        folder.read_dir().and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> =
        paths.map_err(|error| BadRoster::Unreadable(folder.into(), error))?;
    paths.retain(|path| {
        !path.file_name().unwrap_or_default().to_string_lossy().starts_with(['.', '_'])
    });
    paths.sort();
    Ok(paths)
}

/// Each is named after its file or its own folder, with the ending only where that tells two apart.
fn in_folder(folder: &Path) -> Result<Vec<Entrant>, BadRoster> {
    let mut bots = Vec::new();
    for path in entries(folder)? {
        let is_main = |file: &PathBuf| {
            file.file_stem()
                .is_some_and(|stem| MAIN_FILES.iter().any(|main| stem.eq_ignore_ascii_case(main)))
        };
        let files = if path.is_dir() {
            entries(&path)?.into_iter().filter(is_main).collect()
        } else {
            vec![path.clone()]
        };
        match files.iter().find_map(|file| program(file)) {
            Some(program) => bots.push((path, program)),
            None => print_to_stderr(format_args!(
                "Skipped {}: it is no bot.",
                brief(&path.to_string_lossy())
            )),
        }
    }
    let entrant = |(path, program): &(PathBuf, Program)| {
        let namesakes =
            bots.iter().filter(|(other, _)| other.file_stem() == path.file_stem()).count();
        let name = if namesakes > 1 || path.is_dir() { path.file_name() } else { path.file_stem() };
        Entrant::named(
            &name.unwrap_or_default().to_string_lossy(),
            EntrantKind::Bot(program.clone()),
        )
    };
    Ok(bots.iter().map(entrant).collect())
}

/// It runs in the folder that holds it, so that it finds the files beside it.
fn program(file: &Path) -> Option<Program> {
    let file = std::path::absolute(file).ok()?;
    let (path, ending) =
        (file.to_string_lossy().into_owned(), file.extension().unwrap_or_default());
    let (path, arguments) =
        match INTERPRETERS.into_iter().find(|(known, _)| ending.eq_ignore_ascii_case(known)) {
            Some((_, interpreter)) => (interpreter.into(), vec![path]),
            None if is_executable::is_executable(&file) => (path, Vec::new()),
            None => return None,
        };
    Some(Program { path, arguments, folder: file.parent().map(Into::into) })
}
