//! The idea that a grade finds behind a mistake.

use quadrille_engine::dots::{self, Dots};
use quadrille_engine::four_in_a_row::{self, FourInARow};
use quadrille_engine::mnk::{self, Mnk, TIC_TAC_TOE};
use quadrille_engine::protocol::{Idea, Insight, Level, Value, Verdict};
use quadrille_engine::ultimate::{self, Ultimate};
use quadrille_engine::{Cell, Game, GameId};

use crate::lines_support::{Engine, Lines, Minimax, after, cells, positions, with};

const ULTIMATE: &str = "F3 H8 D4 C3 H7 E3 D8 B4 D2 A4 B1 E1 F1 I1 G3 A8 C4 G1 B3 E9 D9 C7 I2 G5 \
                        C5 G6 A9 C8 G4 C1 I3 I9 H9 F9 I8 H6";
const DOTS: &str = "A2 H5 F9 B5 B7 E2 I2 H1 D5 I8 E6 F7 B9 D3 H7";

/// The position that an insight's line starts from.
fn start_of<G: Lines>(start: &G, moves: &[Cell], insight: &Insight) -> G {
    after(start, &moves[..moves.len() - usize::from(!insight.allowed)])
}

#[test]
fn each_game_names_its_own_ideas() {
    let four = "four-in-a-row";
    let steered = format!("{ULTIMATE} D7 C2 I6 I7 H3");
    let greedy = format!("{DOTS} F1 D9 G4 A4 B1 A8 C8 G6 I6 F5 H9 G8 E8 D7 C6");
    for (game, moves, idea, allowed, first) in [
        ("tic-tac-toe", "A1 B2 B1 A3", Idea::Block, true, "C1"),
        ("tic-tac-toe", "A1 B2 B1 A3 C3", Idea::Line, false, "C1"),
        (four, "A6 D6 A5 D5 A4 D4", Idea::Block, true, "A3"),
        (four, "C6 G6 D6 E6 C5 E5 C4 C3 E4 D5 D4 D3", Idea::Fork, true, "B6"),
        (four, "E6 D6 D5 D4 D3 D2 D1 B6 E5 E4 B5", Idea::OddAndEven, true, "E3"),
        (four, "E6 D6 D5 D4 D3 D2 D1 B6 E5 E4 B5 E3 E2", Idea::Stack, true, "A6"),
        ("gomoku", "H8 H9 I8 I9 J8 G7", Idea::OpenThree, true, "G8 K8"),
        (
            "gomoku",
            "G9 I11 F9 I9 D9 E9 I8 F11 G11 G12 G10 I12 D7",
            Idea::ChainOfThreats,
            false,
            "G8",
        ),
        ("gomoku-20", "P18 P19 Q18 Q19 R18 O17", Idea::OpenThree, true, "O18 S18"),
        ("ultimate", ULTIMATE, Idea::SmallBoard, true, "D7"),
        ("ultimate", &steered, Idea::Steering, true, "C9"),
        ("dots-4-4", DOTS, Idea::LongChainRule, true, "A4"),
        ("dots-4-4", &greedy, Idea::DoubleDeal, false, "A6"),
        ("dots-2-2", "B1 A2 C2 D5", Idea::TakeAll, false, "B3"),
    ] {
        let grade = Engine::of(game).grade(&cells(moves));
        let insight = grade.insight.as_ref().unwrap_or_else(|| panic!("{moves}: {grade:?}"));
        assert_eq!((insight.idea, insight.allowed), (idea, allowed), "{moves}");
        assert!(cells(first).contains(&insight.line[0]), "{moves}: {insight:?}");
    }
}

#[test]
fn in_tic_tac_toe_every_mistake_has_an_idea_that_minimax_confirms() {
    let (engine, start) = (Engine::of("tic-tac-toe"), Mnk::new(mnk::Rules::CLASSIC));
    let mut minimax = Minimax::new();
    for (game, moves) in positions(&start).into_iter().step_by(23) {
        for moves in game.legal_moves().into_iter().map(|cell| with(&moves, cell)) {
            let grade = engine.grade(&moves);
            assert_eq!(grade.insight.is_some(), grade.verdict != Verdict::Good, "{moves:?}");
            let Some(insight) = grade.insight else { continue };
            let proof = minimax.of_move(&start_of(&start, &moves, &insight), insight.line[0]);
            assert_eq!(proof, (Value::Win, insight.line.len() as u32), "{moves:?}");
            assert!(TIC_TAC_TOE.ideas().contains(&insight.idea));
        }
    }
}

#[test]
fn under_any_rules_a_line_is_legal_and_a_win_ends_in_one() {
    fn check(name: &str, start: &impl Lines) {
        let (engine, mut found) = (Engine::of(name).hurried(0), 0);
        for seed in 0..6 {
            let game = engine.game(start, [Level::Easy, Level::Medium], seed);
            for moves in (1..=game.len()).rev().take(14).map(|count| &game[..count]) {
                let Some(insight) = engine.grade(moves).insight else { continue };
                assert!(GameId::of(name.parse().unwrap()).ideas().contains(&insight.idea));
                let from = start_of(start, moves, &insight);
                let winner = after(&from, &insight.line).outcome().and_then(|end| end.winner());
                let stops_short = [Idea::OddAndEven, Idea::SmallBoard].contains(&insight.idea);
                let is_win = !insight.threats.is_empty() && !stops_short;
                assert!(!is_win || winner == from.turn(), "{name} {moves:?}");
                found += 1;
            }
        }
        assert!(found > 0, "{name}");
    }
    check("mnk-6-5-4", &Mnk::new(mnk::Rules::new(6, 5, 4).unwrap()));
    check("renju", &Mnk::new(mnk::Rules::RENJU));
    check("gomoku-exact", &Mnk::new(mnk::Rules::GOMOKU_EXACT));
    check("ultimate-majority", &Ultimate::new(ultimate::Rules::Majority));
    check("four-in-a-row", &FourInARow::new(four_in_a_row::Rules::Standard));
    check("dots-3-3", &Dots::new(dots::Rules::new(3, 3).unwrap()));
}

#[test]
fn a_mistake_that_is_only_an_estimate_gets_no_forced_win() {
    let grade = Engine::of("gomoku").grade(&cells("H8 A1"));
    assert_eq!((grade.verdict, grade.insight), (Verdict::Mistake, None));
}
