//! The page that offers today's puzzles and fleet, and each game's set, whole or by idea.

use leptos::prelude::*;
use quadrille_engine::GameId;
use quadrille_study::puzzles::{GAMES, Progress, Topic, ideas};
use quadrille_table::Date;

use super::levels::LevelLinks;
use crate::browser::{address, clock};
use crate::components::Dailies;
use crate::components::ui::{Fold, Icon, icons};
use crate::games::listing;
use crate::store::{AppStore, Saved};
use crate::words::{game_title, idea_title, t};

#[component]
pub fn ChoicePage() -> impl IntoView {
    let progress = AppStore::from_context().open::<Progress>(Progress::NAME);
    let today = clock::follow_date();
    view! {
        <div class="menu-page puzzle-choice">
            <Dailies>
                <div class="daily three">
                    <Icon outline=icons::PUZZLE />
                    <p><strong>{t!("puzzles-today")}</strong> " " <span>{t!("puzzles-today-about")}</span></p>
                    <LevelLinks progress />
                </div>
            </Dailies>
            <p class="tagline">{t!("puzzles-tagline")}</p>
            <div class="puzzle-sets">
                {GAMES.map(|game| view! { <SetTile game progress today /> })}
            </div>
        </div>
    }
}

#[component]
fn SetTile(game: GameId, progress: Saved<Progress>, today: Memo<Date>) -> impl IntoView {
    let standing = Memo::new(move |_| progress.read().standing(game));
    let about = move || {
        let standing = standing.read();
        if standing.is_rated() {
            t!("puzzles-standing", rating = standing.rating, solved = standing.solved())
        } else {
            t!("puzzles-about", game = game.slug())
        }
    };
    let due = Memo::new(move |_| standing.read().missed.due(today.get()).count());
    let href = move |topic: Topic| address::href(&topic.route(game));
    let link =
        move |idea| view! { <li><a href=href(Topic::Idea(idea))>{idea_title(idea)}</a></li> };
    view! {
        <section class="card puzzle-set" aria-label=game_title(game)>
            <a class="whole-set" href=href(Topic::Any)>
                <div class="picture" aria-hidden="true" inner_html=listing(game).picture />
                <h2>{game_title(game)}</h2>
                " "
                <p class="muted">{about}</p>
            </a>
            <Show when=move || { due.get() > 0 }>
                <a class="due" href=href(Topic::Missed)>
                    <Icon outline=icons::AGAIN />
                    {move || t!("puzzles-due", count = due.get())}
                </a>
            </Show>
            <Fold title=t!("puzzles-by-idea")>
                <ul class="chips">{ideas(game).map(link).collect_view()}</ul>
            </Fold>
        </section>
    }
}
