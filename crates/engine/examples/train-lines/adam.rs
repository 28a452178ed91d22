//! The weights, and the Adam method of moving them downhill.

use rand::RngExt;

use crate::Rng;

/// Each step pulls a weight towards zero by this share of its rate.
const DECAY: f32 = 0.02;

/// A run of weights that are stored alike.
pub(crate) struct Part {
    pub count: usize,
    /// They are stored in these parts of one.
    pub scale: i32,
    /// They start at random within this of zero.
    pub spread: f32,
}

pub(crate) struct Adam {
    exact: Vec<f32>,
    /// The weights as the engine will have them, which are what the network is run with.
    pub rounded: Vec<f32>,
    /// The loss's slope by each weight, added up since the last step.
    pub slopes: Vec<f32>,
    scales: Vec<f32>,
    means: Vec<f32>,
    squares: Vec<f32>,
}

impl Adam {
    pub(crate) fn new(parts: Vec<Part>, saved: Option<&[u8]>, rng: &mut Rng) -> Self {
        let each = || parts.iter().flat_map(|part| std::iter::repeat_n(part, part.count));
        let scales: Vec<f32> = each().map(|part| part.scale as f32).collect();
        let read = |(pair, scale): (&[u8], &f32)| {
            f32::from(i16::from_le_bytes([pair[0], pair[1]])) / scale
        };
        let exact: Vec<f32> = match saved {
            Some(bytes) => bytes.chunks_exact(2).zip(&scales).map(read).collect(),
            None => each().map(|part| part.spread * rng.random_range(-1.0..1.0)).collect(),
        };
        let zeros = || vec![0.0; scales.len()];
        let mut adam = Self {
            exact,
            rounded: zeros(),
            slopes: zeros(),
            means: zeros(),
            squares: zeros(),
            scales,
        };
        adam.step(0.0);
        adam
    }

    pub(crate) fn step(&mut self, rate: f32) {
        let count = self.exact.len();
        let [exact, rounded, slopes, scales, means, squares] = [
            &mut self.exact,
            &mut self.rounded,
            &mut self.slopes,
            &mut self.scales,
            &mut self.means,
            &mut self.squares,
        ]
        .map(|all| &mut all[..count]);
        for at in 0..count {
            // Never quite zero, since numbers that fade away become very slow to work with.
            let slope = std::mem::take(&mut slopes[at]) + 1e-12;
            means[at] += 0.1 * (slope - means[at]);
            squares[at] += 0.002 * (slope * slope - squares[at]);
            exact[at] -= rate * (means[at] / (squares[at].sqrt() + 1e-4) + DECAY * exact[at]);
            rounded[at] = (exact[at] * scales[at]).round_ties_even() / scales[at];
        }
    }

    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        let stored =
            |(weight, scale): (&f32, &f32)| ((weight * scale).round() as i16).to_le_bytes();
        self.rounded.iter().zip(&self.scales).flat_map(stored).collect()
    }
}
