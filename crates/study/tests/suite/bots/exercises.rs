//! Each exercise is passed by its starter with the gap filled, and not by the starter alone.

use quadrille_engine::{BySeat, protocol};
use quadrille_study::bots::{Bot, Exercise, Reply, Shortfall};
use quadrille_study::contest::Posed;
use quadrille_table::Controller;

use super::node::Node;

fn attempt(exercise: Exercise, gap: &str) -> Result<(), Shortfall> {
    let Bot { game, code, .. } = exercise.starter();
    let mut bot = Node::start(&Bot::new(exercise.slug(), game, &code.replace("// …", gap)));
    let mut games = Vec::new();
    for number in 0..exercise.games() {
        let (mut bout, seat, level) = exercise.bout(number, number as u64);
        while let Some((mover, mut question)) = bout.question() {
            let reply: Reply = if mover == seat {
                let reply = bot.ask(&Posed::new(question, bout.record()));
                exercise.check_move(bout.record().unwrap(), &reply)?;
                reply
            } else {
                question.level = level;
                let answer = protocol::answer(&question, &|| 0.0).unwrap();
                serde_json::from_value(serde_json::json!(answer)).unwrap()
            };
            bout.take(&reply).unwrap();
        }
        games.push(bout.end(seat, BySeat([Controller::Person; 2]), None));
        exercise.check_games(&games)?;
    }
    Ok(())
}

#[test]
fn taking_a_win() {
    assert!(matches!(attempt(Exercise::Win, ""), Err(Shortfall::MissedWin { .. })));
    assert_eq!(attempt(Exercise::Win, "if (after.winner === you) return cell;"), Ok(()));
}

#[test]
fn blocking() {
    assert!(matches!(attempt(Exercise::Block, ""), Err(Shortfall::AllowedWin { .. })));
    assert_eq!(attempt(Exercise::Block, "if (winningMove(after)) return false;"), Ok(()));
}

#[test]
fn minimax() {
    assert_eq!(attempt(Exercise::Minimax, ""), Err(Shortfall::Lost));
    let only_blocks = "if (position.legal.some((cell) => position.play(cell).winner)) return -1;";
    assert_eq!(attempt(Exercise::Minimax, only_blocks), Err(Shortfall::Lost));
    let solution = "const values = position.legal.map((cell) => value(position.play(cell)));
        return position.turn === position.you ? Math.max(...values) : Math.min(...values);";
    assert_eq!(attempt(Exercise::Minimax, solution), Ok(()));
}

#[test]
fn alpha_beta() {
    assert!(matches!(attempt(Exercise::AlphaBeta, ""), Err(Shortfall::TooManyTries(_))));
    assert_eq!(attempt(Exercise::AlphaBeta, "break;"), Err(Shortfall::NotWon));
    let solution = "if (isMine) alpha = Math.max(alpha, best); else beta = Math.min(beta, best);
        if (alpha >= beta) break;";
    assert_eq!(attempt(Exercise::AlphaBeta, solution), Ok(()));
}

#[test]
fn hunting() {
    assert!(matches!(attempt(Exercise::Hunt, ""), Err(Shortfall::TooSlow(shots)) if shots > 90.0));
    let solution =
        "const target = legal.find((cell) => hits.some((hit) => areNeighbours(cell, hit)));
        if (target) return target;";
    assert_eq!(attempt(Exercise::Hunt, solution), Ok(()));
}
