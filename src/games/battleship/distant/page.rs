use leptos::prelude::*;
use quadrille_distant::Invitation;
use quadrille_engine::{Cell, Seat};

use super::store::DistantBattle;
use crate::components::distant::{DistantControls, DistantPanel, DistantTurnLine, InvitationCard};
use crate::components::focus_board;
use crate::components::ui::Button;
use crate::games::battleship::options::ConfirmShots;
use crate::games::battleship::shot_form::ShotForm;
use crate::games::battleship::side::Side;
use crate::games::battleship::{BattleshipFleet, RULE_PICTURES, Sea, Waters, differences};
use crate::store::Headline;
use crate::words::{list, t};

#[component]
pub fn DistantBattlePage(invitation: Invitation) -> impl IntoView {
    let store = DistantBattle::new(invitation);
    let DistantBattle { game, placing, guns, is_placing, can_fire, .. } = store;
    let done = move || {
        store.hide_fleet();
        focus_board();
    };
    let take_typed = move |cells: Vec<Cell>| store.allows_fire() && guns.take_typed(&cells);
    let fire_salvo = move || {
        if store.allows_fire() {
            guns.fire_salvo();
        }
    };
    let is_in_battle =
        move || game.seat.get().is_some() && !is_placing.get() && !game.series().round.is_over();
    view! {
        <InvitationCard game />
        <div
            class="play table battle distant"
            class:own-grid-large=is_placing
            class:enemy-grid-large=move || !is_placing.get()
            class:placing=is_placing
            class:salvo=guns.is_salvo
        >
            <DistantTurnLine game prompt=move || prompt(store)>
                <Show when=move || is_placing.get()>
                    <Button primary=move || placing.is_complete() on_press=done>{t!("done")}</Button>
                </Show>
                <Show when=move || guns.is_salvo.get() && can_fire.get()>
                    <Button primary=true on_press=fire_salvo>{t!("fire-salvo")}</Button>
                </Show>
            </DistantTurnLine>
            <Sides store />
            <DistantControls game>
                <Show when=is_in_battle>
                    <ShotForm
                        on_cells=take_typed
                        most=guns.turn_length
                        only_aims=guns.is_salvo
                        on_fire=fire_salvo
                    />
                </Show>
            </DistantControls>
            <DistantPanel game rule_pictures=RULE_PICTURES options=ConfirmShots />
        </div>
    }
}

#[component]
fn Sides(store: DistantBattle) -> impl IntoView {
    let DistantBattle { game, placing, near_seat, is_placing, own_scene, enemy_scene, .. } = store;
    let far_seat = move || near_seat.get().other();
    let owner = move |seat| game.seat.get().is_none().then(|| game.name(seat));
    let latest = move |owner: Seat| {
        (game.name(owner.other()), store.battle.read().latest_reports(owner).to_vec())
    };
    let roll = move || view! { <BattleshipFleet name=t!("own-fleet") sunk=move || own_scene.read().sunk() /> };
    let own_fleet = move || {
        view! {
            <Show when=move || is_placing.get() fallback=roll>
                <BattleshipFleet name=t!("own-fleet") placing />
            </Show>
        }
    };
    let enemy_fleet = move || view! { <BattleshipFleet name=t!("enemy-fleet") sunk=move || enemy_scene.read().sunk() /> };
    let place = move |cell| {
        if is_placing.get() {
            placing.choose(cell);
        }
    };
    view! {
        <Side
            waters=Waters::Own
            is_active=is_placing
            owner=move || owner(near_seat.get())
            fleet=own_fleet
            latest=move || latest(near_seat.get())
        >
            <Sea
                waters=Waters::Own
                scene=own_scene
                on_choose=place
                readonly=move || !is_placing.get()
                refused=placing.refused.cell()
                placing
            />
        </Side>
        <Side
            waters=Waters::Enemy
            is_active=move || !is_placing.get()
            owner=move || owner(far_seat())
            fleet=enemy_fleet
            latest=move || latest(far_seat())
        >
            <Sea
                waters=Waters::Enemy
                scene=enemy_scene
                on_choose=move |cell| store.choose(cell)
                readonly=move || !store.can_fire.get()
                refused=game.refused.cell()
                confirms=move || game.app.settings.read().confirm_shots && !store.guns.is_salvo.get()
            />
        </Side>
    }
}

fn prompt(store: DistantBattle) -> Headline {
    let DistantBattle { game, placing, guns, .. } = store;
    let battle = store.battle.read();
    let house_rules =
        differences(game.invitation.rules).map(|rules| t!("house-rules", rules = rules));
    let (title, detail) = if store.lacks_fleet() {
        (t!("distant-fleet-elsewhere"), Some(t!("distant-fleet-elsewhere-detail")))
    } else if store.is_placing.get() {
        let has_begun = placing.draft.get().ships().next().is_some();
        let to_do = house_rules.filter(|_| !has_begun).or(placing.still_to_do());
        (t!("place-your-fleet"), to_do.or_else(|| Some(t!("press-done"))))
    } else if let Some(seat) = Seat::BOTH.into_iter().find(|&seat| !battle.has_committed(seat)) {
        (t!("distant-is-placing", name = game.name(seat)), house_rules)
    } else if store.can_fire.get() {
        let progress = guns.is_salvo.get().then(|| guns.salvo_progress());
        (t!("your-turn"), progress.or_else(|| Some(t!("fire-at-enemy"))))
    } else if battle.unanswered().is_empty() {
        (t!("seats-turn", name = game.name(battle.shooter())), house_rules)
    } else {
        let cells = list(battle.unanswered().iter().map(Cell::to_string));
        let name = game.name(battle.shooter().other());
        (t!("distant-fired-at", cells = cells), Some(t!("distant-awaits-report", name = name)))
    };
    Headline::new(title, detail.unwrap_or_default())
}
