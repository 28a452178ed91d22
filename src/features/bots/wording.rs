//! Faults, scores and verdicts in words.

use leptos::either::Either;
use leptos::prelude::*;
use quadrille_engine::{BySeat, Seat};
use quadrille_study::bots::{BadFile, Bot, Exercise, Fault, Shortfall, script};
use quadrille_study::contest::{Game, Scoring, Tally};
use quadrille_table::{NamesInLink, Route};

use super::run::{End, Run};
use crate::browser::address;
use crate::words::{decimal, explain, grouped, list, sentence, sentences, t};

/// A message in which code stands between backticks.
#[component]
pub fn WithCode(words: String) -> impl IntoView {
    let part = |(place, text): (usize, &str)| match place % 2 {
        0 => Either::Left(text.to_owned()),
        _ => Either::Right(view! { <code>{text.to_owned()}</code> }),
    };
    words.split('`').enumerate().map(part).collect_view()
}

pub fn name(bot: &Bot) -> String {
    if bot.name.is_empty() { t!("bots-unnamed") } else { bot.name.clone() }
}

/// A name, with a number after it if it is taken.
pub fn unique(name: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let numbered = (2_usize..).map(|number| t!("player-twin", name = name, number = number));
    [name.to_owned()].into_iter().chain(numbered).find(|name| !is_taken(name)).unwrap_or_default()
}

pub fn too_long() -> String {
    t!("bots-too-long", most = grouped(Bot::LONGEST as u64))
}

pub fn bad_file(fault: BadFile) -> String {
    match fault {
        BadFile::Empty => t!("file-empty"),
        BadFile::NotText => t!("bots-file-not-text"),
        BadFile::TooLong => too_long(),
    }
}

pub fn fault(fault: &Fault) -> String {
    match fault {
        Fault::Threw { message, line: Some(line) } => {
            t!("bots-error-at-line", line = *line, error = message.as_str())
        }
        Fault::Threw { message, line: None } => t!("bots-error", error = message.as_str()),
        Fault::StrayMark { mark, line } => {
            // The number is for a character that cannot be seen, or looks like another.
            let mark = format!("{mark} (U+{:04X})", u32::from(*mark));
            let error = t!("bots-stray-mark", mark = mark);
            t!("bots-error-at-line", line = *line, error = error)
        }
        Fault::NoFunction => t!("bots-no-function"),
        Fault::NotACell(text) => t!("bots-not-a-cell", answer = text.as_str()),
        Fault::Illegal(cell, refusal) => {
            t!("bots-illegal", cell = cell.to_string(), reason = explain(&refusal.why()))
        }
        Fault::NotAFleet => t!("bots-not-a-fleet"),
        Fault::BadFleet(fault) => sentences([t!("bots-not-a-fleet"), explain(&fault.why())]),
        Fault::Late => t!("bots-late", seconds = script::SECONDS),
        Fault::Garbled => t!("bots-garbled"),
        Fault::TooLong => too_long(),
        Fault::NotStarted => t!("bots-not-started"),
    }
}

fn shortfall(shortfall: Shortfall) -> String {
    match shortfall {
        Shortfall::MissedWin { played, winning } => {
            t!("bots-missed-win", played = played.to_string(), cell = winning.to_string())
        }
        Shortfall::AllowedWin { played, reply } => {
            t!("bots-allowed-win", played = played.to_string(), cell = reply.to_string())
        }
        Shortfall::TooManyTries(tries) => {
            t!("bots-too-many-tries", tries = grouped(tries), most = grouped(Exercise::MOST_TRIES))
        }
        Shortfall::Lost => t!("bots-lost"),
        Shortfall::NotWon => t!("bots-not-won"),
        Shortfall::TooSlow(shots) => {
            t!("bots-too-slow", shots = decimal(shots), most = Exercise::MOST_SHOTS)
        }
    }
}

/// What is to be said of a run beyond its score, once it has ended.
pub fn verdict(run: &Run, exercise: Option<Exercise>) -> Option<String> {
    match run.end.as_ref()? {
        End::Finished => exercise.map(|_| t!("bots-passed")),
        End::Stopped => None,
        End::NoComputer => Some(t!("computer-cannot-start")),
        End::Forfeit(why, _) => {
            Some(sentences([t!("bots-forfeit", number = run.games.len()), fault(why)]))
        }
        End::Short(why, _) => Some(sentences([t!("bots-not-yet"), sentence(shortfall(*why))])),
    }
}

pub fn tally(games: &[Game]) -> Tally {
    Scoring::new(games, 1, false).tally(&Seat::BOTH)
}

/// As the arena gives it: "87.5% ± 3.2%".
pub fn score(Tally { score, .. }: Tally) -> Option<String> {
    let percent = |share: f64| t!("percent", percent = decimal(share * 100.0));
    Some(
        [Some(score.mean?), score.error]
            .into_iter()
            .flatten()
            .map(percent)
            .collect::<Vec<_>>()
            .join(" ± "),
    )
}

pub fn endings(Tally { wins, draws, losses, .. }: Tally) -> String {
    list([
        t!("bar-won", count = wins),
        t!("bar-drawn", count = draws),
        t!("bar-lost", count = losses),
    ])
}

/// The address of a game's review. `names` are the first-named player's and the other's.
pub fn review_link(game: &Game, mut names: [String; 2]) -> Option<String> {
    names.rotate_left(game.seat as usize);
    let review = Route::Review(game.replay.as_ref()?.transcript()?);
    Some(NamesInLink(BySeat(names)).added_to(&address::href(&review)))
}
