//! Puts what Clever has learned into a sentence, with counts that the player can check.

use super::history::PastFleet;
use super::opponent_model::Habit;
use super::style::Style;
use super::{History, OpponentModel};
use crate::battleship::Rules;
use crate::battleship::cells::{AREA, Cells, SIDE};
use crate::battleship::layouts::Placement;
use crate::protocol::{Why, why};

/// A habit is mentioned once the next fleet is thought this likely to follow it.
const NOTICED: f64 = 0.4;
/// How many shots make an opening.
const OPENING: usize = 10;
/// How many of the latest fleets are searched for a favoured half, so that an old one is forgotten.
const RECENT: usize = 6;
/// The chance that a ship of a uniform fleet lies wholly in a given half of the grid, for
/// ships of length 1 to 5.
const IN_HALF: [f64; 5] = [0.5, 0.47, 0.43, 0.39, 0.33];
/// A half is favoured if it holds this many standard deviations more ships than that.
const STRIKING: f64 = 3.0;

/// One sentence, addressed to the opponent.
pub(crate) fn noticed(history: &History, rules: Rules) -> Why {
    let model = OpponentModel::new(&history.fleets, rules);
    let placing = placing_remarks(&history.fleets, &model);
    let remarks: Vec<_> = placing.into_iter().chain(opening_remark(&history.hunts)).collect();
    if !remarks.is_empty() {
        why!("habits", habits = remarks)
    } else if history.fleets.is_empty() && history.hunts.is_empty() {
        why!("habits-no-games")
    } else {
        why!("habits-none")
    }
}

fn placing_remarks(fleets: &[PastFleet], model: &OpponentModel) -> Vec<Why> {
    let follows = |is_kind: &dyn Fn(Habit) -> bool| {
        let theories = model.theories.iter().filter(|theory| is_kind(theory.habit));
        fleets.len() > 1 && theories.map(|theory| theory.share).sum::<f64>() > NOTICED
    };
    let has_style = |is_kind: fn(Style) -> bool| {
        follows(&|habit| matches!(habit, Habit::Places { style, .. } if is_kind(style)))
    };
    if follows(&|habit| habit == Habit::Repeats) {
        let uses = |fleet| fleets.iter().filter(|other| other.is_same_as(fleet)).count();
        let habit = why!("habit-repeats");
        return vec![in_fleets(
            habit,
            fleets.iter().filter(|fleet| uses(fleet) > 1).count(),
            fleets,
        )];
    }
    let mut remarks = Vec::new();
    if follows(&|habit| matches!(habit, Habit::Places { apart: true, .. })) {
        let habit = why!("habit-apart");
        remarks.push(in_fleets(
            habit,
            fleets.iter().filter(|fleet| fleet.is_apart()).count(),
            fleets,
        ));
    }
    let halves = favoured_halves(&fleets[fleets.len().saturating_sub(RECENT)..]);
    let of_ships = |habit, suits: fn(&Placement) -> bool| {
        in_ships(habit, ships(fleets).filter(|ship| suits(ship)).count(), fleets)
    };
    if has_style(|style| matches!(style, Style::Rim(_) | Style::AlongRim(_))) {
        let habit = why!("habit-rim");
        remarks.push(of_ships(habit, |ship| ship.body.meets(Cells::RIM)));
    } else if has_style(|style| matches!(style, Style::Inland(_))) {
        let habit = why!("habit-inland");
        remarks.push(of_ships(habit, |ship| !ship.body.meets(Cells::RIM)));
    } else if has_style(|style| matches!(style, Style::Across(_))) {
        remarks
            .push(of_ships(why!("habit-across"), |ship| ship.is_across() && ship.body.len() > 1));
    } else if has_style(|style| matches!(style, Style::Down(_))) {
        remarks.push(of_ships(why!("habit-down"), |ship| !ship.is_across()));
    } else if has_style(Style::is_learned) && halves.is_empty() {
        let habit = why!("habit-same-cells");
        let returns = |pair: &[PastFleet]| {
            pair[1].0.iter().filter(|ship| ship.body.meets(pair[0].cells())).count()
        };
        // The first fleet had no game before it.
        remarks.push(in_ships(habit, fleets.windows(2).map(returns).sum(), &fleets[1..]));
    }
    remarks.extend(halves);
    remarks
}

fn favoured_halves(fleets: &[PastFleet]) -> Vec<Why> {
    let left: Cells = (0..AREA).filter(|cell| cell % SIDE < SIDE / 2).collect();
    let top: Cells = (0..AREA / 2).collect();
    let halves = [
        (left, why!("habit-left")),
        (Cells::ALL - left, why!("habit-right")),
        (top, why!("habit-top")),
        (Cells::ALL - top, why!("habit-bottom")),
    ];
    let expected: f64 = ships(fleets).map(|ship| IN_HALF[ship.body.len() - 1]).sum();
    let elsewhere = 1.0 - expected / ships(fleets).count().max(1) as f64;
    let striking = expected + STRIKING * (expected * elsewhere).sqrt();
    let remarks = halves.into_iter().filter_map(|(half, habit)| {
        let count = ships(fleets).filter(|ship| ship.body.is_within(half)).count();
        (count as f64 > striking).then(|| in_ships(habit, count, fleets))
    });
    remarks.collect()
}

fn ships(fleets: &[PastFleet]) -> impl Iterator<Item = &Placement> {
    fleets.iter().flat_map(|fleet| &fleet.0)
}

fn in_fleets(habit: Why, count: usize, fleets: &[PastFleet]) -> Why {
    let total = fleets.len();
    why!("habit-in-fleets", habit, count, total)
}

fn in_ships(habit: Why, count: usize, fleets: &[PastFleet]) -> Why {
    let total = ships(fleets).count();
    why!("habit-in-ships", habit, count, total)
}

fn opening_remark(hunts: &[Vec<usize>]) -> Option<Why> {
    let shots = || hunts.iter().flat_map(|hunt| hunt.iter().take(OPENING));
    let (all, on_rim) = (shots().count(), shots().filter(|&&cell| Cells::RIM.has(cell)).count());
    // The rim is 36% of the grid.
    let (habit, count) = match 100 * on_rim {
        _ if all < 2 * OPENING => return None,
        rim if rim <= 15 * all => (why!("habit-opens-inland"), all - on_rim),
        rim if rim >= 60 * all => (why!("habit-opens-on-rim"), on_rim),
        _ => return None,
    };
    Some(why!("habit-in-openings", habit, count, total = all))
}
