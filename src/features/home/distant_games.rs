use leptos::prelude::*;
use leptos_meta::Title;
use quadrille_distant::{Correspondence, Link};
use quadrille_engine::BySeat;

use crate::components::ui::{Icon, icons};
use crate::store::distant::PostOffice;
use crate::store::{AppStore, Names};
use crate::words::{game_title, t};

#[derive(Clone, PartialEq, Eq, Hash)]
struct Row {
    awaits_you: bool,
    href: String,
    title: String,
    state: String,
}

/// The distant games in progress, those that await the player first.
#[component]
pub fn DistantGames() -> impl IntoView {
    let games = PostOffice::of(AppStore::from_context()).games;
    let rows = Memo::new(move |_| {
        let mut rows: Vec<Row> = games.read().iter().rev().filter_map(row).collect();
        rows.sort_by_key(|row| !row.awaits_you);
        rows
    });
    view! {
        <Show when=move || rows.read().iter().any(|row| row.awaits_you)>
            <Title formatter=|title: String| t!("title-your-turn", title = title) />
        </Show>
        <For each=move || rows.get() key=Row::clone let:row>
            <a class="continue distant-game" class:awaiting=row.awaits_you href=row.href>
                <Icon outline=icons::PEOPLE />
                <strong>{row.title}</strong> " " <span>{row.state}</span>
            </a>
        </For>
    }
}

fn row(game: &Correspondence) -> Option<Row> {
    let (you, series) = (game.seat()?, Some(game.series()).filter(|series| series.is_under_way())?);
    let friend = Names::apart(BySeat::from_fn(|seat| game.name(seat)), Some(you)).of(you.other());
    let awaits_you = game.has_guest() && series.awaits(you);
    let title = game_title(game.invitation().game());
    Some(Row {
        awaits_you,
        href: Link::Invitation(game.invitation()).route().href(),
        title: match game.name(you.other()) {
            name if name.is_empty() => title,
            name => t!("distant-game-with", game = title, name = name),
        },
        state: match awaits_you {
            true => t!("your-turn"),
            false if game.has_guest() => t!("seats-turn", name = friend),
            false => t!("distant-invited"),
        },
    })
}
