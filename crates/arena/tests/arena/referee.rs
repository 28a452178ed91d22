//! What the referee tells a bot.

use std::collections::{BTreeSet, HashSet};
use std::fs;

use quadrille_engine::Cell;
use quadrille_engine::battleship::{Draft, Fleet};
use quadrille_engine::protocol::{Ask, Question};
use serde_json::Value;

use crate::{ARENA, report, scratch_file, script};

/// The lines sent to the bot that stands for `SPY` in the arguments. It plays as Hopeless.
fn overhear(name: &str, arguments: &str) -> Vec<String> {
    let file = scratch_file(name);
    let spy = script(&format!(
        r#"while read -r line; do echo "$line" >> '{file}'
           echo "${{line%%clever*}}hopeless${{line#*clever}}"; done | '{ARENA}' ask"#
    ));
    report(&format!("{} --threads 1", arguments.replace("SPY", &spy)));
    let lines = fs::read_to_string(&file).unwrap().lines().map(String::from).collect();
    fs::remove_file(file).unwrap();
    lines
}

/// The questions put to the spy, game by game.
fn games(name: &str, arguments: &str) -> Vec<Vec<Question>> {
    let questions: Vec<Question> =
        overhear(name, arguments).iter().map(|line| serde_json::from_str(line).unwrap()).collect();
    let same_game = |last: &Question, next: &Question| {
        next.ask == Ask::Move && (last.ask == Ask::Fleet || !next.shots.is_empty())
    };
    questions.chunk_by(same_game).map(<[_]>::to_vec).collect()
}

/// The fleets of the first three games of a match of four.
fn fleets(placer: &str, rules: &str) -> Vec<Fleet> {
    let games = games(placer, &format!("solo SPY --fleets {placer} -n 4 --match-length 4 {rules}"));
    let last = &games[3][0];
    last.history.iter().map(|past| past.fleet.unwrap().finish(last.touching).unwrap()).collect()
}

#[test]
fn a_bot_is_told_its_own_shots_and_nothing_of_the_hidden_fleet() {
    let mut fields = BTreeSet::new();
    let mut shot_fields = BTreeSet::new();
    for line in overhear("secrets", "duel battleship SPY hopeless -n 2") {
        let question: Value = serde_json::from_str(&line).unwrap();
        fields.extend(question.as_object().unwrap().keys().cloned());
        let marks = question["board"].to_string().matches(['H', 'M']).count();
        assert_eq!(marks, question["shots"].as_array().unwrap().len());
        for shot in question["shots"].as_array().unwrap() {
            shot_fields.extend(shot.as_object().unwrap().keys().cloned());
        }
    }
    assert_eq!(
        Vec::from_iter(fields),
        ["ask", "board", "game", "legal", "level", "moves", "seed", "shots", "touching"]
    );
    assert_eq!(Vec::from_iter(shot_fields), ["cell", "result", "ship"]);
}

#[test]
fn no_seed_that_a_bot_is_told_is_that_of_the_hidden_fleet() {
    let games = games("seeds", "solo SPY -n 2 --match-length 2");
    let hidden = games[1][0].history[0].fleet.unwrap();
    assert!(games[0].iter().all(|question| hidden != Fleet::random(question.seed, true).into()));
}

#[test]
fn history_holds_the_opponents_earlier_games_of_this_match_only() {
    let games = games("history", "duel battleship SPY hopeless -n 5 --match-length 3 --outlines");
    let known: Vec<usize> = games.iter().map(|game| game.last().unwrap().history.len()).collect();
    assert_eq!(known, [0, 1, 2, 0, 1]);
    for game in [0, 1, 3] {
        let revealed = games[game + 1][0].history.last().unwrap();
        let shots = &games[game].last().unwrap().shots;
        for shot in shots {
            let ship = revealed.fleet.unwrap().ship_at(shot.cell);
            assert_eq!(shot.is_hit(), ship.is_some());
            assert_eq!(shot.outline(), shot.sunk().and(ship));
        }
        assert!(revealed.fired.len().abs_diff(shots.len() + 1) <= 1);
        assert!(!revealed.fired.iter().zip(shots).all(|(&cell, shot)| cell == shot.cell));
    }
}

#[test]
fn a_bot_that_hides_fleets_is_told_where_the_shooter_looked() {
    let games = games("hider", "solo hopeless --fleets SPY -n 2 --match-length 2 --no-touching");
    let [question] = &games[1][..] else { panic!("{games:?}") };
    assert_eq!(
        (question.ask, question.touching, question.history[0].fleet),
        (Ask::Fleet, false, None)
    );
    assert!(question.history[0].fired.len() >= 17);
}

#[test]
fn a_salvo_is_reported_only_once_all_of_it_is_aimed() {
    let game = &games("salvo", "duel battleship SPY hopeless -n 1 --turns salvo --ms 70")[0];
    assert_eq!((game[1].count, game[1].ms), (Some(5), Some(70)));
    for pair in game[1..].windows(2) {
        assert_eq!(pair[1].shots.len(), pair[0].shots.len() + pair[0].count.unwrap() as usize);
    }
    assert!(game.last().unwrap().count < Some(5));
}

#[test]
fn each_placer_keeps_its_habit() {
    let different = |fleets: &[Fleet]| fleets.iter().collect::<HashSet<_>>().len();
    let is_apart = |&fleet: &Fleet| Draft::from(fleet).finish(false).is_ok();
    let on_rim = |cell: Cell| cell.row().is_multiple_of(9) || cell.column().is_multiple_of(9);
    let hugs_rim = |fleet: &Fleet| fleet.ships().iter().all(|ship| ship.cells().any(on_rim));
    let [uniform, apart, rim, same] =
        ["uniform", "apart", "rim", "same"].map(|name| fleets(name, ""));
    assert_eq!([&uniform, &apart, &rim, &same].map(|fleets| different(fleets)), [3, 3, 3, 1]);
    assert!(apart.iter().all(is_apart) && !uniform.iter().all(is_apart));
    assert!(rim.iter().all(hugs_rim) && !uniform.iter().all(hugs_rim));
    assert!(fleets("rim", "--no-touching").iter().all(|fleet| is_apart(fleet) && hugs_rim(fleet)));
}
