//! The chains and loops of a position, as a player sees them.

use super::sheet::Sheet;
use crate::Cell;

/// The fewest boxes in a chain whose taker can always decline the last two.
pub(super) const LONG: u8 = 3;

/// A run of boxes, each with two or three sides drawn, joined by undrawn lines. Whoever takes one
/// can take them all.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chain {
    boxes: Vec<Cell>,
    is_loop: bool,
}

impl Chain {
    /// Its boxes from one end to the other, or in order round a loop.
    pub fn boxes(&self) -> &[Cell] {
        &self.boxes
    }

    /// Whether its last box joins its first. A loop that has been opened is a plain chain.
    pub fn is_loop(&self) -> bool {
        self.is_loop
    }

    /// Whether it has three boxes or more, as every loop has.
    pub fn is_long(&self) -> bool {
        self.boxes.len() >= usize::from(LONG)
    }
}

pub(super) fn find(sheet: Sheet) -> Vec<Chain> {
    let is_chained = |square: &Cell| matches!(sheet.gap_count(*square), 1 | 2);
    let neighbours = |square| {
        sheet.gaps(square).filter_map(move |gap| sheet.beyond(square, gap)).filter(is_chained)
    };
    let mut chains: Vec<Chain> = Vec::new();
    // Chains are walked from an end. Whatever is left has no end, and so is a loop.
    for is_loop in [false, true] {
        for start in sheet.boxes().filter(is_chained) {
            let is_new = chains.iter().all(|chain| !chain.boxes.contains(&start));
            if is_new && (is_loop || neighbours(start).count() < 2) {
                let (mut boxes, mut next) = (Vec::new(), Some(start));
                while let Some(square) = next {
                    boxes.push(square);
                    next = neighbours(square).find(|other| !boxes.contains(other));
                }
                chains.push(Chain { boxes, is_loop });
            }
        }
    }
    chains
}
