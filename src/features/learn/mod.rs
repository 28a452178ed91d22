//! How the computer thinks, shown by the real engine.

mod game_tree;
mod paper_adviser;
#[cfg(test)]
mod tests;

use leptos::prelude::*;
use quadrille_engine::GameId;

use self::game_tree::GameTree;
use self::paper_adviser::PaperAdviser;
use crate::components::{Loader, OnDemand, on_demand};
use crate::games::listing;
use crate::words::t;

pub const PAGE: Loader<()> = on_demand!(learn, |_: ()| view! { <LearnPage /> });

#[component]
fn LearnPage() -> impl IntoView {
    let lessons = GameId::ALL.iter().filter_map(|&game| listing(game).lesson);
    view! {
        <div class="prose">
            <section class="sheet-of-paper">
                <h2>{t!("learn-looking-ahead")}</h2>
                <p>{t!("learn-minimax")}</p>
                <p>{t!("learn-alpha-beta")}</p>
                <GameTree />
            </section>
            <section class="sheet-of-paper">
                <h2>{t!("learn-counting-title")}</h2>
                <p>{t!("learn-counting")}</p>
                <p>{t!("learn-adviser")}</p>
                <PaperAdviser />
            </section>
            {lessons.map(|load| view! { <OnDemand load input=() /> }).collect_view()}
            <section class="sheet-of-paper">
                <h2>{t!("learn-too-big-title")}</h2>
                <p>{t!("learn-too-big")}</p>
            </section>
        </div>
    }
}
