//! What Ultimate adds to a grid: which small boards are open, won, or about to be sent to.

use leptos::prelude::*;
use quadrille_engine::ultimate::{GRID, Ninth, Ultimate};
use quadrille_engine::{Cell, Game, Outcome, Size};
use quadrille_table::Transcript;

use super::commentary::{guidance, next_board};
use super::{UltimateLook, boards};
use crate::components::Face;
use crate::components::art::{Drawing, PlacedGlyph, Stroke};
use crate::components::lines::{Look, Paper, Scene};
use crate::components::ui::Each;
use crate::words::t;

const TOP_LEFT: Ninth = Ninth::ALL[0];
const CENTRE: Ninth = Ninth::ALL[4];
/// The classes of a cell that sends to each board.
const SENDS: [&str; 9] = [
    "sends up-left",
    "sends up",
    "sends up-right",
    "sends left",
    "sends centre",
    "sends right",
    "sends down-left",
    "sends down",
    "sends down-right",
];

impl Look for UltimateLook {
    fn paper(&self, _: Size) -> Paper {
        Paper { class: "papered ultimate", inked_every: Some(3), nearest: None }
    }

    fn decorate(&self, game: &Transcript, faces: &mut [Face]) {
        let Some(boards) = boards(game) else { return };
        let winning = boards.lines().concat();
        for (cell, face) in GRID.cells().zip(faces) {
            let board = Ninth::board_of(cell);
            if let Some(outcome) = boards.board_outcome(board) {
                face.classes.push("closed");
                face.describe(match outcome {
                    Outcome::Won(seat) => {
                        t!("ultimate-cell-board-won", token = game.token(seat).to_string())
                    }
                    Outcome::Draw => t!("ultimate-cell-board-drawn"),
                });
            } else if let Some(next) = after(boards, cell).filter(|next| next.turn().is_some()) {
                // With every board on offer, eighty signs would only be noise.
                show_where_it_sends(face, next.sent_to(), boards.sent_to().is_some());
            } else if boards.turn().is_some() && !boards.is_playable(board) {
                face.classes.push("barred");
                face.describe(t!("ultimate-cell-barred"));
            }
            if winning.contains(&board) {
                face.state.push("win");
                face.describe(t!("cell-in-winning-line"));
            }
        }
    }

    fn strikes(&self, game: &Transcript) -> Vec<(Cell, Cell)> {
        let lines = boards(game).map(Ultimate::lines).unwrap_or_default();
        lines.iter().map(|line| (line[0].cell(CENTRE), line[2].cell(CENTRE))).collect()
    }

    fn drawings(&self, Scene { game, pointed, .. }: Scene) -> Option<AnyView> {
        Some(view! { <SmallBoards game pointed /> }.into_any())
    }

    fn guidance(&self, game: &Transcript) -> Option<String> {
        guidance(game)
    }

    fn instruction(&self, game: &Transcript) -> Option<String> {
        next_board(boards(game)?)
    }
}

/// The game after a move, if the move is allowed.
fn after(boards: &Ultimate, cell: Cell) -> Option<Ultimate> {
    let mut next = boards.clone();
    next.play(cell).ok().map(|()| next)
}

fn show_where_it_sends(face: &mut Face, target: Option<Ninth>, has_sign: bool) {
    let (sign, words) = match target {
        Some(board) => (SENDS[board.index()], t!("ultimate-cell-sends", board = board.index())),
        None => ("sends anywhere", t!("ultimate-cell-sends-anywhere")),
    };
    face.classes.extend(has_sign.then_some(sign));
    face.describe(words);
}

/// Frames on the boards that may be played or would be sent to, and tokens over those won.
#[component]
fn SmallBoards(game: Signal<Transcript>, pointed: Signal<Option<Cell>>) -> impl IntoView {
    let playable = move || boards(&game.read()).map(frames).unwrap_or_default();
    let is_free = move || boards(&game.read()).is_some_and(|boards| boards.sent_to().is_none());
    let target = move || Some(frames(&after(boards(&game.read())?, pointed.get()?)?));
    let won = move || {
        let game = game.read();
        let winner =
            |board| Some((board, game.token(boards(&game)?.board_outcome(board)?.winner()?)));
        Ninth::ALL.into_iter().filter_map(winner).collect::<Vec<_>>()
    };
    view! {
        <Drawing class="sheet under" size=GRID>
            <g class:free-choice=is_free>
                <Stroke class="playable" outline=playable />
            </g>
        </Drawing>
        <Drawing class="sheet over" size=GRID>
            <Each items=won let((board, token))>
                <PlacedGlyph glyph=token.into() corner=board.cell(TOP_LEFT) side=3 class="won" />
            </Each>
            <Stroke class="target" outline=move || target().unwrap_or_default() />
        </Drawing>
    }
}

fn frames(boards: &Ultimate) -> String {
    let frame = |board: Ninth| {
        format!("M{} {}h280v280h-280z", board.index() % 3 * 300 + 10, board.index() / 3 * 300 + 10)
    };
    Ninth::ALL.into_iter().filter(|&board| boards.is_playable(board)).map(frame).collect()
}
