//! An author's mistakes are caught, and put in plain words.

use quadrille_engine::GameId;
use serde_json::{Value, json};

use super::proofs::faults;

const FORK: &str = "X O .\n. X .\n. . O";

fn report(game: &str, theme: &str, step: &Value, tasks: &[Value]) -> String {
    let lesson = json!({"slug": "trial", "themes": [theme], "step": [step], "task": tasks});
    match serde_json::from_value(lesson) {
        Ok(lesson) => faults(GameId::from_slug(game).unwrap(), &lesson).join("\n"),
        Err(fault) => fault.to_string(),
    }
}

#[test]
fn a_bad_picture_or_false_claim_is_named() {
    let four = |rows: &str| ".......\n".repeat(4) + rows;
    let chain = "+-+-+\n\n+-+-+\n\n+ + +";
    for (game, step, fault) in [
        ("tic-tac-toe", json!({"bord": ""}), "unknown field `bord`"),
        ("tic-tac-toe", json!({"moves": "A1 22"}), "\"22\" is not a cell"),
        ("tic-tac-toe", json!({"moves": "A1 A1"}), "step 1: A1 cannot be played"),
        ("tic-tac-toe", json!({"board": "X O .\n. . ."}), "needs 3 rows of 3 cells"),
        ("tic-tac-toe", json!({"board": "X0.\n...\n..."}), "B1 is \"0\""),
        ("tic-tac-toe", json!({"board": "XX.\n...\n..."}), "X has 2 and O has 0"),
        ("tic-tac-toe", json!({"board": "XXX\nOO.\n..."}), "already holds a winning line"),
        ("tic-tac-toe", json!({"shaded": "A1-D1"}), "D1 is not on the board"),
        ("tic-tac-toe", json!({"board": FORK, "key": "A2"}), "needs a goal"),
        ("tic-tac-toe", json!({"board": FORK, "goal": "win-in-1"}), "cannot be met"),
        ("tic-tac-toe", json!({"board": FORK, "goal": "win-in-2", "key": "C1"}), "C1 is no key"),
        ("tic-tac-toe", json!({"board": FORK, "goal": "win-in-2", "wrong": "A2"}), "not wrong"),
        ("tic-tac-toe", json!({"board": FORK, "threats": {"X": "A2"}}), "would not win at A2"),
        ("tic-tac-toe", json!({"board": FORK, "forks": {"O": "A2"}}), "two threats at A2"),
        ("tic-tac-toe", json!({"board": FORK, "winner": "X"}), "X has not won"),
        ("tic-tac-toe", json!({"board": FORK}), "no position turns on [\"fork\"]"),
        ("gomoku", json!({"board": "X O", "corner": "O1"}), "runs off the board"),
        ("four-in-a-row", json!({"board": four("X......\n.O.....")}), "no game leads"),
        ("four-in-a-row", json!({"board": four("X......\nO......")}), "no game leads"),
        ("four-in-a-row", json!({"odd": "A3"}), "A3 is on no odd row"),
        ("dots-and-boxes", json!({"board": "+-+ +\n| |\n+-+ +\n\n+ + +"}), "B3 closes a box"),
        ("dots-and-boxes", json!({"board": "+|+ +\n\n+ + +\n\n+ + +"}), "cannot stand at B1"),
        ("dots-and-boxes", json!({"board": chain, "loops": ["B2 D2"]}), "none of the loops"),
        ("dots-and-boxes", json!({"board": chain, "long-chains": 1}), "there are 0 long chains"),
    ] {
        let report = report(game, "fork", &step, &[]);
        assert!(report.contains(fault), "{step} gave: {report}");
    }
}

#[test]
fn a_task_must_be_sound_tight_and_about_its_lesson() {
    let report = |theme, moves, goal, answer| {
        let task = json!({"moves": moves, "goal": goal, "answer": answer});
        report("tic-tac-toe", theme, &json!({}), &[task])
    };
    assert_eq!(report("fork", "A1 B1 B2 C3", "win-in-2", "A2 A3"), "");
    for (moves, goal, answer, fault) in [
        ("A1 B1 B2 C3", "win-in-2", "A2", "task 1: the answer is [A2, A3]"),
        ("A1 B1 B2 C3", "win-in-1", "A2", "win-in-1 cannot be met"),
        ("A1 B1 B2 C3", "most-boxes", "A2", "no such goal"),
        ("A1 A2 B1 B2", "win-in-1", "C1", "turns on line"),
        ("A1 A2 C1 B2 C2 C3", "win-in-2", "B1", "a move to spare: ask for win-in-1"),
        ("A1 B2 B1", "hold-for-2", "C1", "a move to spare: ask for hold-for-1"),
        ("A1 B1 B2", "hold-for-1", "C3", "lost a move later"),
        ("", "hold-for-1", "A1-C3", "no move is wrong"),
    ] {
        let report = report("fork", moves, goal, answer);
        assert!(report.contains(fault), "{moves}, {goal} gave: {report}");
    }
}
