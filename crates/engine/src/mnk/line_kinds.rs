//! Sorts the surroundings of a cell along one line into the kinds that the network tells apart.
//!
//! What lies beyond an opposing stone or the edge is of no use, so each half of the line is a run of
//! up to four cells, each empty or one's own. There are 31 such runs, and 496 pairs of them.
#![cfg_attr(not(feature = "bench"), allow(unreachable_pub, reason = "the trainer uses them"))]

use std::sync::OnceLock;

use super::shape::{self, BLOCKED, OWN, Surroundings, digit};
use super::{Overline, Rules};

const REACH: i8 = 4;
const HALVES: u16 = (2 << REACH) - 1;
/// How many kinds there are.
pub const LINE_KINDS: usize = (HALVES * (HALVES + 1) / 2) as usize;

/// The kind of each of the possible surroundings, for one colour in a game of five in a row.
pub(super) fn line_kinds(rules: Rules, is_black: bool) -> &'static [u16] {
    static TABLES: [OnceLock<Vec<u16>>; 3] = [const { OnceLock::new() }; 3];
    let (table, is_exact) = match (rules.overline(), is_black) {
        (Overline::Wins, _) => (0, false),
        (Overline::Renju, false) => (1, false),
        (Overline::Nothing, _) | (Overline::Renju, true) => (2, true),
    };
    let all = 0..9_u16.pow(shape::reach(rules) as u32);
    TABLES[table].get_or_init(|| all.map(|around| kind(around, is_exact)).collect())
}

fn kind(around: Surroundings, is_exact: bool) -> u16 {
    let half = |way: i8| {
        let at = |step: i8| around / digit(step * way) % 3;
        // Where six do not count, a five cannot end beside one's own stone.
        let mut length = (1..=REACH).take_while(|&step| at(step) != BLOCKED).count() as i8;
        length -= i8::from(is_exact && length == REACH && at(REACH + 1) == OWN);
        (1..=length).fold(1, |run, step| 2 * run + at(step)) - 1
    };
    let (one, other) = (half(-1), half(1));
    let (low, high) = (one.min(other), one.max(other));
    high * (high + 1) / 2 + low
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;

    #[test]
    fn every_kind_occurs_and_has_one_shape() {
        let (kinds, shapes) = (line_kinds(Rules::GOMOKU, true), shape::shapes(Rules::GOMOKU, true));
        let shape_of: HashMap<_, _> = kinds.iter().zip(shapes).collect();
        assert_eq!(shape_of.len(), LINE_KINDS);
        assert!(kinds.iter().zip(shapes).all(|(kind, shape)| shape_of[kind] == shape));
    }
}
