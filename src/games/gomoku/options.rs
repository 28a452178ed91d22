//! The choice of rules, and of how the board is drawn.

use leptos::prelude::*;
use quadrille_engine::Variant;
use quadrille_engine::mnk::{Overline, Rules};
use quadrille_table::{GomokuStyle, Profile};

use crate::components::ui::{Button, Checkbox, Choice};
use crate::store::{AppStore, RuleChoice, Saved};
use crate::words::{list, t};

fn rules_of(variant: Variant) -> Rules {
    if let Variant::Mnk(rules) = variant { rules } else { Rules::GOMOKU }
}

/// Rules that speak of Black and White are always played with stones.
pub fn needs_stones(variant: Variant) -> bool {
    let rules = rules_of(variant);
    rules.has_swap2() || rules.overline() == Overline::Renju
}

/// The player's choice, or else what is usual where their language is spoken.
pub fn shows_stones(style: GomokuStyle) -> bool {
    style.wants_stones().unwrap_or_else(|| t!("gomoku-usual-style") == "stones")
}

fn board_name(side: u8) -> String {
    t!("gomoku-board", side = side)
}

pub fn differences(variant: Variant) -> Option<String> {
    let rules = rules_of(variant);
    let board = (rules != rules.on_usual_board()).then(|| board_name(rules.size().width));
    let line = match rules.on_usual_board().with_swap2(false) {
        Rules::GOMOKU_EXACT => Some(t!("rule-exact")),
        Rules::RENJU => Some(t!("gomoku-renju")),
        _ => None,
    };
    let opening = rules.has_swap2().then(|| t!("gomoku-swap2"));
    Some(list([board, line, opening].into_iter().flatten())).filter(|words| !words.is_empty())
}

#[component]
pub fn ClubRules(rules: RuleChoice) -> impl IntoView {
    let chosen = Memo::new(move |_| rules_of(rules.variant.get()));
    let line = move || chosen.get().on_usual_board().with_swap2(false);
    let (side, swap2) = (move || chosen.get().size().width, move || chosen.get().has_swap2());
    let change = move |line: Rules, side, swap2| {
        rules.on_change.run(Variant::Mnk(line.on_side(side).unwrap_or(line).with_swap2(swap2)));
    };
    let lines = vec![
        (Rules::GOMOKU, t!("gomoku-freestyle")),
        (Rules::GOMOKU_EXACT, t!("gomoku-exact")),
        (Rules::RENJU, t!("gomoku-renju")),
    ];
    let sides = Rules::GOMOKU_SIDES.map(|side| (side, board_name(side))).to_vec();
    let is_renju = move || line() == Rules::RENJU;
    let about = move || match chosen.get() {
        Rules::RENJU => Some(t!("gomoku-about-renju")),
        rules => rules.has_swap2().then(|| t!("gomoku-about-swap2")),
    };
    view! {
        <Choice
            id="gomoku-rules"
            label=t!("gomoku-winning-line")
            options=lines
            selected=line
            on_choose=move |line| change(line, side(), swap2())
        />
        <Choice
            id="gomoku-size"
            label=t!("gomoku-size")
            options=sides
            selected=side
            on_choose=move |side| change(line(), side, swap2())
            disabled=is_renju
        />
        <Checkbox
            label=t!("gomoku-swap2")
            checked=swap2
            on_change=move |swap2| change(line(), side(), swap2)
            disabled=is_renju
        />
        {move || about().map(|words| view! { <p class="legend">{words}</p> })}
    }
}

fn choose_stones(profile: Saved<Profile>, are_wanted: bool) {
    profile.update(|profile| profile.gomoku.want_stones(Some(are_wanted)));
}

/// Goes from X and O to stones, and back.
#[component]
pub fn StoneSwitch(variant: Signal<Variant>) -> impl IntoView {
    let profile = AppStore::from_context().profile;
    let has_stones = move || shows_stones(profile.read().gomoku);
    let words =
        move || if has_stones() { t!("gomoku-show-tokens") } else { t!("gomoku-show-stones") };
    view! {
        <Show when=move || !needs_stones(variant.get())>
            <Button class="stone-switch" on_press=move || choose_stones(profile, !has_stones())>
                {words}
            </Button>
        </Show>
    }
}

#[component]
pub fn StyleChoices(variant: Signal<Variant>) -> impl IntoView {
    let profile = AppStore::from_context().profile;
    let checkbox = move |label, field: fn(&mut GomokuStyle) -> &mut bool| {
        let checked = move || *field(&mut profile.read().gomoku.clone());
        let on_change = move |is_on| profile.update(|profile| *field(&mut profile.gomoku) = is_on);
        view! { <Checkbox label checked on_change /> }
    };
    let needs_stones = move || needs_stones(variant.get());
    view! {
        <Checkbox
            label=t!("gomoku-stones")
            checked=move || needs_stones() || shows_stones(profile.read().gomoku)
            on_change=move |is_on| choose_stones(profile, is_on)
            disabled=needs_stones
        />
        {checkbox(t!("gomoku-move-numbers"), |style| &mut style.move_numbers)}
        {checkbox(t!("gomoku-rows-up"), |style| &mut style.rows_up)}
    }
}
