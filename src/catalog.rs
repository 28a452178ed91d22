//! One row for each game. Its address and title are its [`GameId`]'s.

use leptos::prelude::*;
use quadrille_table::{GameId, Route};

use crate::pages;

pub(crate) struct Listing {
    pub(crate) blurb: &'static str,
    /// The markup of an SVG image, styled by the page's own stylesheets.
    pub(crate) picture: &'static str,
    pub(crate) rules: &'static [&'static str],
    pub(crate) page: fn() -> AnyView,
}

pub(crate) fn listing(game: GameId) -> Listing {
    match game {
        GameId::TicTacToe => Listing {
            blurb: "Three in a row, with bigger boards for when you have mastered it.",
            picture: include_str!("pictures/tic-tac-toe.svg"),
            rules: &[
                "Take turns to put your token, X or O, in an empty cell.",
                "The first with three in a row, across, down or diagonally, wins. A full board with no line is a tie.",
                "“Board and rules” offers larger boards with longer lines, and misère, where making a line loses.",
            ],
            page: pages::tic_tac_toe::page,
        },
        GameId::Battleship => Listing {
            blurb: "Hide five ships, then hunt an opponent that learns your habits.",
            picture: include_str!("pictures/battleship.svg"),
            rules: &[
                "Place five ships across or down: choose one, then the cell for its top or left end. R rotates it.",
                "Take turns to fire at a cell of the enemy’s grid. You hear whether you missed, hit, or sank a ship.",
                "The first to sink all five ships wins.",
                "“Rules” can keep ships apart, give another shot for a hit, or play Salvo: one shot for each of your ships afloat, all aimed before any is reported.",
            ],
            page: || pages::deferred::page(Route::Play(GameId::Battleship)),
        },
        GameId::Ultimate => Listing {
            blurb: "Nine boards in one. Each move picks where your opponent plays next.",
            picture: include_str!("pictures/ultimate.svg"),
            rules: &[
                "Three in a row wins a small board. Three small boards in a row win the game.",
                "The place of your move within its small board sends your opponent to the small board in that place.",
                "A board that is won or full is closed. A player sent there may play in any open board.",
                "A drawn small board counts for nobody. If all close with no line, the game is a tie, unless you choose that most boards win.",
            ],
            page: pages::ultimate::page,
        },
        GameId::Gomoku => Listing {
            blurb: "Five in a row on a wide board: easy to learn, deep to play.",
            picture: include_str!("pictures/gomoku.svg"),
            rules: &[
                "Take turns to put your token in any empty cell of the 15×15 board.",
                "The first with five or more in a row, across, down or diagonally, wins.",
                "Three in a row with both ends open must be answered at once, or it becomes an unstoppable four.",
            ],
            page: pages::gomoku::page,
        },
    }
}
