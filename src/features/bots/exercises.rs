//! The path of exercises, and the task of the one that is open.

use leptos::prelude::*;
use quadrille_study::bots::Exercise;

use super::shelf::BotChoice;
use super::store::BotStore;
use super::wording::WithCode;
use crate::components::ui::{Button, Icon, icons};
use crate::words::{game_title, grouped, t};

#[component]
pub fn Exercises(store: BotStore) -> impl IntoView {
    let open = Memo::new(move |_| store.draft.read().exercise);
    let step = move |exercise: Exercise| {
        let number = move || view! { <span class="step-number">{exercise as usize + 1}</span> };
        view! {
            <li>
                <Button
                    pressed=Signal::derive(move || open.get() == Some(exercise))
                    on_press=move || store.show_latest(exercise.game(), Some(exercise))
                >
                    <Show when=move || store.saved.read().has_passed(exercise) fallback=number>
                        <span class="step-number passed" role="img" aria-label=t!("bots-passed")>
                            <Icon outline=icons::TICK />
                        </span>
                    </Show>
                    {t!("bots-exercise-title", id = exercise.slug())}
                </Button>
            </li>
        }
    };
    let task = move || {
        let exercise = open.get()?;
        let (tries, shots) = (grouped(Exercise::MOST_TRIES), Exercise::MOST_SHOTS);
        let words = t!("bots-exercise-task", id = exercise.slug(), tries = tries, shots = shots);
        Some(view! { <h2>{game_title(exercise.game())}</h2> <p><WithCode words /></p> })
    };
    view! {
        <ol class="bot-steps">{Exercise::ALL.map(step).into_iter().collect_view()}</ol>
        <div class="bot-task">{task}</div>
        <div class="bot-choices"><BotChoice store /></div>
    }
}
