//! Battleship, and the parts of it that the daily fleet, challenges and the adviser are made of.

mod commentary;
mod curtain;
mod distant;
mod findings;
mod fleet_choice;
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
use quadrille_engine::battleship::{BATTLESHIP, Lineup, Rules, Turns};
use quadrille_engine::{GameId, Variant};

pub use quadrille_engine::battleship::house_rules;

pub use self::commentary::{BattleCommentary, cell_name, reports_of, shot_words};
pub use self::fleet_choice::FleetChoice;
pub use self::fleet_list::BattleshipFleet;
pub use self::heat::HeatLegend;
pub use self::hunt::HuntPage;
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
use crate::words::{self, list, t};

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

/// The rules that a new player starts with, which depend on their language.
pub fn usual_rules() -> Rules {
    house_rules(words::usual_rules(BATTLESHIP))
}

/// What identifies a named set's ships in the catalogue.
fn set_id(ships: Lineup) -> Option<&'static str> {
    let place = Rules::NAMED.iter().position(|named| named.ships == ships)?;
    Some(["standard", "russian", "german"][place])
}

/// Words for a fleet, unless it is the five ships and those go without saying.
pub fn fleet_words(ships: Lineup) -> Option<String> {
    match set_id(ships) {
        _ if ships.is_standard() && usual_rules().ships.is_standard() => None,
        Some(set) => Some(t!("rule-fleet", set = set)),
        None => Some(t!("rule-own-fleet", sizes = ships.to_string())),
    }
}

/// A caption for figures that hold for one fleet.
pub fn naming_fleet(caption: String, ships: Lineup) -> String {
    match fleet_words(ships) {
        Some(fleet) => t!("title-with-rules", game = caption, rules = fleet),
        None => caption,
    }
}

/// For a title, in which a named set's ships stand for all its rules.
fn differences(variant: Variant) -> Option<String> {
    let rules = house_rules(variant);
    if Rules::NAMED.contains(&rules) { fleet_words(rules.ships) } else { rule_words(variant) }
}

fn rule_words(variant: Variant) -> Option<String> {
    let Rules { touching, turns, ships } = house_rules(variant);
    let apart = (!touching).then(|| t!("rule-apart"));
    let hit_again = (turns == Turns::HitAgain).then(|| t!("rule-hit-again"));
    let salvo = (turns == Turns::Salvo).then(|| t!("rule-salvo"));
    let words = [fleet_words(ships), apart, hit_again, salvo];
    Some(list(words.into_iter().flatten())).filter(|words| !words.is_empty())
}
