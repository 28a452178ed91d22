use leptos::prelude::*;
use quadrille_engine::battleship::{Draft, ShipKind};
use web_sys::MouseEvent;

use super::controls::{Button, aria};
use super::{art, dragging};
use crate::browser::dom;
use crate::reactive::{each, memo, text};
use crate::store::Placing;

/// A fleet list. With a store for placing it hands out ships; otherwise it shows which are afloat.
#[component]
pub fn BattleshipFleet(
    /// The list's accessible name.
    name: &'static str,
    #[prop(default = Signal::stored(Vec::new()))] sunk: Signal<Vec<ShipKind>>,
    #[prop(optional)] placing: Option<Placing>,
    /// What `Last fleet` would place.
    #[prop(default = Signal::stored(None))]
    last_fleet: Signal<Option<Draft>>,
) -> impl IntoView {
    let item = move |kind: ShipKind| {
        let status = text(move || {
            match placing {
                Some(placing) if placing.draft.get().ship(kind).is_some() => "placed",
                Some(_) => "unplaced",
                None if sunk.read().contains(&kind) => "sunk",
                None => "afloat",
            }
            .to_owned()
        });
        let content = view! {
            <span class="ship-name">{kind.name()}</span>
            {art::portrait(kind)}
            <span class="unseen">{format!(", {} cells, ", kind.size())} {status}</span>
        }
        .into_any();
        let content = match placing {
            Some(placing) => ship_button(kind, placing, content),
            None => content,
        };
        view! { <li class=status>{content}</li> }.into_any()
    };
    view! {
        <div class=if placing.is_some() { "fleet dock" } else { "fleet roll" }>
            <ul aria-label=name>{each(ShipKind::ALL.map(item))}</ul>
            {placing.map(|placing| tools(placing, last_fleet))}
        </div>
    }
}

fn ship_button(kind: ShipKind, placing: Placing, content: AnyView) -> AnyView {
    let take = move |event: MouseEvent| {
        placing.take(kind);
        // A click with no count came from the keyboard, whose next stop is the grid.
        if event.detail() == 0 {
            dom::focus(dom::find("[aria-label='Your waters'] [tabindex='0']"));
        }
    };
    let is_held = move || aria(placing.hand.get().is_some_and(|hand| hand.kind == kind));
    view! { <button type="button" data-ship=kind.name() aria-pressed=is_held on:click=take>{content}</button> }.into_any()
}

fn tools(placing: Placing, last_fleet: Signal<Option<Draft>>) -> AnyView {
    dragging::listen(placing);
    let restore =
        move || placing.replace(last_fleet.get().unwrap_or_default(), "Your last fleet is placed.");
    view! {
        <div class="fleet-tools">
            <Button label="Rotate" on_press=move || placing.rotate() />
            <Button label="Random fleet" on_press=move || placing.randomise() />
            <Button label="Clear fleet" on_press=move || placing.replace(Draft::default(), "Fleet cleared.") />
            <Button label="Last fleet" on_press=restore enabled=memo(move || last_fleet.read().is_some()) />
        </div>
    }
    .into_any()
}
