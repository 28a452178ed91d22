//! Turns a gradient into a natural gradient, which moves the policy's behaviour, and not its
//! weights, evenly in every direction.

use quadrille_engine::battleship::bench::WEIGHTS;

use crate::critic::add_scaled;

/// How much of what earlier batches showed is kept at each step.
const MEMORY: f32 = 0.8;
const DAMPING: f64 = 2e-3;

/// The lower triangle of the covariance of the policy's gradients.
pub(crate) struct Fisher {
    rows: Vec<Vec<f32>>,
    samples: f32,
}

impl Fisher {
    pub(crate) fn new() -> Self {
        Self { rows: (1..=WEIGHTS).map(|length| vec![0.0; length]).collect(), samples: 0.0 }
    }

    pub(crate) fn add(&mut self, gradient: &[f32]) {
        for (row, &scale) in self.rows.iter_mut().zip(gradient).filter(|(_, scale)| **scale != 0.0)
        {
            add_scaled(row, gradient, scale);
        }
        self.samples += 1.0;
    }

    /// Divides a gradient by the matrix, by Cholesky's method.
    pub(crate) fn solve(&mut self, gradient: &[f32]) -> Vec<f32> {
        let mut factor: Vec<Vec<f64>> = Vec::new();
        let mut solution = Vec::new();
        for (sums, &slope) in self.rows.iter().zip(gradient) {
            let mut row = Vec::with_capacity(sums.len());
            let entry = |column: usize| f64::from(sums[column] / self.samples);
            for (column, above) in factor.iter().enumerate() {
                row.push((entry(column) - dot(&row, above)) / above[column]);
            }
            let pivot = (entry(row.len()) + DAMPING - dot(&row, &row)).max(DAMPING).sqrt();
            solution.push((f64::from(slope) - dot(&row, &solution)) / pivot);
            row.push(pivot);
            factor.push(row);
        }
        for (index, row) in factor.iter().enumerate().rev() {
            solution[index] /= row[index];
            let solved = solution[index];
            solution[..index].iter_mut().zip(row).for_each(|(rest, entry)| *rest -= solved * entry);
        }
        self.rows.iter_mut().flatten().for_each(|sum| *sum *= MEMORY);
        self.samples *= MEMORY;
        solution.into_iter().map(|step| step as f32).collect()
    }
}

fn dot(left: &[f64], right: &[f64]) -> f64 {
    let mut lanes = [0.0; 8];
    for (left, right) in left.chunks(8).zip(right.chunks(8)) {
        lanes
            .iter_mut()
            .zip(left)
            .zip(right)
            .for_each(|((lane, left), right)| *lane += left * right);
    }
    lanes.into_iter().sum()
}
