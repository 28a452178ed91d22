use quadrille_engine::Seat;
use quadrille_engine::battleship::{Fleet, Rules};
use quadrille_table::{Memory, Opponent, Player, Posting, Results, Setting, Table, Tally};

use crate::support::*;

/// A table whose commands are posted, as the store does.
struct Club {
    table: Table,
    results: Results,
}

impl Club {
    fn new() -> Self {
        Self { table: classic(Player::Clever, ""), results: Results::default() }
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

    fn counts(&self) -> Vec<[u32; 4]> {
        let counts = |tally: &Tally| [tally.wins, tally.draws, tally.losses, tally.abandoned];
        self.results.tallies().iter().map(counts).collect()
    }
}

fn finishing(id: u64, touching: bool) -> Posting {
    Posting::between(
        &battle(id, Rules { touching, ..Rules::STANDARD }),
        &won_battle(id, touching),
        0,
    )
    .remove(0)
}

#[test]
fn wins_draws_losses_abandoned_games_and_streaks_are_counted() {
    let mut club = Club::new();
    for moves in [FIRST_WINS, FIRST_WINS, DRAWN, SECOND_WINS, "A1", "", FIRST_WINS] {
        club.play_and_clear(moves);
    }
    assert_eq!(club.counts(), [[3, 1, 1, 1]]);
    let tally = &club.results.tallies()[0];
    assert_eq!((tally.opponent, tally.streak, tally.best_streak), (Opponent::Clever, 1, 2));
}

#[test]
fn results_are_the_persons_from_either_seat() {
    let mut club = Club::new();
    club.act(|table| table.change(Setting::Player(Seat::First, Player::Hopeless), 2));
    club.act(|table| table.change(Setting::Player(Seat::Second, Player::Human), 3));
    club.play_and_clear(SECOND_WINS);
    assert_eq!(
        (club.counts(), club.results.tallies()[0].opponent),
        (vec![[1, 0, 0, 0]], Opponent::Hopeless)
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
fn an_undone_win_is_withdrawn_and_comes_back_as_assisted() {
    let mut club = Club::new();
    club.act(|table| play(table, FIRST_WINS));
    club.act(Table::undo);
    assert!(club.counts().is_empty());
    club.act(Table::redo);
    assert!(matches!(club.results.tallies()[..], [Tally { wins: 1, assisted: true, .. }]));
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
    assert_eq!((club.counts(), club.results.tallies()[0].streak), (vec![[230, 0, 0, 230]], 230));
}

#[test]
fn battleship_counts_accuracy_and_shots_to_win_by_house_rules() {
    let mut results = Results::default();
    [finishing(1, true), finishing(1, true), finishing(2, false)]
        .iter()
        .for_each(|posting| results.post(posting));
    let tallies = results.tallies();
    assert_eq!(
        tallies.iter().map(|tally| tally.rules.title()).collect::<Vec<_>>(),
        ["Battleship", "Battleship (no touching)"]
    );
    assert_eq!((tallies[0].shots, tallies[0].hits, tallies[0].wins_by_shots[17]), (17, 17, 1));
}

#[test]
fn clever_remembers_the_persons_fleet_and_shots_apart_for_each_touching_rule() {
    let mut memory = Memory::default();
    memory.post(&finishing(0, false));
    (1..=40).for_each(|id| memory.post(&finishing(id, true)));
    assert_eq!((memory.history(true).len(), memory.history(false).len()), (Memory::KEPT, 1));
    let past = &memory.history(false)[0];
    assert_eq!(
        (past.fleet, &past.fired),
        (Some(Fleet::random(1, false).into()), &cells_of(Fleet::random(2, false)))
    );
}

#[test]
fn clever_learns_nothing_from_an_abandoned_game_or_from_two_people() {
    let mut abandoned = battle(1, Rules::STANDARD);
    play(&mut abandoned, "A1");
    let mut cleared = abandoned.clone();
    cleared.new_game(2);
    let Posting::Add(mut friendly) = finishing(3, true) else { panic!("a win is added") };
    friendly.game.players[Seat::Second] = Player::Human;

    let mut memory = Memory::default();
    for posting in [Posting::between(&abandoned, &cleared, 0).remove(0), Posting::Add(friendly)] {
        assert!(!Memory::learns_from(&posting));
        memory.post(&posting);
    }
    assert_eq!(memory.games(), 0);
}
