//! Turns a network's liking for each move into the order and depth of their searches.

use std::f32::consts::LOG2_E;

use super::search::PLY;
use super::{Candidate, Step};

/// How deeply a game's moves are searched. A move uses up `sure + per_bit × surprise` plies, where
/// its surprise is -log₂ of the chance that it is the best.
#[derive(Clone, Copy)]
pub(crate) struct Selectivity {
    pub(crate) sure: f32,
    pub(crate) per_bit: f32,
    /// A move that is this many bits less likely than the favourite is left out.
    pub(crate) widest_gap: f32,
}

const MANTISSA: f32 = (1 << 23) as f32;
const TOP_URGENCY: f32 = 30_000.0;
const URGENCY_PER_BIT: f32 = 400.0;

// These two are right to 6%, which is enough here, and unlike `exp2` the same on every platform.
fn rough_exp2(power: f32) -> f32 {
    f32::from_bits(((power + 127.0) * MANTISSA) as u32)
}

fn rough_log2(number: f32) -> f32 {
    number.to_bits() as f32 / MANTISSA - 127.0
}

impl Selectivity {
    /// Lists moves, given their log-odds, and returns whether none was left out.
    #[inline]
    pub(crate) fn list(self, steps: &[Step], logits: &[f32], moves: &mut Vec<Candidate>) -> bool {
        let top = logits.iter().fold(f32::MIN, |top, &logit| if logit > top { logit } else { top });
        let gaps = steps.iter().zip(logits).map(|(&step, logit)| (step, (top - logit) * LOG2_E));
        let gaps = gaps.filter(|&(_, gap)| gap <= self.widest_gap);
        let least_surprise = rough_log2(gaps.clone().map(|(_, gap)| rough_exp2(-gap)).sum());
        let before = moves.len();
        moves.extend(gaps.map(|(step, gap)| {
            let plies = self.sure + self.per_bit * (least_surprise + gap);
            let urgency = (TOP_URGENCY - URGENCY_PER_BIT * gap) as u16;
            Candidate { step, urgency, cut: (plies * f32::from(PLY) + 0.5) as i16 - PLY }
        }));
        moves.len() - before == steps.len()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_costs_more_depth_the_less_likely_it_is() {
        let selectivity = Selectivity { sure: 0.5, per_bit: 0.5, widest_gap: 8.0 };
        let cuts = |logits: &[f32]| {
            let mut moves = Vec::new();
            (
                selectivity.list(&[0; 8][..logits.len()], logits, &mut moves),
                moves.iter().map(|it| it.cut).collect::<Vec<_>>(),
            )
        };
        assert_eq!(cuts(&[3.0; 2]), (true, vec![0, 0]));
        assert_eq!(cuts(&[3.0; 8]), (true, vec![PLY; 8]));
        assert_eq!(cuts(&[3.0, -3.0]), (false, vec![-PLY / 2]));
    }
}
