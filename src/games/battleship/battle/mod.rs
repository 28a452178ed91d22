//! Battleship on top of the game store: what the viewer may see and do.

mod firing;

use leptos::prelude::*;
use quadrille_engine::battleship::{BATTLESHIP, Chart, Report, Turns};
use quadrille_engine::protocol::{Ask, Belief};
use quadrille_engine::{BySeat, Cell, Game, Position, Record, Seat};
use quadrille_table::{Setting, Table};

use super::commentary::BattleCommentary;
use super::curtain::Curtain;
use super::guns::Guns;
use super::learning::Learning;
use super::shot_check::ShotCheck;
use super::{LastFleet, Placing, Scene, house_rules, reports_of};
use crate::store::{Annotations, Coach, EngineQuery, GameStore};
use crate::words::explain;

#[derive(Clone, Copy)]
pub struct BattleStore {
    pub store: GameStore,
    pub curtain: Curtain,
    pub placing: Placing,
    pub coach: Coach,
    pub learning: Learning,
    /// Someone has yet to finish hiding a fleet, so nobody can fire.
    pub is_arranging: Memo<bool>,
    pub shows_all_chances: RwSignal<bool>,
    /// The seat whose grid is `Your waters`.
    pub near_seat: Memo<Seat>,
    pub own_scene: Memo<Scene>,
    pub enemy_scene: Memo<Scene>,
    pub guns: Guns,
}

impl BattleStore {
    pub fn new() -> Self {
        let learning = Learning::new();
        let store = GameStore::new(BATTLESHIP, &BattleCommentary, Some(learning.experience()));
        let curtain = Curtain::new(store);
        let near_seat = Memo::new(move |_| near_seat(&store.table(), curtain));
        let placing = placing(store, curtain);
        let is_arranging = Memo::new(move |_| {
            let table = store.table();
            table.hider().is_some() && (table.people() == 2 || !placing.is_complete())
        });
        let advised = Memo::new(move |_| {
            let seat = if store.table().people() == 0 {
                Some(near_seat.get())
            } else {
                curtain.viewer.get()
            };
            seat.filter(|_| !is_arranging.get())
        });
        let coach = Coach::new(store, advised);
        let beliefs = beliefs(store, coach, learning);
        let scene = move |owner: Seat| scene(&store.table(), curtain.viewer.get(), owner);
        let own_scene =
            Memo::new(move |_| Scene { annotations: beliefs.get(), ..scene(near_seat.get()) });
        let enemy_scene = Memo::new(move |_| {
            let aimed =
                curtain.viewer.get().map(|_| store.table().aimed().to_vec()).unwrap_or_default();
            Scene { annotations: coach.annotations(), aimed, ..scene(near_seat.get().other()) }
        });
        Self {
            store,
            curtain,
            placing,
            coach,
            learning,
            is_arranging,
            shows_all_chances: RwSignal::new(false),
            near_seat,
            own_scene,
            enemy_scene,
            guns: guns(store, enemy_scene),
        }
    }

    pub fn is_placing(&self) -> bool {
        self.store.table().hider().is_some() && self.curtain.waits_for.read().is_none()
    }

    pub fn change(&self, setting: Setting) {
        self.curtain.stay_open(|| self.store.change(setting));
    }

    pub fn finish_placing(&self) {
        let announcer = self.store.app.announcer;
        match self.store.update(Table::finish_hiding) {
            Ok(()) => announcer.forget_all(),
            Err(fault) => announcer.privately().refuse(explain(&fault.why())),
        }
    }
}

fn guns(store: GameStore, enemy_scene: Memo<Scene>) -> Guns {
    Guns {
        announcer: store.app.announcer,
        check: ShotCheck::new(enemy_scene, store.refused),
        refused: store.refused,
        is_salvo: Signal::derive(move || {
            house_rules(store.table().variant()).turns == Turns::Salvo
        }),
        turn_length: Signal::derive(move || store.table().turn_length()),
        aimed: Signal::derive(move || store.table().aimed().to_vec()),
        on_aim: Callback::new(move |cells| store.update(|table| table.aim(cells))),
        on_fire: Callback::new(move |cells: Vec<Cell>| store.play(&cells)),
    }
}

fn placing(store: GameStore, curtain: Curtain) -> Placing {
    let placer = move || store.table().hider().filter(|&seat| curtain.viewer.get() == Some(seat));
    let draft =
        Memo::new(move |_| placer().map(|seat| store.table().draft(seat)).unwrap_or_default());
    let touching = Memo::new(move |_| house_rules(store.table().variant()).touching);
    let arrange = move |draft| curtain.stay_open(|| store.update(|table| table.arrange(draft)));
    let restore = move |()| {
        let is_private =
            placer().is_some_and(|seat| store.table().open_last_secret(seat).is_none());
        curtain.stay_open(|| store.update(Table::reuse_last_secret));
        if is_private {
            curtain.demand_identity();
        }
    };
    let last_fleet = LastFleet {
        exists: Signal::derive(move || {
            placer().is_some_and(|seat| store.table().has_last_secret(seat))
        }),
        restore: Callback::new(restore),
    };
    let placing = Placing::new(draft.into(), touching.into(), Callback::new(arrange), last_fleet);

    let occasion = Memo::new(move |_| (store.epoch(), placer(), store.table().id()));
    Effect::watch(move || occasion.get(), move |_, _, _| placing.start_over(), false);
    let is_holding = Memo::new(move |_| placing.held().is_some());
    Effect::new(move || store.computer.is_player_placing.set(is_holding.get()));
    placing
}

/// Where Clever believes the advised seat's ships are, while the computer's view is on.
fn beliefs(store: GameStore, coach: Coach, learning: Learning) -> Signal<Annotations> {
    let history = learning.experience().history;
    let belief = EngineQuery::<Belief>::new(move || {
        let owner = coach.advised.get().filter(|_| coach.shows_view.get())?;
        let mut question = store.table().question(Ask::Belief, owner.other());
        question.history = history.get();
        store.table().outcome().is_none().then_some(question)
    });
    Signal::derive(move || Annotations {
        marks: belief.answer().map(|belief| belief.marks).unwrap_or_default(),
        best: Vec::new(),
    })
}

/// Behind the curtain it is still the last shooter's, so that they see their shot land.
fn near_seat(table: &Table, curtain: Curtain) -> Seat {
    let last_shooter = table.record().and_then(|record| record.movers().last().copied());
    match table.people() {
        2 => curtain.viewer.get().or(last_shooter).or(curtain.waits_for.get()).unwrap_or_default(),
        _ => table.only_person().unwrap_or_default(),
    }
}

/// One seat's waters, with only what the viewer may see.
fn scene(table: &Table, viewer: Option<Seat>, owner: Seat) -> Scene {
    let rules = house_rules(table.variant());
    let is_salvo = rules.turns == Turns::Salvo;
    Scene {
        latest: if is_salvo { latest_shots(table, owner.other()).len() } else { 1 },
        ..Scene::new(charts(table, viewer)[owner].clone(), rules)
    }
}

fn charts(table: &Table, viewer: Option<Seat>) -> BySeat<Chart> {
    if let Some(Position::Battleship(game)) = table.record().map(Record::position) {
        return viewer.map_or_else(|| game.onlookers_view(), |viewer| game.view(viewer));
    }
    BySeat::from_fn(|seat| {
        let mut chart = Chart::default();
        chart.ships.extend(table.draft(seat).ships().filter(|_| viewer == Some(seat)));
        chart
    })
}

/// A seat's latest shot, or all of its latest turn where a turn has several.
pub fn latest_shots(table: &Table, shooter: Seat) -> Vec<Report> {
    let Some(record) = table.record() else { return Vec::new() };
    let latest_first = record.movers().iter().rev().skip_while(|&&mover| mover != shooter);
    let count = latest_first.take_while(|&&mover| mover == shooter).count();
    let mut reports = reports_of(record, shooter);
    reports.split_off(reports.len() - count)
}
