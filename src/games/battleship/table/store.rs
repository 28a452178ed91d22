//! Battleship on top of the game store: what the viewer may see and do.

use leptos::prelude::*;
use quadrille_engine::battleship::{BATTLESHIP, Chart, Turns};
use quadrille_engine::protocol::{Ask, Belief};
use quadrille_engine::{BySeat, Cell, Game, Position, Record, Refusal, Seat};
use quadrille_table::Table;

use crate::games::battleship::commentary::BattleCommentary;
use crate::games::battleship::curtain::Curtain;
use crate::games::battleship::guns::{Guns, Input};
use crate::games::battleship::learning::Learning;
use crate::games::battleship::page::{BattleStore, Phase};
use crate::games::battleship::shot_check::ShotCheck;
use crate::games::battleship::{LastFleet, Placing, Scene, house_rules};
use crate::store::{Annotations, Coach, EngineQuery, GameStore};
use crate::words::{explain, t};

#[derive(Clone, Copy)]
pub struct TableBattle {
    pub store: GameStore,
    pub battle: BattleStore,
    pub curtain: Curtain,
    pub coach: Coach,
    pub learning: Learning,
    /// Someone has yet to finish hiding a fleet, so nobody can fire.
    pub is_arranging: Memo<bool>,
}

impl TableBattle {
    pub fn new() -> Self {
        let learning = Learning::new();
        let store = GameStore::new(BATTLESHIP, &BattleCommentary, Some(learning.experience()));
        let curtain = Curtain::new(store);
        let store = store.changing_through(move |to| curtain.stay_open(|| store.change(to)));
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
        let phase = Memo::new(move |_| {
            let table = store.table();
            let is_placing = table.hider().is_some() && curtain.waits_for.read().is_none();
            Phase {
                is_hiding: table.hider().is_some(),
                is_placing,
                needs_done: is_placing && table.people() == 2,
                takes_typed_shots: !is_arranging.get() && table.outcome().is_none(),
            }
        });
        let battle = BattleStore {
            placing,
            guns: guns(store, curtain, is_arranging, enemy_scene),
            phase,
            near_seat,
            own_scene,
            enemy_scene,
            shows_all_chances: RwSignal::new(false),
            curtain: Some(curtain),
        };
        Self { store, battle, curtain, coach, learning, is_arranging }
    }
}

fn guns(store: GameStore, curtain: Curtain, is_arranging: Memo<bool>, target: Memo<Scene>) -> Guns {
    let object = move |(cells, input): (Vec<Cell>, Input)| {
        let reason = why_not_now(&store.table_untracked(), curtain, input);
        match reason {
            Some(reason) => store.feedback.refuse(None, reason),
            // The store knows what else stands in the way.
            None => store.play(&cells),
        }
        false
    };
    Guns {
        check: ShotCheck::new(target, store.feedback),
        feedback: store.feedback,
        can_fire: Memo::new(move |_| {
            let table = store.table();
            table.is_persons_turn() && curtain.viewer.get() == table.turn() && !is_arranging.get()
        }),
        on_untimely: Callback::new(object),
        is_salvo: Signal::derive(move || {
            house_rules(store.table().variant()).turns == Turns::Salvo
        }),
        turn_length: Signal::derive(move || store.table().turn_length()),
        aimed: Signal::derive(move || store.table().aimed().to_vec()),
        on_aim: Callback::new(move |cells| store.update(|table| table.aim(cells))),
        on_fire: Callback::new(move |cells: Vec<Cell>| store.play(&cells)),
    }
}

/// A stray click out of turn passes in silence, but a typist may not have seen the board.
fn why_not_now(table: &Table, curtain: Curtain, input: Input) -> Option<String> {
    let is_typed = input == Input::Typed;
    if is_typed && table.outcome().is_some() {
        Some(explain(&Refusal::GameOver.why()))
    } else if is_typed && !table.is_persons_turn() && table.hider().is_none() {
        Some(t!("computers-turn"))
    } else {
        curtain.waits_for.get().map(|seat| t!("pass-device-first", name = curtain.name_of(seat)))
    }
}

fn placing(store: GameStore, curtain: Curtain) -> Placing {
    let placer = move || store.table().hider().filter(|&seat| curtain.viewer.get() == Some(seat));
    let draft =
        Memo::new(move |_| placer().map(|seat| store.table().draft(seat)).unwrap_or_default());
    let touching = Memo::new(move |_| house_rules(store.table().variant()).touching);
    let arrange = move |draft| curtain.stay_open(|| store.update(|table| table.arrange(draft)));
    let restore = move |()| {
        let is_private = placer().is_some_and(|seat| store.table().is_last_secret_private(seat));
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
        let owner = coach.advised.get().filter(|_| store.shows_view.get())?;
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
    let latest_first = table.record().map_or(&[][..], Record::movers).iter().rev();
    let latest_turn = latest_first
        .skip_while(|&&mover| mover == owner)
        .take_while(|&&mover| mover != owner)
        .count();
    let mut chart = charts(table, viewer)[owner].clone();
    // The rules show the fleets only at an end of their own.
    if table.out_of_time().is_some() {
        let hidden = table.record().map_or(table.draft(owner), |it| it.setup().secret(owner));
        chart.ships = hidden.ships().collect();
    }
    Scene {
        latest: if rules.turns == Turns::Salvo { latest_turn } else { 1 },
        latest_turn,
        ..Scene::new(chart, rules)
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
