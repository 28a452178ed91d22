use leptos::either::Either;
use leptos::prelude::*;
use quadrille_engine::battleship::ShipKind;
use web_sys::MouseEvent;

use super::commentary::ship_name;
use super::hulls::Portrait;
use super::{Placing, ship_id};
use crate::browser::dom;
use crate::components::ui::{Button, icons};
use crate::words::t;

/// A fleet list. With a store for placing it hands out ships; otherwise it shows which are afloat.
#[component]
pub fn BattleshipFleet(
    /// The list's accessible name.
    name: String,
    #[prop(optional, into)] sunk: Signal<Vec<ShipKind>>,
    #[prop(optional)] placing: Option<Placing>,
) -> impl IntoView {
    let item = move |kind: ShipKind| {
        let status = Memo::new(move |_| match placing {
            Some(placing) if placing.draft.get().ship(kind).is_some() => "placed",
            Some(_) => "unplaced",
            None if sunk.read().contains(&kind) => "sunk",
            None => "afloat",
        });
        let content = match placing {
            Some(placing) => Either::Left(
                view! { <ShipButton kind placing><ShipLabel kind status /></ShipButton> },
            ),
            None => Either::Right(view! { <ShipLabel kind status /> }),
        };
        view! { <li class=status style=format!("--length:{}", kind.size())>{content}</li> }
    };
    view! {
        <div class=if placing.is_some() { "fleet dock" } else { "fleet roll" }>
            <ul aria-label=name>{ShipKind::ALL.map(item).collect_view()}</ul>
            {placing.map(|placing| view! { <FleetTools placing /> })}
        </div>
    }
}

#[component]
fn ShipLabel(kind: ShipKind, status: Memo<&'static str>) -> impl IntoView {
    view! {
        <Portrait kind />
        <span class="ship-name">{ship_name(kind)}</span>
        <span class="unseen">
            {move || t!("ship-status", size = kind.size(), status = status.get())}
        </span>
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
            data-ship=ship_id(kind)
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
            <Button
                class="quiet"
                disabled=move || !placing.has_last_fleet()
                on_press=move || placing.restore_last_fleet()
            >
                {t!("last-fleet")}
            </Button>
        </div>
    }
}
