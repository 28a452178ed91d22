//! Gomoku's board: X and O in the squares, or stones on the crossings.

use leptos::prelude::*;
use quadrille_engine::{Cell, Game, Seat, Size, Variant};
use quadrille_table::{GomokuStyle, Profile, Token, Transcript};

use super::board;
use super::choice_bar::ChoiceBar;
use super::commentary::{opening_step, opening_task};
use super::options::{StoneSwitch, StyleChoices, needs_stones, shows_stones};
use crate::components::Face;
use crate::components::art::{self, Drawing, Glyph, Stroke};
use crate::components::lines::{Look, Manner, MnkLook, Paper, Scene};
use crate::store::{AppStore, Commentary, Saved};
use crate::words::t;

/// How many lines in from the edge the star points are.
const STAR_INSET: u8 = 3;
const DISC: &[&str] = &["M50 5a45 45 0 1 0 .1 0z"];

pub struct GomokuLook {
    profile: Saved<Profile>,
}

impl GomokuLook {
    /// There is one for the life of the app, since it follows the player's choice of style.
    pub fn get() -> &'static Self {
        let app = AppStore::from_context();
        app.lasting(|| &*Box::leak(Box::new(Self { profile: app.profile })))
    }

    fn style(&self) -> GomokuStyle {
        self.profile.read().gomoku
    }

    pub(super) fn has_stones(&self, game: &Transcript) -> bool {
        shows_stones(self.style()) || needs_stones(game.variant())
    }
}

pub(super) fn is_black(game: &Transcript, seat: Seat) -> bool {
    board(game).is_some_and(|board| board.black() == seat)
}

impl Look for GomokuLook {
    fn paper(&self, size: Size) -> Paper {
        MnkLook.paper(size)
    }

    fn manner(&self, game: &Transcript) -> Manner {
        let class = match board(game).filter(|_| self.has_stones(game)) {
            None => "",
            Some(board) if board.swap2().is_some() => "goban",
            Some(board) if game.token(board.black()) == Token::X => "goban x-is-black",
            Some(_) => "goban o-is-black",
        };
        Manner { class, rows_up: self.style().rows_up }
    }

    fn token_face(&self, game: &Transcript, seat: Seat) -> Face {
        let plain = MnkLook.token_face(game, seat);
        let (class, content) = match is_black(game, seat) {
            _ if !self.has_stones(game) => return plain,
            true => ("stone black", t!("cell-black-stone")),
            false => ("stone white", t!("cell-white-stone")),
        };
        Face { glyph: Some(Glyph { class, strokes: DISC }), content, ..plain }
    }

    fn decorate(&self, game: &Transcript, faces: &mut [Face]) {
        let size = game.variant().size();
        if self.style().move_numbers {
            let stones = game.record.moves().iter().filter(|cell| cell.choice().is_none());
            for (&cell, number) in stones.zip(1_usize..) {
                faces[size.index(cell)].note = number.to_string();
                faces[size.index(cell)].describe(t!("cell-move-number", number = number));
            }
        }
        MnkLook.decorate(game, faces);
        let blacks_turn = board(game).filter(|board| board.turn() == Some(board.black()));
        for (cell, ban) in blacks_turn.map(|board| board.bans()).unwrap_or_default() {
            faces[size.index(cell)].classes.push("banned");
            faces[size.index(cell)].describe(t!("cell-forbidden", ban = ban.id()));
        }
    }

    fn strikes(&self, game: &Transcript) -> Vec<(Cell, Cell)> {
        MnkLook.strikes(game)
    }

    fn drawings(&self, scene: Scene) -> Option<AnyView> {
        let size = scene.game.read_untracked().variant().size();
        Some(view! { <Crossings size /> <ChoiceBar scene /> }.into_any())
    }

    fn options(&self, variant: Signal<Variant>) -> Option<AnyView> {
        Some(view! { <StyleChoices variant /> }.into_any())
    }

    fn switch(&self, variant: Signal<Variant>) -> Option<AnyView> {
        Some(view! { <StoneSwitch variant /> }.into_any())
    }

    fn your_turn(&self, game: &Transcript, you: Seat) -> String {
        opening_task(game).unwrap_or_else(|| t!("your-turn-as", token = self.side(game, you)))
    }

    fn instruction(&self, game: &Transcript) -> Option<String> {
        opening_step(game)
    }
}

/// One near each corner, and one in the middle if there is a middle. A Go board has nine.
fn star_points(side: u8) -> Vec<(u8, u8)> {
    let (near, middle, far) = (STAR_INSET, side / 2, side - 1 - STAR_INSET);
    let lines = if side == 19 { vec![near, middle, far] } else { vec![near, far] };
    let stars = lines.iter().flat_map(|&row| lines.iter().map(move |&column| (column, row)));
    stars.chain((side == 15).then_some((middle, middle))).collect()
}

/// The stylesheet shows them only under stones.
#[component]
fn Crossings(size: Size) -> impl IntoView {
    let (near, far) = art::centre(Cell::new(0, size.height - 1));
    let lines: String = (near..=far)
        .step_by(100)
        .map(|at| format!("M{near} {at}H{far}M{at} {near}V{far}"))
        .collect();
    let dot = |(column, row)| {
        let (x, y) = art::centre(Cell::new(column, row));
        format!("M{x} {y}h0")
    };
    let stars: String = star_points(size.width).into_iter().map(dot).collect();
    view! {
        <Drawing class="sheet under crossings" size>
            <Stroke outline=lines />
            <Stroke class="stars" outline=stars />
        </Drawing>
    }
}
