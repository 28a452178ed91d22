use std::process::{Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

use serde_json::json;

use crate::{arena, report_with_status, run, scratch_file, script, text};

/// A bot that gives one answer to every question.
fn parrot(answer: &str) -> String {
    script(&format!("while read -r _; do echo '{answer}'; done"))
}

/// A bot that starts a second process, notes both ids in a file, and goes on as told.
fn parent(file: &str, then: &str) -> String {
    script(&format!("sleep 600 & echo $$ $! > '{file}.part'; mv '{file}.part' '{file}'; {then}"))
}

fn assert_forfeits(game: &str, bot: &str, expected: &str) {
    let report = report_with_status(&format!("duel {game} {bot} hopeless --games 1"), 1);
    let reason = report["forfeits"][0]["reason"].as_str().unwrap();
    assert!(reason.contains(expected) && reason.len() < 500, "{bot}: {reason}");
    assert_eq!(report["results"], json!(["loss"]));
}

fn eventually(is_so: impl Fn() -> bool) -> bool {
    (0..3000).any(|_| {
        is_so() || {
            thread::sleep(Duration::from_millis(10));
            false
        }
    })
}

fn assert_ended(file: &str) {
    let ids = fs::read_to_string(file).unwrap();
    assert_eq!(ids.split_whitespace().count(), 2);
    for id in ids.split_whitespace() {
        let has_ended = || {
            let state = Command::new("ps").args(["-o", "stat=", "-p", id]).output().unwrap().stdout;
            matches!(text(&state).trim().chars().next(), None | Some('Z'))
        };
        assert!(eventually(has_ended), "process {id} is still running");
    }
}

#[test]
fn a_bad_answer_forfeits_with_the_reason() {
    for (answer, expected) in [
        (r#"{"move": "A1"}"#, "illegal move: A1 is already taken"),
        (r#"{"move": "D4"}"#, "D4 is not on the grid"),
        (r#"{"move": "middle"}"#, "\"middle\" is not a cell"),
        (r#"{"cell": "A1"}"#, "no \"move\""),
        (r#"{"error": "no idea"}"#, "error: `no idea`"),
        ("thinking", "it wrote `thinking`, not a JSON object"),
    ] {
        assert_forfeits("tic-tac-toe", &parrot(answer), expected);
    }
}

#[test]
fn a_bad_fleet_or_salvo_forfeits_with_the_reason() {
    let ships = r#""carrier": ["A1","A2","A3","A4","A5"], "battleship": ["B1","B2","B3","B4"],
        "cruiser": ["C1","C2","C3"], "submarine": ["D1","D2","D3"]"#
        .replace('\n', "");
    let fleet = format!(r#""fleet": {{{ships}, "destroyer": ["E1","E2"]}}"#);
    for (rules, fields, expected) in [
        ("", r#""move": "A1""#.to_owned(), "no \"fleet\""),
        ("", format!(r#""fleet": {{{ships}}}"#), "Destroyer is not placed"),
        ("", fleet.replace("E2", "D1"), "Destroyer would overlap the Submarine"),
        ("--no-touching", fleet.clone(), "Battleship would touch the Carrier"),
        ("", format!(r#"{fleet}, "move": "A1""#), "A1 has already been fired at"),
        ("--turns salvo", format!(r#"{fleet}, "move": "A1""#), "no \"moves\""),
        ("--turns salvo", format!(r#"{fleet}, "moves": ["A1"]"#), "aimed 1 in a salvo of 5"),
        (
            "--turns salvo",
            format!(r#"{fleet}, "moves": ["A1","A2","A3","A4","A1"]"#),
            "A1 has already",
        ),
    ] {
        assert_forfeits(
            &format!("battleship {rules}"),
            &parrot(&format!("{{{fields}}}")),
            expected,
        );
    }
}

#[test]
fn a_crash_forfeits_with_its_exit_status() {
    assert_forfeits("gomoku", &script("read -r _; exit 7"), "exit status: 7");
    assert_forfeits("gomoku", &script("kill -9 $$"), "signal: 9");
    assert_forfeits("gomoku", &script("exec sleep 600 >&-"), "closed its output");
}

#[test]
fn a_flood_forfeits() {
    assert_forfeits("gomoku", &script("yes | tr -d '\\n'"), "longer than 1 MB");
    assert_forfeits("gomoku", &script(r#"yes '{"move": "A1"}'"#), "A1 is already taken");
    assert_forfeits("gomoku --timeout 0.2", &script("yes ''"), "no answer in 0.2 s");
}

#[test]
fn a_hang_forfeits_and_leaves_no_process_behind() {
    let file = scratch_file("hang");
    assert_forfeits("gomoku --timeout 1 --ms 500", &parent(&file, "wait"), "no answer in 1.5 s");
    assert_ended(&file);
}

#[test]
fn a_bot_that_plays_well_leaves_no_process_behind_either() {
    let file = scratch_file("polite");
    let bot = parent(&file, &format!("exec {}", crate::EXAMPLE_BOT));
    report_with_status(&format!("duel tic-tac-toe {bot} hopeless --games 1"), 0);
    assert_ended(&file);
}

#[test]
fn an_interruption_ends_the_bots_and_reports_the_games_so_far() {
    for signal in ["-INT", "-TERM"] {
        let file = scratch_file(signal);
        let arguments = format!("solo {} --threads 1 --timeout 600", parent(&file, "wait"));
        let child =
            arena(&arguments).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        assert!(eventually(|| fs::exists(&file).unwrap()));
        Command::new("kill").args([signal, &child.id().to_string()]).status().unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!(output.status.code(), Some(130));
        assert_eq!(text(&output.stderr), "Interrupted after 0 of 100 games.\n");
        assert!(!text(&output.stdout).contains("forfeit"));
        assert_ended(&file);
    }
}

#[test]
fn the_game_after_a_forfeit_gets_a_fresh_process() {
    let file = scratch_file("once");
    let source = format!("[ -e '{file}' ] && exec {}; touch '{file}'", crate::EXAMPLE_BOT);
    let report = report_with_status(&format!("solo {} -n 2 --threads 1", script(&source)), 1);
    assert_eq!(report["forfeits"].as_array().unwrap().len(), 1);
    assert!(report["results"][0].is_null());
    assert_eq!(report["shots"]["mean"].as_f64().unwrap(), report["results"][1].as_f64().unwrap());
}

#[test]
fn a_run_stops_at_the_same_forfeit_on_any_number_of_threads() {
    let arguments = format!("duel battleship hopeless {} --match-length 2", parrot("{}"));
    let [alone, together] = [1, 6].map(|threads| run(&format!("{arguments} --threads {threads}")));
    assert_eq!(alone, together);
    assert_eq!(text(&alone.stderr), "Stopped after 3 of 100 games: --max-forfeits is 3.\n");
    let report = text(&alone.stdout);
    assert!(report.contains("forfeits game 3: its answer has no \"fleet\"\n  The question was {"));
    assert!(report.contains("100.0% ± 0.0%"), "{report}");
}
