//! The page believes nothing that a bot says, and tells it nothing hidden.

use quadrille_engine::battleship::{BATTLESHIP, Fleet, Rules};
use quadrille_engine::mnk::TIC_TAC_TOE;
use quadrille_engine::{BySeat, Refusal, Variant};
use quadrille_study::bots::script::{self, Heard};
use quadrille_study::bots::{Bot, Bout, Fault, Reply};
use quadrille_study::contest::Posed;
use serde_json::{Value, json};

use super::node::Node;

fn moving(cell: &str) -> Reply {
    Reply { cell: cell.into(), ..Reply::default() }
}

#[test]
fn a_bad_answer_is_a_fault_and_changes_nothing() {
    let mut bout = Bout::new(TIC_TAC_TOE.default_variant(), BySeat([1, 2]));
    bout.take(&moving(" b2 ")).unwrap();
    let cell = "B2".parse().unwrap();
    assert_eq!(bout.take(&moving("B2")), Err(Fault::Illegal(cell, Refusal::Taken(cell))));
    assert_eq!(bout.take(&moving("undefined")), Err(Fault::NotACell("undefined".into())));
    assert_eq!(bout.record().unwrap().moves(), [cell]);

    let mut bout = Bout::new(BATTLESHIP.default_variant(), BySeat([1, 2]));
    assert_eq!(bout.take(&moving("A1")), Err(Fault::NotAFleet));
    let too_few = Reply { fleet: json!({ "destroyer": ["A1", "A2"] }), ..Reply::default() };
    assert!(matches!(bout.take(&too_few), Err(Fault::BadFleet(_))));
}

#[test]
fn a_question_depends_on_neither_the_other_seats_fleet_nor_its_seed() {
    let first_shot = |other: u64| {
        let mut bout = Bout::new(BATTLESHIP.default_variant(), BySeat([1, other]));
        [1, other]
            .into_iter()
            .for_each(|seed| bout.hide(Fleet::random(seed, true).into()).unwrap());
        json!(Posed::new(bout.question().unwrap().1, bout.record()))
    };
    assert_eq!(first_shot(2), first_shot(3));
}

#[test]
fn a_random_fleet_depends_on_the_whole_of_its_seed() {
    let mut node = Node::start(&Bot::new("hider", BATTLESHIP, ""));
    let mut fleet = |seed: u64| node.ask(&json!({ "ask": "fleet", "seed": seed })).fleet;
    let first = fleet(0);
    assert_eq!(fleet(0), first);
    for seed in [1, 1 << 32, (1 << 32) + 1, 1 << 52] {
        assert_ne!(fleet(seed), first, "{seed}");
    }
}

#[test]
fn a_bot_hides_any_fleet_and_is_shown_outlines_only_of_other_fleets() {
    let mut node = Node::start(&Bot::new("admiral", BATTLESHIP, &Bot::starter(BATTLESHIP).code));
    for rules in Rules::NAMED {
        let mut bout = Bout::new(Variant::Battleship(rules), BySeat([1, 2]));
        let mut shots = Vec::new();
        while let Some((_, question)) = bout.question() {
            shots.clone_from(&question.shots);
            bout.take(&node.ask(&Posed::new(question, bout.record()))).unwrap();
        }
        let sinking = shots.iter().find(|shot| shot.sunk().is_some()).unwrap();
        assert_eq!(sinking.outline().is_some(), !rules.ships.is_standard(), "{}", rules.ships);
    }
}

fn fault_in(message: &str, bot: &Bot) -> Fault {
    let Heard::Answer(answer) = Heard::read(message, bot) else { panic!("{message}") };
    answer.unwrap_err()
}

#[test]
fn a_forged_message_is_a_fault() {
    let bot = Bot::starter(TIC_TAC_TOE);
    let forged =
        ["", "null", "[1]", r#"{"reply":{"move":7}}"#, r#"{"threw":{"message":"","line":-1}}"#];
    for message in forged {
        assert_eq!(fault_in(message, &bot), Fault::Garbled, "{message}");
    }
}

#[test]
fn an_errors_line_is_counted_in_the_bots_own_code() {
    let bot = Bot::new("", TIC_TAC_TOE, "one\ntwo\nthree\n");
    let orders: Value = serde_json::from_str(&script::orders(&bot)).unwrap();
    let two = orders["source"].as_str().unwrap().lines().position(|it| it == "two").unwrap() + 1;
    for (reported, line) in [(two, Some(2)), (two + 9, Some(3)), (two - 2, None)] {
        let message = json!({ "threw": { "message": "Uncaught Error", "line": reported } });
        let fault = Fault::Threw { message: "Error".into(), line };
        assert_eq!(fault_in(&message.to_string(), &bot), fault);
    }
}

#[test]
fn a_syntax_error_names_a_character_that_came_with_pasted_code() {
    for (code, message, stray) in [
        ("return “B2”;", "Uncaught SyntaxError", Some('“')),
        ("log('“', \"it's\")；", "SyntaxError", Some('；')),
        ("move\u{200b}()", "SyntaxError", Some('\u{200b}')),
        ("\u{feff}ход\u{a0}= '…' ) // …", "SyntaxError", None),
        ("/…/.oops()", "TypeError", None),
    ] {
        let bot = Bot::new("", TIC_TAC_TOE, code);
        let thrown = json!({ "threw": { "message": message, "line": 100_000 } });
        let plain = Fault::Threw { message: message.into(), line: Some(1) };
        let fault = stray.map_or(plain, |mark| Fault::StrayMark { mark, line: 1 });
        assert_eq!(fault_in(&thrown.to_string(), &bot), fault, "{code}");
    }
}
