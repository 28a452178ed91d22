use leptos::prelude::*;
use quadrille_engine::GameId;
use quadrille_table::{Controller, Route};

use crate::components::Ladder;
use crate::components::ui::{Confirmed, icons};
use crate::games::listing;
use crate::store::AppStore;
use crate::words::{game_title, t};

#[component]
pub fn GameTile(
    game: GameId,
    /// The best strength that has been beaten.
    #[prop(into)]
    best: Signal<Option<Controller>>,
) -> impl IntoView {
    let (app, listing) = (AppStore::from_context(), listing(game));
    let rung = Signal::derive(move || app.profile.read().rung(game));
    let play = move |opponent| app.start_game(game, |table, id| table.play_against(opponent, id));
    let play_or_continue = move |_| {
        if !app.table(game).read().is_under_way() {
            play(rung.get());
        }
    };
    let button = move |label: String, icon, opponent: Signal<Controller>, primary: bool| {
        view! {
            <Confirmed
                label
                icon
                primary
                class=if primary { "" } else { "quiet" }
                question=t!("abandon-question")
                consent=t!("abandon-consent")
                on_confirm=move || play(opponent.get())
                is_harmless=move || !app.table(game).read().would_abandon_for(opponent.get())
            />
        }
    };
    let href = move || Route::Play(game).href();
    view! {
        <article class="card" aria-label=game_title(game)>
            <a
                class="picture"
                href=href()
                tabindex="-1"
                aria-hidden="true"
                inner_html=listing.picture
                on:click=play_or_continue
            />
            <div class="card-words">
                <h2><a href=href()>{game_title(game)}</a></h2>
                <p class="blurb">{listing.blurb()}</p>
                <Show when=move || best.get().is_some()>
                    <Ladder best />
                </Show>
            </div>
            <div class="actions">
                {button(t!("play-the-computer"), icons::COMPUTER, rung, true)}
                {button(t!("play-a-friend"), icons::PEOPLE, Controller::Person.into(), false)}
            </div>
        </article>
    }
}
