mod drawings;
mod look;
#[cfg(test)]
mod tests;

use leptos::prelude::*;
use quadrille_engine::four_in_a_row::{self, FOUR_IN_A_ROW, FourInARow};
use quadrille_engine::{Position, Setup};
use quadrille_study::puzzles::PuzzleSet;
use quadrille_table::Transcript;

use self::look::FourLook;
use super::{Listing, LookUser, PuzzleUser};
use crate::components::lines::Exercise;
use crate::components::{Loader, on_demand};
use crate::words::t;

const RULE_PICTURES: &[&str] = &[
    include_str!("rules/dropping.svg"),
    include_str!("rules/four.svg"),
    include_str!("rules/under.svg"),
];

const LOOK: Loader<LookUser> = on_demand!(four_in_a_row, |user: LookUser| user.run(&FourLook));
const PUZZLES: PuzzleSet = PuzzleSet(include_str!("../../../puzzles/four-in-a-row.txt"));

pub const LISTING: Listing = Listing {
    puzzles: Some(on_demand!(four_in_a_row_puzzles, |user: PuzzleUser| user(&FourLook, PUZZLES))),
    lesson: Some(on_demand!(learn, |_: ()| view! { <ThreatsLesson /> })),
    ..Listing::line_game(FOUR_IN_A_ROW, include_str!("picture.svg"), RULE_PICTURES, LOOK)
};

fn grid(game: &Transcript) -> Option<&FourInARow> {
    if let Position::FourInARow(grid) = game.record.position() { Some(grid) } else { None }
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
