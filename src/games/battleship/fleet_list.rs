use leptos::either::Either;
use leptos::prelude::*;
use quadrille_engine::battleship::{Lineup, ShipKind};
use web_sys::MouseEvent;

use super::Placing;
use super::commentary::ship_name;
use super::hulls::Portrait;
use crate::browser::dom;
use crate::components::ui::{Button, icons};
use crate::words::t;

/// A fleet list, with an item for each kind of ship. With a store for placing it hands out ships;
/// otherwise it shows which are afloat.
#[component]
pub fn BattleshipFleet(
    /// The list's accessible name.
    name: String,
    /// A store for placing knows its own.
    #[prop(optional, into)]
    ships: Signal<Lineup>,
    #[prop(optional, into)] sunk: Signal<Vec<ShipKind>>,
    #[prop(optional)] placing: Option<Placing>,
) -> impl IntoView {
    let ships = Memo::new(move |_| placing.map_or_else(|| ships.get(), |it| it.rules.get().ships));
    let item = move |kind: ShipKind, all: usize| {
        let left = Memo::new(move |_| {
            all.saturating_sub(match placing {
                Some(placing) => placing.draft.get().count(kind),
                None => sunk.read().iter().filter(|&&other| other == kind).count(),
            })
        });
        let status = Memo::new(move |_| match (placing, left.get()) {
            (Some(_), 0) => "placed",
            (Some(_), _) => "unplaced",
            (None, 0) => "sunk",
            (None, _) => "afloat",
        });
        let content = match placing {
            Some(placing) => Either::Left(
                view! { <ShipButton kind placing><ShipLabel kind all left status /></ShipButton> },
            ),
            None => Either::Right(view! { <ShipLabel kind all left status /> }),
        };
        view! { <li class=status style=format!("--length:{}", kind.size())>{content}</li> }
    };
    let items = move || {
        let ships = ships.get();
        ships.distinct_kinds().map(|kind| item(kind, ships.count(kind))).collect_view()
    };
    view! {
        <div class=if placing.is_some() { "fleet dock" } else { "fleet roll" }>
            <ul aria-label=name>{items}</ul>
            {placing.map(|placing| view! { <FleetTools placing /> })}
        </div>
    }
}

#[component]
fn ShipLabel(
    kind: ShipKind,
    /// How many the fleet has of the kind, and how many of those are unplaced or afloat.
    all: usize,
    left: Memo<usize>,
    status: Memo<&'static str>,
) -> impl IntoView {
    let picture = if all == 1 {
        Either::Left(view! { <Portrait kind /> })
    } else {
        let count = move || left.get().to_string();
        Either::Right(view! {
            <span class="several" aria-hidden="true"><Portrait kind /><b data-left=count /></span>
        })
    };
    let words = move || {
        let status = t!("ship-status", size = kind.size(), status = status.get());
        match left.get() {
            left @ 1.. if all > 1 => t!("ships-left", status = status, left = left, all = all),
            _ => status,
        }
    };
    view! {
        {picture}
        <span class="ship-name">{ship_name(kind)}</span>
        <span class="unseen">{words}</span>
    }
}

#[component]
fn ShipButton(kind: ShipKind, placing: Placing, children: Children) -> impl IntoView {
    let take = move |event: MouseEvent| {
        placing.take(kind);
        // A click with no count came from the keyboard, whose next stop is the grid.
        if event.detail() == 0 {
            dom::focus(dom::find(".own-sea [tabindex='0']"));
        }
    };
    view! {
        <button
            type="button"
            data-ship=kind.id()
            aria-pressed=move || (placing.held() == Some(kind)).to_string()
            on:click=take
        >
            {children()}
        </button>
    }
}

#[component]
fn FleetTools(placing: Placing) -> impl IntoView {
    placing.listen();
    let is_unfinished = move || !placing.is_complete();
    view! {
        <div class="fleet-tools">
            <Button primary=is_unfinished icon=icons::DICE on_press=move || placing.randomise()>
                {t!("random-fleet")}
            </Button>
            <Button class="quiet" on_press=move || placing.rotate()>{t!("rotate")}</Button>
            <Button class="quiet" on_press=move || placing.clear()>{t!("clear-fleet")}</Button>
            <Show when=move || placing.has_last_fleet()>
                <Button class="quiet" on_press=move || placing.restore_last_fleet()>
                    {t!("last-fleet")}
                </Button>
            </Show>
        </div>
    }
}
