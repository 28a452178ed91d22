use std::ops::RangeInclusive;

use leptos::prelude::*;
use quadrille_engine::Variant;
use quadrille_engine::mnk::Rules;
use quadrille_table::{GameId, Setting};

use super::line_layout::layout;
use crate::components::controls::{Choice, options, place_of};
use crate::reactive::{memo, when};
use crate::store::GameStore;

const PRESET_NAMES: [&str; 5] = [
    "Classic 3×3",
    "4×4, four in a row",
    "5×5, four in a row",
    "Misère 3×3: a line loses",
    "Custom",
];

fn presets() -> [Rules; 4] {
    let square = |side| Rules::new(side, side, 4).unwrap_or_default();
    [Rules::CLASSIC, square(4), square(5), Rules::MISERE]
}

pub(crate) fn page() -> AnyView {
    let store = GameStore::new(GameId::TicTacToe);
    layout(store, "Board and rules", board_choices(store))
}

fn board_choices(store: GameStore) -> AnyView {
    let rules = move || match store.table().variant() {
        Variant::Mnk(rules) => rules,
        _ => Rules::CLASSIC,
    };
    let adopt = move |rules| store.change(Setting::Variant(Variant::Mnk(rules)));
    let locked = memo(move || store.table().has_started());
    // A custom board may pass through a preset's numbers on its way to others.
    let wants_custom = RwSignal::new(false);
    let preset =
        memo(
            move || {
                if wants_custom.get() { presets().len() } else { place_of(&presets(), rules()) }
            },
        );
    let choose_preset = Callback::new(move |index: usize| {
        wants_custom.set(index == presets().len());
        adopt(presets().get(index).copied().unwrap_or(if rules().is_misere() {
            Rules::CLASSIC
        } else {
            rules()
        }));
    });
    let numbers = move || [rules().size().width, rules().size().height, rules().line()];
    let number = move |label: &'static str, which: usize, range: RangeInclusive<u8>| {
        let least = *range.start();
        let on_choose = Callback::new(move |index: usize| {
            let mut chosen = numbers();
            chosen[which] = least + index as u8;
            wants_custom.set(true);
            match Rules::new(chosen[0], chosen[1], chosen[2]) {
                Ok(rules) => adopt(rules),
                Err(fault) => store.suite.voice.refuse(fault.to_string()),
            }
        });
        let selected = memo(move || usize::from(numbers()[which] - least));
        view! { <Choice label options=range.map(|number| number.to_string()).collect() selected on_choose locked /> }.into_any()
    };
    let custom = when(
        move || preset.get() == presets().len(),
        move || {
            view! {
                <div class="side-by-side">
                    {number("Width", 0, Rules::SIDES)} {number("Height", 1, Rules::SIDES)} {number("Line", 2, Rules::LINES)}
                </div>
            }
            .into_any()
        },
    );
    view! { <Choice label="Variant" options=options(&PRESET_NAMES) selected=preset on_choose=choose_preset locked /> {custom} }.into_any()
}
