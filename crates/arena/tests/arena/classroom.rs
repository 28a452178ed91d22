//! Tournaments, openings, replays and the sequential test.

use std::fs;

use quadrille_table::Route;
use serde_json::{Value, json};

use crate::{arena, report, report_with_status, run, scratch_file, script, text};

/// It takes the first legal move, and so has no chance in it.
const FIRST_LEGAL: &str =
    r#"while read -r q; do q=${q#*\"legal\":[}; echo "{\"move\": ${q%%[],]*}}"; done"#;

/// The same bot, but for a command that it runs whenever it is to move as O.
fn as_second_player(command: &str) -> String {
    FIRST_LEGAL.replace("do ", &format!(r#"do case $q in *'"you":"O"'*) {command};; esac; "#))
}

fn folder(name: &str, files: &[(&str, &str)]) -> String {
    let folder = scratch_file(name);
    fs::create_dir_all(&folder).unwrap();
    files.iter().for_each(|(name, source)| fs::write(format!("{folder}/{name}"), source).unwrap());
    folder
}

fn column(report: &Value, field: &str) -> Value {
    report["standings"].as_array().unwrap().iter().map(|standing| standing[field].clone()).collect()
}

#[test]
fn a_tournament_ranks_the_levels_on_any_number_of_threads() {
    let with = |threads| {
        report(&format!(
            "tournament tic-tac-toe hopeless 'The Best=clever' easy -n 40 --threads {threads}"
        ))
    };
    let report = with(1);
    assert_eq!(report, with(3));
    assert_eq!(
        (column(&report, "name"), &report["games"]),
        (json!(["The Best", "easy", "hopeless"]), &json!(120))
    );
    let [best, _, worst] = &report["standings"].as_array().unwrap()[..] else { panic!() };
    assert_eq!(best["against"][2].as_f64().unwrap() + worst["against"][0].as_f64().unwrap(), 40.0);
    assert!(best["rating"].as_f64() > best["error"].as_f64() && best["losses"] == 0);
}

#[test]
fn a_broken_bot_forfeits_its_own_games_and_stops_nothing() {
    let files = [
        ("sound.sh", FIRST_LEGAL),
        ("crash.sh", "exit 3"),
        ("hang.sh", "sleep 600"),
        ("notes.txt", ""),
    ];
    let folder = folder("broken", &files);
    let report = report_with_status(
        &format!("tournament misere '{folder}' easy no-such-program -n 6 --timeout 1 --threads 1"),
        1,
    );
    let forfeits = |name: &str| {
        report["forfeits"].as_array().unwrap().iter().filter(|it| it["player"] == name).count()
    };
    assert_eq!((&report["games"], forfeits("sound"), forfeits("easy")), (&json!(60), 0, 0));
    assert!(["crash", "hang", "no-such-program"].into_iter().all(|name| forfeits(name) >= 12));
    let waits = report["forfeits"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|it| it["reason"].as_str().unwrap().contains("no answer in"));
    assert_eq!(waits.count(), 3);
}

#[test]
fn a_bot_that_hangs_in_only_one_seat_is_withdrawn() {
    let bot = script(&as_second_player("sleep 600"));
    let report =
        report_with_status(&format!("tournament tic-tac-toe {bot} easy -n 12 --timeout 1"), 1);
    let forfeits = report["forfeits"].as_array().unwrap().iter();
    let waits = forfeits.filter(|it| it["reason"].as_str().unwrap().contains("no answer in"));
    assert_eq!(waits.count(), 3);
}

#[test]
fn a_bot_in_a_folder_finds_the_files_beside_it() {
    let class = folder("beside", &[("bo.sh", ". ./_shared"), ("_shared", FIRST_LEGAL)]);
    folder("beside/ann", &[("main.sh", ". ./brain"), ("brain", FIRST_LEGAL)]);
    let output = arena("tournament tic-tac-toe . -n 2").current_dir(class).output().unwrap();
    assert!(output.status.success(), "{output:?}");
}

#[test]
fn ratings_rank_as_the_points_do_though_games_repeat() {
    let last_legal =
        r#"while read -r q; do q=${q#*\"legal\":[}; q=${q%%]*}; echo "{\"move\": ${q##*,}}"; done"#;
    let opener = as_second_player("exit");
    let bots = folder(
        "certain",
        &[("first.sh", FIRST_LEGAL), ("last.sh", last_legal), ("opener.sh", &opener)],
    );
    let report =
        report_with_status(&format!("tournament four-in-a-row '{bots}' hopeless -n 20"), 1);
    let points: Vec<f64> = serde_json::from_value(column(&report, "points")).unwrap();
    assert!(report["repeats"].as_u64() >= Some(18));
    assert!(points.is_sorted_by(|above, below| above >= below), "{points:?}");
}

#[test]
fn a_duels_score_counts_the_games_that_repeat() {
    let opener = script(&as_second_player("exit"));
    let duel = format!("duel tic-tac-toe {opener} {} -n 8 --max-forfeits 9", script(FIRST_LEGAL));
    let report = report_with_status(&duel, 1);
    assert_eq!((&report["wins"], &report["score"]["mean"]), (&json!(4), &json!(0.5)));
}

#[test]
fn sixty_bots_play_every_pairing() {
    let names: Vec<String> = (0..60).map(|number| format!("bot{number}=hopeless")).collect();
    let report = report(&format!("tournament tic-tac-toe {} -n 2", names.join(" ")));
    assert_eq!(
        (&report["games"], report["pairings"].as_array().unwrap().len()),
        (&json!(3540), 1770)
    );
}

#[test]
fn a_name_stays_text_in_each_form() {
    let bots =
        folder("names", &[("=1+1,\"x\".sh", FIRST_LEGAL), ("<script>&\u{1b}[2J.sh", FIRST_LEGAL)]);
    let [csv, html] = ["table.csv", "table.html"].map(scratch_file);
    let output =
        run(&format!("tournament tic-tac-toe '{bots}' -n 2 --csv '{csv}' --html '{html}'"));
    let [csv, html] = [csv, html].map(|path| fs::read_to_string(path).unwrap());
    assert!(
        text(&output.stdout).contains("<script>&\u{fffd}[2J") && !output.stdout.contains(&0x1b)
    );
    assert!(csv.contains(r#","'=1+1,""x""","#) && csv.lines().count() == 3, "{csv}");
    assert!(html.contains("&lt;script&gt;&amp;") && !html.contains("<script"));
}

#[test]
fn games_that_repeat_are_called_so_and_give_no_error() {
    let duel = format!("duel tic-tac-toe {0} {0} -n 20", script(FIRST_LEGAL));
    let report = report(&duel);
    assert_eq!((&report["repeats"], &report["score"]["error"]), (&json!(18), &Value::Null));
    assert!(text(&run(&duel).stdout).contains("18 of the 20 games repeat"));
    let test = crate::report(&format!("{} --sprt", duel.replace("-n 20", "")));
    assert_eq!((&test["sprt"]["verdict"], &test["games"]), (&json!("undecided"), &json!(22)));
}

#[test]
fn each_random_opening_is_played_from_both_seats() {
    let report =
        report(&format!("duel four-in-a-row {0} {0} -n 8 --random-moves 4", script(FIRST_LEGAL)));
    let games = report["played"].as_array().unwrap();
    assert!(games.chunks(2).all(|pair| pair[0]["moves"] == pair[1]["moves"]));
    assert_eq!((&report["repeats"], &report["score"]["mean"]), (&json!(0), &json!(0.5)));
}

#[test]
fn a_file_of_openings_is_played_in_order_or_refused_by_its_fault() {
    let file = scratch_file("openings.txt");
    let duel = format!("duel gomoku hopeless hopeless -n 6 --openings '{file}'");
    fs::write(&file, "\u{feff}# Two\r\nh8i9\r\n\r\n A1, B2 # a corner\r\n").unwrap();
    let report = report(&duel);
    let firsts: Vec<_> =
        report["played"].as_array().unwrap().iter().map(|game| &game["moves"][0]).collect();
    assert_eq!(firsts, ["H8", "H8", "A1", "A1", "H8", "H8"]);
    for (contents, fault) in [
        ("A1\nH8 H8", "opening 2, `H8 H8`: H8 is already taken"),
        ("#", "no openings"),
        ("0,0, 1", "in pairs"),
        ("8,0", "on the board"),
        ("four-in-a-row: d6", "moves of four-in-a-row"),
    ] {
        fs::write(&file, contents).unwrap();
        assert!(text(&run(&duel).stderr).contains(fault));
    }
}

#[test]
fn an_opening_is_read_as_other_programs_write_it() {
    let file = scratch_file("forms.txt");
    for (game, line, expected) in [
        ("gomoku", "1. h8 i8 2. g6", ["H8", "I8", "G6"]),
        ("gomoku", "0,0, 1,0, -1,-2", ["H8", "I8", "G6"]),
        ("renju", "https://www.gomocalc.com/#/h8i8g10 # a note", ["H8", "I8", "G6"]),
        ("four-in-a-row", "445", ["D6", "D5", "E6"]),
        ("four-in-a-row", "D D E", ["D6", "D5", "E6"]),
        ("four-in-a-row", "d1 d2 e1", ["D6", "D5", "E6"]),
    ] {
        fs::write(&file, line).unwrap();
        let report = report(&format!("duel {game} hopeless hopeless -n 1 --openings '{file}'"));
        assert_eq!(report["played"][0]["moves"].as_array().unwrap()[..3], expected, "{line}");
    }
}

#[test]
fn a_sequential_test_stops_once_it_knows() {
    for (players, verdict) in [("medium hopeless", "better"), ("hopeless medium", "not-better")] {
        let with =
            |threads| report(&format!("duel tic-tac-toe {players} --sprt --threads {threads}"));
        let report = with(1);
        assert!(
            report["sprt"]["verdict"] == verdict && report["games"].as_u64() < Some(100),
            "{report}"
        );
        assert_eq!(report, with(4));
    }
}

#[test]
fn a_link_opens_its_game_in_the_review() {
    for run in [
        "duel gomoku-swap2 easy hopeless",
        "duel battleship easy hopeless --turns salvo",
        "solo easy",
    ] {
        let report = report(&format!("{run} -n 1 --site https://example.org/q/"));
        let link = report["played"][0]["link"].as_str().unwrap();
        let Route::Review(game) =
            Route::parse(link.strip_prefix("https://example.org/q/").unwrap())
        else {
            panic!("{link}")
        };
        assert!(
            game.outcome().is_some() && json!(game.record.moves()) == report["played"][0]["moves"]
        );
    }
}

#[test]
fn a_bot_is_shown_the_board_and_the_manuals_bot_plays_by_it() {
    let file = scratch_file("dots.txt");
    fs::write(&file, "B1 A2 C2 B3").unwrap();
    let forfeit =
        report_with_status(&format!("duel dots-2-2 true true -n 1 --openings '{file}'"), 1);
    let question = &forfeit["forfeits"][0]["question"];
    assert_eq!(
        (&question["board"], &question["you"]),
        (&json!(["+-+.+", "|O|..", "+-+.+", ".....", "+.+.+"]), &json!("O"))
    );

    let manual = include_str!("../../../../docs/arena.md");
    let source = manual.split("```python\n").nth(1).unwrap().split("```").next().unwrap();
    let bot = format!("{}/manual.py", folder("manual", &[("manual.py", source)]));
    let report = report(&format!("duel tic-tac-toe 'python3 {bot}' hopeless -n 200"));
    assert!(
        source.lines().count() <= 10 && report["score"]["mean"].as_f64() > Some(0.75),
        "{}",
        report["score"]
    );
}
