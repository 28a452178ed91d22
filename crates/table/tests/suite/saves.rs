use proptest::prelude::*;
use quadrille_engine::battleship::Fleet;
use quadrille_engine::protocol::Ask;
use quadrille_engine::{Seat, Variant};
use quadrille_table::format::{self, Reading};
use quadrille_table::{GameId, Player, Posting, Results, Setting, Settings, Table, Theme};
use serde_json::{Value, json};

use crate::support::*;

#[derive(Clone, Debug)]
enum Command {
    Change(Setting),
    Arrange(u64),
    Advance(usize, usize),
    Plain(fn(&mut Table)),
    Clear(fn(&mut Table, u64)),
}

fn commands() -> impl Strategy<Value = Command> {
    let plain: Vec<fn(&mut Table)> =
        vec![Table::undo, Table::redo, Table::take_back, Table::accept_help];
    let clear: Vec<fn(&mut Table, u64)> = vec![Table::new_game, Table::reset];
    prop_oneof![
        (seats(), players())
            .prop_map(|(seat, player)| Command::Change(Setting::Player(seat, player))),
        variants().prop_map(|variant| Command::Change(Setting::Variant(variant))),
        any::<bool>().prop_map(|alternates| Command::Change(Setting::Alternates(alternates))),
        any::<u64>().prop_map(Command::Arrange),
        (any::<usize>(), 1..40_usize).prop_map(|(pick, turns)| Command::Advance(pick, turns)),
        prop::sample::select(plain).prop_map(Command::Plain),
        prop::sample::select(clear).prop_map(Command::Clear),
    ]
}

fn advance(table: &mut Table, pick: usize) {
    if let Some(task) = table.task().filter(|task| task.question.ask == Ask::Fleet) {
        table.hide(task.seat, Fleet::random(task.question.seed, task.question.touching).into());
    } else if let Some(record) = table.current().ok().filter(|record| record.turn().is_some()) {
        let mut legal = record.legal_moves();
        let start = pick % legal.len();
        legal.rotate_left(start);
        table.play(&legal[..table.cells_per_turn()]).unwrap();
    }
}

fn tables() -> impl Strategy<Value = Table> {
    let games = prop::sample::select(GameId::ALL.to_vec());
    (games, prop::collection::vec(commands(), 0..25)).prop_map(|(game, commands)| {
        let mut table = Table::new(game, 0);
        for (id, command) in (100..).step_by(100).zip(commands) {
            match command {
                Command::Change(setting) => table.change(setting, id),
                Command::Arrange(seed) => {
                    let touching =
                        !matches!(table.variant(), Variant::Battleship(rules) if !rules.touching);
                    table.arrange(Fleet::random(seed, touching).into());
                    table.finish_placing().unwrap();
                }
                Command::Advance(pick, turns) => (0..turns).for_each(|_| advance(&mut table, pick)),
                Command::Plain(command) => command(&mut table),
                Command::Clear(command) => command(&mut table, id),
            }
        }
        table
    })
}

fn with_damage(saved: &str, pointer: &str, damage: Value) -> String {
    let mut saved: Value = serde_json::from_str(saved).unwrap();
    *saved.pointer_mut(pointer).unwrap() = damage;
    saved.to_string()
}

#[test]
fn a_damaged_record_leaves_the_seats_and_scores() {
    let mut table = classic(Player::Clever, FIRST_WINS);
    table.new_game(2);
    play(&mut table, "B2");
    let damaged = with_damage(&format::write(&table), "/data/record", json!("1zz"));
    let Reading::Salvaged(table) = format::read::<Table>(&damaged) else {
        panic!("it should be salvaged")
    };
    assert_eq!(
        (table.has_started(), table.score(Seat::First), table.players()[Seat::Second]),
        (false, 1, Player::Clever)
    );
}

#[test]
fn one_damaged_result_leaves_the_others() {
    let mut results = Results::default();
    for id in [1, 2] {
        results.post(
            &Posting::between(&Table::new(GameId::Battleship, id), &won_battle(id, true), 0)[0],
        );
    }
    let damaged = with_damage(&format::write(&results), "/data/recent/0/game", json!(7));
    let Reading::Salvaged(results) = format::read::<Results>(&damaged) else {
        panic!("it should be salvaged")
    };
    assert_eq!(results.finished().map(|entry| entry.id).collect::<Vec<_>>(), [2]);
}

#[test]
fn one_damaged_setting_leaves_the_others() {
    let settings = Settings { theme: Theme::Dark, ..Settings::default() };
    let damaged = with_damage(&format::write(&settings), "/data/learning", json!("perhaps"));
    assert_eq!(format::read(&damaged), Reading::Salvaged(settings));
}

#[test]
fn a_newer_version_is_told_from_damage() {
    assert_eq!(format::read::<Settings>(r#"{"version": 2, "data": []}"#), Reading::Newer);
    for damaged in
        ["", "null", r#"{"version": 1}"#, r#"{"version": 1, "data": {"#, &"[".repeat(100_000)]
    {
        assert_eq!(format::read::<Settings>(damaged), Reading::Damaged);
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_table_survives_the_round_trip(table in tables()) {
        prop_assert_eq!(format::read(&format::write(&table)), Reading::Whole(table));
    }

    #[test]
    fn whatever_is_salvaged_can_be_played_on_and_saved(table in tables(), at in any::<prop::sample::Index>(), noise in "[ -~]{0,2}") {
        let mut text = format::write(&table);
        let at = at.index(text.len());
        text.replace_range(at..=at, &noise);
        if let Some(mut table) = format::read::<Table>(&text).value() {
            advance(&mut table, at);
            prop_assert_eq!(format::read(&format::write(&table)), Reading::Whole(table));
        }
    }
}
