use leptos::prelude::*;
use quadrille_engine::four_in_a_row::GRID;
use quadrille_engine::{Cell, Game, Seat};
use quadrille_table::Token;

use super::grid;
use crate::components::art::{self, Drawing, PlacedGlyph, Stroke};
use crate::components::lines::Scene;
use crate::components::ui::Each;

/// The frame that discs fall behind, the disc that is about to fall, and any threats.
#[component]
pub fn Rack(scene: Scene) -> impl IntoView {
    let Scene { game, pointed, shows_view, .. } = scene;
    let next_disc = Memo::new(move |_| {
        let game = game.read();
        let landing = grid(&game)?.landing(pointed.get()?.column())?;
        Some((landing, game.token(game.record.turn()?)))
    });
    let column = move || {
        let (landing, _) = next_disc.get()?;
        let above = (0..=landing.row()).map(|row| Cell::new(landing.column(), row));
        Some(above.map(hole).collect::<String>())
    };
    let preview = move || {
        let (corner, token) = next_disc.get()?;
        Some(view! { <PlacedGlyph glyph=token.into() corner class="next-disc" /> })
    };
    let threats = Memo::new(move |_| {
        let game = game.read();
        let grid = grid(&game).filter(|grid| shows_view.get() && grid.turn().is_some());
        let of = |seat| {
            let token = game.token(seat);
            grid.map(|grid| grid.threats(seat)).into_iter().flatten().map(move |cell| (cell, token))
        };
        Seat::BOTH.into_iter().flat_map(of).collect::<Vec<(Cell, Token)>>()
    });
    view! {
        <Drawing class="sheet under" size=GRID>
            <Stroke class="hole" outline=holes() />
            <Stroke class="chute" outline=move || column().unwrap_or_default() />
            <Each items=move || threats.get() let((corner, token))>
                <PlacedGlyph glyph=token.into() corner class="threat" />
            </Each>
            {preview}
        </Drawing>
        <Drawing class="sheet over" size=GRID>
            <Stroke class="rack" outline=rack() />
        </Drawing>
    }
}

fn hole(cell: Cell) -> String {
    let (x, y) = art::centre(cell);
    format!("M{} {y}a45 45 0 1 0 90 0a45 45 0 1 0-90 0z", x - 45)
}

fn holes() -> String {
    GRID.cells().map(hole).collect()
}

fn rack() -> String {
    let edge = "M14-4h672a18 18 0 0 1 18 18v572a18 18 0 0 1-18 18H14a18 18 0 0 1-18-18V14A18 18 0 0 1 14-4z";
    edge.to_owned() + &holes()
}
