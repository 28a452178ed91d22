//! What there is to say about Ultimate's small boards.

use quadrille_engine::ultimate::{Ninth, Ultimate};
use quadrille_engine::{Game, Outcome, Seat};
use quadrille_table::Transcript;

use super::{UltimateLook, boards};
use crate::store::{Commentary, Headline};
use crate::words::{sentences, t};

impl Commentary for UltimateLook {
    fn win(&self, game: &Transcript, winner: Seat) -> Headline {
        let Some(boards) = boards(game).filter(|boards| boards.lines().is_empty()) else {
            return Headline::win_by_line(game, winner);
        };
        let (won, lost) = (boards.boards_won(winner), boards.boards_won(winner.other()));
        Headline::win(
            winner,
            t!(
                "ultimate-win-by-boards",
                token = game.token(winner).to_string(),
                won = won,
                lost = lost
            ),
        )
    }

    /// What a move did to its small board, and where the next must go.
    fn consequences(&self, game: &Transcript) -> Option<String> {
        let (boards, board) = (boards(game)?, Ninth::board_of(*game.record.moves().last()?));
        let closing = boards.board_outcome(board).map(|outcome| match outcome {
            Outcome::Won(_) => t!("ultimate-board-won-told", board = board.index()),
            Outcome::Draw => t!("ultimate-board-drawn-told", board = board.index()),
        });
        let next = next_board(boards).map(|next| t!("as-sentence", words = next));
        Some(sentences(closing.into_iter().chain(next)))
    }
}

pub fn next_board(boards: &Ultimate) -> Option<String> {
    boards.turn()?;
    Some(match boards.sent_to() {
        Some(board) => t!("ultimate-play-in", board = board.index()),
        None => t!("ultimate-play-anywhere"),
    })
}
