//! Everything that the coach says about every 3×3 position, against plain minimax.

use quadrille_engine::mnk::{Mnk, Rules, Setup};
use quadrille_engine::protocol::{Answer, Ask, Tree, Value, Verdict};
use quadrille_engine::{Cell, Game, Outcome, Seat};

use crate::lines_support::{Engine, Minimax, after, cells, positions, true_verdict, with};

const BOTH_RULES: [(&str, Rules); 2] = [("tic-tac-toe", Rules::CLASSIC), ("misere", Rules::MISERE)];

/// The free cells where a seat would complete a line, if it also held the `extra` ones.
fn finishes(game: &Mnk, seat: Seat, extra: &[Cell], barred: &[Cell]) -> Vec<Cell> {
    let lines = "A1 B1 C1 A2 B2 C2 A3 B3 C3 A1 A2 A3 B1 B2 B3 C1 C2 C3 A1 B2 C3 C1 B2 A3";
    let holds = |cell: &Cell| game.owner(*cell) == Some(seat) || extra.contains(cell);
    let completes = |cell: &Cell| {
        let is_done = |line: &[Cell]| line.iter().all(|other| other == cell || holds(other));
        !holds(cell) && !barred.contains(cell) && cells(lines).chunks(3).any(is_done)
    };
    game.legal_moves().into_iter().filter(completes).collect()
}

/// Whether one clause of a reason is true of a move.
fn is_true(clause: &str, game: &Mnk, cell: Cell, minimax: &mut Minimax<Mnk>) -> bool {
    let (mover, (value, plies)) = (game.turn().unwrap(), minimax.of_move(game, cell));
    let threats = finishes(game, mover, &[cell], &[]).len();
    let can_fork = |seat, extra: &[Cell], barred: &[Cell]| {
        let mut free = game.legal_moves().into_iter().filter(|cell| !barred.contains(cell));
        free.any(|fork| finishes(game, seat, &with(extra, fork), barred).len() >= 2)
    };
    match clause {
        "wins now" => (value, plies) == (Value::Win, 1),
        "ends the game in a draw" => (value, plies) == (Value::Draw, 1),
        "keeps the draw" => value == Value::Draw,
        "is as good as any" | "every move loses against best play" => {
            minimax.of(game) == (Value::Loss, plies)
        }
        "blocks the opponent's line" => finishes(game, mover.other(), &[], &[]).contains(&cell),
        "makes two threats at once" => threats >= 2,
        "threatens to complete a line" => threats == 1,
        "prepares a double threat" => can_fork(mover, &[cell], &[]),
        "stops the opponent from making two threats at once" => {
            can_fork(mover.other(), &[], &[]) && !can_fork(mover.other(), &[], &[cell])
        }
        "forces a win on the opponent's next move" => (value, plies) == (Value::Win, 2),
        _ => {
            value == Value::Win && clause == format!("forces a win in {} moves", plies.div_ceil(2))
        }
    }
}

#[test]
fn every_label_and_reason_is_true() {
    for (name, rules) in BOTH_RULES {
        let (engine, mut minimax) = (Engine::of(name), Minimax::new());
        for (game, moves) in positions(&Mnk::new(rules)) {
            if game.outcome().is_some() {
                let error = "the game is over".into();
                assert_eq!(engine.ask(Ask::Advise, &moves, |_| ()), Answer::Error { error });
                continue;
            }
            let advice = engine.advise(&moves);
            let mut marked: Vec<Cell> = advice.marks.iter().map(|mark| mark.cell).collect();
            marked.sort();
            assert_eq!(marked, game.legal_moves());
            for mark in &advice.marks {
                let (value, plies) = minimax.of_move(&game, mark.cell);
                assert_eq!((mark.value, mark.plies), (value, Some(plies)), "{name} {moves:?}");
            }

            let [best] = advice.best[..] else { panic!("{advice:?}") };
            assert_eq!(minimax.of_move(&game, best), minimax.of(&game));
            let said = advice.reason.strip_prefix(&format!("{best} ")).unwrap();
            let said =
                said.strip_suffix('.').unwrap().replace(", but ", ", ").replace(" and ", ", ");
            for clause in said.split(", ") {
                assert!(
                    is_true(clause, &game, best, &mut minimax),
                    "{name} {moves:?} {best} {clause}"
                );
            }
        }
    }
}

#[test]
fn every_move_gets_the_grade_it_deserves() {
    for (name, rules) in BOTH_RULES {
        let (engine, mut minimax) = (Engine::of(name), Minimax::new());
        for (game, moves) in positions(&Mnk::new(rules)) {
            for cell in game.legal_moves() {
                let grade = engine.grade(&with(&moves, cell));
                let (best, played) = (minimax.of(&game).0, minimax.of_move(&game, cell).0);
                assert_eq!(grade.verdict, true_verdict(best, played), "{name} {moves:?} {cell}");
                assert_eq!((grade.played.cell, grade.played.value), (cell, played));
                assert_eq!((grade.best.value, grade.best), (best, grade.marks[0]));
                let names_best = grade.comment.contains(&grade.best.cell.to_string());
                assert!(grade.verdict == Verdict::Good || names_best, "{grade:?}");
            }
        }
    }
}

#[test]
fn a_grade_needs_a_move() {
    let answer = Engine::of("tic-tac-toe").ask(Ask::Grade, &[], |_| ());
    assert!(matches!(answer, Answer::Error { error } if error.contains("there are none")));
}

/// Textbook minimax for the first seat, which logs each line that it visits.
fn search(game: &Mnk, line: &[Cell], window: Option<[i32; 2]>, log: &mut Vec<Vec<Cell>>) -> i32 {
    log.push(line.to_vec());
    match game.outcome() {
        Some(Outcome::Draw) => return 0,
        Some(Outcome::Won(seat)) => return if seat == Seat::First { 1 } else { -1 },
        None => {}
    }
    let [mut alpha, mut beta] = window.unwrap_or([-9, 9]);
    for cell in game.legal_moves() {
        let window = window.map(|_| [alpha, beta]);
        let score = search(&after(game, &[cell]), &with(line, cell), window, log);
        if game.turn() == Some(Seat::First) {
            alpha = alpha.max(score)
        } else {
            beta = beta.min(score)
        }
        if window.is_some() && alpha >= beta {
            break;
        }
    }
    if game.turn() == Some(Seat::First) { alpha } else { beta }
}

fn tree(name: &str, moves: &[Cell], known: usize) -> Tree {
    let answer = Engine::of(name).ask(Ask::Tree, moves, |asked| asked.known = Some(known as u32));
    let Answer::Tree(tree) = answer else { panic!("{answer:?}") };
    tree
}

#[test]
fn the_whole_tree_has_the_textbook_sizes() {
    let root = tree("tic-tac-toe", &[], 0);
    assert_eq!((root.value, root.nodes, root.visited), (Value::Draw, 549_946, 18_297));
}

#[test]
fn every_node_under_a_root_counts_what_the_searches_visit() {
    for (name, rules) in BOTH_RULES {
        let root = cells("B2 B1 A3");
        let start = Mnk::start(&Setup { rules, opener: Seat::First });
        let (mut all, mut pruned, mut minimax) = (Vec::new(), Vec::new(), Minimax::new());
        search(&after(&start, &root), &root, None, &mut all);
        search(&after(&start, &root), &root, Some([-9, 9]), &mut pruned);
        let counts = |line: &[Cell]| {
            [&all, &pruned]
                .map(|log| log.iter().filter(|seen| seen.starts_with(line)).count() as u32)
        };
        for line in &all {
            let (node, game) = (tree(name, line, root.len()), after(&start, line));
            assert_eq!([node.nodes, node.visited], counts(line), "{name} {line:?}");
            assert_eq!(node.value, Engine::of(name).value(line));
            assert!(node.branches.iter().map(|branch| branch.cell).eq(game.legal_moves()));
            for branch in node.branches {
                assert_eq!([branch.nodes, branch.visited], counts(&with(line, branch.cell)));
                assert_eq!(branch.value, minimax.of_move(&game, branch.cell).0);
            }
        }
    }
}

#[test]
fn a_tree_that_cannot_be_had_says_why() {
    for (name, moves, known, why) in [
        ("mnk-4-4-3", "", 0, "does not apply"),
        ("ultimate", "", 0, "does not apply"),
        ("misere", "A1", 2, "\"known\" is 2"),
        ("tic-tac-toe", "A1 D1", 0, "D1 is not on the grid"),
    ] {
        let answer =
            Engine::of(name).ask(Ask::Tree, &cells(moves), |asked| asked.known = Some(known));
        assert!(matches!(&answer, Answer::Error { error } if error.contains(why)), "{answer:?}");
    }
}
