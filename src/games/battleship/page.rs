use leptos::prelude::*;
use quadrille_engine::Cell;
use quadrille_table::Route;

use super::HeatLegend;
use super::battle::BattleStore;
use super::learning::LearningPanel;
use super::options::{ConfirmShots, HouseRules};
use super::shot_form::ShotForm;
use super::sides::{EnemySide, OwnSide};
use crate::components::ui::Button;
use crate::components::{
    ButtonsPanel, CoachTools, HowToPlay, MessageLine, SettingsPanel, TurnLine, focus_board,
};
use crate::store::Headline;
use crate::words::{controller_name, seat_name, t};

#[component]
pub fn BattleshipPage() -> impl IntoView {
    let battle = BattleStore::new();
    let BattleStore { store, coach, placing, learning, .. } = battle;
    let can_fire = Memo::new(move |_| battle.can_fire());

    // A narrow screen has room for one large grid, and a whole fleet may still be rearranged.
    let has_turned_to_enemy = RwSignal::new(false);
    let arrangement = Memo::new(move |_| (placing.draft.get(), placing.held()));
    Effect::watch(move || arrangement.get(), move |_, _, _| has_turned_to_enemy.set(false), false);
    let faces_home = Memo::new(move |_| {
        store.table().hider().is_some() && !(has_turned_to_enemy.get() && can_fire.get())
    });

    let to_battle = move || {
        has_turned_to_enemy.set(true);
        focus_board();
    };
    let is_aiming = move || {
        battle.is_salvo()
            && can_fire.get()
            && (!faces_home.get() || !store.table().aimed().is_empty())
    };
    let take_typed = move |cells: Vec<Cell>| battle.take_typed(&cells);
    let fire_salvo = move || {
        if can_fire.get() {
            battle.fire_salvo();
        }
    };
    view! {
        <div
            class="play battle"
            class:facing-home=faces_home
            class:facing-enemy=move || !faces_home.get()
            class:placing=move || battle.is_placing()
        >
            <TurnLine store prompt=move || prompt(battle)>
                <Show when=move || battle.is_placing() && store.table().people() == 2>
                    <Button class="primary" on_press=move || battle.finish_placing()>{t!("done")}</Button>
                </Show>
                <Show when=move || faces_home.get() && can_fire.get()>
                    <Button class="primary narrow-only" on_press=to_battle>{t!("to-battle")}</Button>
                </Show>
                <Show when=is_aiming>
                    <Button class="primary" on_press=fire_salvo>{t!("fire-salvo")}</Button>
                </Show>
            </TurnLine>
            <OwnSide battle is_wanted=faces_home on_touch=move || has_turned_to_enemy.set(false) />
            <EnemySide battle is_wanted=move || !faces_home.get() on_touch=move || has_turned_to_enemy.set(true) />
            <div class="controls">
                <MessageLine />
                <ButtonsPanel store />
                <CoachTools store coach />
                <Show when=move || coach.shows_view.get()>
                    <HeatLegend words=t!("legend-battle") />
                </Show>
                <ShotForm
                    on_cells=take_typed
                    most=move || store.table().turn_length()
                    only_aims=move || battle.is_salvo()
                    on_fire=fire_salvo
                />
            </div>
            <SettingsPanel store on_change=move |setting| battle.change(setting)>
                <HouseRules battle />
                <LearningPanel learning />
                <HowToPlay game=store.game />
                <ConfirmShots />
                <p><a href=Route::NewChallenge.href()>{t!("challenge-by-link")}</a></p>
            </SettingsPanel>
        </div>
    }
}

fn prompt(battle: BattleStore) -> Headline {
    let table = battle.store.table();
    let Some(turn) = table.turn() else { return Headline::default() };
    let (to_do, is_shared) = (battle.placing.still_to_do(), table.people() == 2);
    let (title, detail) = match (battle.curtain.waits_for.get(), table.hider(), to_do) {
        (Some(seat), ..) => (t!("pass-to", seat = seat_name(seat)), t!("fleets-hidden")),
        (None, Some(seat), to_do) if is_shared => (
            t!("seat-place-ships", seat = seat_name(seat)),
            to_do.unwrap_or_else(|| t!("press-done")),
        ),
        (None, Some(_), Some(to_do)) => (t!("place-your-fleet"), to_do),
        _ if !table.is_persons_turn() => {
            (t!("is-aiming", player = controller_name(table.players()[turn])), String::new())
        }
        _ if is_shared => (t!("seats-turn", seat = seat_name(turn)), t!("fire-at-enemy")),
        (None, Some(_), None) => (t!("your-turn"), t!("first-shot-starts")),
        (None, None, _) => (t!("your-turn"), t!("fire-at-enemy")),
    };
    if battle.is_salvo() && battle.can_fire() {
        return Headline::new(
            title,
            t!("salvo-progress", aimed = table.aimed().len(), shots = table.turn_length()),
        );
    }
    Headline::new(title, detail)
}
