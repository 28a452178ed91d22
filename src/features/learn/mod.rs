//! How the computer thinks, shown by the real engine.

mod game_tree;
mod paper_adviser;
#[cfg(test)]
mod tests;

use leptos::prelude::*;

use self::game_tree::GameTree;
use self::paper_adviser::PaperAdviser;
use crate::components::{Loader, on_demand};
use crate::words::t;

pub const PAGE: Loader<()> = on_demand!(learn, |_: ()| view! { <LearnPage /> });

#[component]
fn LearnPage() -> impl IntoView {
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
            <section class="sheet-of-paper">
                <h2>{t!("learn-too-big-title")}</h2>
                <p>{t!("learn-too-big")}</p>
            </section>
        </div>
    }
}
