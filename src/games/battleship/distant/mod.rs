//! Battleship with a distant friend, whose fleet this device does not know.

mod store;

use leptos::prelude::*;
use quadrille_distant::Invitation;
use quadrille_engine::Seat;

use self::store::{battle_in, battle_store, hide_fleet};
use super::commentary::{BattleCommentary, cell_name};
use super::page::{BattlePage, BattleStore};
use super::rule_words;
use crate::components::focus_board;
use crate::store::Headline;
use crate::store::distant::DistantGame;
use crate::words::{list, t};

#[component]
pub fn DistantBattlePage(invitation: Invitation) -> impl IntoView {
    let store = DistantGame::new(invitation, &BattleCommentary);
    let battle = battle_store(store);
    let on_done = move || {
        hide_fleet(store, battle.placing);
        focus_board();
    };
    view! { <BattlePage store battle on_done prompt=move || prompt(store, battle) /> }
}

fn prompt(game: DistantGame, BattleStore { placing, guns, phase, .. }: BattleStore) -> Headline {
    let series = game.series();
    let battle = battle_in(&series);
    let house_rules = rule_words(game.rules).map(|rules| t!("house-rules", rules = rules));
    // A fleet that was hidden in another browser can be answered for only there.
    let lacks_fleet = game.seat.get().is_some_and(|you| battle.has_committed(you))
        && !series.round.is_over()
        && game.correspondence().own_fleet(&series).is_none();
    let (title, detail) = if lacks_fleet {
        (t!("distant-fleet-elsewhere"), Some(t!("distant-fleet-elsewhere-detail")))
    } else if phase.get().is_placing {
        let has_begun = placing.draft.get().ships().next().is_some();
        let to_do = house_rules.filter(|_| !has_begun).or(placing.still_to_do());
        (t!("place-your-fleet"), to_do.or_else(|| Some(t!("press-done"))))
    } else if let Some(seat) = Seat::BOTH.into_iter().find(|&seat| !battle.has_committed(seat)) {
        (t!("distant-is-placing", name = game.name(seat)), house_rules)
    } else if guns.can_fire.get() {
        let advice = (series.round.moves_by(battle.shooter()) == 0).then(|| t!("fire-at-enemy"));
        (t!("your-turn"), guns.salvo_progress().or(advice))
    } else if battle.unanswered().is_empty() {
        (t!("seats-turn", name = game.name(battle.shooter())), house_rules)
    } else {
        let cells = list(battle.unanswered().iter().copied().map(cell_name));
        let name = game.name(battle.shooter().other());
        (t!("distant-fired-at", cells = cells), Some(t!("distant-awaits-report", name = name)))
    };
    Headline::new(title, detail.unwrap_or_default())
}
