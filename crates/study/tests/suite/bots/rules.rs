//! A bot's `play` follows the engine's rules.

use quadrille_engine::mnk::TIC_TAC_TOE;
use quadrille_engine::{GameId, Record, Seat, Setup, Variant};
use quadrille_study::bots::Bot;
use quadrille_study::contest::{Posed, Seed, move_question};
use serde_json::{Value, json};

use super::node::Node;

/// Answers with every position along a line. It spoils each list that it is given, as a bot may.
const FOLLOWER: &str = "function move(position) {
  return position.line.map((cell) => {
    position = position.play(cell);
    const { board, legal, turn, winner } = position;
    return legal.length > 0 ? { board, legal: legal.splice(0), you: turn, winner } : { winner };
  });
}";

fn posed(record: &Record) -> Value {
    let question = move_question(record, Seed::for_opening(0, 0), false);
    json!(Posed::new(question, Some(record)))
}

fn expected(record: &Record) -> Value {
    if let Some(outcome) = record.outcome() {
        return json!({ "winner": outcome.winner().map(|seat| ["X", "O"][seat as usize]) });
    }
    let posed = posed(record);
    json!({ "board": posed["board"], "legal": posed["legal"], "you": posed["you"], "winner": null })
}

fn random_game(game: Variant, seed: Seed) -> Vec<Record> {
    let mut positions = vec![Record::new(Setup::without_secrets(game, Seat::First).unwrap())];
    while let Some(mut record) = positions.last().cloned().filter(|it| it.turn().is_some()) {
        let legal = record.legal_moves();
        record.play(legal[seed.branch(positions.len()).number() as usize % legal.len()]).unwrap();
        positions.push(record);
    }
    positions
}

#[test]
fn random_games_go_as_the_engine_says_from_their_start_and_from_their_middle() {
    let mut node = Node::start(&Bot::new("follower", TIC_TAC_TOE, FOLLOWER));
    let usual = GameId::ALL.iter().map(|game| game.default_variant());
    let others = ["misere", "mnk-5-4-3", "gomoku-exact-19", "ultimate-majority", "dots-2-3"];
    for game in usual.chain(others.map(|name| name.parse().unwrap())).filter(|it| !it.has_secrets())
    {
        for number in 0..if game.size().area() > 100 { 4 } else { 30 } {
            let positions = random_game(game, Seed::for_opening(1, number));
            let start = (positions.len() - 1) * (number % 4) / 4;
            let mut question = posed(&positions[start]);
            question["line"] = json!(positions.last().unwrap().moves()[start..]);
            let found: Vec<Value> = serde_json::from_str(&node.ask(&question).cell).unwrap();
            assert_eq!(
                found,
                Vec::from_iter(positions[start + 1..].iter().map(expected)),
                "{game}"
            );
        }
    }
}
