use leptos::prelude::*;
use quadrille_engine::GameId;

use super::ui::Fold;
use crate::words::t;

#[component]
pub fn HowToPlay(game: GameId, pictures: &'static [&'static str]) -> impl IntoView {
    view! { <Fold title=t!("how-to-play")><RuleList game pictures /></Fold> }
}

#[component]
pub fn RuleList(
    game: GameId,
    /// The markup of an SVG image for each of the rules' first lines.
    pictures: &'static [&'static str],
) -> impl IntoView {
    let rule = |(index, words): (usize, &str)| {
        let picture = pictures
            .get(index)
            .map(|&svg| view! { <div class="picture" aria-hidden="true" inner_html=svg /> });
        view! { <li>{picture} <p>{words.to_owned()}</p></li> }
    };
    let rules = t!(&format!("rules-{}", game.slug())).lines().enumerate().map(rule).collect_view();
    view! { <ol class="rules">{rules}</ol> }
}
