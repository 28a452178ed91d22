use std::ops::RangeInclusive;

use leptos::prelude::*;
use quadrille_engine::Variant;
use quadrille_engine::mnk::Rules;

use crate::components::MessageLine;
use crate::components::ui::Choice;
use crate::store::{AppStore, RuleChoice};
use crate::words::{explain, t};

/// `None` stands for a custom board.
fn presets() -> Vec<(Option<Rules>, String)> {
    let four_in_a_row =
        |side| (Rules::new(side, side, 4).ok(), t!("variant-four-in-a-row", side = side));
    vec![
        (Some(Rules::CLASSIC), t!("variant-classic")),
        four_in_a_row(4),
        four_in_a_row(5),
        (Some(Rules::MISERE), t!("variant-misere")),
        (None, t!("variant-custom")),
    ]
}

fn chosen(rules: RuleChoice) -> Rules {
    if let Variant::Mnk(rules) = rules.variant.get() { rules } else { Rules::CLASSIC }
}

#[component]
pub fn BoardChoices(rules: RuleChoice) -> impl IntoView {
    // A custom board may pass through a preset's numbers on its way to others.
    let wants_custom = RwSignal::new(false);
    let preset = Memo::new(move |_| {
        let current = Some(chosen(rules));
        current.filter(|_| {
            !wants_custom.get() && presets().iter().any(|(preset, _)| *preset == current)
        })
    });
    let adopt = move |board| rules.on_change.run(Variant::Mnk(board));
    let choose_preset = move |preset: Option<Rules>| {
        wants_custom.set(preset.is_none());
        let current = chosen(rules);
        adopt(preset.unwrap_or(if current.is_misere() { Rules::CLASSIC } else { current }));
    };
    let adopt_custom = move |rules: Rules| {
        wants_custom.set(true);
        adopt(rules);
    };
    view! {
        <Choice
            id="variant"
            label=t!("variant")
            options=presets()
            selected=move || preset.get()
            on_choose=choose_preset
        />
        <Show when=move || preset.read().is_none()>
            <CustomBoard rules on_change=adopt_custom />
        </Show>
    }
}

#[component]
fn CustomBoard(rules: RuleChoice, #[prop(into)] on_change: Callback<Rules>) -> impl IntoView {
    let announcer = AppStore::from_context().announcer.with_own_line();
    let (width, height) = (move || chosen(rules).size().width, move || chosen(rules).size().height);
    let line = move || chosen(rules).line();
    let choose = move |width, height, line| match Rules::new(width, height, line) {
        Ok(rules) => on_change.run(rules),
        Err(fault) => announcer.refuse(explain(&fault.why())),
    };
    let numbers =
        |range: RangeInclusive<u8>| range.map(|number| (number, number.to_string())).collect();
    view! {
        <div class="side-by-side">
            <Choice
                id="width"
                label=t!("width")
                options=numbers(Rules::SIDES)
                selected=width
                on_choose=move |width| choose(width, height(), line())
            />
            <Choice
                id="height"
                label=t!("height")
                options=numbers(Rules::SIDES)
                selected=height
                on_choose=move |height| choose(width(), height, line())
            />
            <Choice
                id="line"
                label=t!("line")
                options=numbers(Rules::LINES)
                selected=line
                on_choose=move |line| choose(width(), height(), line)
            />
        </div>
        <MessageLine announcer />
    }
}
