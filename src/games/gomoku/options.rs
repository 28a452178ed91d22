//! The choice of rules, and of how the board is drawn.

use leptos::prelude::*;
use quadrille_engine::Variant;
use quadrille_engine::mnk::{Overline, Rules};
use quadrille_table::GomokuStyle;

use crate::components::ui::{Checkbox, Choice};
use crate::store::{AppStore, RuleChoice};
use crate::words::{list, t};

fn rules_of(variant: Variant) -> Rules {
    if let Variant::Mnk(rules) = variant { rules } else { Rules::GOMOKU }
}

/// Rules that speak of Black and White are always played with stones.
pub fn needs_stones(variant: Variant) -> bool {
    let rules = rules_of(variant);
    rules.has_swap2() || rules.overline() == Overline::Renju
}

pub fn differences(variant: Variant) -> Option<String> {
    let rules = rules_of(variant);
    let line = match rules.with_swap2(false) {
        Rules::GOMOKU_EXACT => Some(t!("rule-exact")),
        Rules::RENJU => Some(t!("gomoku-renju")),
        _ => None,
    };
    let opening = rules.has_swap2().then(|| t!("gomoku-swap2"));
    Some(list(line.into_iter().chain(opening))).filter(|words| !words.is_empty())
}

#[component]
pub fn ClubRules(rules: RuleChoice) -> impl IntoView {
    let chosen = Memo::new(move |_| rules_of(rules.variant.get()));
    let change =
        move |line: Rules, swap2| rules.on_change.run(Variant::Mnk(line.with_swap2(swap2)));
    let options = vec![
        (Rules::GOMOKU, t!("gomoku-freestyle")),
        (Rules::GOMOKU_EXACT, t!("gomoku-exact")),
        (Rules::RENJU, t!("gomoku-renju")),
    ];
    let about = move || match chosen.get() {
        Rules::RENJU => Some(t!("gomoku-about-renju")),
        rules => rules.has_swap2().then(|| t!("gomoku-about-swap2")),
    };
    view! {
        <Choice
            id="gomoku-rules"
            label=t!("gomoku-winning-line")
            options
            selected=move || chosen.get().with_swap2(false)
            on_choose=move |line| change(line, chosen.get().has_swap2())
        />
        <Checkbox
            label=t!("gomoku-swap2")
            checked=move || chosen.get().has_swap2()
            on_change=move |swap2| change(chosen.get(), swap2)
            disabled=move || chosen.get() == Rules::RENJU
        />
        {move || about().map(|words| view! { <p class="legend">{words}</p> })}
    }
}

#[component]
pub fn StyleChoices(variant: Signal<Variant>) -> impl IntoView {
    let profile = AppStore::from_context().profile;
    let checkbox = move |label,
                         field: fn(&mut GomokuStyle) -> &mut bool,
                         is_forced: Signal<bool>| {
        let checked = move || is_forced.get() || *field(&mut profile.read().gomoku.clone());
        let on_change = move |is_on| profile.update(|profile| *field(&mut profile.gomoku) = is_on);
        view! { <Checkbox label checked on_change disabled=is_forced /> }
    };
    let needs_stones = Signal::derive(move || needs_stones(variant.get()));
    view! {
        {checkbox(t!("gomoku-stones"), |style| &mut style.stones, needs_stones)}
        {checkbox(t!("gomoku-move-numbers"), |style| &mut style.move_numbers, false.into())}
        {checkbox(t!("gomoku-rows-up"), |style| &mut style.rows_up, false.into())}
    }
}
