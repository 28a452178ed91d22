//! The two sides of a game at the table.

use leptos::prelude::*;
use quadrille_engine::Seat;
use quadrille_engine::battleship::Report;

use super::battle::{BattleStore, latest_shots};
use super::side::Side;
use super::{BattleshipFleet, Sea, Waters};
use crate::browser::dom;
use crate::components::focus_board;
use crate::components::ui::{Button, Keyed};
use crate::words::{seat_name, t};

#[component]
pub fn OwnSide(
    battle: BattleStore,
    #[prop(into)] is_active: Signal<bool>,
    #[prop(into)] on_touch: Callback<()>,
) -> impl IntoView {
    let BattleStore { placing, curtain, own_scene: scene, near_seat, .. } = battle;
    let is_placing = Memo::new(move |_| battle.is_placing());
    let on_choose = move |cell| {
        if is_placing.get() {
            placing.choose(cell);
        }
    };
    let name_of = move |seat| Signal::derive(move || curtain.name_of(seat));
    let roll =
        move || view! { <BattleshipFleet name=t!("own-fleet") sunk=move || scene.read().sunk() /> };
    let fleet = move || {
        view! {
            <Show when=move || is_placing.get() fallback=roll>
                <BattleshipFleet name=t!("own-fleet") placing />
            </Show>
        }
    };
    view! {
        <Side
            waters=Waters::Own
            is_active
            owner=move || owner_name(battle, near_seat.get())
            fleet
            latest=move || latest_by(battle, near_seat.get().other())
        >
            // A fresh grid for each holder, or its focus would show where the last put a ship.
            <Keyed key=move || curtain.waits_for.get().map(seat_name).unwrap_or_default()>
                <Sea
                    waters=Waters::Own
                    scene
                    on_choose
                    readonly=move || !is_placing.get()
                    refused=placing.refused.cell()
                    on_aim=on_touch
                    shows_all_chances=battle.shows_all_chances
                    placing
                />
            </Keyed>
            <ShowLet some=move || curtain.waits_for.get() let:seat>
                <CurtainPanel name=name_of(seat) on_lift=move || curtain.lift() />
            </ShowLet>
        </Side>
    }
}

#[component]
pub fn EnemySide(
    battle: BattleStore,
    #[prop(into)] is_active: Signal<bool>,
    #[prop(into)] on_touch: Callback<()>,
) -> impl IntoView {
    let BattleStore { store, enemy_scene: scene, near_seat, .. } = battle;
    let on_choose = move |cell| {
        if battle.can_fire() {
            on_touch.run(());
        }
        battle.choose(cell);
    };
    // A salvo is open to change until it is fired, so it needs no second tap.
    let confirms = move || store.app.settings.read().confirm_shots && !battle.is_salvo();
    let fleet = move || view! { <BattleshipFleet name=t!("enemy-fleet") sunk=move || scene.read().sunk() /> };
    view! {
        <Side
            waters=Waters::Enemy
            is_active
            owner=move || owner_name(battle, near_seat.get().other())
            fleet
            latest=move || latest_by(battle, near_seat.get())
        >
            <Sea
                waters=Waters::Enemy
                scene
                on_choose
                readonly=move || !battle.can_fire()
                refused=store.refused.cell()
                confirms
                on_aim=on_touch
                shows_all_chances=battle.shows_all_chances
            />
        </Side>
    }
}

#[component]
fn CurtainPanel(name: Signal<String>, #[prop(into)] on_lift: Callback<()>) -> impl IntoView {
    dom::focus_soon(".curtain");
    let label = move || t!("pass-device", name = name.get());
    let lift = move || {
        on_lift.run(());
        focus_board();
    };
    view! {
        <section class="curtain" tabindex="-1" aria-label=label>
            <p>{t!("fleets-hidden")}</p>
            <Button primary=true on_press=lift>{move || t!("i-am", name = name.get())}</Button>
        </section>
    }
}

fn owner_name(battle: BattleStore, owner: Seat) -> Option<String> {
    (battle.store.table().people() != 1).then(|| battle.store.names.read().of(owner))
}

fn latest_by(battle: BattleStore, shooter: Seat) -> (String, Vec<Report>) {
    (battle.store.names.read().of(shooter), latest_shots(&battle.store.table(), shooter))
}
