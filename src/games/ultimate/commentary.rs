//! What there is to say about Ultimate's small boards.

use quadrille_engine::ultimate::{Ninth, Ultimate};
use quadrille_engine::{Game, Outcome, Seat};
use quadrille_table::Transcript;

use super::{UltimateLook, boards};
use crate::store::{Commentary, Headline, Names};
use crate::words::{sentence, sentences, t};

impl Commentary for UltimateLook {
    fn win(&self, game: &Transcript, names: &Names, winner: Seat) -> Headline {
        let how = match boards(game).filter(|boards| boards.lines().is_empty()) {
            Some(boards) => {
                let (won, lost) = (boards.boards_won(winner), boards.boards_won(winner.other()));
                t!("ultimate-win-by-boards", won = won, lost = lost)
            }
            None => t!("ultimate-win-by-line", moves = game.record.moves_by(winner)),
        };
        Headline::win(names, winner, how)
    }

    /// What a move did to its small board, and where the next must go.
    fn consequences(&self, game: &Transcript) -> Option<String> {
        let (boards, board) = (boards(game)?, Ninth::board_of(*game.record.moves().last()?));
        let closing = boards.board_outcome(board).map(|outcome| match outcome {
            Outcome::Won(_) => t!("ultimate-board-won-told", board = board.index()),
            Outcome::Draw => t!("ultimate-board-drawn-told", board = board.index()),
        });
        let next = next_board(boards).map(sentence);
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

/// The rule that matters just now, for someone who has not played before.
pub fn guidance(game: &Transcript) -> Option<String> {
    /// After this many moves, being sent to a board needs no more explaining.
    const EARLY: usize = 8;

    let (boards, moves) = (boards(game)?, game.record.moves());
    boards.turn()?;
    let is_won =
        |&cell| boards.board_outcome(Ninth::board_of(cell)).and_then(Outcome::winner).is_some();
    match boards.sent_to() {
        None if moves.is_empty() => Some(t!("ultimate-guide-start")),
        None => Some(t!("ultimate-guide-free")),
        Some(_) if moves.iter().rev().take(2).any(is_won) => Some(t!("ultimate-guide-won")),
        Some(board) if moves.len() <= EARLY / 2 => {
            Some(t!("ultimate-guide-sent", board = board.index()))
        }
        Some(_) => (moves.len() <= EARLY).then(|| t!("ultimate-guide-arrows")),
    }
}
