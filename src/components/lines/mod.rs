//! What the games of X and O share: a board, a page and a review. Each game gives its [`Look`].

mod board;
mod highlights;
mod mnk;
mod page;
mod play_on;
mod review;
mod token_chooser;
mod values;
mod winning_lines;

use leptos::prelude::*;
use quadrille_engine::{Cell, Seat, Size, Variant};
use quadrille_table::Transcript;

pub use self::board::{BoardChoices, LineBoard, token_face};
pub use self::highlights::Highlight;
pub use self::mnk::MnkLook;
pub use self::page::LinePage;
pub use self::review::LineReview;
pub use self::values::LineLegend;
pub use self::winning_lines::WinningLines;

use super::{Face, Nearest};
use crate::store::{Annotations, Commentary};
use crate::words::t;

/// How a grid is ruled.
#[derive(Default)]
pub struct Paper {
    /// The board's classes.
    pub class: &'static str,
    /// After how many cells an inked line comes, if any does.
    pub inked_every: Option<u8>,
    /// For a grid on which a pointer need only come near.
    pub nearest: Option<Nearest>,
}

/// What may change about a board while it is on show.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Manner {
    pub class: &'static str,
    /// Whether row 1 is at the bottom.
    pub rows_up: bool,
}

/// What a game's own drawings follow.
#[derive(Clone, Copy)]
pub struct Scene {
    pub game: Signal<Transcript>,
    /// The cell that is about to be chosen.
    pub pointed: Signal<Option<Cell>>,
    /// Whether the computer's view is on.
    pub shows_view: Signal<bool>,
    pub annotations: Signal<Annotations>,
    pub readonly: Signal<bool>,
    /// For moves that are no cell of the grid.
    pub on_choose: Callback<Cell>,
}

/// What one game adds to a grid of tokens.
pub trait Look: Commentary {
    fn paper(&self, size: Size) -> Paper;

    fn manner(&self, _game: &Transcript) -> Manner {
        Manner::default()
    }

    /// The player's choices of how the board is drawn.
    fn options(&self, _variant: Signal<Variant>) -> Option<AnyView> {
        None
    }

    /// The one of those that stays in sight under the board.
    fn switch(&self, _variant: Signal<Variant>) -> Option<AnyView> {
        None
    }

    fn token_face(&self, game: &Transcript, seat: Seat) -> Face {
        token_face(game.token(seat))
    }

    fn decorate(&self, game: &Transcript, faces: &mut [Face]);

    /// The ends of each line that is struck through a win.
    fn strikes(&self, _game: &Transcript) -> Vec<(Cell, Cell)> {
        Vec::new()
    }

    fn drawings(&self, _scene: Scene) -> Option<AnyView> {
        None
    }

    /// Adds what the computer's view shows besides the moves' values.
    fn show_view(&self, _game: &Transcript, _faces: &mut [Face]) {}

    /// The legend's key to that, if there is any of it on the board.
    fn view_key(&self, _game: &Transcript) -> Option<AnyView> {
        None
    }

    /// The move that a key plays, wherever the focus is.
    fn shortcut(&self, _game: &Transcript, _key: &str) -> Option<Cell> {
        None
    }

    fn your_turn(&self, game: &Transcript, you: Seat) -> String {
        t!("your-turn-as", token = self.side(game, you))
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
