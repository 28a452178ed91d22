//! How a line of JSON becomes a question, or an error that says why not.

use quadrille_engine::protocol::answer_line;
use serde_json::Value;

fn ask(line: &str) -> Value {
    serde_json::from_str(&answer_line(line, &|| 0.0)).unwrap()
}

fn error(line: &str) -> String {
    let answer = ask(line);
    answer["error"].as_str().unwrap_or_else(|| panic!("{line} got {answer}")).to_owned()
}

fn assert_reads_as(clean: &str, untidy: &[&str]) {
    assert_eq!(ask(clean).get("error"), None);
    for line in untidy {
        assert_eq!(ask(line), ask(clean), "{line}");
    }
}

#[test]
fn letter_case_stray_spaces_and_the_spelling_of_numbers_make_no_difference() {
    assert_reads_as(
        r#"{"ask":"move","game":"gomoku","level":"hopeless","seed":70,"moves":["H8"]}"#,
        &[
            r#"{"Ask":"MOVE","Game":"Gomoku","LEVEL":"Hopeless","Seed":70,"Moves":["h8"]}"#,
            r#" {" ask":"move ","game":" gomoku ","level":" hopeless ","seed ":70,"moves":[" H 8"]} "#,
            r#"{"\u0041sk":"move","game":"gomoku","level":"hopeless","seed":70.0,"moves":["\u00488"]}"#,
            "\u{feff}{\"moves\":[\"H8\"],\"seed\":\"70\",\"level\":\"hopeless\",\"game\":\"gomoku\",\"ask\":\"move\"}\r",
        ],
    );
}

#[test]
fn shots_and_fleets_are_read_as_leniently_as_the_rest() {
    assert_reads_as(
        r#"{"ask":"fleet","game":"battleship","level":"hopeless","touching":false}"#,
        &[r#"{"ask":"fleet","game":"battleship","level":"hopeless","touching":" False",
            "shots":[{"Cell":"a1","Result":" HIT","ship":null,"cells":null},
                     {"cell":"a2","result":"Sunk","ship":"Destroyer ","cells":["a2","a1"]}],
            "history":[{"Fleet":{" Carrier":["A1","A2","A3","A4","A5"],"battleship":["C1","C2","C3","C4"],
              "CRUISER":["E1","E2","E3"],"submarine":["G1","G2","G3"],"destroyer":["I1","I2"]},"fired":null}]}"#],
    );
}

#[test]
fn a_null_field_is_absent_and_an_unknown_one_ignored() {
    assert_reads_as(
        r#"{"ask":"fleet","game":"battleship","level":"hopeless"}"#,
        &[
            r#"{"ask":"fleet","game":"battleship","level":"hopeless","seed":null,"moves":null,
                "shots":null,"ms":null,"touching":null,"count":null,"history":null,"known":null,"fleet":null}"#,
            r#"{"ask":"fleet","game":"battleship","level":"hopeless","id":[{"é":-1e999}]}"#,
            r#"{"ask":"fleet","game":"battleship","level":"hopeless","note":"a","note":"\ud800"}"#,
            &format!(
                r#"{{"ask":"fleet","game":"battleship","level":"hopeless","id":{}1{}}}"#,
                r#"{"a":["#.repeat(500),
                "]}".repeat(500)
            ),
        ],
    );
}

#[test]
fn an_error_names_the_field_and_quotes_it_as_typed() {
    for (fields, expected) in [
        (
            r#""level":"Genius""#,
            r#""level": "Genius" is not one of hopeless, beginner, easy, medium, hard, expert, master, grandmaster, clever"#,
        ),
        (r#""seed":-1"#, r#""seed": -1 is not a whole number from 0 to 18446744073709551615"#),
        (r#""ms":1.50"#, r#""ms": 1.50 is not a whole number from 0 to 4294967295"#),
        (r#""ms":4294967296"#, r#""ms": 4294967296 is not a whole number"#),
        (r#""ms":"1.0.0""#, r#""ms": "1.0.0" is not a whole number"#),
        (r#""touching":"No""#, r#""touching": "No" is not true or false"#),
        (r#""moves":{}"#, r#""moves": {} is not a list"#),
        (r#""moves":"A1 Bee""#, r#""moves": move 2, "bee", is not a move"#),
        (r#""moves":["A1","Bee"]"#, r#""moves": item 2: "Bee" is not a cell"#),
        (r#""moves":[4]"#, r#""moves": item 1: "4" is not a cell"#),
        (r#""shots":["E5"]"#, r#""shots": item 1: "E5" is not a shot, such as"#),
        (r#""shots":[{"cell":"E5"}]"#, r#""shots": item 1: "result" is missing"#),
        (r#""shots":[{"cell":"E5","result":"Splash"}]"#, r#""shots": item 1: "result": "Splash""#),
        (
            r#""shots":[{"cell":"E5","result":"sunk"}]"#,
            r#""shots": item 1: the sinking at E5 needs"#,
        ),
        (
            r#""shots":[{"cell":"E5","result":"hit","ship":"cruiser"}]"#,
            r#""shots": item 1: the shot at E5 sank nothing"#,
        ),
        (
            r#""history":[{},{"fleet":{"Yacht":[]}}]"#,
            r#""history": item 2: "fleet": "Yacht" is not one of carrier"#,
        ),
        (r#""fleet":{"cruiser":["A1","B2","C3"]}"#, r#""fleet": The Cruiser must cover 3 cells"#),
        (r#""fleet":{"Cruiser":["A1",{}]}"#, r#""fleet": "Cruiser": item 2: "{}" is not a cell"#),
        (r#""fleet":[]"#, r#""fleet": [] is not a fleet"#),
        (r#""Shot":[]"#, r#""Shot" is not a field: write "shots""#),
        (r#""Game":"misere""#, r#""game" is given twice"#),
        (r#""moves":[],"moves":[]"#, r#""moves" is given twice"#),
        (r#""history":[[]]"#, r#""history": item 1: [] is not an earlier game"#),
        (r#""counts":["2",-1]"#, r#""counts": item 2: -1 is not a whole number"#),
        (r#""seed":1,"#, "the line is not valid JSON: trailing comma"),
        (r#""seed":1} {"seed":2"#, "the line is not valid JSON: trailing characters"),
    ] {
        let message = error(&format!(r#"{{"ask":"legal","game":"battleship",{fields}}}"#));
        assert!(message.starts_with(expected), "{fields} got {message}");
    }
}

#[test]
fn a_question_needs_its_ask_and_its_game() {
    assert_eq!(error(r#"{"game":"misere"}"#), r#""ask" is missing"#);
    assert_eq!(error(r#"{"ask":"legal","game":null}"#), r#""game" is missing"#);
    assert!(
        error(r#"{"ask":"legal","game":"Chess"}"#).starts_with(r#""game": "Chess" is not a game"#)
    );
    assert!(error(r#"{"ask":"move","game":"misere"}"#).contains(r#""level""#));
    assert!(error("[]").contains("one JSON object"));
}

#[test]
fn an_error_stays_short_however_long_the_text_at_fault() {
    let long = "é".repeat(10_000);
    for field in ["ask", "game", "level", "seed", "moves", "shots", "touching", "history", "fleet"]
    {
        for value in [format!("\"{long}\""), format!("[\"{long}\"]"), format!("{{\"{long}\":1}}")] {
            let message = error(&format!(r#"{{"{field}":{value}}}"#));
            assert!(message.starts_with(&format!("\"{field}\": ")), "{message}");
            assert!(message.chars().count() < 200, "{message}");
        }
    }
}

#[test]
fn a_refused_move_is_named_by_its_number() {
    let message = error(r#"{"ask":"legal","game":"tic-tac-toe","moves":["A1","B1","a1"]}"#);
    assert_eq!(message, "move 3: A1 is already taken.");
}

#[test]
fn moves_and_shots_cannot_stand_in_for_each_other() {
    assert!(
        error(r#"{"ask":"legal","game":"battleship","moves":["A1"]}"#).contains("takes \"shots\"")
    );
    let shots = r#"{"ask":"legal","game":"gomoku","shots":[{"cell":"A1","result":"miss"}]}"#;
    assert!(error(shots).contains("takes \"moves\""));
}

#[test]
fn a_brace_is_no_list_of_moves() {
    assert!(error(r#"{"ask":"legal","game":"gomoku","moves":"{"}"#).contains("moves"));
}
