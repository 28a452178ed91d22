use leptos::prelude::*;
use quadrille_distant::Invitation;
use quadrille_engine::mnk::GOMOKU;

use super::Listing;
use crate::components::lines::{DistantLinePage, LinePage, LineReview, MnkLook};
use crate::components::on_demand;
use crate::store::{GameStore, ReviewRequest};

const RULE_PICTURES: &[&str] = &[
    include_str!("rules/turns.svg"),
    include_str!("rules/five.svg"),
    include_str!("rules/three.svg"),
];

pub const LISTING: Listing = Listing {
    id: GOMOKU,
    picture: include_str!("picture.svg"),
    differences: |_| None,
    rule_choices: None,
    page: on_demand!(gomoku, |_: ()| view! { <GomokuPage /> }),
    distant: on_demand!(friend, |invitation: Invitation| view! {
        <DistantLinePage invitation look=&MnkLook differences=|_| None rule_pictures=RULE_PICTURES />
    }),
    review: on_demand!(
        review,
        |request: ReviewRequest| view! { <LineReview request look=&MnkLook /> }
    ),
    lesson: None,
};

#[component]
fn GomokuPage() -> impl IntoView {
    let store = GameStore::new(GOMOKU, &MnkLook, None);
    let differences = LISTING.differences;
    view! { <LinePage store look=&MnkLook differences rule_pictures=RULE_PICTURES /> }
}
