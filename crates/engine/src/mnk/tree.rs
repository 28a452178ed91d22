//! The 3×3 minimax tree, one level at a time, with the work that alpha-beta saves.
//!
//! Both searches are the textbook ones: moves in reading order, results of 1, 0 and -1, no memory,
//! and for alpha-beta a first window of (-∞, ∞).

use super::Rules;
use super::classic::{Grid, SIZE, value_of};
use crate::lines::ones;
use crate::protocol::{BadQuestion, Branch, Question, Tree};

const INFINITE: i8 = 2;

/// Alpha and beta.
type Window = (i8, i8);

/// The question's moves must be legal.
pub(super) fn unfold(rules: Rules, question: &Question) -> Result<Tree, BadQuestion> {
    let plies = question.moves.len();
    let known = question.known.map_or(plies, |known| known as usize);
    if known > plies {
        return Err(BadQuestion::malformed(format!(
            "\"known\" is {known}, but \"moves\" has only {plies}"
        )));
    }
    let mut grid = Grid::empty(rules.is_misere());
    let mut window = Some((-INFINITE, INFINITE));
    for (ply, &cell) in question.moves.iter().enumerate() {
        let place = SIZE.index(cell);
        if ply >= known {
            window = window.and_then(|window| window_for(grid, window, place));
        }
        grid = grid.after(place);
    }

    let visited = |grid, window: Option<Window>| window.map_or(0, |w| search(grid, Some(w)).1);
    let branch = |place| {
        let next = grid.after(place);
        let (score, nodes) = search(next, None);
        let visited = visited(next, window.and_then(|window| window_for(grid, window, place)));
        Branch { cell: SIZE.cell(place), value: value_of(-score), nodes, visited }
    };
    let open = if grid.result().is_none() { grid.free() } else { 0 };
    let (score, nodes) = search(grid, None);
    Ok(Tree {
        value: value_of(score),
        nodes,
        visited: visited(grid, window),
        branches: ones(open).map(branch).collect(),
    })
}

/// The score and the positions visited: by alpha-beta given a window, else by plain minimax.
fn search(grid: Grid, mut window: Option<Window>) -> (i8, u32) {
    if let Some(result) = grid.result() {
        return (result, 1);
    }
    let (mut best, mut nodes) = (-INFINITE, 1);
    for place in ones(grid.free()) {
        let (score, below) = search(grid.after(place), window.map(|(a, b)| (-b, -a)));
        best = best.max(-score);
        nodes += below;
        window = window.map(|(alpha, beta)| (alpha.max(best), beta));
        if window.is_some_and(|(alpha, beta)| alpha >= beta) {
            break;
        }
    }
    (best, nodes)
}

/// The window with which alpha-beta searches a move, or `None` if an earlier move prunes it.
fn window_for(grid: Grid, (mut alpha, beta): Window, place: usize) -> Option<Window> {
    for earlier in ones(grid.free()).take_while(|&earlier| earlier < place) {
        alpha = alpha.max(-search(grid.after(earlier), Some((-beta, -alpha))).0);
        if alpha >= beta {
            return None;
        }
    }
    Some((-beta, -alpha))
}
