//! The two sides of a game, each a grid with its fleet list and latest shot.

use leptos::prelude::*;
use quadrille_engine::Seat;

use super::battle::{BattleStore, latest_shots};
use super::commentary::shots_words;
use super::{BattleshipFleet, Sea, Waters};
use crate::browser::dom;
use crate::components::focus_board;
use crate::components::ui::{Button, Keyed};
use crate::words::t;

#[component]
pub fn OwnSide(
    battle: BattleStore,
    /// It is the side to act on next, which is large on a phone and takes the focus.
    #[prop(into)]
    is_active: Signal<bool>,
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
    view! {
        <div class="side own" class:active=is_active class:aside=move || !is_active.get()>
            <Heading battle waters=Waters::Own owner=near_seat />
            <div class="waters">
                // A fresh grid for each holder, or its focus would show where the last put a ship.
                <Keyed key=move || curtain.waits_for.get()>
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
            </div>
            <div class="side-notes">
                <Show when=move || is_placing.get() fallback=roll>
                    <BattleshipFleet name=t!("own-fleet") placing />
                </Show>
                <LatestShot battle shooter=move || near_seat.get().other() />
            </div>
        </div>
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
    view! {
        <div class="side enemy" class:active=is_active class:aside=move || !is_active.get()>
            <Heading battle waters=Waters::Enemy owner=move || near_seat.get().other() />
            <div class="waters">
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
            </div>
            <div class="side-notes">
                <BattleshipFleet name=t!("enemy-fleet") sunk=move || scene.read().sunk() />
                <LatestShot battle shooter=near_seat />
            </div>
        </div>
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

#[component]
fn Heading(
    battle: BattleStore,
    waters: Waters,
    #[prop(into)] owner: Signal<Seat>,
) -> impl IntoView {
    let words = move || match battle.store.table().people() {
        1 => waters.name(),
        _ => t!("seats-waters", name = battle.store.names.read().of(owner.get())),
    };
    view! { <h2>{words}</h2> }
}

#[component]
fn LatestShot(battle: BattleStore, #[prop(into)] shooter: Signal<Seat>) -> impl IntoView {
    let words = move || {
        let (table, shooter) = (battle.store.table(), shooter.get());
        let who = battle.store.names.read().of(shooter);
        let shots = latest_shots(&table, shooter);
        (!shots.is_empty()).then(|| t!("latest-shots", who = who, shots = shots_words(&shots)))
    };
    view! { <p class="latest-shot">{words}</p> }
}
