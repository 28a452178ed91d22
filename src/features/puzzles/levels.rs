//! The ways into the day's three puzzles.

use leptos::prelude::*;
use quadrille_study::puzzles::{DailyLevel, Progress};

use crate::browser::{address, clock};
use crate::components::ui::{Icon, icons};
use crate::store::Saved;
use crate::words::t;

pub fn level_name(level: DailyLevel) -> String {
    t!("puzzle-level", level = level.name())
}

/// Each level that has been solved has a tick.
#[component]
pub fn LevelLinks(
    progress: Saved<Progress>,
    /// The one on show.
    #[prop(optional)]
    current: Option<DailyLevel>,
) -> impl IntoView {
    let today = clock::follow_date();
    let link = move |level: DailyLevel| {
        let is_solved = Memo::new(move |_| progress.read().has_solved(level.on(today.get())));
        let label =
            move || is_solved.get().then(|| t!("puzzle-level-solved", level = level_name(level)));
        view! {
            <li>
                <a
                    href=address::href(&level.route())
                    aria-label=label
                    aria-current=(current == Some(level)).then_some("true")
                >
                    <Show when=move || is_solved.get()><Icon outline=icons::TICK /></Show>
                    {level_name(level)}
                </a>
            </li>
        }
    };
    view! { <ul class="chips levels">{DailyLevel::ALL.map(link)}</ul> }
}
