use leptos::prelude::*;
use quadrille_engine::dots::{Chain, Dots, Part};
use quadrille_engine::{Cell, Seat};

use super::commentary::boxes_won;
use super::sheet;
use crate::components::art::{self, Drawing, GlyphPicture, Stroke};
use crate::components::lines::Scene;
use crate::words::t;

/// The dots, the line that is about to be drawn, any chains, and the count of boxes.
#[component]
pub fn Lattice(scene: Scene) -> impl IntoView {
    let Scene { game, pointed, shows_view, .. } = scene;
    let size = game.read_untracked().variant().size();
    let dots: String = size.cells().filter(|&cell| Part::of(cell) == Part::Dot).map(dot).collect();
    let guides: String = size.cells().filter_map(line).collect();
    let next_line = move || {
        let game = game.read();
        let is_free = |&cell: &Cell| sheet(&game).is_some_and(|sheet| sheet.owner(cell).is_none());
        pointed.get().filter(is_free).and_then(line).unwrap_or_default()
    };
    let bands = move |is_long: bool| {
        let chains = sheet(&game.read()).filter(|_| shows_view.get()).map(Dots::chains);
        chains
            .iter()
            .flatten()
            .filter(|chain| chain.is_long() == is_long)
            .map(band)
            .collect::<String>()
    };
    let count = move |seat: Seat| {
        let token = Memo::new(move |_| game.read().token(seat));
        // An output is a live region by default, and the page has one of its own.
        view! {
            <span class="box-count">
                {move || view! { <GlyphPicture glyph=token.get().into() /> }}
                <output aria-live="off" aria-label=move || t!("dots-boxes-of", token = token.get().to_string())>
                    {move || boxes_won(&game.read(), seat)}
                </output>
            </span>
        }
    };
    view! {
        <Drawing class="sheet under" size>
            <Stroke class="guides" outline=guides />
            <Stroke class="chain" outline=move || bands(false) />
            <Stroke class="chain long" outline=move || bands(true) />
            <Stroke class="next-line" outline=next_line />
        </Drawing>
        <Drawing class="sheet over" size>
            <Stroke class="dots" outline=dots />
        </Drawing>
        <p class="box-counts">
            {count(Seat::First)}
            <span aria-hidden="true">{t!("dots-boxes")}</span>
            {count(Seat::Second)}
        </p>
    }
}

/// A stroke of no length, which a round pen makes a dot.
fn dot(cell: Cell) -> String {
    let (x, y) = art::centre(cell);
    format!("M{x} {y}h0")
}

fn line(cell: Cell) -> Option<String> {
    let (x, y) = art::centre(cell);
    match Part::of(cell) {
        Part::LineAcross => Some(format!("M{} {y}h200", x - 100)),
        Part::LineDown => Some(format!("M{x} {}v200", y - 100)),
        Part::Dot | Part::Box => None,
    }
}

fn band(chain: &Chain) -> String {
    let mut outline = art::through(chain.boxes());
    outline.extend(chain.is_loop().then_some('z'));
    outline
}
