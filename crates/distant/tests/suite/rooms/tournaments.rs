use std::collections::BTreeSet;

use quadrille_distant::room::{Cause, Headings};
use quadrille_engine::battleship::Fleet;
use quadrille_engine::{Outcome, Seat};

use super::*;

fn start(class: &mut Class, system: System) {
    class.ask(0, Request::Start { system, organiser_plays: true }).unwrap();
}

fn pairs(progress: &Progress) -> Vec<BTreeSet<Person>> {
    progress.rounds.iter().flatten().map(|fixture| fixture.id.players.into()).collect()
}

/// How many more games anyone has started than not, or fewer.
fn worst_imbalance(progress: &Progress) -> usize {
    let games = |person, seat| {
        progress.rounds.iter().flatten().filter(|it| it.id.seat_of(person) == Some(seat)).count()
    };
    let imbalance = |person| games(person, Seat::First).abs_diff(games(person, Seat::Second));
    progress.standings.iter().map(|row| imbalance(row.person)).max().unwrap()
}

/// The stronger player is the one whose key is lower.
fn by_strength(id: Match) -> Score {
    Score::Won(if id.players[0] < id.players[1] { Seat::First } else { Seat::Second })
}

#[test]
fn in_a_round_robin_all_meet_once_and_starts_alternate() {
    let mut class = Class::crowd(1);
    for players in 2..=11 {
        class.let_in();
        start(&mut class, System::RoundRobin);
        let progress = class.settle_all(|_| Score::Draw);
        let games = players * (players - 1) / 2;
        assert_eq!(
            [pairs(&progress).len(), BTreeSet::from_iter(pairs(&progress)).len()],
            [games; 2]
        );
        assert_eq!(progress.rounds.len(), players - 1 + players % 2);
        assert_eq!(worst_imbalance(&progress), 1 - players % 2);
        assert!(progress.is_over && progress.standings.iter().all(|row| row.rank == 1));
    }
}

#[test]
fn swiss_finds_the_strongest_with_no_rematch_and_no_second_bye() {
    let mut class = Class::crowd(1);
    for (players, rounds) in [(5, 3), (12, 4), (25, 5), (39, 6), (40, 6)] {
        (class.devices.len()..players).for_each(|_| class.let_in());
        start(&mut class, System::Swiss);
        let progress = class.settle_all(by_strength);
        assert_eq!(BTreeSet::from_iter(pairs(&progress)).len(), rounds * (players / 2));
        assert!(progress.rounds.len() == rounds && worst_imbalance(&progress) <= 2);
        let byes = progress.standings.iter().map(|row| rounds - row.won - row.lost);
        assert_eq!(Vec::from_iter(byes.filter(|&byes| byes > 0)), vec![1; rounds * (players % 2)]);
        let strongest = (0..players).map(|device| class.person(device)).min().unwrap();
        let row = progress.standings.iter().find(|row| row.person == strongest).unwrap();
        assert_eq!(row.half_points, progress.standings[0].half_points);
        assert_eq!(row.half_points as usize, 2 * rounds);
    }
}

#[test]
fn a_latecomer_to_a_round_robin_still_meets_everyone() {
    let mut class = Class::crowd(4);
    start(&mut class, System::RoundRobin);
    class.let_in();
    let progress = class.settle_all(by_strength);
    assert_eq!((BTreeSet::from_iter(pairs(&progress)).len(), pairs(&progress).len()), (10, 10));
    class.let_in();
    assert_eq!(class.progress(0), progress, "one who comes after the end changes nothing");
}

#[test]
fn rounds_go_on_while_the_organiser_is_away() {
    let mut class = Class::new("tic-tac-toe", &["Teacher", "Ann", "Bo", "Cy"]);
    class.tell(0, Request::Start { system: System::RoundRobin, organiser_plays: false });
    class.away.push(0);
    while let Some(id) = class.view(1).under_way().next().map(|fixture| fixture.id) {
        class.play(id, FIRST_WINS);
    }
    let progress = class.progress(1);
    assert!(progress.is_over && progress.standings.iter().all(|row| row.half_points == 2));
    class.connect(0);
    assert!((0..4).all(|device| class.progress(device) == progress));
}

/// Ann starts against Bo, and the organiser can only replay their letters.
fn duel(rules: &str) -> Class {
    let mut class = Class::new(rules, &["Teacher", "Ann", "Bo"]);
    class.tell(0, Request::Start { system: System::RoundRobin, organiser_plays: false });
    class
}

#[test]
fn a_win_with_ten_ships_counts() {
    let mut class = duel("battleship apart hit-again ships-4-3-3-2-2-2-1-1-1-1");
    let rules = class.change(1, |game| game.series().round.battle().unwrap().rules());
    let fleet = Fleet::random_under(1, rules).unwrap();
    (1..=2).for_each(|device| class.run(device, Command::Hide(fleet)));
    for cell in fleet.ships().iter().flat_map(|ship| ship.cells()) {
        class.run(1, Command::Play(vec![cell]));
    }
    assert_eq!(class.points(0), [("Ann".to_owned(), 2), ("Bo".to_owned(), 0)]);
}

#[test]
fn a_win_in_the_far_corner_of_the_largest_board_counts() {
    let mut class = duel("gomoku-20");
    class.play(class.game(1).unwrap(), "T16 A1 T17 A2 T18 A3 T19 A4 T20");
    assert_eq!(class.points(0), [("Ann".to_owned(), 2), ("Bo".to_owned(), 0)]);
}

#[test]
fn a_move_costs_one_letter() {
    let mut class = Class::playing("tic-tac-toe", &["Ann", "Bo", "Cy", "Di"]);
    let starter = class.device_of(class.game(1).unwrap().players[0]);
    class.change(starter, |game| game.run(Command::Play(cells("B2")))).unwrap();
    assert!(!class.change(starter, |game| game.is_sent()));
    assert_eq!(class.talk(), 1);
}

#[test]
fn the_organiser_can_settle_a_game_correct_it_and_end_the_tournament() {
    let mut class = Class::playing("tic-tac-toe", &["Ann", "Bo", "Cy"]);
    let id = class.progress(0).rounds[0][0].id;
    for score in [Score::Draw, Score::Won(Seat::Second)] {
        class.tell(0, Request::Settle(id, score));
        let verdict = class.progress(2).rounds[0][0].verdict.unwrap();
        assert_eq!((verdict.score, verdict.cause), (score, Cause::Settled));
    }
    class.tell(0, Request::End);
    assert!(class.progress(1).is_over && class.view(1).under_way().next().is_none());
    assert_eq!(class.points(1).iter().map(|(_, points)| points).sum::<u32>(), 2);
}

#[test]
fn a_game_that_is_broken_off_has_the_rooms_result_once() {
    let rulings = |moves: &str, asker: usize, request: fn(Match) -> Request| {
        let mut class = duel("tic-tac-toe");
        let id = class.game(1).unwrap();
        if !moves.is_empty() {
            class.play(id, moves);
        }
        let before = class.room(1).clone();
        class.tell(asker, request(id));
        let after = class.room(1);
        assert_eq!(after.rulings_since(after).count(), 0);
        Vec::from_iter(after.rulings_since(&before).map(|(_, outcome)| outcome))
    };
    assert_eq!(rulings("A1", 0, |id| Request::Settle(id, Score::Draw)), [Outcome::Draw]);
    assert_eq!(rulings("A1", 2, |_| Request::Leave), [Outcome::Won(Seat::First)]);
    assert!(rulings("A1", 0, |_| Request::End).is_empty());
    assert!(rulings("", 2, |_| Request::Leave).is_empty());
    assert!(rulings(FIRST_WINS, 0, |id| Request::Settle(id, Score::Draw)).is_empty());
}

#[test]
fn a_swiss_round_that_is_ended_unplayed_gives_no_bye_and_breaks_no_tie() {
    let mut class = Class::crowd(5);
    start(&mut class, System::Swiss);
    for fixture in class.progress(0).rounds.remove(0) {
        class.ask(0, Request::Settle(fixture.id, by_strength(fixture.id))).unwrap();
    }
    class.ask(0, Request::End).unwrap();
    let merits = class.progress(0).standings.into_iter().map(|it| (it.half_points, it.tie_break));
    assert_eq!(Vec::from_iter(merits), [(2, 0), (2, 0), (2, 0), (0, 4), (0, 4)]);
}

#[test]
fn a_tournament_needs_two_players() {
    let mut class = Class::new("tic-tac-toe", &["Ann", "Bo"]);
    let request = Request::Start { system: System::Swiss, organiser_plays: false };
    assert_eq!(class.ask(0, request), Err(Denial::TooFew));
}

fn csv(class: &Class) -> String {
    class.progress(0).to_csv(Headings {
        totals: ["Rank", "Name", "Points", "W", "D", "L", "Tie"].map(String::from),
        round: |round| [format!("R{round}"), format!("P{round}")],
    })
}

#[test]
fn results_export_with_a_byte_order_mark_and_each_round() {
    let mut class = Class::playing("tic-tac-toe", &["Ли, \"Ан\"", "李"]);
    class.settle_all(|_| Score::Draw);
    let lines = [
        "\u{feff}\"Rank\",\"Name\",\"Points\",\"W\",\"D\",\"L\",\"Tie\",\"R1\",\"P1\"",
        r#"1,"Ли, ""Ан""",0.5,0,1,0,0.25,"李",0.5"#,
        r#"1,"李",0.5,0,1,0,0.25,"Ли, ""Ан""",0.5"#,
    ];
    assert_eq!(csv(&class), lines.join("\r\n") + "\r\n");
}

#[test]
fn a_name_stays_text_in_a_spreadsheet() {
    let names = ["=1+1", "+1", "-1", "@SUM(A1)", "＝1", "007", "1/2", "TRUE", "a;=1+1"];
    let csv = csv(&Class::playing("tic-tac-toe", &names));
    for name in &names[..8] {
        assert!(csv.contains(&format!(",\"'{name}\",")) && !csv.contains(&format!("\"{name}")));
    }
    assert!(csv.contains("\"a;'=1+1\"") && !csv.contains(";="));
}

#[test]
fn a_name_like_a_date_or_a_price_stays_text_and_others_stay_as_typed() {
    let names = ["Jan 2", "APRIL-5", "€5", "May", "May (2)", "Mark 2"];
    let csv = csv(&Class::playing("tic-tac-toe", &names));
    let is_guarded = names.map(|name| !csv.contains(&format!(",\"{name}\",")));
    assert_eq!(is_guarded, [true, true, true, false, false, false]);
    assert!(csv.contains(",\"'Jan 2\","));
}
