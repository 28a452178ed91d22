mod commentary;
mod look;
#[cfg(test)]
mod tests;

use leptos::prelude::*;
use quadrille_engine::ultimate::{Rules, ULTIMATE, Ultimate};
use quadrille_engine::{Position, Variant};
use quadrille_study::puzzles::PuzzleSet;
use quadrille_table::Transcript;

use super::{Listing, LookUser, PuzzleUser};
use crate::components::ui::Checkbox;
use crate::components::{Loader, on_demand};
use crate::store::RuleChoice;
use crate::words::t;

const RULE_PICTURES: &[&str] = &[
    include_str!("rules/sending.svg"),
    include_str!("rules/small-win.svg"),
    include_str!("rules/large-win.svg"),
];

const LOOK: Loader<LookUser> = on_demand!(ultimate, |user: LookUser| user.run(&UltimateLook));
const PUZZLES: PuzzleSet = PuzzleSet(include_str!("../../../puzzles/ultimate.txt"));

pub const LISTING: Listing = Listing {
    differences,
    rule_choices: Some(on_demand!(ultimate, |rules: RuleChoice| view! { <TieRule rules /> })),
    puzzles: Some(on_demand!(ultimate_puzzles, |user: PuzzleUser| user(&UltimateLook, PUZZLES))),
    ..Listing::line_game(ULTIMATE, include_str!("picture.svg"), RULE_PICTURES, LOOK)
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
fn TieRule(rules: RuleChoice) -> impl IntoView {
    let choose = move |by_majority: bool| {
        rules.on_change.run(if by_majority { BY_MAJORITY } else { ULTIMATE.default_variant() });
    };
    view! {
        <Checkbox
            label=t!("ultimate-majority")
            checked=move || rules.variant.get() == BY_MAJORITY
            on_change=choose
        />
    }
}
