//! Puts what Clever has learned into a sentence, with counts that the player can check.

use super::history::PastFleet;
use super::opinion::Habit;
use super::style::Style;
use super::{History, Opinion};
use crate::battleship::cells::Cells;
use crate::battleship::layouts::{Berth, SHIPS};
use crate::protocol::{List, Sentence, sentence};

/// A habit is mentioned once the next fleet is thought this likely to follow it.
const NOTICED: f64 = 0.4;
/// How many shots make an opening.
const OPENING: usize = 10;

/// One sentence, addressed to the opponent.
pub(crate) fn noticed(history: &History, touching: bool) -> Sentence {
    let opinion = Opinion::new(&history.fleets, touching);
    let placing = placing_remarks(&history.fleets, &opinion);
    let remarks: Vec<_> = placing.into_iter().chain(opening_remark(&history.hunts)).collect();
    if !remarks.is_empty() {
        sentence!("habits", "Clever has noticed that you {habits}.", habits = List(remarks))
    } else if history.fleets.is_empty() && history.hunts.is_empty() {
        sentence!("habits-no-games", "Clever has no finished games of yours to learn from yet.")
    } else {
        sentence!("habits-none", "Clever has not noticed any habit of yours so far.")
    }
}

fn placing_remarks(fleets: &[PastFleet], opinion: &Opinion) -> Vec<Sentence> {
    let follows = |is_kind: &dyn Fn(Habit) -> bool| {
        let theories = opinion.theories.iter().filter(|theory| is_kind(theory.habit));
        fleets.len() > 1 && theories.map(|theory| theory.share).sum::<f64>() > NOTICED
    };
    let has_style = |is_kind: fn(Style) -> bool| {
        follows(&|habit| matches!(habit, Habit::Places { style, .. } if is_kind(style)))
    };
    let of_fleets = |habit: Sentence, counts: &dyn Fn(usize) -> bool| {
        let count = (0..fleets.len()).filter(|&game| counts(game)).count();
        sentence!(
            "habit-in-fleets",
            "{habit} ({count} of your last {total} fleets)",
            habit,
            count,
            total = fleets.len()
        )
    };
    let of_ships = |habit: Sentence, counts: &dyn Fn(usize, &Berth) -> bool| {
        let in_game = |game: usize| fleets[game].0.iter().filter(|ship| counts(game, ship)).count();
        let count: usize = (0..fleets.len()).map(in_game).sum();
        sentence!(
            "habit-in-ships",
            "{habit} ({count} of your last {total} ships)",
            habit,
            count,
            total = SHIPS * fleets.len()
        )
    };

    if follows(&|habit| habit == Habit::Repeats) {
        let is_repeat = |game: usize| fleets[..game].iter().any(|it| it.is_same_as(&fleets[game]));
        return vec![of_fleets(
            sentence!("habit-repeats", "hide a fleet that you have used before"),
            &is_repeat,
        )];
    }
    let mut remarks = Vec::new();
    if follows(&|habit| matches!(habit, Habit::Places { apart: true, .. })) {
        remarks.push(of_fleets(sentence!("habit-apart", "keep your ships apart"), &|game| {
            fleets[game].is_apart()
        }));
    }
    if has_style(|style| matches!(style, Style::Rim(_) | Style::AlongRim(_))) {
        remarks.push(of_ships(sentence!("habit-rim", "put ships on the rim"), &|_, ship| {
            ship.body.meets(Cells::RIM)
        }));
    } else if has_style(|style| matches!(style, Style::Inland(_))) {
        remarks.push(of_ships(sentence!("habit-inland", "keep ships off the rim"), &|_, ship| {
            !ship.body.meets(Cells::RIM)
        }));
    } else if has_style(|style| matches!(style, Style::Across(_))) {
        remarks.push(of_ships(sentence!("habit-across", "lay ships across"), &|_, ship| {
            ship.is_across()
        }));
    } else if has_style(|style| matches!(style, Style::Down(_))) {
        remarks.push(of_ships(sentence!("habit-down", "lay ships downwards"), &|_, ship| {
            !ship.is_across()
        }));
    } else if has_style(Style::is_learned) {
        let returns =
            |game: usize, ship: &Berth| game > 0 && ship.body.meets(fleets[game - 1].cells());
        remarks.push(of_ships(
            sentence!("habit-same-cells", "put ships where you had one the game before"),
            &returns,
        ));
    }
    remarks
}

fn opening_remark(hunts: &[Vec<usize>]) -> Option<Sentence> {
    let shots = || hunts.iter().flat_map(|hunt| hunt.iter().take(OPENING));
    let (all, on_rim) = (shots().count(), shots().filter(|&&cell| Cells::RIM.has(cell)).count());
    // The rim is 36% of the grid.
    let (habit, count) = match 100 * on_rim {
        _ if all < 2 * OPENING => return None,
        rim if rim <= 15 * all => {
            (sentence!("habit-opens-inland", "search away from the rim first"), all - on_rim)
        }
        rim if rim >= 60 * all => (sentence!("habit-opens-on-rim", "search the rim first"), on_rim),
        _ => return None,
    };
    Some(sentence!(
        "habit-in-openings",
        "{habit} ({count} of your last {total} opening shots)",
        habit,
        count,
        total = all
    ))
}
