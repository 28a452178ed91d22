//! The two sides of a battle: each a grid, with its fleet list and the latest shots at it.

use leptos::prelude::*;
use quadrille_engine::Seat;
use quadrille_engine::battleship::Report;

use super::commentary::shots_words;
use super::curtain::Curtain;
use super::page::BattleStore;
use super::{BattleshipFleet, Sea, Waters};
use crate::browser::dom;
use crate::components::focus_board;
use crate::components::ui::{Button, Keyed};
use crate::store::{AppStore, Standing};
use crate::words::{list, t};

/// How many shots of one turn there is room to write out.
const WRITTEN_OF_SALVO: usize = 5;
const WRITTEN_OF_RUN: usize = 2;

#[component]
pub fn Sides(
    battle: BattleStore,
    standing: Memo<Standing>,
    shows_own_grid: Memo<bool>,
    has_turned_to_own: RwSignal<bool>,
) -> impl IntoView {
    let BattleStore { placing, guns, phase, curtain, shows_all_chances, .. } = battle;
    let place = move |cell| {
        has_turned_to_own.set(true);
        if phase.get().is_placing {
            placing.choose(cell);
        }
    };
    let fire = move |cell| {
        has_turned_to_own.set(false);
        guns.choose(cell);
    };
    // To a finger the small grid is one target, which makes it the large one.
    let turn_to = move |own: bool| {
        Callback::new(move |()| {
            let is_small = shows_own_grid.get() != own;
            has_turned_to_own.set(own);
            is_small
        })
    };
    // A salvo is open to change until it is fired, so it needs no second tap.
    let settings = AppStore::from_context().settings;
    let confirms = move || settings.read().confirm_shots && !guns.is_salvo.get();
    view! {
        <Side battle standing waters=Waters::Own is_active=shows_own_grid>
            // A fresh grid for each holder, or its focus would show where the last put a ship.
            <Keyed key=move || curtain.map(|curtain| curtain.waits_for.get())>
                <Sea
                    waters=Waters::Own
                    scene=battle.own_scene
                    on_choose=place
                    readonly=move || !phase.get().is_placing
                    refused=placing.feedback.refused()
                    enlarge=turn_to(true)
                    shows_all_chances
                    placing
                />
            </Keyed>
        </Side>
        <Side battle standing waters=Waters::Enemy is_active=move || !shows_own_grid.get()>
            <Sea
                waters=Waters::Enemy
                scene=battle.enemy_scene
                on_choose=fire
                readonly=move || !guns.can_fire.get()
                refused=guns.feedback.refused()
                confirms
                enlarge=turn_to(false)
                shows_all_chances
            />
        </Side>
    }
}

#[component]
fn Side(
    battle: BattleStore,
    standing: Memo<Standing>,
    waters: Waters,
    /// It is the side to act on next, which is large on a phone and takes the focus.
    #[prop(into)]
    is_active: Signal<bool>,
    children: Children,
) -> impl IntoView {
    let BattleStore { placing, guns, phase, near_seat, .. } = battle;
    let is_own = waters == Waters::Own;
    let scene = if is_own { battle.own_scene } else { battle.enemy_scene };
    let owner = move || if is_own { near_seat.get() } else { near_seat.get().other() };
    let heading = move || match &standing.read().names {
        names if names.you.is_some() => waters.name(),
        names => t!("seats-waters", name = names.of(owner())),
    };
    let latest = move || {
        let (scene, who) = (scene.read(), standing.read().names.label(owner().other()));
        let shots = &scene.chart.reports[scene.chart.reports.len() - scene.latest_turn..];
        let most = if guns.is_salvo.get() { WRITTEN_OF_SALVO } else { WRITTEN_OF_RUN };
        (!shots.is_empty()).then(|| t!("latest-shots", who = who, shots = abridged(shots, most)))
    };
    let name = move || if is_own { t!("own-fleet") } else { t!("enemy-fleet") };
    let curtain = battle.curtain.filter(|_| is_own);
    view! {
        <div
            class=if is_own { "side own" } else { "side enemy" }
            class:active=is_active
            class:aside=move || !is_active.get()
            class:second=move || owner() == Seat::Second
        >
            <div class="side-notes">
                <h2>{heading}</h2>
                <Show when=move || !phase.get().is_hiding>
                    <p class="latest-shot">{latest}</p>
                    <BattleshipFleet
                        name=name()
                        ships=move || scene.read().ships
                        sunk=move || scene.read().sunk()
                    />
                </Show>
            </div>
            <div class="waters">{children()}</div>
            <Show when=move || is_own && phase.get().is_placing>
                <BattleshipFleet name=name() placing />
            </Show>
            {curtain.map(|curtain| view! { <CurtainPanel curtain /> })}
        </div>
    }
}

/// The last shot, and of the others the latest hits before any miss.
fn abridged(shots: &[Report], most: usize) -> String {
    let mut kept = shots.to_vec();
    while kept.len() > most {
        let miss = kept[..kept.len() - 1].iter().position(|shot| !shot.is_hit());
        kept.remove(miss.unwrap_or(0));
    }
    let gap = (kept.len() < shots.len()).then(|| "…".to_owned());
    list(gap.into_iter().chain([shots_words(&kept)]))
}

#[component]
fn CurtainPanel(curtain: Curtain) -> impl IntoView {
    let lift = move || {
        curtain.lift();
        focus_board();
    };
    let panel = move |seat| {
        dom::focus_soon(".curtain");
        let label = move || t!("pass-device", name = curtain.name_of(seat));
        view! {
            <section class="curtain" tabindex="-1" aria-label=label>
                <p>{t!("fleets-hidden")}</p>
                <Button primary=true on_press=lift>{move || t!("i-am", name = curtain.name_of(seat))}</Button>
            </section>
        }
    };
    move || curtain.waits_for.get().map(panel)
}
