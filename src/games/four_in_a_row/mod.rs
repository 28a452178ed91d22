mod drawings;
mod look;
#[cfg(test)]
mod tests;

use leptos::prelude::*;
use quadrille_distant::Invitation;
use quadrille_engine::four_in_a_row::{self, FOUR_IN_A_ROW, FourInARow};
use quadrille_engine::{Position, Setup};
use quadrille_puzzles::PuzzleSet;
use quadrille_table::Transcript;

use self::look::FourLook;
use super::{Listing, LookUser, PuzzleUser};
use crate::components::lines::{DistantLinePage, Exercise, LinePage, LineReview};
use crate::components::on_demand;
use crate::store::{GameStore, ReviewRequest};
use crate::words::t;

const RULE_PICTURES: &[&str] = &[
    include_str!("rules/dropping.svg"),
    include_str!("rules/four.svg"),
    include_str!("rules/under.svg"),
];

const PUZZLES: PuzzleSet = PuzzleSet(include_str!("../../../puzzles/four-in-a-row.txt"));

pub const LISTING: Listing = Listing {
    id: FOUR_IN_A_ROW,
    picture: include_str!("picture.svg"),
    differences: |_| None,
    rule_choices: None,
    page: on_demand!(four_in_a_row, |_: ()| view! { <FourInARowPage /> }),
    distant: on_demand!(friend, |invitation: Invitation| view! {
        <DistantLinePage invitation look=&FourLook differences=|_| None rule_pictures=RULE_PICTURES />
    }),
    review: on_demand!(
        review,
        |request: ReviewRequest| view! { <LineReview request look=&FourLook /> }
    ),
    look: Some(on_demand!(four_in_a_row, |user: LookUser| user(&FourLook))),
    puzzles: Some(on_demand!(four_in_a_row_puzzles, |user: PuzzleUser| user(&FourLook, PUZZLES))),
    lesson: Some(on_demand!(lessons, |_: ()| view! { <ThreatsLesson /> })),
};

fn grid(game: &Transcript) -> Option<&FourInARow> {
    if let Position::FourInARow(grid) = game.record.position() { Some(grid) } else { None }
}

#[component]
fn FourInARowPage() -> impl IntoView {
    let store = GameStore::new(FOUR_IN_A_ROW, &FourLook, None);
    let differences = LISTING.differences;
    view! { <LinePage store look=&FourLook differences rule_pictures=RULE_PICTURES /> }
}

#[component]
fn ThreatsLesson() -> impl IntoView {
    view! {
        <Exercise
            look=&FourLook
            title=t!("four-lesson-title")
            text=t!("four-lesson")
            name=t!("four-lesson-grid")
            setup=Setup::FourInARow(four_in_a_row::Setup::default())
            moves="D6 C6 E6 D5 F6 G6 E5 E4 D4 D3 F5 F4 F3 B6 D2 D1 E3 F2 C5 F1 C4 C3 B5 E2"
        />
    }
}
