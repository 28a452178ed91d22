//! The warning that stands in for a page while it could give away a fleet.

use leptos::either::Either;
use leptos::prelude::*;
use quadrille_engine::battleship::{BATTLESHIP, Fleet};
use quadrille_table::battleship::hunt;
use quadrille_table::{Controller, Route};

use crate::browser::address;
use crate::components::ui::Button;
use crate::store::page_signal;
use crate::words::t;

/// The game that a page could spoil.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spoiler {
    Daily,
    Challenge(Fleet),
    /// One between two people at this device.
    Table,
}

#[component]
pub fn SpoilerGuard(
    #[prop(into)] spoiler: Signal<Option<Spoiler>>,
    children: ChildrenFn,
) -> impl IntoView {
    let is_waived = page_signal("spoiler waived", false);
    let spoiler = Memo::new(move |_| spoiler.get().filter(|_| !is_waived.get()));
    move || match spoiler.get() {
        Some(spoiler) => {
            Either::Left(view! { <Warning spoiler on_show=move || is_waived.set(true) /> })
        }
        None => Either::Right(untrack(|| children())),
    }
}

#[component]
fn Warning(spoiler: Spoiler, #[prop(into)] on_show: Callback<()>) -> impl IntoView {
    let (warning, game, way_there) = match spoiler {
        Spoiler::Daily => (t!("spoiler-warning"), Route::Daily, t!("spoiler-play-first")),
        Spoiler::Challenge(fleet) => (
            t!("spoiler-challenge"),
            Route::Challenge(hunt(fleet, Controller::Person)),
            t!("back-to-hunt"),
        ),
        Spoiler::Table => (t!("spoiler-table"), Route::Play(BATTLESHIP), t!("back-to-game")),
    };
    view! {
        <div class="frame-note stack">
            <p>{warning}</p>
            <div class="actions">
                <a class="button primary" href=address::href(&game)>{way_there}</a>
                <Button on_press=on_show>{t!("spoiler-show")}</Button>
            </div>
        </div>
    }
}
