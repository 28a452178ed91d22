//! The idea behind a mistake in Ultimate.

use super::estimate::LearnedBoard;
use super::game::LINES;
use super::{Ninth, Ultimate};
use crate::lines::insight::quick_win;
use crate::lines::puzzle::after;
use crate::lines::{Budget, Racing, ones, race};
use crate::protocol::{Grade, Idea, Insight};
use crate::{Cell, Game};

const MOST_MOVES: u8 = 6;
const CENTRE: Ninth = Ninth::ALL[4];

pub(super) fn of(before: &Ultimate, grade: &Grade, budget: &mut Budget) -> Option<Insight> {
    let judge = race::judge::<LearnedBoard>();
    let Ok(Some(win)) = quick_win(before, grade, judge, MOST_MOVES, budget) else {
        return small_board(before, grade);
    };
    let idea = match (win.is_allowed_at_once(), win.start.sent_to()) {
        (true, None) => Idea::FreeChoice,
        (true, Some(_)) => Idea::Steering,
        (false, _) => LearnedBoard::idea(&win.start, &win.line),
    };
    // A win by a majority of the boards has no line, and so none of these ideas.
    win.insight(idea, |game| {
        let centres = |line: Vec<Ninth>| line.into_iter().map(|it| it.cell(CENTRE)).collect();
        game.lines().into_iter().map(centres).collect()
    })
}

/// One that the best move wins or keeps from the opponent, and the move played does not.
fn small_board(before: &Ultimate, Grade { played, best, .. }: &Grade) -> Option<Insight> {
    let insight = |allowed, cell, line| Insight {
        idea: Idea::SmallBoard,
        allowed,
        line: vec![cell],
        threats: vec![cell],
        bands: vec![line],
    };
    if let (Some(line), None) = (line_made(before, best.cell), line_made(before, played.cell)) {
        return Some(insight(false, best.cell, line));
    }
    let capture_after = |cell| {
        let next = after(before, cell);
        next.legal_moves().into_iter().find_map(|reply| Some((reply, line_made(&next, reply)?)))
    };
    let (cell, line) = capture_after(played.cell)?;
    capture_after(best.cell).is_none().then(|| insight(true, cell, line))
}

/// The three cells with which a legal move wins its small board.
fn line_made(game: &Ultimate, cell: Cell) -> Option<Vec<Cell>> {
    let (board, mover) = (Ninth::board_of(cell), game.mover());
    let cells = |line: u16| ones(line).map(move |place| board.cell(Ninth::ALL[place]));
    let is_made = |&line: &u16| cells(line).all(|it| it == cell || game.owner(it) == Some(mover));
    LINES.into_iter().find(is_made).map(|line| cells(line).collect())
}
