mod commentary;
mod drawings;
mod look;
mod nearest;
#[cfg(test)]
mod tests;

use leptos::prelude::*;
use quadrille_engine::dots::{DOTS_AND_BOXES, Dots, Rules};
use quadrille_engine::{Position, Size, Variant};
use quadrille_study::puzzles::PuzzleSet;
use quadrille_table::Transcript;

use super::{Listing, LookUser, PuzzleUser};
use crate::components::ui::Choice;
use crate::components::{Loader, on_demand};
use crate::store::RuleChoice;
use crate::words::t;

const RULE_PICTURES: &[&str] = &[
    include_str!("rules/line.svg"),
    include_str!("rules/box.svg"),
    include_str!("rules/count.svg"),
];

const LOOK: Loader<LookUser> = on_demand!(dots_and_boxes, |user: LookUser| user.run(&DotsLook));
const PUZZLES: PuzzleSet = PuzzleSet(include_str!("../../../puzzles/dots-and-boxes.txt"));

pub const LISTING: Listing = Listing {
    differences,
    rule_choices: Some(on_demand!(
        dots_and_boxes,
        |rules: RuleChoice| view! { <BoardSize rules /> }
    )),
    rules_title: || t!("board-and-rules"),
    puzzles: Some(on_demand!(dots_and_boxes_puzzles, |user: PuzzleUser| user(&DotsLook, PUZZLES))),
    ..Listing::line_game(DOTS_AND_BOXES, include_str!("picture.svg"), RULE_PICTURES, LOOK)
};

pub struct DotsLook;

fn sheet(game: &Transcript) -> Option<&Dots> {
    if let Position::Dots(sheet) = game.record.position() { Some(sheet) } else { None }
}

fn boxes(variant: Variant) -> Size {
    if let Variant::Dots(rules) = variant { rules } else { Rules::default() }.boxes()
}

fn differences(variant: Variant) -> Option<String> {
    let Size { width, height } = boxes(variant);
    (variant != DOTS_AND_BOXES.default_variant())
        .then(|| t!("dots-size", width = width, height = height))
}

#[component]
fn BoardSize(rules: RuleChoice) -> impl IntoView {
    let size = move || boxes(rules.variant.get());
    let choose = move |width, height| {
        let board = Rules::new(width, height).expect("any two of the sides make a board");
        rules.on_change.run(Variant::Dots(board));
    };
    let sides = || Rules::SIDES.map(|side| (side, side.to_string())).collect();
    view! {
        <div class="side-by-side">
            <Choice
                id="width"
                label=t!("dots-width")
                options=sides()
                selected=move || size().width
                on_choose=move |width| choose(width, size().height)
            />
            <Choice
                id="height"
                label=t!("dots-height")
                options=sides()
                selected=move || size().height
                on_choose=move |height| choose(size().width, height)
            />
        </div>
    }
}
