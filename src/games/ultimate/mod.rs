mod commentary;
mod look;
#[cfg(test)]
mod tests;

use leptos::prelude::*;
use quadrille_distant::Invitation;
use quadrille_engine::ultimate::{Rules, ULTIMATE, Ultimate};
use quadrille_engine::{Position, Variant};
use quadrille_puzzles::PuzzleSet;
use quadrille_table::Transcript;

use super::{Listing, LookUser, PuzzleUser};
use crate::components::lines::{DistantLinePage, LinePage, LineReview};
use crate::components::on_demand;
use crate::components::ui::Checkbox;
use crate::store::{GameStore, ReviewRequest, RuleChoice};
use crate::words::t;

const RULE_PICTURES: &[&str] = &[
    include_str!("rules/sending.svg"),
    include_str!("rules/small-win.svg"),
    include_str!("rules/large-win.svg"),
];

const PUZZLES: PuzzleSet = PuzzleSet(include_str!("../../../puzzles/ultimate.txt"));

pub const LISTING: Listing = Listing {
    id: ULTIMATE,
    picture: include_str!("picture.svg"),
    differences,
    rule_choices: Some(on_demand!(ultimate, |rules: RuleChoice| view! { <TieRule rules /> })),
    page: on_demand!(ultimate, |_: ()| view! { <UltimatePage /> }),
    distant: on_demand!(friend, |invitation: Invitation| view! {
        <DistantLinePage invitation look=&UltimateLook differences rule_pictures=RULE_PICTURES />
    }),
    review: on_demand!(
        review,
        |request: ReviewRequest| view! { <LineReview request look=&UltimateLook /> }
    ),
    look: Some(on_demand!(ultimate, |user: LookUser| user(&UltimateLook))),
    puzzles: Some(on_demand!(ultimate_puzzles, |user: PuzzleUser| user(&UltimateLook, PUZZLES))),
    lesson: None,
};

const BY_MAJORITY: Variant = Variant::Ultimate(Rules::Majority);

pub struct UltimateLook;

fn boards(game: &Transcript) -> Option<&Ultimate> {
    if let Position::Ultimate(boards) = game.record.position() { Some(boards) } else { None }
}

fn differences(variant: Variant) -> Option<String> {
    (variant == BY_MAJORITY).then(|| t!("rule-majority"))
}

#[component]
fn UltimatePage() -> impl IntoView {
    let store = GameStore::new(ULTIMATE, &UltimateLook, None);
    view! {
        <LinePage store look=&UltimateLook differences rule_pictures=RULE_PICTURES>
            <TieRule rules=RuleChoice::at_table(store) />
        </LinePage>
    }
}

#[component]
fn TieRule(rules: RuleChoice) -> impl IntoView {
    let choose = move |by_majority: bool| {
        rules.on_change.run(if by_majority { BY_MAJORITY } else { ULTIMATE.default_variant() });
    };
    view! {
        <Checkbox
            label=t!("ultimate-majority")
            checked=move || rules.variant.get() == BY_MAJORITY
            on_change=choose
            disabled=rules.disabled
        />
    }
}
