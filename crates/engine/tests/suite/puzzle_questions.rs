//! `solve` and `try` as questions. `crates/study` holds their proofs against slow searches.

use quadrille_engine::protocol::answer_line;
use serde_json::{Value, json};

fn ask(ask: &str, game: &str, moves: &str, goal: &str) -> Value {
    let question = json!({"ask": ask, "game": game, "moves": Vec::from_iter(moves.split_whitespace()), "goal": goal});
    serde_json::from_str(&answer_line(&question.to_string(), &|| 0.0)).unwrap()
}

#[test]
fn each_solution_is_named_for_its_idea() {
    let chains = "B1 D1 F1 B3 D3 F3 G4 B5 D5 G6 B7 D7 F7 A2 C2";
    for (game, moves, goal, idea) in [
        ("tic-tac-toe", "A1 A2 B1 B2", "win-in-1", "line"),
        ("tic-tac-toe", "A1 B1 B2 C3", "win-in-2", "fork"),
        ("four-in-a-row", "C C D D", "win-in-2", "fork"),
        ("gomoku", "H8 A1 I8 O1 J8 A15", "win-in-2", "open-four"),
        ("gomoku", "H8 A1 I8 O1 J9 A15 J10 O15", "win-in-3", "double-three"),
        ("gomoku", "H8 G8 I8 A1 J8 O1 K9 A15 K10 O15", " Fours-in-3", "four-three"),
        ("dots-3-3", chains, "most-boxes", "double-deal"),
    ] {
        assert_eq!(ask("solve", game, moves, goal)["idea"], idea, "{game} {moves}");
    }
}

#[test]
fn a_winning_three_misses_a_goal_of_fours() {
    let ruling =
        |goal| ask("try", "gomoku", "H8 A1 I8 O1 J9 A15 J10 O15 J8", goal)["ruling"].clone();
    assert_eq!(["win-in-3", "win-in-2", "fours-in-9"].map(ruling), ["right", "missed", "no-four"]);
}

#[test]
fn holding_out_is_judged_as_far_ahead_as_the_goal_says() {
    let tried = |moves, goal| ask("try", "tic-tac-toe", moves, goal);
    assert_eq!(ask("solve", "tic-tac-toe", "A1", "hold-for-3")["right"], json!(["B2"]));
    assert_eq!(tried("A1 C3", "hold-for-3")["ruling"], "missed");
    assert_eq!(tried("A1 C3", "hold-for-2")["ruling"], "right");
    assert_eq!(tried("A1 B2 B1 C3", "hold-for-3"), json!({"ruling": "missed", "reply": ["C1"]}));
    assert_eq!(tried("A1 B2 B1 C1", "hold-for-1"), json!({"ruling": "solved", "reply": []}));
}

#[test]
fn a_game_that_ends_unlost_has_been_held() {
    let tried = |moves| ask("try", "tic-tac-toe", moves, "hold-for-5");
    assert_eq!(tried("A1 A2 B1 B2 C1"), json!({"ruling": "solved", "reply": []}));
    assert_eq!(tried("A1 B2 B1 C1 A3 A2 C2 B3"), json!({"ruling": "solved", "reply": ["C3"]}));
}

#[test]
fn a_goal_that_cannot_be_judged_is_refused_and_never_guessed() {
    for (game, moves, goal, fault) in [
        ("renju", "", "win-in-3", "no such goal"),
        ("dots-3-3", "", "hold-for-2", "no such goal"),
        ("ultimate", "", "fours-in-3", "no such goal"),
        ("four-in-a-row", "", "win-in-21", "too long to prove"),
        ("gomoku", "", "win-in-0", "is not a goal"),
        ("battleship", "", "win-in-3", "does not apply"),
        ("tic-tac-toe", "A1 A2 B1 B2 C1", "win-in-1", "the game is over"),
    ] {
        let answer = ask("solve", game, moves, goal);
        assert!(answer["error"].as_str().is_some_and(|error| error.contains(fault)), "{answer}");
    }
}
