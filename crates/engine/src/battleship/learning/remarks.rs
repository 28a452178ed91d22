//! Puts what Clever has learned into a sentence, with counts that the player can check.

use super::history::PastFleet;
use super::opinion::Habit;
use super::style::Style;
use super::{History, Opinion};
use crate::battleship::cells::Cells;
use crate::battleship::layouts::{Berth, SHIPS};

/// A habit is mentioned once the next fleet is thought this likely to follow it.
const NOTICED: f64 = 0.4;
/// How many shots make an opening.
const OPENING: usize = 10;

/// One sentence, addressed to the opponent.
pub(crate) fn noticed(history: &History, touching: bool) -> String {
    let opinion = Opinion::new(&history.fleets, touching);
    let placing = placing_remarks(&history.fleets, &opinion);
    let remarks: Vec<_> = placing.into_iter().chain(opening_remark(&history.hunts)).collect();
    match &remarks[..] {
        [] if history.fleets.is_empty() && history.hunts.is_empty() => {
            "Clever has no finished games of yours to learn from yet.".to_owned()
        }
        [] => "Clever has not noticed any habit of yours so far.".to_owned(),
        [only] => format!("Clever has noticed that you {only}."),
        [most @ .., last] => format!("Clever has noticed that you {} and {last}.", most.join(", ")),
    }
}

fn placing_remarks(fleets: &[PastFleet], opinion: &Opinion) -> Vec<String> {
    let follows = |is_kind: &dyn Fn(Habit) -> bool| {
        let theories = opinion.theories.iter().filter(|theory| is_kind(theory.habit));
        fleets.len() > 1 && theories.map(|theory| theory.share).sum::<f64>() > NOTICED
    };
    let has_style = |is_kind: fn(Style) -> bool| {
        follows(&|habit| matches!(habit, Habit::Places { style, .. } if is_kind(style)))
    };
    let of_fleets = |what: &str, counts: &dyn Fn(usize) -> bool| {
        let count = (0..fleets.len()).filter(|&game| counts(game)).count();
        format!("{what} ({count} of your last {} fleets)", fleets.len())
    };
    let of_ships = |what: &str, counts: &dyn Fn(usize, &Berth) -> bool| {
        let in_game = |game: usize| fleets[game].0.iter().filter(|ship| counts(game, ship)).count();
        let count: usize = (0..fleets.len()).map(in_game).sum();
        format!("{what} ({count} of your last {} ships)", SHIPS * fleets.len())
    };

    if follows(&|habit| habit == Habit::Repeats) {
        let is_repeat = |game: usize| fleets[..game].iter().any(|it| it.is_same_as(&fleets[game]));
        return vec![of_fleets("hide a fleet that you have used before", &is_repeat)];
    }
    let mut remarks = Vec::new();
    if follows(&|habit| matches!(habit, Habit::Places { apart: true, .. })) {
        remarks.push(of_fleets("keep your ships apart", &|game| fleets[game].is_apart()));
    }
    if has_style(|style| matches!(style, Style::Rim(_) | Style::AlongRim(_))) {
        remarks.push(of_ships("put ships on the rim", &|_, ship| ship.body.meets(Cells::RIM)));
    } else if has_style(|style| matches!(style, Style::Inland(_))) {
        remarks.push(of_ships("keep ships off the rim", &|_, ship| !ship.body.meets(Cells::RIM)));
    } else if has_style(|style| matches!(style, Style::Across(_))) {
        remarks.push(of_ships("lay ships across", &|_, ship| ship.is_across()));
    } else if has_style(|style| matches!(style, Style::Down(_))) {
        remarks.push(of_ships("lay ships downwards", &|_, ship| !ship.is_across()));
    } else if has_style(Style::is_learned) {
        let returns =
            |game: usize, ship: &Berth| game > 0 && ship.body.meets(fleets[game - 1].cells());
        remarks.push(of_ships("put ships where you had one the game before", &returns));
    }
    remarks
}

fn opening_remark(hunts: &[Vec<usize>]) -> Option<String> {
    let shots = || hunts.iter().flat_map(|hunt| hunt.iter().take(OPENING));
    let (all, on_rim) = (shots().count(), shots().filter(|&&cell| Cells::RIM.has(cell)).count());
    // The rim is 36% of the grid.
    let (what, count) = match 100 * on_rim {
        _ if all < 2 * OPENING => return None,
        rim if rim <= 15 * all => ("search away from the rim first", all - on_rim),
        rim if rim >= 60 * all => ("search the rim first", on_rim),
        _ => return None,
    };
    Some(format!("{what} ({count} of your last {all} opening shots)"))
}
