use leptos::prelude::*;
use quadrille_distant::{Battle, Command, Objection, Series};
use quadrille_engine::battleship::{Draft, Turns};
use quadrille_engine::{Cell, Seat};

use crate::games::battleship::guns::{Guns, Input};
use crate::games::battleship::page::{BattleStore, Phase};
use crate::games::battleship::shot_check::ShotCheck;
use crate::games::battleship::{LastFleet, Placing, Scene, house_rules};
use crate::store::LiveGame;
use crate::store::distant::DistantGame;
use crate::words::{explain, t};

pub fn battle_in(series: &Series) -> &Battle {
    series.round.battle().expect("it is Battleship")
}

pub fn battle_store(game: DistantGame) -> BattleStore {
    let battle = Memo::new(move |_| battle_in(&game.series()).clone());
    let near_seat = Memo::new(move |_| game.seat.get().unwrap_or_default());
    let is_placing =
        Memo::new(move |_| game.is_your_turn() && !battle.read().has_committed(near_seat.get()));
    let placing = placing(game);
    Effect::watch(move || is_placing.get(), move |_, _, _| placing.start_over(), false);
    let can_fire =
        Memo::new(move |_| game.is_your_turn() && battle.read().may_fire(near_seat.get()));
    // The seat may have fired from another browser since these were aimed.
    let aimed = Memo::new(move |_| {
        let chart = battle.read().chart(near_seat.get().other());
        let mut aimed = game.correspondence().aimed().to_vec();
        aimed.retain(|&cell| can_fire.get() && chart.report_at(cell).is_none());
        aimed.truncate(battle.read().turn_length());
        aimed
    });

    let own_scene = Memo::new(move |_| {
        let mut scene = scene(&battle.read(), near_seat.get());
        if let Some(fleet) = game.correspondence().own_fleet(&game.series()) {
            scene.chart.ships = fleet.ships().to_vec();
        } else if is_placing.get() {
            scene.chart.ships = placing.draft.get().ships().collect();
        }
        scene
    });
    let enemy_scene = Memo::new(move |_| {
        let mut scene = scene(&battle.read(), near_seat.get().other());
        scene.aimed.extend(aimed.get());
        scene
    });
    let on_untimely = move |_: (Vec<Cell>, Input)| {
        // As at the table, a first shot settles the fleet.
        if is_placing.get() {
            hide_fleet(game, placing);
        }
        if !(can_fire.get() || is_placing.get() || game.series().round.is_over()) {
            if game.seat.get().is_some() && !battle.read().has_begun() {
                game.feedback.refuse(None, t!("objection-other-secret"));
            } else {
                game.refuse(None, Objection::OutOfTurn);
            }
        }
        can_fire.get()
    };
    let guns = Guns {
        check: ShotCheck::new(enemy_scene, game.feedback),
        feedback: game.feedback,
        can_fire,
        on_untimely: Callback::new(on_untimely),
        is_salvo: (house_rules(game.rules).turns == Turns::Salvo).into(),
        turn_length: Signal::derive(move || battle.read().turn_length()),
        aimed: aimed.into(),
        on_aim: Callback::new(move |cells| game.run(Command::Aim(cells))),
        on_fire: Callback::new(move |cells: Vec<Cell>| game.play_turn(&cells)),
    };
    let phase = Memo::new(move |_| {
        let is_placing = is_placing.get();
        let takes_typed_shots =
            game.seat.get().is_some() && !is_placing && !game.series().round.is_over();
        Phase { is_hiding: is_placing, is_placing, needs_done: is_placing, takes_typed_shots }
    });
    BattleStore {
        placing,
        guns,
        phase,
        near_seat,
        own_scene,
        enemy_scene,
        shows_all_chances: RwSignal::new(false),
        curtain: None,
    }
}

pub fn hide_fleet(game: DistantGame, placing: Placing) {
    match placing.draft.get().finish_under(placing.rules.get()) {
        Ok(fleet) => {
            game.app.announcer.forget_all();
            game.run(Command::Hide(fleet));
        }
        Err(fault) => {
            game.feedback.refuse(None, t!("objection-own-secret", reason = explain(&fault.why())));
        }
    }
}

fn placing(game: DistantGame) -> Placing {
    // One that was never hidden may be left from a game with other ships.
    let draft = Memo::new(move |_| game.rules.trim_secret(game.correspondence().draft()));
    let arrange = move |draft: Draft| game.run(Command::Arrange(draft));
    let last_fleet = move || game.correspondence().last_fleet();
    let last_fleet = LastFleet {
        exists: Signal::derive(move || game.rules.is_whole(last_fleet())),
        restore: Callback::new(move |()| arrange(last_fleet())),
    };
    Placing::new(draft.into(), house_rules(game.rules).into(), Callback::new(arrange), last_fleet)
}

/// A seat's waters as anyone may see them. Shots that have had no answer yet show as aimed.
fn scene(battle: &Battle, owner: Seat) -> Scene {
    let is_under_fire = battle.shooter() != owner;
    let latest = battle.latest_reports(owner).len();
    Scene {
        latest,
        latest_turn: latest,
        aimed: battle.unanswered().iter().copied().filter(|_| is_under_fire).collect(),
        ..Scene::new(battle.chart(owner), battle.rules())
    }
}
