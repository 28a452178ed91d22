//! The rules that let the solver ignore most moves. Each is a theorem, not a guess.
//!
//! They hold when neither side can complete a line at once.

use crate::lines::ones;

/// A line that lacks `n` cells weighs `WHOLE / 2^n`. A defender who is to move, and faces lines
/// that weigh less than a whole, stops them all by always taking the heaviest cell (the
/// Erdős–Selfridge theorem).
const WHOLE: u16 = 64;

pub(super) struct Pruning {
    /// The cells that lie on any line.
    live: u64,
    /// The weight of all the attacker's lines.
    total: u16,
    /// The weight of the attacker's lines through each cell, and of the defender's.
    weights: [[u16; 64]; 2],
    /// For each cell, the cells that lie on every line through it.
    companions: [u64; 64],
}

impl Pruning {
    pub(super) fn of(attack: &[u64], defence: &[u64]) -> Self {
        let mut pruning =
            Self { live: 0, total: 0, weights: [[0; 64]; 2], companions: [u64::MAX; 64] };
        for (side, lines) in [attack, defence].into_iter().enumerate() {
            for &line in lines {
                let weight = WHOLE >> line.count_ones();
                pruning.live |= line;
                pruning.total += if side == 0 { weight } else { 0 };
                for cell in ones(line) {
                    pruning.weights[side][cell] += weight;
                    pruning.companions[cell] &= line;
                }
            }
        }
        pruning
    }

    pub(super) fn urgency(&self, cell: usize) -> u16 {
        2 * self.weights[0][cell] + self.weights[1][cell]
    }

    /// Whether another cell does all that this one does. Of two that do the same, the first stands.
    pub(super) fn is_dominated(&self, cell: usize) -> bool {
        let mut others = ones(self.companions[cell] & !(1 << cell));
        others.any(|other| other < cell || self.companions[other] >> cell & 1 == 0)
    }

    /// The attacker's moves that leave its lines heavy enough to have a chance.
    pub(super) fn attacks(&self) -> u64 {
        let has_chance = |&cell: &usize| self.total + self.weights[0][cell] >= WHOLE;
        ones(self.live).filter(has_chance).map(|cell| 1 << cell).sum()
    }

    /// The defender's moves that do not lose to a fork, or `None` if it is sure to hold.
    pub(super) fn defences(&self, attack: &[u64], defence: &[u64]) -> Option<u64> {
        if self.total < WHOLE || self.has_pairing(attack) {
            return None;
        }
        let is_pair = |line: &&u64| line.count_ones() == 2;
        let (mut partners, mut paired) = ([0_u64; 64], 0);
        for &line in attack.iter().filter(is_pair) {
            ones(line).for_each(|cell| partners[cell] |= line ^ 1 << cell);
            paired |= line;
        }
        let spoilers =
            ones(paired).fold(self.live, |spoilers, fork| match partners[fork].count_ones() {
                1 => spoilers,
                2 => spoilers & (1 << fork | partners[fork]),
                _ => spoilers & 1 << fork,
            });
        // A threat of the defender's own must be answered, so it may put the fork off.
        Some(defence.iter().filter(is_pair).fold(spoilers, |moves, line| moves | line))
    }

    /// Whether the defender can take the heaviest cell and then set aside, in each line that is
    /// left, a pair of cells that overlaps no other pair. It answers either cell with its partner.
    /// The pairs are chosen greedily, so a pairing may be missed, but never imagined.
    fn has_pairing(&self, attack: &[u64]) -> bool {
        let Some(first) = ones(self.live).max_by_key(|&cell| self.weights[0][cell]) else {
            return true;
        };
        let (mut lines, mut count) = ([0; 32], 0);
        for &line in attack.iter().filter(|&line| line >> first & 1 == 0) {
            let Some(slot) = lines.get_mut(count) else { return false };
            (*slot, count) = (line, count + 1);
        }
        let mut used = 0;
        while let Some(&tightest) = lines[..count].iter().min_by_key(|&l| (l & !used).count_ones())
        {
            let (mut best, mut best_gain) = (0, i32::MIN);
            let free = tightest & !used;
            for pair in
                ones(free).flat_map(|a| ones(free & ((1 << a) - 1)).map(move |b| 1 << a | 1 << b))
            {
                // Covering a line is good; using up one of its cells without covering it is bad.
                let gain =
                    |&line: &u64| 3 * i32::from(line & pair == pair) - i32::from(line & pair != 0);
                let gain = lines[..count].iter().map(gain).sum();
                if gain > best_gain {
                    (best, best_gain) = (pair, gain);
                }
            }
            if best == 0 {
                return false;
            }
            used |= best;
            let mut kept = 0;
            for at in 0..count {
                lines[kept] = lines[at];
                kept += usize::from(lines[at] & best != best);
            }
            count = kept;
        }
        true
    }
}
