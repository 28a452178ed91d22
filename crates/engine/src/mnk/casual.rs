//! The levels up to Expert, who overlook lines and look only a little way ahead.

use super::board::Board;
use super::glance::{Eye, Glance, distance};
use super::spots::spot_of;
use super::{Mnk, classic};
use crate::chance::Chance;
use crate::lines::{Lookahead, Rung, sort_best_first};
use crate::{Cell, Game};

/// No move is further than this from a token.
const NEAR: u8 = 2;

/// How a level thinks once it has glanced at the board.
#[derive(Clone, Copy)]
enum Thought {
    /// It plays what caught its eye.
    None,
    /// It searches so many of the moves that caught its eye.
    Search(usize, Lookahead),
    /// On 3×3, it sees every ending within a number of plies, drawn anew from this range.
    Endings(usize, usize),
}

/// One entry for each [`Rung`]. The numbers are tuned by matches, to space the levels evenly.
type Skills = [(Eye, Thought); 5];

const ROOMY: Skills = [
    (Eye::new(40, 60, 75, 200), Thought::None),
    (Eye::new(0, 38, 55, 250), Thought::None),
    (Eye::new(0, 0, 12, 120), Thought::None),
    (Eye::new(0, 0, 0, 60), Thought::Search(3, Lookahead { plies: 1, haze: 700 })),
    (Eye::new(0, 0, 0, 20), Thought::Search(6, Lookahead { plies: 3, haze: 450 })),
];

/// On a board little longer than a line, whoever blocks every threat is hard to beat.
const CRAMPED: Skills = [
    (Eye::new(40, 60, 75, 200), Thought::None),
    (Eye::new(0, 40, 55, 250), Thought::None),
    (Eye::new(0, 14, 35, 200), Thought::None),
    (Eye::new(0, 4, 15, 100), Thought::None),
    (Eye::new(0, 0, 0, 60), Thought::Search(3, Lookahead { plies: 1, haze: 600 })),
];

const CLASSIC: Skills = [
    (Eye::new(45, 80, 80, 2000), Thought::None),
    (Eye::new(0, 40, 50, 2000), Thought::None),
    (Eye::new(0, 0, 10, 5000), Thought::None),
    (Eye::new(0, 0, 0, 1000), Thought::Endings(2, 6)),
    (Eye::new(0, 0, 0, 600), Thought::Endings(4, 8)),
];

const MISERE: Skills = [
    (Eye::new(65, 0, 0, 100), Thought::None),
    (Eye::new(0, 0, 0, 100), Thought::None),
    (Eye::new(0, 0, 0, 100), Thought::Endings(1, 5)),
    (Eye::new(0, 0, 0, 100), Thought::Endings(4, 8)),
    (Eye::new(0, 0, 0, 100), Thought::Endings(6, 12)),
];

pub(super) fn choose<const W: usize>(
    game: &Mnk,
    rung: Rung,
    last: Option<Cell>,
    chance: &mut Chance,
) -> Cell {
    let skills = match game.rules() {
        rules if rules.is_misere() => &MISERE,
        rules if rules.size() == classic::SIZE => &CLASSIC,
        rules if rules.size().width.max(rules.size().height) <= rules.line() + 2 => &CRAMPED,
        _ => &ROOMY,
    };
    let (eye, thought) = skills[rung as usize];
    let moves = match thought {
        Thought::Endings(least, most) => {
            classic::best_within(game, least + chance.below(most + 1 - least))
        }
        Thought::None | Thought::Search(..) => near_the_play(game),
    };
    let board = Board::<W>::of(game);
    let glance = Glance::new(game, &board, eye, last, chance);
    let rate = |cell| (cell, (glance.appeal(cell, chance), chance.bits()));
    let mut rated: Vec<_> = moves.into_iter().map(rate).collect();
    sort_best_first(&mut rated, |&(_, rating)| rating);
    let Thought::Search(breadth, lookahead) = thought else { return rated[0].0 };
    let moves: Vec<_> = rated.iter().take(breadth).map(|&(cell, _)| cell).collect();
    lookahead.choose(board, &moves, spot_of::<W>, chance)
}

/// The empty cells near a token, or on an empty board those round the middle.
fn near_the_play(game: &Mnk) -> Vec<Cell> {
    let (size, mut moves) = (game.rules().size(), game.legal_moves());
    let tokens: Vec<_> = size.cells().filter(|&cell| game.owner(cell).is_some()).collect();
    let is_central = |place: u8, side: u8| (2 * place + 1).abs_diff(side) <= 2;
    let is_near = |cell: &Cell| match tokens[..] {
        [] => is_central(cell.column(), size.width) && is_central(cell.row(), size.height),
        _ => tokens.iter().any(|&token| distance(token, *cell) <= NEAR),
    };
    // In Renju, all that are near may be forbidden.
    if moves.iter().any(is_near) {
        moves.retain(is_near);
    }
    moves
}
