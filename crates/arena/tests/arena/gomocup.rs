use std::io::Write;
use std::process::{Command, Stdio};

use crate::{ARENA, report, run, text};

fn session(commands: &str) -> Vec<String> {
    let mut brain = Command::new(env!("CARGO_BIN_EXE_pbrain-quadrille"));
    let mut brain = brain.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let script = format!("INFO timeout_turn 50\r\n{}\r\n", commands.replace("; ", "\r\n"));
    brain.stdin.take().unwrap().write_all(script.as_bytes()).unwrap();
    text(&brain.wait_with_output().unwrap().stdout).lines().map(Into::into).collect()
}

/// Its move, given its own stones and the opponent's.
fn reply(rule: u8, own: &str, other: &str) -> String {
    let lines = |stones: &str, owner| {
        stones.split(' ').map(|at| format!("{at},{owner}; ")).collect::<String>()
    };
    session(&format!("START 15; INFO rule {rule}; BOARD; {}{}DONE", lines(own, 1), lines(other, 2)))
        .remove(1)
}

#[test]
fn it_plays_takes_back_and_ends() {
    let answers = session("about; START 15; TURN 7,7; TAKEBACK 7,7; RESTART; BEGIN; END; ABOUT");
    assert!(answers[0].starts_with("name=\"Quadrille\""));
    assert_eq!([&answers[1], &answers[3], &answers[4]], ["OK"; 3]);
    assert!(answers.len() == 6 && answers[2] != "7,7" && answers[5].contains(','), "{answers:?}");
}

#[test]
fn a_fault_is_named_and_the_next_command_is_heard() {
    let answers = session(
        "START 18; START 15; TURN 15,0; BOARD; 1,1,1; 1,1,2; 2,2,1; DONE; DANCE; INFO rule 8; BEGIN",
    );
    let expected = [
        "ERROR a board of 18",
        "OK",
        "ERROR 15,0 is not",
        "ERROR 1,1 is already",
        "UNKNOWN DANCE",
        "ERROR rule 8",
    ];
    assert_eq!(answers.len(), expected.len());
    assert!(
        answers.iter().zip(expected).all(|(answer, start)| answer.starts_with(start)),
        "{answers:?}"
    );
}

#[test]
fn it_plays_to_the_far_corner_of_a_board_of_twenty_and_keeps_it_after_a_restart() {
    let four = "15,19,1; 16,19,1; 17,19,1; 18,19,1; 14,19,2; 0,0,2; 0,2,2; 0,4,2";
    let answers = session(&format!(
        "START 20; RESTART; BOARD; {four}; DONE; TURN 20,0; RESTART; INFO rule 4; BEGIN"
    ));
    assert_eq!(answers[..3], ["OK", "OK", "19,19"]);
    assert!(answers[3].starts_with("ERROR 20,0 is not") && answers[5].starts_with("ERROR Renju"));
}

#[test]
fn six_in_a_row_wins_only_where_the_rule_says_so() {
    let (six, four) = ("0,7 1,7 2,7 4,7 5,7", "0,0 1,0 2,0 3,0 14,14");
    assert_eq!([0, 1, 4].map(|rule| reply(rule, six, four)), ["3,7", "4,0", "4,0"]);
    assert_eq!(reply(4, six, &format!("{four} 14,10")), "3,7");
}

#[test]
fn it_opens_and_answers_swap2() {
    let answers = session("START 15; SWAP2BOARD; DONE; SWAP2BOARD; 7,7; 0,0; 8,7; 14,0; 8,8; DONE");
    assert_eq!((answers[1].split(' ').count(), answers[2].as_str()), (3, "SWAP"));
}

#[test]
fn the_arena_seats_such_an_engine_under_each_rule() {
    let guest =
        shell_words::quote(&format!("gomocup:{} gomocup", shell_words::quote(ARENA))).into_owned();
    for game in ["gomoku", "gomoku-exact-20", "renju"] {
        assert_eq!(
            report(&format!("duel {game} {guest} hopeless -n 3 --ms 30 --threads 1"))["wins"],
            3
        );
    }
    let refusal = run(&format!("duel ultimate {guest} easy"));
    assert!(text(&refusal.stderr).contains("plays only gomoku, gomoku-exact and renju"));
}

#[cfg(unix)]
#[test]
fn a_guest_that_suggests_a_move_is_told_to_play_it() {
    let engine = r#"x=0; while read -r word point; do case $word in
        START) echo OK;; BEGIN|TURN) echo "SUGGEST $x,0"; x=$((x + 1));; PLAY) echo "$point";; esac; done"#;
    let guest = format!("gomocup:{}", shell_words::join(["sh", "-c", engine]));
    let report = report(&format!("duel gomoku {} hopeless -n 1", shell_words::quote(&guest)));
    assert_eq!((&report["wins"], &report["played"][0]["moves"][8]), (&1.into(), &"E1".into()));
}
