//! How the computer plays a Swap2 opening. Whoever places the stones gets the side that the other
//! does not want, so the best position to offer is an even one.

use super::glance::distance;
use super::learned::LearnedBoard;
use super::network::Network;
use super::spots::{NARROW, WIDE, is_narrow, spot_of};
use super::{Mnk, Swap2, clever};
use crate::chance::Chance;
use crate::lines::{Analysis, Budget, Finding, Purpose, Ranking, Rung, sort_best_first};
use crate::{Cell, Choice, Game};

/// Expected scores are in thousandths.
const CERTAIN: u32 = 1000;
const EVEN: u32 = CERTAIN / 2;
/// Where neither side is further ahead than this, Clever asks for two more stones.
const TOO_CLOSE: u32 = 15;
/// How many places are tried for the stone that evens a position, and how many get a closer look.
const TRIED: usize = 24;
const FINALISTS: usize = 4;
/// An opening's stones lie within so many steps of the first.
const SPREAD: u8 = 4;

pub(super) fn analyse(game: &Mnk, stage: Swap2, purpose: Purpose, budget: &mut Budget) -> Analysis {
    if !stage.choices().is_empty() {
        return rate_choices(stage, whites_prospects(game, budget));
    }
    let places = places(game, &mut purpose.chance());
    if matches!(stones(game).len(), 2 | 4) {
        let even_out = if is_narrow(game) { even_out::<NARROW> } else { even_out::<WIDE> };
        return even_out(game, places, purpose, budget);
    }
    // The stone that comes last can make up for any of these.
    let free = |cell| Finding::estimated(cell, EVEN);
    Analysis { asked: purpose.asked().map(free), ..Analysis::of(vec![free(places[0])]) }
}

/// The lower levels place stones anywhere near the others, and the lowest pick a side by chance.
pub(super) fn casual_move(game: &Mnk, stage: Swap2, rung: Rung, chance: &mut Chance) -> Cell {
    let work_ms = match rung {
        Rung::Beginner | Rung::Easy if stage.choices().is_empty() => {
            return places(game, chance)[0];
        }
        Rung::Beginner | Rung::Easy => return stage.choices()[chance.below(2)].into(),
        Rung::Medium => 1,
        Rung::Hard => 5,
        Rung::Expert => 20,
    };
    let purpose = Purpose::Play { seed: chance.bits() };
    analyse(game, stage, purpose, &mut Budget::of_work(work_ms)).best().cell
}

fn whites_prospects(game: &Mnk, budget: &mut Budget) -> u32 {
    clever::analyse(&game.without_opening(), Purpose::Play { seed: 0 }, budget).best().per_mille
}

fn rate_choices(stage: Swap2, whites: u32) -> Analysis {
    let rate = |&choice: &Choice| {
        let per_mille = match choice {
            Choice::TakeBlack => CERTAIN - whites,
            Choice::TakeWhite => whites,
            Choice::PlaceTwo => EVEN,
        };
        Finding::estimated(choice.into(), per_mille)
    };
    let mut analysis = Analysis::of(stage.choices().iter().map(rate).collect());
    if whites.abs_diff(EVEN) <= TOO_CLOSE {
        sort_best_first(&mut analysis.leading, |found| found.cell == Choice::PlaceTwo.into());
    }
    analysis
}

/// Rates each place for the last stone by the worse side that it leaves.
fn even_out<const W: usize>(
    game: &Mnk,
    mut places: Vec<Cell>,
    purpose: Purpose,
    budget: &mut Budget,
) -> Analysis {
    places.truncate(TRIED);
    let board = LearnedBoard::<W>::of(&game.without_opening(), Network::trained());
    let mut ranking = Ranking::new(board, &places, spot_of::<W>, purpose, budget);
    let mut rate_all = |places: &[Cell], budget: &mut Budget| {
        let rate = |(&cell, left): (&Cell, u32)| {
            let blacks = budget.share(100 / left, |budget| ranking.follow(cell, budget)).per_mille;
            Finding::estimated(cell, blacks.min(CERTAIN - blacks))
        };
        Analysis::of(places.iter().zip((1..=places.len() as u32).rev()).map(rate).collect())
    };
    let rough = budget.set_aside(45, |budget| rate_all(&places, budget));
    let finalists: Vec<Cell> =
        rough.leading.iter().take(FINALISTS).map(|found| found.cell).collect();
    let mut analysis = budget.set_aside(80, |budget| rate_all(&finalists, budget));
    analysis.asked = purpose
        .asked()
        .map(|cell| analysis.about(cell).unwrap_or_else(|| rate_all(&[cell], budget).best()));
    analysis
}

fn stones(game: &Mnk) -> Vec<Cell> {
    game.rules().size().cells().filter(|&cell| game.owner(cell).is_some()).collect()
}

/// Every empty cell in an order of chance, those near the stones or the centre first.
fn places(game: &Mnk, chance: &mut Chance) -> Vec<Cell> {
    let size = game.rules().size();
    let centre = Cell::new(size.width / 2, size.height / 2);
    let anchor = stones(game).into_iter().min_by_key(|&stone| distance(stone, centre));
    let rate = |cell| (cell, (distance(cell, anchor.unwrap_or(centre)) <= SPREAD, chance.bits()));
    let mut places: Vec<_> = game.legal_moves().into_iter().map(rate).collect();
    sort_best_first(&mut places, |&(_, rating)| rating);
    places.into_iter().map(|(cell, _)| cell).collect()
}
