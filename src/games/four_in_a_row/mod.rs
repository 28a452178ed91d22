mod drawings;
mod look;
#[cfg(test)]
mod tests;

use leptos::prelude::*;
use quadrille_engine::Position;
use quadrille_engine::four_in_a_row::{FOUR_IN_A_ROW, FourInARow};
use quadrille_study::puzzles::PuzzleSet;
use quadrille_table::Transcript;

use self::look::FourLook;
use super::{Listing, LookUser, PuzzleUser};
use crate::components::{Loader, on_demand};

const RULE_PICTURES: &[&str] = &[
    include_str!("rules/dropping.svg"),
    include_str!("rules/four.svg"),
    include_str!("rules/under.svg"),
];

const LOOK: Loader<LookUser> = on_demand!(four_in_a_row, |user: LookUser| user.run(&FourLook));
const PUZZLES: PuzzleSet = PuzzleSet(include_str!("../../../puzzles/four-in-a-row.txt"));

pub const LISTING: Listing = Listing {
    puzzles: Some(on_demand!(four_in_a_row_puzzles, |user: PuzzleUser| user(&FourLook, PUZZLES))),
    ..Listing::line_game(FOUR_IN_A_ROW, include_str!("picture.svg"), RULE_PICTURES, LOOK)
};

fn grid(game: &Transcript) -> Option<&FourInARow> {
    if let Position::FourInARow(grid) = game.record.position() { Some(grid) } else { None }
}
