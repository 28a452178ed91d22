mod board_choices;
#[cfg(test)]
mod tests;

use leptos::prelude::*;
use quadrille_engine::Variant;
use quadrille_engine::mnk::{Rules, TIC_TAC_TOE};
use quadrille_study::puzzles::PuzzleSet;

use self::board_choices::BoardChoices;
use super::{Listing, LookUser, PuzzleUser};
use crate::components::lines::MnkLook;
use crate::components::{Loader, built_in, on_demand};
use crate::store::RuleChoice;
use crate::words::t;

const RULE_PICTURES: &[&str] = &[
    include_str!("rules/turns.svg"),
    include_str!("rules/line.svg"),
    include_str!("rules/tie.svg"),
];

/// Most visitors start here, so this game comes with the app.
const LOOK: Loader<LookUser> = built_in!(|user: LookUser| user.run(&MnkLook));
const PUZZLES: PuzzleSet = PuzzleSet(include_str!("../../../puzzles/tic-tac-toe.txt"));

pub const LISTING: Listing = Listing {
    differences,
    rule_choices: Some(built_in!(|rules: RuleChoice| view! { <BoardChoices rules /> })),
    rules_title: || t!("board-and-rules"),
    has_settings_in_sight: true,
    puzzles: Some(on_demand!(tic_tac_toe_puzzles, |user: PuzzleUser| user(&MnkLook, PUZZLES))),
    ..Listing::line_game(TIC_TAC_TOE, include_str!("picture.svg"), RULE_PICTURES, LOOK)
};

fn differences(variant: Variant) -> Option<String> {
    let Variant::Mnk(rules) = variant else { return None };
    let size = rules.size();
    match rules {
        Rules::CLASSIC => None,
        Rules::MISERE => Some(t!("rule-misere")),
        _ => Some(t!("rule-board", width = size.width, height = size.height, line = rules.line())),
    }
}
