//! What there is to say about Ultimate's small boards.

use quadrille_engine::ultimate::{Ninth, Ultimate};
use quadrille_engine::{Cell, Game, Outcome};

/// What a move did to its small board, and where the next must go.
pub(super) fn consequences(boards: &Ultimate, played: Cell) -> String {
    let board = Ninth::board_of(played);
    let closing = match boards.board_outcome(board) {
        Some(Outcome::Won(_)) => format!("That wins the {board} board. "),
        Some(Outcome::Draw) => format!("The {board} board is drawn. "),
        None => String::new(),
    };
    closing + &next_board(boards).map(|next| next + ". ").unwrap_or_default()
}

pub(super) fn next_board(boards: &Ultimate) -> Option<String> {
    boards.turn()?;
    Some(
        boards
            .sent_to()
            .map_or("Play in any open board".into(), |board| format!("Play in the {board} board")),
    )
}
