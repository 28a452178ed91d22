//! Alpha-beta search to a limited depth, for any game that can estimate a position.

use super::{Budget, Score, Spent, Table, sort_best_first};
use crate::Cell;

/// History counts are halved on reaching this, so that they stay below a [`Candidate`]'s urgency.
const MOST_HISTORY: u16 = 1 << 10;

/// How much further a search looks, in parts of a [`PLY`].
pub(super) type Depth = i16;
pub(super) const PLY: Depth = 8;

/// A move, as a number of the game's choosing, below [`STEPS`].
pub(crate) type Step = u16;
const STEPS: usize = 512;

/// A move, and how soon to try it.
#[derive(Clone, Copy)]
pub(crate) struct Candidate {
    pub(crate) step: Step,
    pub(crate) urgency: u16,
    /// How much less deeply than usual it is searched, unless it surprises. Negative for more.
    pub(super) cut: Depth,
}

impl Candidate {
    pub(crate) const fn new(step: Step, urgency: u16) -> Self {
        Self { step, urgency, cut: 0 }
    }
}

/// A position as the search needs it. Scores are for the side to move.
pub(crate) trait Searchable: Clone {
    /// What [`undo`](Self::undo) needs to take a move back.
    type Undo;
    /// The price of visiting one position, in a [`Budget`]'s ticks.
    const TICKS: u32;
    /// How far an estimate may be expected to move in one ply.
    const SWING: i16;
    /// How near the depth limit an estimate is trusted to that extent.
    const SWING_PLIES: i16 = 3;
    /// The percentage of an estimate's log-odds that is reported, so that reports come true.
    const CONFIDENCE: i32 = 100;

    fn cell_of(step: Step) -> Cell;

    fn hash(&self) -> u64;

    /// The score if the game is over or its result is certain. Never a guess.
    fn certain_score(&self) -> Option<Score>;

    fn estimate(&self) -> Score;

    /// A proved win by forcing moves alone, which is looked for where the search would estimate.
    fn quick_win(&mut self, _budget: &mut Budget) -> Result<Option<Score>, Spent> {
        Ok(None)
    }

    /// Whether the mover is under a threat that makes an estimate worthless.
    fn is_forced(&self) -> bool;

    /// Adds at least one move. Returns whether each move left out is sure to be no better.
    fn list_moves(&self, moves: &mut Vec<Candidate>) -> bool;

    fn play(&mut self, step: Step) -> Self::Undo;

    fn undo(&mut self, undo: Self::Undo);

    /// The moves that are listed, the most urgent first.
    fn likeliest_moves(&self) -> Vec<Cell> {
        let mut moves = Vec::new();
        self.list_moves(&mut moves);
        sort_best_first(&mut moves, |candidate| candidate.urgency);
        moves.iter().map(|candidate| Self::cell_of(candidate.step)).collect()
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Entry {
    score: Score,
    best: Step,
    depth: Depth,
    is_floor: bool,
    is_ceiling: bool,
}

pub(super) struct Search<P> {
    table: Table<Entry>,
    /// How often each move has lately refuted a line, by the parity of its ply.
    history: [[u16; STEPS]; 2],
    /// The move lists of the positions on the current line, end to end.
    moves: Vec<Candidate>,
    position: P,
}

impl<P: Searchable> Search<P> {
    pub(super) fn new(position: P, table: Table<Entry>) -> Self {
        Self { table, history: [[0; STEPS]; 2], moves: Vec::new(), position }
    }

    /// How much less deeply the game would have each of these moves searched at the root.
    pub(super) fn cuts(&self, steps: impl Iterator<Item = Step>) -> Vec<Depth> {
        let mut listed = Vec::new();
        if self.position.certain_score().is_none() {
            self.position.list_moves(&mut listed);
        }
        let most = listed.iter().map(|candidate| candidate.cut).max().unwrap_or(0);
        let cut_of = |step| listed.iter().find(|it| it.step == step).map_or(most, |it| it.cut);
        steps.map(|step| cut_of(step).max(0)).collect()
    }

    /// The score of a move at the root, searched so many plies deep. It is a bound if it is not
    /// inside the window.
    pub(super) fn score_within(
        &mut self,
        step: Step,
        plies: i8,
        window: (Score, Score),
        budget: &mut Budget,
    ) -> Result<Score, Spent> {
        self.moves.clear();
        self.after(step, Depth::from(plies) * PLY, 0, window, budget)
    }

    pub(super) fn score(
        &mut self,
        step: Step,
        plies: i8,
        budget: &mut Budget,
    ) -> Result<Score, Spent> {
        self.score_within(step, plies, (-Score::INFINITE, Score::INFINITE), budget)
    }

    /// A move at the root and the best play after it, as far as the table remembers.
    pub(super) fn variation(&self, step: Step) -> Vec<Cell> {
        let (mut position, mut cells, mut next) = (self.position.clone(), Vec::new(), Some(step));
        while let Some(step) = next {
            position.play(step);
            cells.push(P::cell_of(step));
            let mut moves = Vec::new();
            if position.certain_score().is_none() {
                position.list_moves(&mut moves);
            }
            let remembered = self.table.get(position.hash()).map(|entry| entry.best);
            next = remembered.filter(|&best| moves.iter().any(|listed| listed.step == best));
        }
        cells
    }

    /// The score of a move for the side that makes it.
    #[inline(never)]
    fn after(
        &mut self,
        step: Step,
        depth: Depth,
        ply: i16,
        (alpha, beta): (Score, Score),
        budget: &mut Budget,
    ) -> Result<Score, Spent> {
        let undo = self.position.play(step);
        let score = self.negamax(depth - PLY, ply + 1, (-beta, -alpha), budget);
        self.position.undo(undo);
        Ok(-score?)
    }

    fn negamax(
        &mut self,
        depth: Depth,
        ply: i16,
        (alpha, beta): (Score, Score),
        budget: &mut Budget,
    ) -> Result<Score, Spent> {
        budget.spend(P::TICKS)?;
        if let Some(score) = self.position.certain_score() {
            return Ok(score.delayed(ply));
        }
        let is_scout = alpha + 1 == beta;
        if !self.position.is_forced() && (depth <= 0 || is_scout && depth <= P::SWING_PLIES * PLY) {
            let estimate = self.position.estimate();
            let swing = P::SWING * depth.max(0) / PLY;
            if estimate - swing >= beta && (depth <= 0 || !beta.is_proved()) {
                return Ok(estimate);
            }
            if depth <= 0 {
                return Ok(self
                    .position
                    .quick_win(budget)?
                    .map_or(estimate, |win| win.delayed(ply)));
            }
        }

        let hash = self.position.hash();
        let known = self.table.get(hash);
        if let Some(entry) = known {
            let score = entry.score.delayed(ply);
            let settles = entry.is_floor && score >= beta || entry.is_ceiling && score <= alpha;
            if settles && entry.depth >= depth {
                return Ok(score);
            }
        }

        let favourite = known.map(|entry| entry.best);
        let (score, best) = self.best_move(favourite, depth, ply, (alpha, beta), budget)?;
        let (is_floor, is_ceiling) = (score > alpha, score < beta);
        let best = favourite.filter(|_| !is_floor).unwrap_or(best);
        self.table
            .set(hash, Entry { score: score.delayed(-ply), best, depth, is_floor, is_ceiling });
        Ok(score)
    }

    fn best_move(
        &mut self,
        favourite: Option<Step>,
        depth: Depth,
        ply: i16,
        (mut alpha, beta): (Score, Score),
        budget: &mut Budget,
    ) -> Result<(Score, Step), Spent> {
        let first = self.moves.len();
        let is_complete = self.position.list_moves(&mut self.moves);
        let count = self.moves.len() - first;
        for Candidate { step, urgency, .. } in &mut self.moves[first..] {
            let history = self.history[ply as usize % 2][usize::from(*step)];
            *urgency = if favourite == Some(*step) { u16::MAX } else { *urgency + history };
        }
        // An only move is free, so that a run of threats is followed to its end.
        let depth = depth.max(0) + if count == 1 { PLY } else { 0 };

        let mut best = (-Score::INFINITE, 0);
        for tried in 0..count {
            let Candidate { step, cut, .. } = self.take_most_urgent(first + tried);
            let full = if count == 1 { depth } else { depth - cut.min(0) };
            let (mut score, cut) = (alpha + 1, cut.max(0));
            if tried > 0 {
                // Later moves are expected to fail, so they get a cheap look first, or none.
                let lateness = Depth::from(depth >= 3 * PLY && tried >= 2)
                    + Depth::from(depth >= 5 * PLY && tried >= 5);
                if cut > 0 && cut >= depth && !best.0.is_lost() {
                    continue;
                }
                let cut = cut + lateness * PLY;
                score = self.after(step, full - cut, ply, (alpha, alpha + 1), budget)?;
                if cut > 0 && score >= beta {
                    score = alpha + 1;
                } else if score >= beta {
                    best = (score, step);
                    self.reward(step, depth, ply);
                    break;
                }
            }
            if score > alpha {
                score = self.after(step, full, ply, (alpha, beta), budget)?;
            }
            if score > best.0 {
                best = (score, step);
            }
            if score >= beta {
                self.reward(step, depth, ply);
                break;
            }
            alpha = alpha.max(score);
        }
        self.moves.truncate(first);
        if !is_complete {
            // A move that was left out might have saved the game, so a loss is not proved.
            best.0 = best.0.unproved_if_lost();
        }
        Ok(best)
    }

    /// One step of a selection sort: most lists are abandoned after a move or two.
    fn take_most_urgent(&mut self, from: usize) -> Candidate {
        let rest = &mut self.moves[from..];
        let mut most = 0;
        for at in 1..rest.len() {
            if rest[at].urgency > rest[most].urgency {
                most = at;
            }
        }
        rest.swap(0, most);
        rest[0]
    }

    fn reward(&mut self, step: Step, depth: Depth, ply: i16) {
        let history = &mut self.history[ply as usize % 2];
        history[usize::from(step)] += (depth / PLY) as u16;
        if history[usize::from(step)] >= MOST_HISTORY {
            history.iter_mut().for_each(|count| *count /= 2);
        }
    }
}
