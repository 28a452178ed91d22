//! What the games of X and O share: a board, a page and a review. Each game gives its [`Look`].

mod board;
mod distant;
mod mnk;
mod page;
mod play_on;
mod review;
mod token_chooser;

use leptos::prelude::*;
use quadrille_engine::{Cell, Seat, Size};
use quadrille_table::Transcript;

pub use self::board::LineBoard;
pub use self::distant::DistantLinePage;
pub use self::mnk::MnkLook;
pub use self::page::LinePage;
pub use self::review::LineReview;

use super::Face;
use crate::store::Commentary;
use crate::words::t;

/// How a grid is ruled.
pub struct Paper {
    /// The board's classes.
    pub class: &'static str,
    /// After how many cells an inked line comes, if any does.
    pub inked_every: Option<u8>,
}

/// What one game adds to a grid of tokens.
pub trait Look: Commentary {
    fn paper(&self, size: Size) -> Paper;

    fn decorate(&self, game: &Transcript, faces: &mut [Face]);

    /// The ends of each line that is struck through a win.
    fn strikes(&self, game: &Transcript) -> Vec<(Cell, Cell)>;

    /// Drawings of its own, which follow the game and the cell that is about to be played.
    fn drawings(
        &self,
        _game: Signal<Transcript>,
        _pointed: Signal<Option<Cell>>,
    ) -> Option<AnyView> {
        None
    }

    fn your_turn(&self, game: &Transcript, you: Seat) -> String {
        t!("your-turn-as", token = game.token(you).to_string())
    }

    /// What a newcomer should know at this moment of their first game.
    fn guidance(&self, _game: &Transcript) -> Option<String> {
        None
    }

    /// Where the next move must go, in a game that limits it.
    fn instruction(&self, _game: &Transcript) -> Option<String> {
        None
    }
}
