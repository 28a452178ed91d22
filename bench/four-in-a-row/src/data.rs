//! Measures the solver on a file of solved positions.

use std::fs;

use quadrille_engine::Game;
use quadrille_engine::four_in_a_row::bench;
use quadrille_engine::protocol::{Answer, Ask, Value};

use crate::Fallible;
use crate::games::Line;
use crate::measure::{Mean, most, timed};

/// The size of the peer's table, which is fixed.
const MEGABYTES: usize = 64;

pub fn value_of(score: i8) -> Value {
    [Value::Loss, Value::Draw, Value::Win][(score.signum() + 1) as usize]
}

/// A line of the file is the columns played, counted from 1, and the score for the side to move.
fn read(path: &str, count: usize) -> Fallible<Vec<(Line, i8)>> {
    let text = fs::read_to_string(path).map_err(|error| format!("{path}: {error}"))?;
    let position = |text: &str| {
        let (digits, score) = text.trim().split_once(' ')?;
        let play = |line: Line, digit: u8| line.after(digit.wrapping_sub(b'1'));
        let line = digits.bytes().try_fold(Line::new(), play)?;
        line.game.turn().and(Some((line, score.parse().ok()?)))
    };
    let fault = |text| format!("{path}: \"{text}\" is not an unfinished game and its score").into();
    text.lines().take(count).map(|text| position(text).ok_or_else(|| fault(text))).collect()
}

/// Each side finds each exact score in turn, from an empty table and with no book.
pub fn race(path: &str, count: usize) -> Fallible {
    let mut peer = connect_four_ai::Solver::empty();
    let (mut ours, mut theirs) = (Vec::new(), Vec::new());
    for (line, score) in read(path, count)? {
        let position = connect_four_ai::Position::from_moves(&line.digits())?;
        peer.reset();
        let (their_score, their_ms) = timed(|| peer.solve(&position));
        let (our_score, our_ms) = timed(|| bench::solve(&line.game, MEGABYTES));
        if [our_score, their_score] != [score; 2] {
            let digits = line.digits();
            return Err(
                format!("{digits} is {score}: ours {our_score}, theirs {their_score}").into()
            );
        }
        ours.push(our_ms);
        theirs.push(their_ms);
    }
    // The error of a ratio of paired sums, to first order.
    let (total, count) = (ours.iter().sum::<f64>(), ours.len());
    let ratio = theirs.iter().sum::<f64>() / total;
    let terms = ours.iter().zip(&theirs).map(|(our, their)| their - ratio * our);
    let ratios: Vec<f64> = terms.map(|term| ratio + term * count as f64 / total).collect();
    println!(
        "{count} exact scores: Quadrille {:.2} ms, connect-four-ai {:.2} ms, {:.2} times as fast",
        Mean(&ours),
        Mean(&theirs),
        Mean(&ratios)
    );
    Ok(())
}

/// Asks for each `value` with all the time that it needs.
pub fn check_values(path: &str, count: usize) -> Fallible {
    let mut times = Vec::new();
    for (line, score) in read(path, count)? {
        let (answer, ms) = timed(|| line.ask(Ask::Value, |asked| asked.ms = Some(u32::MAX)));
        if answer != (Answer::Value { value: value_of(score) }) {
            return Err(format!("{} is {score}, but got {answer:?}", line.digits()).into());
        }
        times.push(ms);
    }
    let (count, longest) = (times.len(), most(&times));
    println!("{count} values are right, in {:.2} ms and at most {longest:.0}", Mean(&times));
    Ok(())
}
