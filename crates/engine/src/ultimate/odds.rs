//! Each side's chance of winning a small board, taken alone.
//!
//! In a small board the sides do not alternate: either may be sent there next, and it often cannot
//! afford the cell that it would like. So the model is that a coin picks the side, which then
//! makes its best move with chance [`FREEDOM`] and a random one otherwise.

use std::sync::OnceLock;

use super::board::{count, has_line};
use super::game::FULL;
use crate::lines::ones;

const FREEDOM: f32 = 0.5;

/// The chances of both sides in every small board.
pub(super) struct Odds {
    /// Each set of places as a number in base three.
    ternary: [u16; 512],
    chances: Vec<[f32; 2]>,
}

impl Odds {
    pub(super) fn get() -> &'static Self {
        static ODDS: OnceLock<Odds> = OnceLock::new();
        ODDS.get_or_init(Self::work_out)
    }

    /// The chances of the owners of these two sets of places.
    #[inline]
    pub(super) fn of(&self, tokens: [u16; 2]) -> [f32; 2] {
        self.chances[self.index(tokens)]
    }

    #[inline]
    fn index(&self, tokens: [u16; 2]) -> usize {
        let [first, second] = tokens.map(|set| self.ternary[usize::from(set & FULL)]);
        usize::from(first + 2 * second)
    }

    fn work_out() -> Self {
        let mut odds = Self { ternary: [0; 512], chances: vec![[0.0; 2]; 3_usize.pow(9)] };
        for set in 1..512 {
            odds.ternary[set] = 3 * odds.ternary[set / 2] + set as u16 % 2;
        }
        // A token raises its set's number, so going down meets every board after those it leads to.
        for first in (0..=FULL).rev() {
            let mut second = FULL & !first;
            loop {
                let index = odds.index([first, second]);
                odds.chances[index] = odds.look_ahead([first, second]);
                if second == 0 {
                    break;
                }
                second = (second - 1) & !first;
            }
        }
        odds
    }

    fn look_ahead(&self, tokens: [u16; 2]) -> [f32; 2] {
        let free = FULL & !(tokens[0] | tokens[1]);
        if free == 0 || tokens.into_iter().any(has_line) {
            return tokens.map(|set| f32::from(u8::from(has_line(set))));
        }
        let mut chances = [0.0; 2];
        let mut add = |weight: f32, next: [f32; 2]| {
            chances = [chances[0] + weight * next[0], chances[1] + weight * next[1]];
        };
        for side in 0..2 {
            let lead = |next: [f32; 2]| next[side] - next[1 - side];
            let mut best = None;
            for place in ones(free) {
                let mut after = tokens;
                after[side] |= 1 << place;
                let next = self.of(after);
                add((1.0 - FREEDOM) / 2.0 / f32::from(count(free)), next);
                best = best.filter(|&best| lead(best) >= lead(next)).or(Some(next));
            }
            add(FREEDOM / 2.0, best.unwrap_or_default());
        }
        chances
    }
}
