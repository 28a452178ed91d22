use leptos::prelude::*;
use quadrille_engine::GameId;

use super::paste_field::PasteField;
use crate::components::FriendWays;
use crate::components::ui::{Button, Keyed, Sheet, icons};
use crate::games::listing;
use crate::words::{game_title, t};

/// A button, and its sheet, which asks for a game and a way to play it, or for a friend's link.
#[component]
pub fn PlayAFriend() -> impl IntoView {
    let (is_open, chosen) = (RwSignal::new(false), RwSignal::new(GameId::ALL[0]));
    view! {
        <Button icon=icons::PEOPLE on_press=move || is_open.set(true)>{t!("play-a-friend")}</Button>
        <Sheet is_open title=t!("play-a-friend")>
            <GameChoice chosen />
            <Keyed key=move || chosen.get()><FriendWays game=chosen.get_untracked() /></Keyed>
            <PasteField />
        </Sheet>
    }
}

#[component]
fn GameChoice(chosen: RwSignal<GameId>) -> impl IntoView {
    let option = move |&game: &GameId| {
        view! {
            <label>
                <input
                    type="radio"
                    name="game"
                    prop:checked=move || chosen.get() == game
                    on:change=move |_| chosen.set(game)
                />
                <span class="picture" aria-hidden="true" inner_html=listing(game).picture />
                {game_title(game)}
            </label>
        }
    };
    view! {
        <div class="game-choice" role="radiogroup" aria-label=t!("friend-which-game")>
            {GameId::ALL.iter().map(option).collect_view()}
        </div>
    }
}
