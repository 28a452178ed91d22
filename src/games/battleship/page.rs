use leptos::prelude::*;
use quadrille_engine::Cell;
use quadrille_table::{Route, Setting};

use super::battle::BattleStore;
use super::learning::LearningPanel;
use super::options::{ConfirmShots, HouseRules};
use super::shot_form::ShotForm;
use super::sides::{EnemySide, OwnSide};
use super::{HeatLegend, RULE_PICTURES, differences};
use crate::components::ui::{Button, Fold};
use crate::components::{
    ButtonsPanel, CoachTools, HereOrApart, HowToPlay, MessageLine, SettingsPanel, TurnLine,
    focus_board,
};
use crate::store::{Headline, RuleChoice};
use crate::words::t;

#[component]
pub fn BattleshipPage() -> impl IntoView {
    let battle = BattleStore::new();
    let BattleStore { store, coach, placing, learning, .. } = battle;
    let can_fire = Memo::new(move |_| battle.can_fire());

    // A narrow screen has room for one large grid, and a whole fleet may still be rearranged.
    let has_turned_to_enemy = RwSignal::new(false);
    let arrangement = Memo::new(move |_| (placing.draft.get(), placing.held()));
    Effect::watch(move || arrangement.get(), move |_, _, _| has_turned_to_enemy.set(false), false);
    let shows_own_grid = Memo::new(move |_| {
        store.table().hider().is_some() && !(has_turned_to_enemy.get() && can_fire.get())
    });

    let to_battle = move || {
        has_turned_to_enemy.set(true);
        focus_board();
    };
    let is_aiming = move || {
        battle.is_salvo()
            && can_fire.get()
            && (!shows_own_grid.get() || !store.table().aimed().is_empty())
    };
    let is_complete = move || placing.is_complete();
    let take_typed = move |cells: Vec<Cell>| battle.take_typed(&cells);
    let fire_salvo = move || {
        if can_fire.get() {
            battle.guns.fire_salvo();
        }
    };
    let on_change = Callback::new(move |variant| battle.change(Setting::Variant(variant)));
    let rules = RuleChoice { on_change, ..RuleChoice::at_table(store) };
    view! {
        <div
            class="play table battle"
            class:own-grid-large=shows_own_grid
            class:enemy-grid-large=move || !shows_own_grid.get()
            class:placing=move || battle.is_placing()
            class:salvo=move || battle.is_salvo()
        >
            <TurnLine store prompt=move || prompt(battle)>
                <Show when=move || battle.is_placing() && store.table().people() == 2>
                    <Button primary=is_complete on_press=move || battle.finish_placing()>
                        {t!("done")}
                    </Button>
                </Show>
                <Show when=move || shows_own_grid.get() && can_fire.get()>
                    <Button primary=true class="narrow-only" on_press=to_battle>
                        {t!("to-battle")}
                    </Button>
                </Show>
                <Show when=is_aiming>
                    <Button primary=true on_press=fire_salvo>{t!("fire-salvo")}</Button>
                </Show>
            </TurnLine>
            <OwnSide battle is_active=shows_own_grid on_touch=move || has_turned_to_enemy.set(false) />
            <EnemySide
                battle
                is_active=move || !shows_own_grid.get()
                on_touch=move || has_turned_to_enemy.set(true)
            />
            <div class="controls" class:offers-way-back=move || store.table().can_take_back()>
                <MessageLine idle=move || view! { <HereOrApart store><Aside battle /></HereOrApart> } />
                <div class="tools">
                    <Show when=move || !battle.is_arranging.get()>
                        <CoachTools store coach />
                        <Show when=move || store.table().outcome().is_none()>
                            <ShotForm
                                on_cells=take_typed
                                most=move || store.table().turn_length()
                                only_aims=move || battle.is_salvo()
                                on_fire=fire_salvo
                            />
                        </Show>
                    </Show>
                    <ButtonsPanel store />
                </div>
            </div>
            <SettingsPanel store on_change=move |setting| battle.change(setting)>
                <HowToPlay game=store.game pictures=RULE_PICTURES />
                <Fold title=t!("rules")>
                    <HouseRules rules />
                </Fold>
                <LearningPanel learning />
                <Fold title=t!("more")>
                    <ConfirmShots />
                    <p><a href=Route::NewChallenge.href()>{t!("challenge-by-link")}</a></p>
                </Fold>
            </SettingsPanel>
        </div>
    }
}

/// What the message line shows while there is no message: the view's legend, or any house rules.
#[component]
fn Aside(battle: BattleStore) -> impl IntoView {
    let BattleStore { store, coach, shows_all_chances, is_arranging, .. } = battle;
    let house_rules = move || {
        let rules = move || Some(t!("house-rules", rules = differences(store.table().variant())?));
        view! { <p class="legend">{rules}</p> }
    };
    view! {
        <Show when=move || coach.shows_view.get() && !is_arranging.get() fallback=house_rules>
            <HeatLegend words=t!("legend-battle") shows_all_chances />
        </Show>
    }
}

fn prompt(battle: BattleStore) -> Headline {
    let (table, names) = (battle.store.table(), battle.store.names.read());
    let Some(turn) = table.turn() else { return Headline::default() };
    let (to_do, is_shared) = (battle.placing.still_to_do(), table.people() == 2);
    let (title, detail) = match (battle.curtain.waits_for.get(), table.hider(), to_do) {
        (Some(seat), ..) => {
            (t!("pass-to", name = battle.curtain.name_of(seat)), t!("fleets-hidden"))
        }
        (None, Some(seat), to_do) if is_shared => (
            t!("seat-place-ships", name = names.of(seat)),
            to_do.unwrap_or_else(|| t!("press-done")),
        ),
        (None, Some(_), Some(to_do)) => (t!("place-your-fleet"), to_do),
        _ if !table.is_persons_turn() => (t!("is-aiming", name = names.of(turn)), String::new()),
        _ if is_shared => (t!("seats-turn", name = names.of(turn)), t!("fire-at-enemy")),
        (None, Some(_), None) => (t!("your-turn"), t!("first-shot-starts")),
        (None, None, _) => (t!("your-turn"), t!("fire-at-enemy")),
    };
    if battle.is_salvo() && battle.can_fire() {
        return Headline::new(title, battle.guns.salvo_progress());
    }
    Headline::new(title, detail)
}
