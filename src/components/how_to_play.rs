use leptos::prelude::*;
use quadrille_engine::GameId;

use super::ui::{Bullets, Fold};
use crate::words::t;

#[component]
pub fn HowToPlay(game: GameId) -> impl IntoView {
    let rules = t!(&format!("rules-{}", game.slug()));
    let lines: Vec<String> = rules.lines().map(str::to_owned).collect();
    view! { <Fold title=t!("how-to-play")><Bullets lines /></Fold> }
}
