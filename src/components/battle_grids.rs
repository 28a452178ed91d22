//! The two sides of a game of Battleship, each a grid with its fleet list and latest shot.

use leptos::prelude::*;
use quadrille_engine::Seat;
use quadrille_engine::battleship::{Chart, ShipKind};

use super::BattleshipFleet;
use super::controls::{Button, live_paragraph, paragraph};
use super::sea::{ENEMY, OWN, Scene, Sea};
use super::turn_line::focus_board;
use crate::browser::dom;
use crate::reactive::{afresh, effect, memo, nothing, redrawn, text, when};
use crate::store::commentary::{self, seat_name};
use crate::store::{Annotations, Battle, Coach};

pub(crate) fn sunk_in(chart: &Chart) -> Vec<ShipKind> {
    chart.reports.iter().filter_map(|report| report.sunk()).collect()
}

fn scene(battle: Battle, owner: Seat, annotations: Annotations) -> Scene {
    Scene {
        chart: std::mem::take(&mut battle.charts()[owner]),
        apart: !battle.placing.touching.get(),
        latest: if battle.is_salvo() { battle.latest_shots(owner.other()).len() } else { 1 },
        aimed: if owner == battle.near() { Vec::new() } else { battle.aimed.get() },
        annotations,
    }
}

/// The wanted side is the one to act on next: it is large on a phone, and takes the focus.
fn side_class(side: &'static str, is_wanted: Signal<bool>) -> Signal<String> {
    text(move || format!("side {side} {}", if is_wanted.get() { "wanted" } else { "aside" }))
}

fn heading(battle: Battle, name: &'static str, owner: Signal<Seat>) -> AnyView {
    let words = text(move || match battle.store.table().people() {
        1 => name.to_owned(),
        _ => format!("{}’s waters", seat_name(owner.get())),
    });
    view! { <h2>{words}</h2> }.into_any()
}

fn latest_shot(battle: Battle, shooter: Signal<Seat>) -> AnyView {
    let words = text(move || {
        let who = match battle.store.table().only_person() {
            Some(person) if person == shooter.get() => "You",
            Some(_) => "Computer",
            None => seat_name(shooter.get()),
        };
        match &battle.latest_shots(shooter.get())[..] {
            [] => String::new(),
            shots => format!("{who}: {}", commentary::shots(shots)),
        }
    });
    live_paragraph("latest-shot", words)
}

#[component]
pub(crate) fn OwnSide(
    battle: Battle,
    coach: Coach,
    is_wanted: Signal<bool>,
    on_touch: Callback<()>,
) -> impl IntoView {
    let (placing, owner) = (battle.placing, memo(move || battle.near()));
    let scene = memo(move || scene(battle, owner.get(), coach.beliefs()));
    let (is_placing, curtain) = (memo(move || battle.is_placing()), memo(move || battle.curtain()));
    let on_choose = Callback::new(move |cell| {
        if is_placing.get() {
            placing.choose(cell);
        }
    });
    // A fresh grid for each holder, or its focus would show where the last one put a ship.
    let grid = afresh(text(move || curtain.get().map_or("", seat_name).to_owned()), move || {
        let refused = placing.refused.cell();
        view! { <Sea name=OWN scene on_choose ready=is_placing refused on_aim=on_touch placing /> }
            .into_any()
    });
    effect(move || {
        if curtain.get().is_some() {
            dom::focus_soon(".curtain");
        }
    });
    let last_fleet = Signal::derive(move || battle.store.table().last_fleet(owner.get()));
    let sunk = memo(move || sunk_in(&scene.read().chart));
    view! {
        <div class=side_class("own", is_wanted)>
            {heading(battle, OWN, owner)}
            <div class="waters">{grid} {redrawn(move || curtain.get().map_or_else(nothing, |seat| curtain_for(battle, seat)))}</div>
            <div class="side-notes">
                {when(move || is_placing.get(), move || view! { <BattleshipFleet name="Your fleet" placing last_fleet /> }.into_any())}
                {when(move || !is_placing.get(), move || view! { <BattleshipFleet name="Your fleet" sunk /> }.into_any())}
                {latest_shot(battle, memo(move || owner.get().other()))}
            </div>
        </div>
    }
}

fn curtain_for(battle: Battle, seat: Seat) -> AnyView {
    let lift = move || {
        battle.lift_curtain();
        focus_board();
    };
    view! {
        <section class="curtain" tabindex="-1" aria-label=format!("Pass the device to {}", seat_name(seat))>
            {paragraph("", "Both fleets are hidden.")}
            <Button label=format!("I am {}", seat_name(seat)) class="primary" on_press=lift />
        </section>
    }
    .into_any()
}

#[component]
pub(crate) fn EnemySide(
    battle: Battle,
    coach: Coach,
    is_wanted: Signal<bool>,
    on_touch: Callback<()>,
) -> impl IntoView {
    let (store, owner) = (battle.store, memo(move || battle.near().other()));
    let scene = memo(move || scene(battle, owner.get(), coach.annotations()));
    let on_choose = Callback::new(move |cell| {
        if battle.can_fire() {
            on_touch.run(());
        }
        battle.choose(cell);
    });
    // A salvo is open to change until it is fired, so it needs no second tap.
    let confirms = memo(move || store.suite.settings.read().confirm_shots && !battle.is_salvo());
    let ready = memo(move || battle.can_fire());
    view! {
        <div class=side_class("enemy", is_wanted)>
            {heading(battle, ENEMY, owner)}
            <div class="waters">
                <Sea name=ENEMY scene on_choose ready refused=store.refused.cell() confirms on_aim=on_touch />
            </div>
            <div class="side-notes">
                <BattleshipFleet name="Enemy fleet" sunk=memo(move || sunk_in(&scene.read().chart)) />
                {latest_shot(battle, memo(move || owner.get().other()))}
            </div>
        </div>
    }
}
