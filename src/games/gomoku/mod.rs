mod choice_bar;
mod commentary;
mod look;
mod options;
#[cfg(test)]
mod tests;

use leptos::prelude::*;
use quadrille_distant::Invitation;
use quadrille_engine::Position;
use quadrille_engine::mnk::{GOMOKU, Mnk};
use quadrille_puzzles::PuzzleSet;
use quadrille_table::Transcript;

use self::look::GomokuLook;
use self::options::{ClubRules, differences};
use super::{Listing, LookUser, PuzzleUser};
use crate::components::lines::{DistantLinePage, LinePage, LineReview};
use crate::components::on_demand;
use crate::store::{GameStore, ReviewRequest, RuleChoice};

const RULE_PICTURES: &[&str] = &[
    include_str!("rules/turns.svg"),
    include_str!("rules/five.svg"),
    include_str!("rules/three.svg"),
];

const PUZZLES: PuzzleSet = PuzzleSet(include_str!("../../../puzzles/gomoku.txt"));

pub const LISTING: Listing = Listing {
    id: GOMOKU,
    picture: include_str!("picture.svg"),
    differences,
    rule_choices: Some(on_demand!(gomoku, |rules: RuleChoice| view! { <ClubRules rules /> })),
    page: on_demand!(gomoku, |_: ()| view! { <GomokuPage /> }),
    distant: on_demand!(friend, |invitation: Invitation| view! {
        <DistantLinePage invitation look=GomokuLook::get() differences rule_pictures=RULE_PICTURES />
    }),
    review: on_demand!(
        review,
        |request: ReviewRequest| view! { <LineReview request look=GomokuLook::get() /> }
    ),
    look: Some(on_demand!(gomoku, |user: LookUser| user(GomokuLook::get()))),
    puzzles: Some(on_demand!(gomoku_puzzles, |user: PuzzleUser| user(GomokuLook::get(), PUZZLES))),
    lesson: None,
};

fn board(game: &Transcript) -> Option<&Mnk> {
    if let Position::Mnk(board) = game.record.position() { Some(board) } else { None }
}

#[component]
fn GomokuPage() -> impl IntoView {
    let look = GomokuLook::get();
    let store = GameStore::new(GOMOKU, look, None);
    view! {
        <LinePage store look differences rule_pictures=RULE_PICTURES>
            <ClubRules rules=RuleChoice::at_table(store) />
        </LinePage>
    }
}
