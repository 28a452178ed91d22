//! A small picture of a 3×3 position.

use leptos::prelude::*;
use quadrille_engine::{Cell, Size};
use quadrille_table::Token;

use crate::components::art::{Drawing, PlacedGlyph, Ruling};

const SIZE: Size = Size::square(3);

#[component]
pub fn Thumbnail(moves: Vec<Cell>) -> impl IntoView {
    let last = moves.len().checked_sub(1);
    let token = |(index, corner)| {
        let class = if Some(index) == last { "still newest" } else { "still" };
        view! { <PlacedGlyph glyph=token_of(index).into() corner class /> }
    };
    let tokens = moves.into_iter().enumerate().map(token).collect_view();
    view! {
        <Drawing class="thumbnail" size=SIZE>
            {tokens}
            <Ruling size=SIZE every=1 />
        </Drawing>
    }
}

pub fn token_of(move_index: usize) -> Token {
    Token::BOTH[move_index % 2]
}
