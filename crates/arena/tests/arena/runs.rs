use quadrille_engine::{GameId, Variant};
use serde_json::json;

use crate::{ARENA, EXAMPLE_BOT, report, run, text};

#[test]
fn results_depend_on_the_seed_and_not_on_the_threads() {
    for arguments in [
        "solo hopeless --fleets same --games 23 --match-length 4",
        "duel ultimate hopeless hopeless --games 23",
        "duel battleship hopeless hopeless --games 11 --match-length 3 --turns salvo",
    ] {
        let with = |more: &str| report(&format!("{arguments} {more}"));
        let alone = with("--threads 1");
        assert_eq!(alone, with("--threads 5"), "{arguments}");
        assert_ne!(alone["results"], with("--seed 2")["results"], "{arguments}");
    }
}

#[test]
fn every_game_of_the_engine_is_in_the_help_and_can_be_played() {
    let help = run("duel --help").stdout;
    assert!(Variant::names().iter().all(|name| text(&help).contains(name)), "{}", text(&help));
    // A name with capitals is a pattern, such as mnk-W-H-K.
    let named = Variant::names().into_iter().filter(|name| !name.contains(char::is_uppercase));
    let listed = GameId::ALL.iter().map(|game| game.default_variant().to_string());
    for game in named.map(String::from).chain(listed) {
        let report = report(&format!("duel {game} hopeless hopeless --games 2"));
        assert_eq!((&report["game"], &report["games"]), (&json!(game), &json!(2)));
    }
}

#[test]
fn random_shooting_takes_as_long_as_theory_says() {
    // The last of 17 cells in a random order of 100 comes at 101 × 17 / 18, give or take 4.81.
    let report = report("solo hopeless --games 400");
    let [mean, error] = ["mean", "error"].map(|key| report["shots"][key].as_f64().unwrap());
    assert!((mean - 101.0 * 17.0 / 18.0).abs() < 4.0 * error, "{mean}");
    assert!((error - 4.81 / 20.0).abs() < 0.06, "{error}");
    let histogram = report["shots"]["histogram"].as_object().unwrap();
    assert_eq!(histogram.values().map(|games| games.as_u64().unwrap()).sum::<u64>(), 400);
}

#[test]
fn the_opener_wins_random_tic_tac_toe_as_often_as_theory_says() {
    // The opener wins 737 games in 1,260 and draws 160.
    let openers_score = (737.0 + 80.0) / 1260.0;
    let report = report("duel tic-tac-toe hopeless hopeless --games 4000");
    for (seat, expected) in
        [("moving_first", openers_score), ("moving_second", 1.0 - openers_score)]
    {
        let [wins, draws, losses] =
            ["wins", "draws", "losses"].map(|key| report[seat][key].as_f64().unwrap());
        assert_eq!(wins + draws + losses, 2000.0);
        assert_eq!(report[seat]["score"]["mean"], (wins + draws / 2.0) / 2000.0);
        assert!(((wins + draws / 2.0) / 2000.0 - expected).abs() < 0.04, "{}", report[seat]);
    }
}

#[test]
fn the_arena_as_a_bot_plays_as_clever_does_and_never_loses_tic_tac_toe() {
    let bot = shell_words::quote(&shell_words::join([ARENA, "ask"])).into_owned();
    let [built_in, outside] =
        ["clever", &bot].map(|player| report(&format!("duel tic-tac-toe {player} hopeless -n 20")));
    assert_eq!(
        (&built_in["results"], &built_in["moves"]),
        (&outside["results"], &outside["moves"])
    );
    assert_eq!(outside["losses"], 0);
}

#[test]
fn the_example_bot_beats_hopeless_at_every_game_without_a_foul() {
    for game in [
        "tic-tac-toe -n 20",
        "misere -n 20",
        "mnk-5-3-3 -n 6",
        "dots-4-3 -n 4",
        "gomoku -n 2",
        "renju -n 2",
        "gomoku-exact-swap2 -n 4",
        "four-in-a-row -n 6",
        "ultimate -n 10",
        "ultimate-majority -n 10",
        "battleship -n 2 --match-length 2",
        "battleship -n 2 --turns salvo --no-touching",
        "battleship -n 2 --turns hit-again --outlines",
    ] {
        let report = report(&format!("duel {game} '{EXAMPLE_BOT}' hopeless --threads 1"));
        assert!(report["score"]["mean"].as_f64().unwrap() > 0.5, "{report}");
        assert_eq!(report["forfeits"], json!([]));
    }
}

#[cfg(unix)]
#[test]
fn a_program_in_the_current_folder_is_found_by_its_name() {
    let mut command = crate::arena("duel misere example.py hopeless --games 1");
    let output =
        command.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../bots")).output().unwrap();
    assert!(output.status.success(), "{output:?}");
}

#[test]
fn the_plain_report_gives_terms_mean_and_histogram_and_no_progress_bar_in_a_pipe() {
    let arguments = "solo ' Hopeless' --fleets RIM --games 6 --match-length 3 --outlines";
    let (output, shots) = (run(arguments), &report(arguments)["shots"]);
    let [mean, error] = ["mean", "error"].map(|key| shots[key].as_f64().unwrap());
    for expected in [
        "battleship, 6 games in matches of 3, ships may touch, outlines, seed 1\n",
        "Shooter: hopeless\nFleets:  rim\n",
        &format!("mean {mean:.2} ± {error:.2}"),
        "#####",
        "By game of the match",
    ] {
        assert!(text(&output.stdout).contains(expected), "{expected}: {output:?}");
    }
    assert_eq!(text(&output.stderr), "");
}

#[test]
fn a_bad_command_line_names_its_fault() {
    for (arguments, expected) in [
        ("duel chess easy easy", "\"chess\" is not a game"),
        ("duel gomoku easy easy --turns salvo", "for battleship, not gomoku"),
        ("duel gomoku easy easy --match-length 5", "for battleship, not gomoku"),
        ("duel battleship easy easy --turns twice", "one-shot, hit-again or salvo"),
        ("solo clevr", "cannot start \"clevr\""),
        ("solo easy --fleets rimm", "uniform, apart, rim or same"),
        ("solo ''", "name a level"),
        ("solo \"python3 'bot.py\"", "quote"),
        ("solo --games 0", "--games"),
        ("solo --threads 0", "--threads"),
        ("solo --timeout inf", "number of seconds"),
    ] {
        let output = run(arguments);
        assert_eq!((output.status.code(), text(&output.stdout)), (Some(2), ""), "{arguments}");
        assert!(text(&output.stderr).contains(expected), "{arguments}: {output:?}");
    }
}
