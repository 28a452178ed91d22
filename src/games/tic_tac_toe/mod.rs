mod board_choices;
#[cfg(test)]
mod tests;

use leptos::prelude::*;
use quadrille_distant::Invitation;
use quadrille_engine::Variant;
use quadrille_engine::mnk::{Rules, TIC_TAC_TOE};
use quadrille_puzzles::PuzzleSet;

use self::board_choices::BoardChoices;
use super::{Listing, LookUser, PuzzleUser};
use crate::components::lines::{DistantLinePage, LinePage, LineReview, MnkLook};
use crate::components::{Page, on_demand};
use crate::store::{GameStore, ReviewRequest, RuleChoice};
use crate::words::t;

/// Most visitors start here, so this page comes with the app.
const PAGE: Page<()> = |()| view! { <TicTacToePage /> }.into_any();

const RULE_PICTURES: &[&str] = &[
    include_str!("rules/turns.svg"),
    include_str!("rules/line.svg"),
    include_str!("rules/tie.svg"),
];

const PUZZLES: PuzzleSet = PuzzleSet(include_str!("../../../puzzles/tic-tac-toe.txt"));

pub const LISTING: Listing = Listing {
    id: TIC_TAC_TOE,
    picture: include_str!("picture.svg"),
    differences,
    rule_choices: Some(on_demand!(invite, |rules: RuleChoice| view! { <BoardChoices rules /> })),
    page: || Box::pin(async { Some(PAGE) }),
    distant: on_demand!(friend, |invitation: Invitation| view! {
        <DistantLinePage invitation look=&MnkLook differences rule_pictures=RULE_PICTURES />
    }),
    review: on_demand!(
        review,
        |request: ReviewRequest| view! { <LineReview request look=&MnkLook /> }
    ),
    look: Some(on_demand!(analysis, |user: LookUser| user(&MnkLook))),
    puzzles: Some(on_demand!(tic_tac_toe_puzzles, |user: PuzzleUser| user(&MnkLook, PUZZLES))),
    lesson: None,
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

#[component]
fn TicTacToePage() -> impl IntoView {
    let store = GameStore::new(TIC_TAC_TOE, &MnkLook, None);
    view! {
        <LinePage
            store
            look=&MnkLook
            differences
            rule_pictures=RULE_PICTURES
            rules_title=t!("board-and-rules")
        >
            <BoardChoices rules=RuleChoice::at_table(store) />
        </LinePage>
    }
}
