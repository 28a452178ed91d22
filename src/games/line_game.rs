//! A game of X and O brings a look, and its pages are made from that.

use leptos::prelude::*;
use quadrille_distant::Invitation;
use quadrille_engine::GameId;

use super::{Listing, LookUser, listing};
use crate::components::lines::{LinePage, LineReview, Look};
use crate::components::{Loader, OnDemand, RulesFold, built_in, on_demand};
use crate::store::distant::{DistantGame, SavedGames};
use crate::store::{AppStore, GameStore, ReviewRequest, RuleChoice};
use crate::words::t;

impl Listing {
    /// With one set of rules, and no puzzles.
    pub(super) const fn line_game(
        id: GameId,
        picture: &'static str,
        rule_pictures: &'static [&'static str],
        look: Loader<LookUser>,
    ) -> Self {
        Self {
            id,
            picture,
            rule_pictures,
            differences: |_| None,
            rule_choices: None,
            rules_title: || t!("rules"),
            has_settings_in_sight: false,
            page: PAGE,
            distant: DISTANT,
            review: REVIEW,
            look: Some(look),
            puzzles: None,
        }
    }
}

const PAGE: Loader<GameId> =
    built_in!(|game: GameId| with_look(game, move |look| view! { <TablePage game look /> }));

const DISTANT: Loader<Invitation> = on_demand!(lines_friend, |invitation: Invitation| {
    let rules = untrack(|| SavedGames::of(AppStore::from_context()).rules(invitation));
    with_look(GameId::of(rules), move |look| view! { <DistantPage invitation look /> })
});

const REVIEW: Loader<ReviewRequest> = on_demand!(lines_review, |request: ReviewRequest| {
    let game = GameId::of(request.game.variant());
    with_look(game, move |look| view! { <LineReview request=request.clone() look /> })
});

/// Shows a view once a game's look has arrived. A game that hides something has none.
pub fn with_look<V: IntoView + 'static>(
    game: GameId,
    view: impl Fn(&'static dyn Look) -> V + Send + Sync + 'static,
) -> impl IntoView {
    let input: LookUser = Callback::new(move |look| view(look).into_any());
    listing(game).look.map(|load| view! { <OnDemand load input /> })
}

#[component]
fn TablePage(game: GameId, look: &'static dyn Look) -> impl IntoView {
    let &Listing { differences, rule_pictures, rule_choices, rules_title, .. } = listing(game);
    let mut store = GameStore::new(game, look, None);
    store.has_settings_in_sight = listing(game).has_settings_in_sight;
    let rules = move || {
        view! {
            <RulesFold store title=rules_title() differences>
                {rule_choices.map(|load| view! { <OnDemand load input=RuleChoice::at_table(store) /> })}
            </RulesFold>
        }
    };
    view! { <LinePage store look differences rule_pictures rules /> }
}

#[component]
fn DistantPage(invitation: Invitation, look: &'static dyn Look) -> impl IntoView {
    let store = DistantGame::new(invitation, look);
    let &Listing { differences, rule_pictures, .. } = listing(GameId::of(store.rules));
    view! { <LinePage store look differences rule_pictures /> }
}
