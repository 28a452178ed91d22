use leptos::prelude::*;
use quadrille_table::{Setting, Token};

use crate::components::art::GlyphPicture;
use crate::store::GameStore;
use crate::words::t;

/// The X and the O beside the board. A click gives that token to the only person, or else to
/// Player 1.
#[component]
pub fn TokenChooser(store: GameStore) -> impl IntoView {
    let chooser = move || store.table().only_person().unwrap_or_default();
    let button = move |token: Token| {
        view! {
            <button
                type="button"
                aria-label=t!("play-as-token", token = token.to_string())
                aria-pressed=move || (store.table().token(chooser()) == token).to_string()
                disabled=move || store.are_seats_locked()
                on:click=move |_| store.change(Setting::Token(chooser(), token))
            >
                <GlyphPicture glyph=token.into() />
            </button>
        }
    };
    view! {
        <div class="token-chooser">
            <span aria-hidden="true">{t!("play-as")}</span>
            {Token::BOTH.map(button).collect_view()}
        </div>
    }
}
