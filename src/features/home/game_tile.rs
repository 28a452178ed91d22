use leptos::prelude::*;
use quadrille_engine::GameId;
use quadrille_table::{Controller, Route};

use crate::components::Ladder;
use crate::components::ui::{Button, icons};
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
    let play = move |opponent| app.start_game(game, |table, id| table.start_against(opponent, id));
    let play_computer = move || {
        let rung = app.profile.read().rung(game);
        play(rung);
    };
    let play_or_continue = move |_| {
        if !app.table(game).read().is_under_way() {
            play_computer();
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
                <Button primary=true icon=icons::COMPUTER on_press=play_computer>
                    {t!("play-the-computer")}
                </Button>
                <Button class="quiet" icon=icons::PEOPLE on_press=move || play(Controller::Person)>
                    {t!("play-a-friend")}
                </Button>
            </div>
        </article>
    }
}
