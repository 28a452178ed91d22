use leptos::prelude::*;
use quadrille_table::{GameId, Route, counted};

use super::how_to_play;
use crate::components::battle_grids::{EnemySide, OwnSide};
use crate::components::battle_options::{ConfirmShots, HouseRules, Learning};
use crate::components::coach_tools::CoachTools;
use crate::components::controls::{Button, link};
use crate::components::messages::MessageLine;
use crate::components::shot_form::ShotForm;
use crate::components::turn_line::{SpeedControl, TurnLine, focus_board};
use crate::components::{ButtonsPanel, Legend, SettingsPanel};
use crate::opening::step;
use crate::reactive::{effect, memo, text, when};
use crate::store::commentary::seat_name;
use crate::store::{Battle, Coach};

const LEGEND: &str = "Each number is a cell’s chance of holding a ship, in percent. Enemy waters show the exact odds, \
    taking all layouts to be equally likely. Your waters show what Clever believes, with all it has learnt of you.";

pub(crate) fn page() -> AnyView {
    let battle = Battle::new();
    let store = battle.store;
    let coach = Coach::new(
        store,
        memo(
            move || if store.table().people() == 0 { Some(battle.near()) } else { battle.viewer() },
        ),
    );
    // A narrow screen has room for one large grid, and a whole fleet may still be rearranged.
    let has_turned_to_enemy = RwSignal::new(false);
    let can_fire = memo(move || battle.can_fire());
    let is_placing = memo(move || battle.is_placing());
    effect(move || {
        battle.placing.draft.read();
        battle.placing.hand.track();
        has_turned_to_enemy.set(false);
    });
    let faces_home = memo(move || {
        let table = store.table();
        table.placer().is_some() && !(has_turned_to_enemy.get() && can_fire.get())
    });
    let turn_to = move |enemy: bool| Callback::new(move |()| has_turned_to_enemy.set(enemy));
    let class = text(move || {
        let facing = if faces_home.get() { "facing-home" } else { "facing-enemy" };
        format!("play battle {facing} {}", if is_placing.get() { "placing" } else { "" })
    });
    let words = memo(move || prompt(battle));
    let action = move |label: &'static str, class, on_press: Callback<()>| {
        view! { <Button label class on_press /> }.into_any()
    };
    let to_battle = Callback::new(move |()| {
        has_turned_to_enemy.set(true);
        focus_board();
    });
    let (finish_placing, fire_salvo) = (
        Callback::new(move |()| battle.finish_placing()),
        Callback::new(move |()| battle.fire_salvo()),
    );
    let is_aiming = move || {
        battle.is_salvo()
            && can_fire.get()
            && (!faces_home.get() || !battle.aimed.read().is_empty())
    };
    view! {
        <div class=class>
            {step(move || view! {
                <TurnLine store headline=text(move || words.get().0) detail=text(move || words.get().1)>
                    {when(move || is_placing.get() && store.table().people() == 2, move || action("Done", "primary", finish_placing))}
                    {when(move || faces_home.get() && can_fire.get(), move || action("To battle", "primary narrow-only", to_battle))}
                    {when(is_aiming, move || action("Fire salvo", "primary", fire_salvo))}
                </TurnLine>
            }.into_any())}
            {step(move || view! { <OwnSide battle coach is_wanted=faces_home on_touch=turn_to(false) /> }.into_any())}
            {step(move || view! { <EnemySide battle coach is_wanted=memo(move || !faces_home.get()) on_touch=turn_to(true) /> }.into_any())}
            {step(move || view! {
                <div class="controls">
                    <MessageLine />
                    <ButtonsPanel store />
                    <CoachTools store coach />
                    {when(move || coach.shows_view.get(), || view! { <Legend heat=true words=LEGEND /> }.into_any())}
                    <ShotForm
                        on_cells=Callback::new(move |cells| battle.take_typed(cells))
                        most=memo(move || store.table().cells_per_turn())
                        verb=text(move || if battle.is_salvo() { "Aim" } else { "Fire" }.to_owned())
                    />
                </div>
            }.into_any())}
            <SettingsPanel store on_change=Callback::new(move |setting| battle.change(setting))>
                <SpeedControl store />
                <HouseRules battle />
                <Learning battle />
                {how_to_play(GameId::Battleship)}
                <ConfirmShots />
                <p>{link("", &Route::NewChallenge, "Challenge a friend by link")}</p>
            </SettingsPanel>
        </div>
    }
    .into_any()
}

/// The headline and the detail of the turn line.
fn prompt(battle: Battle) -> (String, String) {
    let table = battle.store.table();
    let Some(seat) = table.placer().or(table.turn()) else { return Default::default() };
    let (name, is_shared) = (seat_name(seat), table.people() == 2);
    let (headline, detail) = match (battle.curtain(), table.placer(), battle.placing.still_to_do())
    {
        (Some(_), ..) => (format!("Pass to {name}"), "Both fleets are hidden.".into()),
        (None, Some(_), to_do) if is_shared => {
            (format!("{name}: place ships"), to_do.unwrap_or("Press Done to hide them.".into()))
        }
        (None, Some(_), Some(to_do)) => ("Place your fleet".into(), to_do),
        _ if !table.is_persons_turn() => (
            format!("{} is aiming…", table.players()[table.turn().unwrap_or(seat)].name()),
            String::new(),
        ),
        _ if is_shared => (format!("{name}’s turn"), "Fire at the enemy’s grid.".into()),
        (None, Some(_), None) => ("Your turn".into(), "Your first shot starts the game.".into()),
        _ => ("Your turn".into(), "Fire at the enemy’s grid.".into()),
    };
    if battle.is_salvo() && battle.can_fire() {
        return (
            headline,
            format!(
                "{} of {} aimed.",
                battle.aimed.read().len(),
                counted(table.cells_per_turn(), "shot")
            ),
        );
    }
    (headline, detail)
}
