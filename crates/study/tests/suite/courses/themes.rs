//! Whether a position is about what its lesson says.

use quadrille_engine::dots::{Chain, Dots, Part};
use quadrille_engine::four_in_a_row::{FourInARow, GRID};
use quadrille_engine::protocol::{Goal, Idea, Solution};
use quadrille_engine::ultimate::Ultimate;
use quadrille_engine::{Arrangement, Cell, Game, Outcome, Position, Record, Seat};
use quadrille_study::puzzles::Puzzle;

/// `theme` is the name of an idea, or one of the few others that are matched here.
pub(crate) fn is_about(theme: &str, puzzle: &Puzzle, solution: &Solution) -> bool {
    let (record, other) = (&puzzle.game.record, puzzle.solver().other());
    let is_defence = matches!(puzzle.goal, Goal::Hold(_));
    let Some(&key) = solution.line.first() else { return false };
    match (theme, record.position()) {
        ("defence", _) => is_defence,
        ("block", _) => is_defence && is_threat(record, key, other),
        ("open-three", _) => {
            is_defence && solution.right.iter().any(|&it| is_fork(record, it, other))
        }
        ("under-threat", Position::FourInARow(game)) => {
            let above = |cell| GRID.step(cell, (0, -1));
            let threats = game.threats(other);
            is_defence
                && game.legal_moves().into_iter().filter_map(above).any(|it| threats.contains(&it))
        }
        ("odd-and-even", Position::FourInARow(game)) => wins_by_its_row(game, solution),
        ("small-board", Position::Ultimate(game)) => picks_a_board(game, solution),
        ("chain-of-two", Position::Dots(game)) => {
            let is_split = |chain: &Chain| match chain.boxes() {
                [one, other] => {
                    solution.right.iter().all(|it| beside(*one, *it) && beside(*other, *it))
                }
                _ => false,
            };
            game.chains().iter().any(is_split)
        }
        ("loop", Position::Dots(game)) => {
            first_gift(game, &solution.line) == 4 && solution.idea == Some(Idea::DoubleDeal)
        }
        ("long-chain-rule", Position::Dots(game)) => settles_the_count(game, solution),
        _ => solution.idea.is_some_and(|idea| idea.name() == theme),
    }
}

/// Whether a seat would win with a token in an empty cell.
pub(crate) fn is_threat(record: &Record, cell: Cell, seat: Seat) -> bool {
    if let Position::FourInARow(game) = record.position() {
        return game.threats(seat).contains(&cell);
    }
    with_token(record, cell, seat).is_some_and(|it| it.outcome() == Some(Outcome::Won(seat)))
}

/// Whether a token in an empty cell would give a seat two threats.
pub(crate) fn is_fork(record: &Record, cell: Cell, seat: Seat) -> bool {
    with_token(record, cell, seat).is_some_and(|next| {
        let cells = next.setup().variant().size().cells();
        cells.filter(|&cell| is_threat(&next, cell, seat)).count() >= 2
    })
}

/// Rows count from 1 at the bottom.
pub(crate) fn is_on_odd_row(cell: Cell) -> bool {
    (GRID.height - cell.row()) % 2 == 1
}

/// Loops are not among them.
pub(crate) fn long_chains(game: &Dots) -> usize {
    game.chains().iter().filter(|chain| chain.is_long() && !chain.is_loop()).count()
}

fn with_token(record: &Record, cell: Cell, seat: Seat) -> Option<Record> {
    let mut tokens = Arrangement { turn: seat, ..Arrangement::default() };
    record.tokens().into_iter().for_each(|(cell, owner)| tokens.set(cell, Some(owner)));
    let mut next = Record::arranged(record.setup().clone(), tokens).ok()?;
    next.play(cell).ok().map(|()| next)
}

fn after<G: Game<Move = Cell>>(game: &G, cell: Cell) -> G {
    let mut next = game.clone();
    next.play(cell).unwrap();
    next
}

/// The first move makes a threat on one of the solver's own rows, where the game is then won.
fn wins_by_its_row(game: &FourInARow, solution: &Solution) -> bool {
    let (solver, last) = (game.turn().unwrap(), *solution.line.last().unwrap());
    solution.idea == Some(Idea::Zugzwang)
        && is_on_odd_row(last) == (solver == Seat::First)
        && !game.threats(solver).contains(&last)
        && after(game, solution.line[0]).threats(solver).contains(&last)
}

/// The right moves win a small board, and so does some wrong one.
fn picks_a_board(game: &Ultimate, solution: &Solution) -> bool {
    let solver = game.turn().unwrap();
    let mut takers = game.legal_moves();
    takers.retain(|&cell| after(game, cell).boards_won(solver) > game.boards_won(solver));
    solution.right.iter().all(|cell| takers.contains(cell)) && takers.len() > solution.right.len()
}

fn beside(square: Cell, line: Cell) -> bool {
    square.row().abs_diff(line.row()) + square.column().abs_diff(line.column()) == 1
}

/// How many boxes the other side takes in its first turn.
fn first_gift(game: &Dots, line: &[Cell]) -> u32 {
    let (other, mut now) = (game.turn().unwrap().other(), game.clone());
    for &cell in line {
        let mover = now.turn();
        now = after(&now, cell);
        if mover == Some(other) && now.turn() != mover {
            break;
        }
    }
    now.boxes_won(other) - game.boxes_won(other)
}

/// After some safe lines every box lies in a chain, and the count is the one that the solver wants.
fn settles_the_count(game: &Dots, solution: &Solution) -> bool {
    let dots = game.rules().size().cells().filter(|&cell| Part::of(cell) == Part::Dot).count();
    let is_settled = |now: &Dots| {
        let chained: usize = now.chains().iter().map(|chain| chain.boxes().len()).sum();
        let won: u32 = Seat::BOTH.into_iter().map(|seat| now.boxes_won(seat)).sum();
        chained + won as usize == now.rules().boxes().area()
    };
    let step = |now: &mut Dots, &cell: &Cell| {
        *now = after(now, cell);
        Some(now.clone())
    };
    let settled = solution.line.iter().scan(game.clone(), step).find(is_settled);
    let wants_even = game.turn() == Some(Seat::First);
    solution.idea == Some(Idea::SafeLine)
        && settled
            .map(|it| long_chains(&it))
            .is_some_and(|count| count > 0 && ((dots + count) % 2 == 0) == wants_even)
}
