//! What Dots and Boxes makes of a grid: each cell is a dot, a line or a box.

use leptos::prelude::*;
use quadrille_engine::dots::{Dots, Part};
use quadrille_engine::{Cell, Size};
use quadrille_table::{Token, Transcript};

use super::commentary::latest_boxes;
use super::drawings::Lattice;
use super::nearest::nearest_line;
use super::{DotsLook, sheet};
use crate::components::art::Glyph;
use crate::components::lines::{Look, Paper, Scene, token_face};
use crate::components::{Face, Key};
use crate::words::{list, t};

/// After this many moves, a newcomer needs no more telling.
const EARLY: usize = 8;

impl Look for DotsLook {
    fn paper(&self, _: Size) -> Paper {
        Paper { class: "lattice", inked_every: None, nearest: Some(nearest_line) }
    }

    fn decorate(&self, game: &Transcript, faces: &mut [Face]) {
        let Some(sheet) = sheet(game) else { return };
        let latest = latest_boxes(game);
        for (cell, face) in sheet.rules().size().cells().zip(faces) {
            let token = sheet.owner(cell).map(|seat| game.token(seat));
            match Part::of(cell) {
                Part::Dot => {
                    *face = Face { classes: vec!["dot"], ..Face::blank(t!("dots-cell-dot")) }
                }
                Part::Box => *face = box_face(sheet, cell, token, latest.contains(&cell)),
                Part::LineAcross | Part::LineDown => draw_line(face, sheet, cell, token),
            }
        }
    }

    fn drawings(&self, scene: Scene) -> Option<AnyView> {
        Some(view! { <Lattice scene /> }.into_any())
    }

    fn show_view(&self, game: &Transcript, faces: &mut [Face]) {
        for chain in sheet(game).map(Dots::chains).unwrap_or_default() {
            let boxes = chain.boxes().len();
            for (place, &square) in chain.boxes().iter().enumerate() {
                let face = &mut faces[game.variant().size().index(square)];
                face.describe(if chain.is_loop() {
                    t!("dots-cell-in-loop", boxes = boxes)
                } else {
                    t!("dots-cell-in-chain", boxes = boxes)
                });
                if place == boxes / 2 {
                    face.note = boxes.to_string();
                }
            }
        }
    }

    fn view_key(&self, game: &Transcript) -> Option<AnyView> {
        let boxes = sheet(game)?.chains().first()?.boxes().len();
        Some(view! { <Key class="band" words=t!("key-chain")>{boxes}</Key> }.into_any())
    }

    fn guidance(&self, game: &Transcript) -> Option<String> {
        match game.record.moves().len() {
            0 | 1 => Some(t!("dots-guide-start")),
            moves => (moves <= EARLY).then(|| t!("dots-guide-sides")),
        }
    }

    fn instruction(&self, game: &Transcript) -> Option<String> {
        game.record.turn()?;
        (!latest_boxes(game).is_empty()).then(|| t!("dots-move-again"))
    }
}

fn sides_drawn(sheet: &Dots, square: Cell) -> usize {
    let side = |step| sheet.rules().size().step(square, step);
    let sides = [(0, -1), (1, 0), (0, 1), (-1, 0)].into_iter().filter_map(side);
    sides.filter(|&line| sheet.owner(line).is_some()).count()
}

fn box_face(sheet: &Dots, square: Cell, token: Option<Token>, is_latest: bool) -> Face {
    let mut face = match token {
        Some(token) => Face {
            content: t!("dots-cell-box-won", token = token.to_string()),
            ..token_face(token)
        },
        None => Face::blank(t!("dots-cell-box", sides = sides_drawn(sheet, square))),
    };
    face.classes.push("box");
    face.classes.extend(is_latest.then_some("just-won"));
    face
}

fn draw_line(face: &mut Face, sheet: &Dots, line: Cell, token: Option<Token>) {
    let (class, kind, strokes): (_, _, &[_]) = match Part::of(line) == Part::LineAcross {
        true => ("across", t!("dots-cell-across"), &["M-50 50C10 47 90 53 150 50"]),
        false => ("down", t!("dots-cell-down"), &["M50-50C53 10 47 90 50 150"]),
    };
    face.classes.push(class);
    face.glyph = face.glyph.map(|glyph| Glyph { strokes, ..glyph });
    let is_last = face.state.contains(&"last");
    let state = match token {
        Some(token) => [
            Some(t!("dots-cell-drawn", token = token.to_string())),
            is_last.then(|| t!("cell-last-move")),
        ],
        None => [Some(t!("dots-cell-undrawn")), effect(sheet, line)],
    };
    face.content = list([kind].into_iter().chain(state.into_iter().flatten()));
}

/// What the eye sees at once about a line that is not drawn.
fn effect(sheet: &Dots, line: Cell) -> Option<String> {
    match sheet.completed_by(line).len() {
        0 => {
            let mut beside = sheet.rules().boxes_beside(line).into_iter();
            beside.any(|square| sides_drawn(sheet, square) == 2).then(|| t!("dots-cell-third-side"))
        }
        boxes => Some(t!("dots-cell-completes", boxes = boxes)),
    }
}
