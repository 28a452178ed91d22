//! Choosing the ships of a fleet, and whether they may touch.

use leptos::prelude::*;
use quadrille_engine::battleship::{BadLineup, Lineup, Rules, ShipKind};

use super::hulls::Portrait;
use super::{BattleshipFleet, set_id};
use crate::components::MessageLine;
use crate::components::ui::{Checkbox, Choice};
use crate::store::AppStore;
use crate::words::{explain, t};

/// A named set brings all its rules. Ships that cannot fit are refused.
#[component]
pub fn FleetChoice(
    #[prop(into)] rules: Signal<Rules>,
    #[prop(into)] on_change: Callback<Rules>,
    /// Whether it shows a named set's ships.
    #[prop(default = true)]
    is_pictured: bool,
) -> impl IntoView {
    let announcer = AppStore::from_context().announcer.with_own_line();
    // A fleet of one's own may pass through a named set's ships on its way to others.
    let wants_own = RwSignal::new(false);
    let set = Memo::new(move |_| {
        Rules::NAMED.into_iter().find(|set| set.ships == rules.get().ships && !wants_own.get())
    });
    let adopt = move |wanted: Result<Rules, BadLineup>| match wanted.and_then(Rules::checked) {
        Ok(rules) => {
            announcer.clear_message();
            on_change.run(rules);
        }
        Err(fault) => announcer.refuse(explain(&fault.why())),
    };
    let choose_set = move |set: Option<Rules>| {
        wants_own.set(set.is_none());
        if let Some(set) = set {
            adopt(Ok(set));
        }
    };
    let name =
        |set: Rules| (Some(set), t!("fleet-set", set = set_id(set.ships).unwrap_or_default()));
    let sets = Rules::NAMED.map(name).into_iter().chain([(None, t!("fleet-own"))]).collect();

    let counter = move |size: u8| {
        let choose = move |count| {
            wants_own.set(true);
            let rules = rules.get();
            adopt(rules.ships.with(size, count).map(|ships| Rules { ships, ..rules }));
        };
        view! {
            <div style=format!("--length:{size}")>
                {ShipKind::of_size(size.into()).map(|kind| view! { <Portrait kind /> })}
                <Choice
                    id=format!("ships-of-{size}")
                    label=t!("fleet-size", size = size)
                    options=(0..=Lineup::MOST_SHIPS).map(|count| (count, count.to_string())).collect()
                    selected=move || rules.get().ships.sizes().filter(|&it| it == size).count()
                    on_choose=choose
                />
            </div>
        }
    };
    let is_own = move || set.read().is_none();
    view! {
        <Choice id="fleet" label=t!("fleet") options=sets selected=move || set.get() on_choose=choose_set />
        <Show when=move || is_pictured && set.get().is_some_and(|set| !set.ships.is_standard())>
            <BattleshipFleet name=t!("fleet-ships") ships=move || rules.get().ships />
        </Show>
        <Show when=is_own>
            <div class="fleet-counts">{(1..=Lineup::LONGEST).rev().map(counter).collect_view()}</div>
        </Show>
        <Checkbox
            label=t!("keep-apart")
            checked=move || !rules.get().touching
            on_change=move |apart: bool| adopt(Ok(Rules { touching: !apart, ..rules.get() }))
        />
        <Show when=is_own><MessageLine announcer /></Show>
    }
}
