use leptos::prelude::*;
use quadrille_table::TimeControl;

use super::ui::Choice;
use crate::words::{clock_name, t};

/// The dropdown labelled `Clock`, whose first choice is none.
#[component]
pub fn ClockChoice(
    #[prop(into)] selected: Signal<Option<TimeControl>>,
    #[prop(into)] on_choose: Callback<Option<TimeControl>>,
    #[prop(optional, into)] disabled: Signal<bool>,
) -> impl IntoView {
    let clocks = TimeControl::OFFERED.map(|control| (Some(control), clock_name(control)));
    let options = [(None, t!("clock-none"))].into_iter().chain(clocks).collect();
    view! {
        <Choice
            id="clock"
            label=t!("clock")
            options
            selected=move || selected.get()
            on_choose=move |control| on_choose.run(control)
            disabled
        />
    }
}
