//! Battleship at this device's table.

mod store;

use leptos::prelude::*;
use quadrille_table::Table;

use self::store::TableBattle;
use super::learning::LearningPanel;
use super::options::HouseRules;
use super::page::BattlePage;
use super::{HeatLegend, house_rules, rule_words, usual_rules};
use crate::components::{HintButton, RulesFold};
use crate::store::{Headline, RuleChoice};
use crate::words::{explain, t};

#[component]
pub fn BattleshipPage() -> impl IntoView {
    let at_table = TableBattle::new();
    let TableBattle { store, battle, coach, learning, is_arranging, .. } = at_table;
    let on_done = move || match store.update(Table::finish_hiding) {
        Ok(()) => store.app.announcer.forget_all(),
        Err(fault) => battle.placing.feedback.refuse(None, explain(&fault.why())),
    };
    let aside = move || {
        let rules = move || {
            let unusual =
                Some(store.table().variant()).filter(|&it| house_rules(it) != usual_rules());
            Some(t!("house-rules", rules = rule_words(unusual?)?))
        };
        view! { <p class="legend">{rules}</p> }
    };
    let shows_odds =
        move || store.shows_view.get() && !is_arranging.get() && store.table().outcome().is_none();
    let legend = move || {
        view! {
            <Show when=shows_odds>
                <HeatLegend
                    words=t!("legend-battle")
                    shows_all_chances=battle.shows_all_chances
                    is_estimated=move || battle.enemy_scene.read().is_estimated()
                />
            </Show>
        }
    };
    let tools =
        move || view! { <Show when=move || !is_arranging.get()><HintButton coach /></Show> };
    let folds = move || {
        view! {
            <RulesFold store title=t!("rules") differences=rule_words>
                <HouseRules rules=RuleChoice::at_table(store) />
            </RulesFold>
            <LearningPanel learning />
        }
    };
    let prompt = move || prompt(at_table);
    view! { <BattlePage store battle on_done legend prompt aside tools folds /> }
}

fn prompt(TableBattle { store, battle, curtain, .. }: TableBattle) -> Headline {
    let (table, names) = (store.table(), store.names.read());
    let Some(turn) = table.turn() else { return Headline::default() };
    let (to_do, is_shared) = (battle.placing.still_to_do(), table.people() == 2);
    let advice = if table.moves_by(turn) == 0 { t!("fire-at-enemy") } else { String::new() };
    let (title, detail) = match (curtain.waits_for.get(), table.hider(), to_do) {
        (Some(seat), ..) => (t!("pass-to", name = curtain.name_of(seat)), String::new()),
        (None, Some(seat), to_do) if is_shared => (
            t!("seat-place-ships", name = names.of(seat)),
            to_do.unwrap_or_else(|| t!("press-done")),
        ),
        (None, Some(_), Some(to_do)) => (t!("place-your-fleet"), to_do),
        _ if !table.is_persons_turn() => (t!("is-aiming", name = names.of(turn)), String::new()),
        _ if is_shared => (t!("seats-turn", name = names.of(turn)), advice),
        _ => (t!("your-turn"), advice),
    };
    Headline::new(title, battle.guns.salvo_progress().unwrap_or(detail))
}
