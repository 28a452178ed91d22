//! What Ultimate adds to a line board: which small boards are open, won, or about to be sent to.

use leptos::prelude::*;
use quadrille_engine::ultimate::{GRID, Ninth, Ultimate};
use quadrille_engine::{Cell, Game, Position};
use quadrille_table::{Token, Transcript};

use super::{Face, Look, art};
use crate::reactive::{each, redrawn, text, when};

const CENTRE: Ninth = Ninth::ALL[4];
const SENDS: [&str; 9] = [
    "sends up left",
    "sends up",
    "sends up right",
    "sends left",
    "sends",
    "sends right",
    "sends down left",
    "sends down",
    "sends down right",
];

/// The game after a move, if the move is allowed.
fn after(boards: &Ultimate, cell: Cell) -> Option<Ultimate> {
    let mut next = boards.clone();
    next.play(cell).ok().map(|()| next)
}

impl Look for Ultimate {
    fn paper(&self) -> (&'static str, u8) {
        ("papered ultimate", 3)
    }

    fn decorate(&self, faces: &mut [Face], first_token: Token) {
        let winning = self.lines().concat();
        for (cell, face) in GRID.cells().zip(faces) {
            let board = Ninth::board_of(cell);
            match (
                self.board_outcome(board),
                after(self, cell).filter(|next| next.turn().is_some()),
            ) {
                (Some(outcome), _) => {
                    face.classes.push("closed");
                    let winner = outcome.winner().map(|seat| first_token.for_seat(seat).name());
                    face.describe(
                        &winner
                            .map_or("board drawn".into(), |token| format!("board won by {token}")),
                    );
                }
                (None, Some(next)) => {
                    // With every board on offer, eighty signs would only be noise.
                    if self.sent_to().is_some() {
                        face.classes.push(
                            next.sent_to().map_or("sends anywhere", |board| SENDS[board.index()]),
                        );
                    }
                    face.describe(&next.sent_to().map_or("sends to any board".into(), |board| {
                        format!("sends to the {board} board")
                    }));
                }
                (None, None) if self.turn().is_some() && !self.is_playable(board) => {
                    face.classes.push("barred");
                    face.describe("not playable now");
                }
                (None, None) => {}
            }
            if winning.contains(&board) {
                face.state.push("win");
                face.describe("winning line");
            }
        }
    }

    fn strikes(&self) -> String {
        self.lines()
            .iter()
            .map(|line| art::strike(line[0].cell(CENTRE), line[2].cell(CENTRE)))
            .collect()
    }

    /// Frames under the boards that may be played or would be sent to, and tokens over those won.
    fn sheets(&self, game: Signal<Transcript>, pointed: Signal<Option<Cell>>) -> AnyView {
        let read =
            move |look: &dyn Fn(&Ultimate) -> Option<String>| match game.read().record.position() {
                Position::Ultimate(boards) => look(boards).unwrap_or_default(),
                _ => String::new(),
            };
        let playable = text(move || read(&|boards| Some(frames(boards))));
        let target =
            text(move || read(&|boards| after(boards, pointed.get()?).as_ref().map(frames)));
        let framed =
            |class, outline: Signal<String>| redrawn(move || art::path(class, outline.get()));
        let winner = move |board| match game.read().record.position() {
            Position::Ultimate(boards) => {
                Some(game.read().first_token.for_seat(boards.board_outcome(board)?.winner()?))
            }
            _ => None,
        };
        let won = Ninth::ALL.into_iter().flat_map(|board| {
            let corner = board.cell(Ninth::ALL[0]);
            [Token::X, Token::O].map(|token| {
                when(
                    move || winner(board) == Some(token),
                    move || art::scaled(token.into(), corner, 3, "won"),
                )
            })
        });
        each([
            art::sheet("sheet under", GRID, framed("playable", playable)),
            art::sheet("sheet over", GRID, each(won.chain([framed("target", target)]))),
        ])
    }
}

fn frames(boards: &Ultimate) -> String {
    let frame = |board: Ninth| {
        format!("M{} {}h280v280h-280z", board.index() % 3 * 300 + 10, board.index() / 3 * 300 + 10)
    };
    Ninth::ALL.into_iter().filter(|&board| boards.is_playable(board)).map(frame).collect()
}
