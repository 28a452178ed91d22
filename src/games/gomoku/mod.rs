mod choice_bar;
mod commentary;
mod look;
mod options;
#[cfg(test)]
mod tests;

use leptos::prelude::*;
use quadrille_engine::Position;
use quadrille_engine::mnk::{GOMOKU, Mnk};
use quadrille_study::puzzles::PuzzleSet;
use quadrille_table::Transcript;

pub use self::options::shows_stones;

use self::look::GomokuLook;
use self::options::{ClubRules, differences};
use super::{Listing, LookUser, PuzzleUser};
use crate::components::{Loader, on_demand};
use crate::store::RuleChoice;

const RULE_PICTURES: &[&str] = &[
    include_str!("rules/turns.svg"),
    include_str!("rules/five.svg"),
    include_str!("rules/three.svg"),
];

const LOOK: Loader<LookUser> = on_demand!(gomoku, |user: LookUser| user.run(GomokuLook::get()));
const PUZZLES: PuzzleSet = PuzzleSet(include_str!("../../../puzzles/gomoku.txt"));

pub const LISTING: Listing = Listing {
    differences,
    rule_choices: Some(on_demand!(gomoku, |rules: RuleChoice| view! { <ClubRules rules /> })),
    puzzles: Some(on_demand!(gomoku_puzzles, |user: PuzzleUser| user(GomokuLook::get(), PUZZLES))),
    ..Listing::line_game(GOMOKU, include_str!("picture.svg"), RULE_PICTURES, LOOK)
};

fn board(game: &Transcript) -> Option<&Mnk> {
    if let Position::Mnk(board) = game.record.position() { Some(board) } else { None }
}
