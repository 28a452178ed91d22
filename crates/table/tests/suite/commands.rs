//! Everything that can be done at a table, for tests that do it at random.

use proptest::prelude::*;
use quadrille_engine::battleship::Draft;
use quadrille_engine::{GameId, Variant};
use quadrille_table::{Controller, Setting, Table, Task, Transcript};

use crate::support::*;

#[derive(Clone, Debug)]
pub(crate) enum Command {
    Change(Setting),
    Arrange(u64),
    Aim(usize),
    Advance(usize, usize),
    PlayAgainst(Controller),
    PlayOn(Box<Transcript>),
    Plain(fn(&mut Table)),
    Clear(fn(&mut Table, u64)),
}

impl Command {
    pub(crate) fn run(self, table: &mut Table, fresh_id: u64) {
        match self {
            Self::Change(setting) => table.change(setting, fresh_id),
            Self::Arrange(seed) => table.arrange(fleet_for(table.variant(), seed).into()),
            Self::Aim(count) => table.aim(table.variant().size().cells().take(count).collect()),
            Self::Advance(pick, turns) => (0..turns).for_each(|_| advance(table, pick)),
            Self::PlayAgainst(opponent) => table.play_against(opponent, fresh_id),
            Self::PlayOn(game) => table.play_on(*game, fresh_id),
            Self::Plain(command) => command(table),
            Self::Clear(command) => command(table, fresh_id),
        }
    }
}

/// People are seated often, and turns are mostly few, so that secrets are often at stake.
pub(crate) fn commands(rules: impl Strategy<Value = Variant>) -> impl Strategy<Value = Command> {
    let plain: Vec<fn(&mut Table)> = vec![
        Table::undo,
        Table::redo,
        Table::take_back,
        Table::accept_help,
        Table::reuse_last_secret,
        |table| table.arrange(Draft::default()),
        |table| _ = table.finish_hiding(),
    ];
    let clear: Vec<fn(&mut Table, u64)> = vec![Table::new_game, Table::reset];
    let seated = (seats(), prop_oneof![Just(Controller::Person), players()]);
    let turns = prop_oneof![3 => 1..3_usize, 1 => 1..200_usize];
    prop_oneof![
        4 => seated.prop_map(|(seat, player)| Command::Change(Setting::Player(seat, player))),
        1 => rules.prop_map(|variant| Command::Change(Setting::Variant(variant))),
        1 => any::<bool>().prop_map(|alternates| Command::Change(Setting::Alternates(alternates))),
        3 => any::<u64>().prop_map(Command::Arrange),
        1 => (0..7_usize).prop_map(Command::Aim),
        3 => (any::<usize>(), turns).prop_map(|(pick, turns)| Command::Advance(pick, turns)),
        1 => players().prop_map(Command::PlayAgainst),
        10 => prop::sample::select(plain).prop_map(Command::Plain),
        2 => prop::sample::select(clear).prop_map(Command::Clear),
    ]
}

/// Gives a computer its fleet, or plays one turn.
pub(crate) fn advance(table: &mut Table, pick: usize) {
    if let Some(task) = table.task().filter(Task::is_hiding) {
        table.hide(task.seat, fleet_for(table.variant(), task.question.seed).into());
    } else if let Some(record) = table.current().ok().filter(|record| record.turn().is_some()) {
        let mut legal = record.legal_moves();
        let start = pick % legal.len();
        legal.rotate_left(start);
        table.play(&legal[..table.turn_length()]).unwrap();
    }
}

pub(crate) fn tables() -> impl Strategy<Value = Table> {
    let play_on = transcripts().prop_map(|game| Command::PlayOn(Box::new(game)));
    let commands =
        prop::collection::vec(prop_oneof![20 => commands(variants()), 1 => play_on], 0..40);
    (prop::sample::select(GameId::ALL), commands).prop_map(|(game, commands)| {
        let mut table = Table::new(game, 0);
        for (id, command) in (100..).step_by(100).zip(commands) {
            command.run(&mut table, id);
        }
        table
    })
}
