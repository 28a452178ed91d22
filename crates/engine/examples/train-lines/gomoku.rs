//! Gomoku's network in floats, forwards and backwards. It mirrors `mnk/network.rs`.

use std::array::from_fn;

use quadrille_engine::mnk::bench::{
    self, HIDDEN, INPUTS, LINE_KINDS, MOST_ACTIVE, Network, THREATS, TOTAL_SCALE, WIDTH,
};
use quadrille_engine::mnk::{Mnk, Rules};
use quadrille_engine::training::{COARSE, FINE, Opinion};
use quadrille_engine::{Cell, Position, Record, Variant};
use rand::RngExt;
use wide::{CmpGt, CmpLt, f32x8};

use crate::Rng;
use crate::adam::Part;
use crate::pupil::{Losses, Pupil, sigmoid};
use crate::rows::{add_into, add_scaled, dot, load};
use crate::self_play::{Lesson, new_game};

/// A cell's numbers: the mover's, then the waiter's.
const BOTH: usize = 2 * WIDTH;
const CEILING: f32 = MOST_ACTIVE as f32 / COARSE as f32;
const SIZES: [usize; 4] =
    [LINE_KINDS * BOTH, (1 + INPUTS) * HIDDEN, 4 + HIDDEN, (1 + HIDDEN) * BOTH];

pub(crate) struct Gomoku;

pub(crate) struct Example {
    /// The kinds of each empty cell's lines, and how many cells have them. The first `choices` are
    /// single cells, which are rated as moves.
    cells: Box<[([[u16; 2]; 4], u16)]>,
    choices: usize,
    threats: [[bool; THREATS]; 2],
    best: usize,
    target: f32,
}

/// The weights or their slopes, layer by layer.
struct Layers<T> {
    lines: T,
    hidden: T,
    value: T,
    taste: T,
}

fn layers<T>(all: T, split: fn(T, usize) -> (T, T)) -> Layers<T> {
    let (lines, rest) = split(all, SIZES[0]);
    let (hidden, rest) = split(rest, SIZES[1]);
    let (value, taste) = split(rest, SIZES[2]);
    Layers { lines, hidden, value, taste }
}

/// What the network works out, on its way to a value.
struct Pass {
    cells: Vec<[f32; BOTH]>,
    inputs: [f32; INPUTS],
    overview: [f32; HIDDEN],
    value: f32,
}

type Eights = [f32x8; BOTH / 8];

#[inline(always)]
fn swapped(numbers: Eights) -> Eights {
    from_fn(|at| numbers[(at + WIDTH / 8) % (BOTH / 8)])
}

fn layer<const N: usize>(inputs: &[f32], weights: &[f32]) -> [f32; N] {
    let (rows, _) = weights.as_chunks::<N>();
    let mut sums = rows[0];
    inputs.iter().zip(&rows[1..]).for_each(|(&input, row)| add_scaled(&mut sums, input, row));
    sums
}

/// Adds a layer's own slopes, given those by its sums, and gives those by its inputs.
fn layer_back<const I: usize, const N: usize>(
    inputs: &[f32; I],
    by_sums: &[f32; N],
    weights: &[f32],
    slopes: &mut [f32],
) -> [f32; I] {
    let (rows, slopes) = (weights.as_chunks::<N>().0, slopes.as_chunks_mut::<N>().0);
    [1.0]
        .iter()
        .chain(inputs)
        .zip(slopes)
        .for_each(|(&input, row)| add_scaled(row, input, by_sums));
    from_fn(|at| dot(&rows[1 + at], by_sums))
}

fn forward(example: &Example, weights: &Layers<&[f32]>) -> Pass {
    let (lines, _) = weights.lines.as_chunks::<BOTH>();
    let mut totals = [0.0; BOTH];
    let mut cells = vec![[0.0; BOTH]; example.cells.len()];
    for (cell, (kinds, count)) in cells.iter_mut().zip(&example.cells) {
        let mut sums = Eights::default();
        for &[movers, waiters] in kinds {
            let (own, other): (Eights, _) =
                (load(&lines[usize::from(movers)]), swapped(load(&lines[usize::from(waiters)])));
            sums = from_fn(|at| sums[at] + own[at] + other[at]);
        }
        let active: Eights = from_fn(|at| sums[at].fast_max(f32x8::ZERO).fast_min(CEILING.into()));
        add_into(cell, &active);
        add_scaled(&mut totals, f32::from(*count) / TOTAL_SCALE, cell);
    }
    let threats = example.threats.as_flattened();
    let inputs = from_fn(|at| if at < BOTH { totals[at] } else { f32::from(threats[at - BOTH]) });
    let overview = layer::<HIDDEN>(&inputs, weights.hidden).map(|sum| sum.max(0.0));
    let (biases, row) = weights.value.split_at(4);
    let value = biases.iter().sum::<f32>() + dot(&overview, &row.as_chunks().0[0]);
    Pass { cells, inputs, overview, value }
}

fn position(record: &Record) -> &Mnk {
    let Position::Mnk(game) = record.position() else { panic!("the lesson is of another game") };
    game
}

fn example(lesson: &Lesson) -> Option<Example> {
    let view = bench::view(position(&lesson.record()))?;
    let best = view.cells[..view.choices].iter().position(|&(cell, _)| cell == lesson.best)?;
    let mut kinds: Vec<_> = view.cells.iter().map(|&(_, kinds)| kinds).collect();
    // Most of the other cells are alike, and need be worked out only once.
    let (choices, others) = kinds.split_at_mut(view.choices);
    others.iter_mut().for_each(|kinds| kinds.sort_unstable());
    others.sort_unstable();
    let alike = others.chunk_by(|one, other| one == other).map(|run| (run[0], run.len() as u16));
    let cells = choices.iter().map(|&kinds| (kinds, 1)).chain(alike).collect();
    Some(Example {
        cells,
        choices: view.choices,
        threats: view.threats,
        best,
        target: lesson.target,
    })
}

impl Pupil for Gomoku {
    /// The first games are played by the plain estimate.
    type Teacher = Option<&'static Network>;
    type Example = Example;
    const RATE: f32 = 0.002;

    fn parts() -> Vec<Part> {
        let kinds = SIZES.into_iter().zip([(COARSE, 0.05), (FINE, 0.1), (FINE, 0.1), (FINE, 0.1)]);
        kinds.map(|(count, (scale, spread))| Part { count, scale, spread }).collect()
    }

    fn teacher(bytes: &[u8], is_untrained: bool) -> Self::Teacher {
        (!is_untrained).then(|| &*Box::leak(Box::new(Network::from_bytes(bytes))))
    }

    /// Stones scattered about a point anywhere on the board. Most such openings are lopsided, so the
    /// plain estimate picks the evenest of a few.
    fn opening(rng: &mut Rng) -> Record {
        let mut scatter = || {
            let (mut record, stones) =
                (new_game(Variant::Mnk(Rules::GOMOKU)), rng.random_range(2..8));
            let middle: [i32; 2] = [(); 2].map(|()| rng.random_range(2..13));
            while record.moves().len() < stones {
                let [column, row] =
                    middle.map(|at| (at + rng.random_range(-3..=3)).clamp(0, 14) as u8);
                _ = record.play(Cell::new(column, row));
            }
            let lead = bench::opinion(position(&record), None, 300)
                .map_or(1.0, |it| (it.score - 0.5).abs());
            (record, lead)
        };
        (0..4)
            .map(|_| scatter())
            .min_by(|one, other| one.1.total_cmp(&other.1))
            .expect("there are four")
            .0
    }

    fn opinion(record: &Record, teacher: Self::Teacher, micros: u32) -> Option<Opinion> {
        bench::opinion(position(record), teacher, micros)
    }

    fn example(lesson: &Lesson) -> Option<Example> {
        example(lesson)
    }

    fn learn(example: &Example, weights: &[f32], slopes: &mut [f32], _: &mut Rng) -> Losses {
        let (weights, slopes) =
            (layers(weights, <[f32]>::split_at), layers(slopes, <[f32]>::split_at_mut));
        let Pass { cells, inputs, overview, mut value } = forward(example, &weights);
        let taste = layer::<BOTH>(&overview, weights.taste);
        let mut logits: Vec<f32> =
            cells[..example.choices].iter().map(|cell| dot(cell, &taste)).collect();
        let losses = Losses::judge(&mut value, example.target, &mut logits, example.best);

        let mut by_taste = [0.0; BOTH];
        logits.iter().zip(&cells).for_each(|(&slope, cell)| add_scaled(&mut by_taste, slope, cell));
        let mut by_overview = layer_back(&overview, &by_taste, weights.taste, slopes.taste);
        add_scaled(&mut by_overview, value, &weights.value[4..].as_chunks().0[0]);
        slopes.value[0] += value;
        add_scaled(&mut slopes.value[4..].as_chunks_mut().0[0], value, &overview);
        let by_hidden: [f32; HIDDEN] =
            from_fn(|at| if overview[at] > 0.0 { by_overview[at] } else { 0.0 });
        let by_inputs = layer_back(&inputs, &by_hidden, weights.hidden, slopes.hidden);
        let (by_totals, taste): (Eights, Eights) = (load(&by_inputs), load(&taste));

        let (lines, _) = slopes.lines.as_chunks_mut::<BOTH>();
        for (place, (cell, (kinds, count))) in cells.iter().zip(&example.cells).enumerate() {
            let (cell, by_logit): (Eights, _) =
                (load(cell), logits.get(place).copied().unwrap_or(0.0));
            let by_cell: Eights = from_fn(|at| {
                let is_unclipped =
                    cell[at].cmp_gt(f32x8::ZERO) & cell[at].cmp_lt(f32x8::splat(CEILING));
                is_unclipped
                    & (by_totals[at] * (f32::from(*count) / TOTAL_SCALE) + taste[at] * by_logit)
            });
            for &[movers, waiters] in kinds {
                add_into(&mut lines[usize::from(movers)], &by_cell);
                add_into(&mut lines[usize::from(waiters)], &swapped(by_cell));
            }
        }
        losses
    }

    fn both_values(lesson: &Lesson, weights: &[f32], teacher: Self::Teacher) -> Option<[f32; 2]> {
        let pass = forward(&example(lesson)?, &layers(weights, <[f32]>::split_at));
        Some([sigmoid(pass.value), bench::estimate(position(&lesson.record()), teacher?)])
    }
}
