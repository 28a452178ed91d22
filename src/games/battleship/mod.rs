//! Battleship, and the parts of it that the daily fleet, challenges and the adviser are made of.

mod commentary;
mod curtain;
mod distant;
mod findings;
mod fleet_list;
mod guns;
mod heat;
mod hulls;
mod hunt;
mod learning;
mod options;
mod page;
mod par;
mod placing;
mod review;
mod sea;
mod shot_check;
mod shot_form;
mod sides;
mod spoiler;
mod table;
#[cfg(test)]
mod tests;

use leptos::prelude::*;
use quadrille_distant::Invitation;
use quadrille_engine::battleship::{BATTLESHIP, Rules, Turns};
use quadrille_engine::{GameId, Variant};

pub use self::commentary::{BattleCommentary, reports_of, ship_id, shot_words};
pub use self::fleet_list::BattleshipFleet;
pub use self::heat::HeatLegend;
pub use self::hunt::HuntPage;
pub use self::options::KeepApart;
pub use self::placing::{LastFleet, Placing};
pub use self::sea::{Scene, Sea, Waters};
pub use self::spoiler::{Spoiler, SpoilerGuard};

use self::distant::DistantBattlePage;
use self::options::HouseRules;
use self::review::BattleshipReview;
use self::table::BattleshipPage;
use super::Listing;
use crate::components::on_demand;
use crate::store::{ReviewRequest, RuleChoice};
use crate::words::{list, t};

const RULE_PICTURES: &[&str] = &[
    include_str!("rules/placing.svg"),
    include_str!("rules/firing.svg"),
    include_str!("rules/sinking.svg"),
];

pub const LISTING: Listing = Listing {
    id: BATTLESHIP,
    picture: include_str!("picture.svg"),
    rule_pictures: RULE_PICTURES,
    differences,
    rule_choices: Some(on_demand!(invite, |rules: RuleChoice| view! { <HouseRules rules /> })),
    rules_title: || t!("rules"),
    has_settings_in_sight: false,
    page: on_demand!(battleship, |_: GameId| view! { <BattleshipPage /> }),
    distant: on_demand!(
        battleship_friend,
        |invitation: Invitation| view! { <DistantBattlePage invitation /> }
    ),
    review: on_demand!(
        battleship_review,
        |request: ReviewRequest| view! { <BattleshipReview request /> }
    ),
    look: None,
    puzzles: None,
};

pub fn house_rules(variant: Variant) -> Rules {
    if let Variant::Battleship(rules) = variant { rules } else { Rules::STANDARD }
}

fn differences(variant: Variant) -> Option<String> {
    let Rules { touching, turns } = house_rules(variant);
    let apart = (!touching).then(|| t!("rule-apart"));
    let hit_again = (turns == Turns::HitAgain).then(|| t!("rule-hit-again"));
    let salvo = (turns == Turns::Salvo).then(|| t!("rule-salvo"));
    Some(list([apart, hit_again, salvo].into_iter().flatten())).filter(|words| !words.is_empty())
}
