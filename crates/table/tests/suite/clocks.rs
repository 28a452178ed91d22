use quadrille_engine::{BySeat, Outcome, Seat, Variant};
use quadrille_table::format::{self, Reading};
use quadrille_table::{
    Clock, Controller, Moment, Opponent, Posting, Results, Setting, Stopwatch, Table, TimeControl,
    Transcript,
};

use crate::support::*;

const HOUR: u64 = 3_600_000;

/// So many seconds after a page opened.
fn at(seconds: u64) -> Moment {
    Moment { wall: 9 * HOUR + seconds * 1000, steady: seconds * 1000, page: 1, is_visible: true }
}

/// One minute each, and two seconds a move.
fn with_clock(mut table: Table) -> Table {
    table.change(Setting::Clock(Some(TimeControl::OFFERED[0])), 3);
    table
}

fn timed(rules: &str) -> Table {
    let variant = Variant::from_full_name(rules).unwrap();
    let mut table = Table::new(quadrille_engine::GameId::of(variant), 1);
    table.change(Setting::Variant(variant), 2);
    with_clock(table)
}

fn play_at(table: &mut Table, moves: &[(u64, &str)]) {
    for &(seconds, name) in moves {
        table.timed(at(seconds), |table| play(table, name));
    }
}

fn left(table: &Table, seconds: u64) -> [u32; 2] {
    Seat::BOTH.map(|seat| table.dial(seat).unwrap().left(at(seconds)) / 1000)
}

fn reloaded(table: &Table) -> Table {
    let Reading::Whole(read) = format::read(table.game().slug(), &format::write(table)) else {
        panic!("it is not read whole")
    };
    read
}

#[test]
fn there_is_no_clock_by_default_or_against_a_computer() {
    assert_eq!(classic(Controller::Person, "A1").dial(Seat::First), None);
    let mut table = with_clock(classic(Controller::CLEVER, ""));
    play_at(&mut table, &[(0, "A1")]);
    table.check_clock(at(999));
    assert_eq!((table.dial(Seat::First), table.outcome()), (None, None));
}

#[test]
fn the_first_move_is_free_and_each_later_one_costs_its_time_and_earns_the_increment() {
    let mut table = timed("tic-tac-toe");
    assert_eq!(left(&table, 500), [60, 60]);
    play_at(&mut table, &[(500, "A1"), (510, "B1"), (515, "C1")]);
    assert_eq!(left(&table, 516), [57, 51]);
}

#[test]
fn a_turn_of_several_moves_keeps_one_clock_running() {
    let mut dots = timed("dots-2-2");
    play_at(&mut dots, &[(0, "B1"), (0, "A2"), (0, "C2"), (10, "B3")]);
    assert_eq!(left(&dots, 15), [62, 49]);
    let mut swap2 = timed("gomoku-swap2");
    play_at(&mut swap2, &[(0, "H8"), (10, "H9"), (20, "J10")]);
    assert_eq!(left(&swap2, 25), [44, 55]);
}

#[test]
fn running_out_loses_for_good_in_the_score_the_results_the_save_and_the_link() {
    let mut table = timed("tic-tac-toe");
    play_at(&mut table, &[(0, "A1")]);
    let before = table.clone();
    table.check_clock(at(59));
    assert_eq!(table, before);
    assert!(table.timed(at(60), |table| table.play(&[cell("B1")])).is_err());
    assert_eq!((table.outcome(), scores(&table)), (Some(Outcome::Won(Seat::First)), [1, 0]));
    assert!(!table.can_undo() && !table.is_under_way());
    assert_eq!(reloaded(&table), table);
    let [Posting::Add(entry)] = &Posting::between(&before, &table, 0)[..] else { panic!() };
    assert_eq!(Transcript::from_code(&entry.game.to_code()).unwrap().out_of_time.0, [false, true]);

    table.timed(at(70), |table| table.new_game(4));
    assert_eq!((left(&table, 99), scores(&table)), ([60, 60], [1, 0]));
}

#[test]
fn undo_gives_back_no_time_and_a_move_made_again_earns_none() {
    let mut table = timed("tic-tac-toe");
    play_at(&mut table, &[(0, "A1"), (10, "B1")]);
    table.timed(at(15), Table::undo);
    assert_eq!(left(&table, 16), [55, 51]);
    table.timed(at(16), Table::redo);
    assert_eq!(left(&table, 16), [55, 51]);
}

#[test]
fn nobody_loses_on_a_board_that_is_undone_to_its_start() {
    let mut table = timed("tic-tac-toe");
    play_at(&mut table, &[(0, "A1")]);
    table.timed(at(10), Table::undo);
    table.check_clock(at(900));
    assert_eq!((table.outcome(), left(&table, 900)), (None, [60, 50]));
    table.timed(at(900), Table::redo);
    assert_eq!(left(&table, 905), [60, 45]);
}

#[test]
fn a_clock_that_is_chosen_while_the_device_changes_hands_waits_for_its_player() {
    let mut table = two_people();
    table.arrange(fleet(1));
    table.finish_hiding().unwrap();
    table.timed(at(0), |table| table.change(Setting::Clock(Some(TimeControl::OFFERED[0])), 3));
    assert_eq!(left(&table, 500), [60, 120]);
    table.timed(at(500), Table::note_changed_hands);
    assert_eq!(left(&table, 510), [60, 110]);
}

#[test]
fn a_pause_lasts_until_a_move_and_a_game_that_is_taken_back_comes_back_paused() {
    let mut table = timed("tic-tac-toe");
    play_at(&mut table, &[(0, "A1")]);
    table.timed(at(10), |table| table.pause_clock(true));
    assert_eq!(left(&reloaded(&table), 900), [60, 50]);
    play_at(&mut table, &[(900, "B1")]);
    table.timed(at(905), |table| table.new_game(4));
    table.timed(at(2000), Table::take_back);
    assert!(table.is_clock_paused());
    assert_eq!(left(&table, 3000), [55, 52]);
}

#[test]
fn each_fleet_has_its_own_allowance_and_no_clock_runs_while_the_device_changes_hands() {
    let mut table = with_clock(two_people());
    table.timed(at(100), |table| table.arrange(fleet(1)));
    assert_eq!(left(&table, 190), [30, 120]);
    table.timed(at(190), Table::finish_hiding).unwrap();
    assert_eq!(left(&table, 500), [60, 120]);
    table.timed(at(500), Table::note_changed_hands);

    let mut slow = table.clone();
    slow.check_clock(at(500 + u64::from(Clock::HIDING_MS) / 1000));
    assert_eq!((scores(&slow), slow.hider(), slow.is_under_way()), ([1, 0], None, false));
    assert_eq!(reloaded(&slow), slow);

    table.timed(at(510), |table| table.arrange(fleet(2)));
    table.timed(at(520), Table::finish_hiding).unwrap();
    table.timed(at(600), Table::note_changed_hands);
    play_at(&mut table, &[(610, "A1")]);
    assert_eq!(left(&table, 700), [52, 60]);
}

#[test]
fn a_loss_on_time_while_hiding_a_fleet_counts_once_in_the_results() {
    let mut table = with_clock(two_people());
    table.timed(at(0), |table| table.arrange(fleet(1)));
    let before = table.clone();
    table.check_clock(at(u64::from(Clock::HIDING_MS) / 1000));
    let mut posting = Posting::between(&before, &table, 0).remove(0);
    let (names, mut results) = (BySeat(["Ann", "Bo"].map(str::to_owned)), Results::default());
    posting.name_people(&names);
    results.post(&posting);
    results.post(&posting);
    let [tally] = &results.tallies()[..] else { panic!("it is one kind of game") };
    assert_eq!((tally.losses, tally.games()), (1, 1));
    assert_eq!((tally.kind.opponent, &tally.kind.names), (Opponent::Friend, &names));
}

#[test]
fn a_stopwatch_counts_a_reload_and_a_sleep_but_not_a_clock_that_is_set() {
    let watch = Stopwatch::started(at(10));
    assert_eq!(watch.read(Moment { page: 2, steady: 50, ..at(30) }), 20_000);
    for wall in [at(30).wall - HOUR, at(30).wall + HOUR] {
        let mut watch = watch;
        watch.resume(Moment { wall, is_visible: false, ..at(30) });
        assert_eq!(watch.read(Moment { wall: wall + 5_000, page: 2, ..at(0) }), 25_000);
    }
    let hidden = Stopwatch::started(Moment { is_visible: false, ..at(10) });
    assert_eq!(hidden.read(Moment { steady: 11_000, ..at(30) }), 20_000);
    assert_eq!(hidden.read(Moment { wall: 0, ..at(30) }), 20_000);
}

#[test]
fn only_a_sound_time_control_is_read() {
    assert_eq!(TimeControl::from_name("3+2"), Some(TimeControl::OFFERED[1]));
    for name in ["", "3", "0+2", "3+-1", "3+61", "999+0", "3+2+1"] {
        assert_eq!(TimeControl::from_name(name), None, "{name}");
    }
}
