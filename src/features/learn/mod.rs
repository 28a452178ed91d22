//! How the computer thinks, shown by the real engine.

mod diagram;
mod game_tree;
mod minimax;
mod paper_adviser;
mod search;
mod step_by_step;
#[cfg(test)]
mod tests;
mod thumbnail;

use leptos::prelude::*;
use quadrille_engine::GameId;
use quadrille_table::{Route, Transcript};

use self::minimax::MinimaxLesson;
use self::paper_adviser::PaperAdviser;
use crate::browser::address;
use crate::components::ui::{Icon, icons};
use crate::components::{Loader, OnDemand, on_demand};
use crate::games::listing;
use crate::words::t;

pub const PAGE: Loader<Option<Transcript>> =
    on_demand!(learn, |linked: Option<Transcript>| view! { <LearnPage linked /> });

const ARENA_COMMANDS: &str = "quadrille-arena duel tic-tac-toe \"python3 bot.py\" medium
quadrille-arena tournament tic-tac-toe class/ --html table.html";

#[component]
fn LearnPage(linked: Option<Transcript>) -> impl IntoView {
    let lessons = GameId::ALL.iter().filter_map(|&game| listing(game).lesson);
    view! {
        <div class="prose">
            <a class="card to-analysis" href=address::href(&Route::Analysis(None))>
                <Icon outline=icons::MAGNIFIER />
                <span><strong>{t!("title-analysis")}</strong> " " {t!("analysis-about")}</span>
                <Icon outline=icons::NEXT />
            </a>
            <section class="sheet-of-paper">
                <h2>{t!("learn-looking-ahead")}</h2>
                <p>{t!("learn-minimax")}</p>
                <p>{t!("learn-levels")}</p>
                <MinimaxLesson linked />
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
            <section class="sheet-of-paper">
                <h2>{t!("learn-arena-title")}</h2>
                <p>{t!("learn-arena")}</p>
                <pre class="commands">{ARENA_COMMANDS}</pre>
            </section>
        </div>
    }
}
