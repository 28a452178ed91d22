//! What Four in a row adds to a grid: any cell of a column stands for the one where a disc lands.

use leptos::prelude::*;
use quadrille_engine::four_in_a_row::{FourInARow, GRID};
use quadrille_engine::{Cell, Game, Seat, Size};
use quadrille_table::Transcript;

use super::drawings::Rack;
use super::grid;
use crate::components::art::{Glyph, GlyphPicture};
use crate::components::lines::{Look, Paper, Scene, WinningLines};
use crate::components::{Face, Key};
use crate::store::{Commentary, Headline, Names};
use crate::words::{list, t};

pub struct FourLook;

fn lines(game: &Transcript) -> WinningLines {
    WinningLines(grid(game).map(FourInARow::lines).unwrap_or_default())
}

/// In a full column it is the top cell, which the rules refuse.
fn move_in(grid: &FourInARow, column: u8) -> Cell {
    grid.landing(column).unwrap_or(Cell::new(column, 0))
}

impl Commentary for FourLook {
    fn win(&self, game: &Transcript, names: &Names, winner: Seat) -> Headline {
        Headline::win(names, winner, lines(game).in_words(game.record.moves_by(winner)))
    }
}

impl Look for FourLook {
    fn paper(&self, _: Size) -> Paper {
        Paper { class: "discs", ..Paper::default() }
    }

    fn decorate(&self, game: &Transcript, faces: &mut [Face]) {
        lines(game).mark(faces, GRID, &t!("cell-in-winning-line"));
        let Some(grid) = grid(game).filter(|grid| grid.turn().is_some()) else { return };
        for (cell, face) in GRID.cells().zip(faces) {
            face.stands_for = Some(move_in(grid, cell.column()));
            match grid.landing(cell.column()).filter(|_| face.glyph.is_none()) {
                Some(landing) if landing == cell => face.describe(t!("four-cell-lands")),
                Some(landing) => face.describe(t!("four-cell-drops", cell = landing.to_string())),
                None => {}
            }
        }
    }

    fn strikes(&self, game: &Transcript) -> Vec<(Cell, Cell)> {
        lines(game).ends()
    }

    fn drawings(&self, scene: Scene) -> Option<AnyView> {
        Some(view! { <Rack scene /> }.into_any())
    }

    fn show_view(&self, game: &Transcript, faces: &mut [Face]) {
        let Some(grid) = grid(game).filter(|grid| grid.turn().is_some()) else { return };
        let threats = Seat::BOTH.map(|seat| (game.token(seat), grid.threats(seat)));
        for (cell, face) in GRID.cells().zip(faces) {
            let owners = threats.iter().filter(|(_, cells)| cells.contains(&cell));
            let tokens = list(owners.map(|(token, _)| token.to_string()));
            if !tokens.is_empty() {
                face.describe(t!("four-cell-threat", tokens = tokens));
            }
        }
    }

    fn view_key(&self, game: &Transcript) -> Option<AnyView> {
        let grid = grid(game).filter(|grid| grid.turn().is_some())?;
        let threatening = Seat::BOTH.into_iter().filter(|&seat| !grid.threats(seat).is_empty());
        let glyphs: Vec<Glyph> = threatening.map(|seat| game.token(seat).into()).collect();
        let has_threats = !glyphs.is_empty();
        let tokens =
            glyphs.into_iter().map(|glyph| view! { <GlyphPicture glyph /> }).collect_view();
        has_threats.then(|| {
            view! { <Key class="threats" words=t!("key-threat")>{tokens}</Key> }.into_any()
        })
    }

    fn shortcut(&self, game: &Transcript, key: &str) -> Option<Cell> {
        let number = key.parse().ok().filter(|number| (1..=GRID.width).contains(number))?;
        Some(move_in(grid(game)?, number - 1))
    }

    fn guidance(&self, game: &Transcript) -> Option<String> {
        (game.record.moves().len() < 2).then(|| t!("four-guide"))
    }
}
