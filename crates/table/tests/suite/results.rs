use quadrille_engine::battleship::Fleet;
use quadrille_engine::protocol::Level;
use quadrille_engine::{BySeat, Outcome, Seat};
use quadrille_table::{
    Controller, Entry, Kind, Opponent, Posting, Results, Setting, Table, Tally, Unrecorded,
    WinningStreak,
};

use crate::support::*;

/// A table whose commands are posted, as the store does.
struct Club {
    table: Table,
    results: Results,
}

impl Club {
    fn new() -> Self {
        Self { table: classic(Controller::CLEVER, ""), results: Results::default() }
    }

    fn act(&mut self, command: impl FnOnce(&mut Table)) {
        let before = self.table.clone();
        command(&mut self.table);
        Posting::between(&before, &self.table, 0)
            .iter()
            .for_each(|posting| self.results.post(posting));
    }

    fn play_and_clear(&mut self, moves: &str) {
        self.act(|table| play(table, moves));
        self.act(|table| table.new_game(table.id() + 1));
    }

    fn streak(&self) -> WinningStreak {
        self.results.winning_streak(self.table.game())
    }

    fn counts(&self) -> Vec<[u32; 4]> {
        let counts = |tally: &Tally| [tally.wins, tally.draws, tally.losses, tally.abandoned];
        self.results.tallies().iter().map(counts).collect()
    }
}

#[test]
fn wins_draws_losses_abandoned_games_and_streaks_are_counted() {
    let mut club = Club::new();
    for moves in [FIRST_WINS, FIRST_WINS, DRAWN, SECOND_WINS, "A1", "", FIRST_WINS] {
        club.play_and_clear(moves);
    }
    assert_eq!(club.counts(), [[3, 1, 1, 1]]);
    assert_eq!(club.results.tallies()[0].kind.opponent, Opponent::Seated(Controller::CLEVER));
    assert_eq!(club.streak(), WinningStreak { now: 1, best: 2 });
}

#[test]
fn a_streak_runs_up_the_ladder() {
    let mut club = Club::new();
    let games = [FIRST_WINS, FIRST_WINS, FIRST_WINS, SECOND_WINS, SECOND_WINS];
    let levels = [Level::Easy, Level::Easy, Level::Medium, Level::Hard, Level::Hard];
    for (moves, level) in games.into_iter().zip(levels) {
        let opponent = Setting::Player(Seat::Second, Controller::Computer(level));
        club.act(|table| table.change(opponent, table.id() + 1));
        club.play_and_clear(moves);
    }
    assert_eq!(club.streak(), WinningStreak { now: 0, best: 3 });
}

#[test]
fn two_peoples_names_stay_with_their_games_however_old() {
    let (mut results, names) = (Results::default(), BySeat(["Ann", "Bo"].map(String::from)));
    for id in 0..250 {
        let opponent = if id % 2 == 0 { Controller::Person } else { Controller::CLEVER };
        let game = classic(opponent, FIRST_WINS).transcript().unwrap();
        let mut posting = Posting::Add(Box::new(Entry::new(id, id, false, game)));
        posting.name_people(&names);
        results.post(&posting);
    }
    let wins = results.tallies().into_iter().map(|tally| (tally.kind.names, tally.wins));
    assert_eq!(Vec::from_iter(wins), [(names, 125), (BySeat::default(), 125)]);
    assert_survives(Results::NAME, &results);
}

#[test]
fn results_are_the_persons_from_either_seat() {
    let mut club = Club::new();
    club.act(|table| {
        table.change(Setting::Player(Seat::First, Controller::Computer(Level::Hopeless)), 2)
    });
    club.act(|table| table.change(Setting::Player(Seat::Second, Controller::Person), 3));
    club.play_and_clear(SECOND_WINS);
    assert_eq!(
        (club.counts(), club.results.tallies()[0].kind.opponent),
        (vec![[1, 0, 0, 0]], Opponent::Seated(Controller::Computer(Level::Hopeless)))
    );
}

#[test]
fn taking_back_a_new_game_withdraws_the_abandonment_and_counts_no_win_twice() {
    let mut club = Club::new();
    club.play_and_clear("A1");
    club.act(Table::take_back);
    assert!(club.counts().is_empty());
    club.play_and_clear("A2 B1 B2 C1");
    club.act(Table::take_back);
    assert_eq!(club.counts(), [[1, 0, 0, 0]]);
}

#[test]
fn an_undone_win_is_withdrawn_and_comes_back_unaided() {
    let mut club = Club::new();
    club.act(|table| play(table, FIRST_WINS));
    club.act(Table::undo);
    assert!(club.counts().is_empty());
    club.act(Table::redo);
    assert!(matches!(
        club.results.tallies()[..],
        [Tally { wins: 1, kind: Kind { assisted: false, .. }, .. }]
    ));
}

#[test]
fn only_the_latest_games_are_kept_whole_but_all_are_counted() {
    let mut club = Club::new();
    for _ in 0..230 {
        club.play_and_clear(FIRST_WINS);
        club.play_and_clear("A1");
    }
    assert_eq!(club.results.finished().count(), Results::KEPT);
    assert_eq!(club.results.finished().next().unwrap().id, club.table.id() - 2);
    assert_eq!((club.counts(), club.streak().now), (vec![[230, 0, 0, 230]], 230));
}

#[test]
fn battleship_counts_accuracy_and_shots_to_win_by_house_rules() {
    let mut results = Results::default();
    [finishing(1, true), finishing(1, true), finishing(2, false)]
        .iter()
        .for_each(|posting| results.post(posting));
    let tallies = results.tallies();
    assert_eq!(
        tallies.iter().map(|tally| tally.kind.rules.full_name()).collect::<Vec<_>>(),
        ["battleship", "battleship apart"]
    );
    assert_eq!((tallies[0].shots, tallies[0].hits, tallies[0].wins_by_shots[17]), (17, 17, 1));
}

#[test]
fn a_game_undone_to_its_start_and_then_left_is_abandoned() {
    let leavings: [fn(&mut Table); 4] = [
        |table| table.new_game(2),
        |table| table.reset(2),
        |table| table.play_against(Controller::Person, 2),
        |table| table.change(Setting::Alternates(true), 2),
    ];
    for leave in leavings {
        let mut club = Club::new();
        club.act(|table| play(table, SECOND_WINS));
        (0..3).for_each(|_| club.act(Table::undo));
        assert!(!club.table.has_started());
        club.act(leave);
        assert!(matches!(
            club.results.tallies()[..],
            [Tally { abandoned: 1, losses: 0, kind: Kind { assisted: true, .. }, .. }]
        ));
        assert_survives(Results::NAME, &club.results);
    }
}

#[test]
fn taking_back_a_game_that_was_undone_to_its_start_withdraws_it() {
    let mut club = Club::new();
    club.act(|table| play(table, "A1 B2"));
    club.act(Table::undo);
    club.play_and_clear("");
    club.act(Table::take_back);
    assert!(club.counts().is_empty() && club.table.can_redo());
}

#[test]
fn a_game_that_only_a_computer_has_moved_in_is_not_abandoned() {
    let mut club = Club::new();
    club.act(|table| table.change(Setting::Alternates(true), 2));
    club.play_and_clear(FIRST_WINS);
    club.play_and_clear("B2");
    assert_eq!(club.counts(), [[1, 0, 0, 0]]);
}

#[test]
fn a_solo_game_counts_only_its_first_try() {
    let mut results = Results::default();
    let dailys = Controller::Computer(Level::Hopeless);
    for (id, seed, hider) in
        [(1, 1, dailys), (2, 1, dailys), (3, 2, dailys), (4, 1, Controller::Person)]
    {
        let fleet = Fleet::random(seed, true);
        let mut game = challenge(fleet);
        game.players[Seat::Second] = hider;
        cells_of(fleet).into_iter().for_each(|cell| game.record.play(cell).unwrap());
        results.post(&Posting::Add(Box::new(Entry::new(id, id, false, game))));
    }
    assert_eq!(Vec::from_iter(results.finished().map(|entry| entry.id)), [4, 3, 1]);
    let wins =
        Vec::from_iter(results.tallies().iter().map(|tally| (tally.kind.opponent, tally.wins)));
    assert_eq!(wins, [(Opponent::Daily, 2), (Opponent::Challenge, 1)]);
}

#[test]
fn a_resignation_is_a_win_for_the_other_seat_but_sets_no_record() {
    let mut club = Club::new();
    club.results.post(&resigning(1, 0));
    assert_eq!(club.counts(), [[1, 0, 0, 0]]);
    assert_eq!(club.results.tallies()[0].wins_by_shots, [0; 0]);
}

#[test]
fn a_game_with_no_record_counts_once_and_gives_way_to_its_record() {
    let mut club = Club::new();
    let game = classic(Controller::Person, "A1 A2 B1 B2 C1").transcript().unwrap();
    let (rules, outcome) = (game.variant(), Outcome::Won(Seat::First));
    let unrecorded =
        Unrecorded { id: 7, at: 0, rules, outcome, you: Seat::Second, friend: "Ann".into() };
    club.results.count(unrecorded.clone());
    club.results.count(unrecorded);
    assert_eq!((club.counts(), club.results.finished().count()), (vec![[0, 0, 1, 0]], 0));
    club.results.post(&Posting::Add(Box::new(Entry::new(7, 0, false, game))));
    assert_eq!((club.counts(), club.results.finished().count()), (vec![[1, 0, 0, 0]], 1));
}
