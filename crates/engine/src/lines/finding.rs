use super::{Score, sort_best_first};
use crate::Cell;
use crate::protocol::{Mark, Value};

/// How many plies a game lasts with best play, counting the move in question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Length {
    Exactly(u32),
    AtMost(u32),
    Unknown,
}

/// What a player found out about one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Finding {
    pub(crate) cell: Cell,
    pub(crate) value: Value,
    pub(crate) length: Length,
    pub(crate) per_mille: u32,
}

/// What a player found out about a position.
pub(crate) struct Analysis {
    /// At least one move, the best first.
    pub(crate) leading: Vec<Finding>,
    /// The move that was asked about, which may have had a closer look.
    pub(crate) asked: Option<Finding>,
    /// What a search expects to follow some of the moves, each starting with its move.
    pub(crate) variations: Vec<Vec<Cell>>,
    /// How deep that search went.
    pub(crate) depth: Option<u32>,
}

impl Finding {
    pub(crate) fn proved(cell: Cell, value: Value, length: Length) -> Self {
        let per_mille = match value {
            Value::Win => 1000,
            Value::Loss => 0,
            Value::Draw | Value::Unknown => 500,
        };
        Self { cell, value, length, per_mille }
    }

    pub(crate) fn estimated(cell: Cell, per_mille: u32) -> Self {
        Self {
            cell,
            value: Value::Unknown,
            length: Length::Unknown,
            per_mille: per_mille.clamp(1, 999),
        }
    }

    /// From a search that may have overlooked a quicker end, unless there can be none.
    pub(crate) fn scored(cell: Cell, score: Score) -> Self {
        let (value, plies) = (score.value(), score.plies());
        match (value, plies) {
            (Value::Unknown, _) => Self::estimated(cell, score.per_mille()),
            (Value::Win, ..=3) | (_, ..=2) => Self::proved(cell, value, Length::Exactly(plies)),
            (Value::Win | Value::Draw | Value::Loss, _) => {
                Self::proved(cell, value, Length::AtMost(plies))
            }
        }
    }

    pub(crate) fn plies(&self) -> Option<u32> {
        match self.length {
            Length::Exactly(plies) | Length::AtMost(plies) => Some(plies),
            Length::Unknown => None,
        }
    }

    /// Higher is better: quick wins, slow wins, the rest by expected result, slow losses, quick ones.
    pub(crate) fn merit(&self) -> i32 {
        let plies = self.plies().unwrap_or(999) as i32;
        match self.value {
            Value::Win => 2000 - plies,
            Value::Loss => plies - 1000,
            Value::Draw | Value::Unknown => self.per_mille as i32,
        }
    }

    pub(super) fn mark(&self) -> Mark {
        let plies = self.plies().filter(|&plies| self.length == Length::Exactly(plies));
        Mark {
            cell: self.cell,
            value: self.value,
            plies,
            per_mille: self.per_mille,
            estimated: false,
        }
    }
}

impl Analysis {
    /// Puts the findings in order of merit; equals keep their order.
    pub(crate) fn of(mut leading: Vec<Finding>) -> Self {
        sort_best_first(&mut leading, Finding::merit);
        Self { leading, asked: None, variations: Vec::new(), depth: None }
    }

    pub(crate) fn best(&self) -> Finding {
        self.leading[0]
    }

    /// Looks for a proof about the best move while it is only an estimate. A move that is refuted
    /// gives way to the next estimate. The last is not checked: the moves that are not listed
    /// could not then be said to lose.
    pub(crate) fn check_best(&mut self, mut prove: impl FnMut(Cell) -> Option<Finding>) {
        while let [best, next, ..] = self.leading[..]
            && [best.value, next.value] == [Value::Unknown; 2]
            && let Some(proof) = prove(best.cell)
        {
            self.leading[0] = proof;
            self.variations.retain(|moves| moves[0] != proof.cell);
            sort_best_first(&mut self.leading, Finding::merit);
            self.asked.take_if(|asked| asked.cell == proof.cell);
        }
    }

    /// Looks for a proof about the move that was asked about, unless it is the best, of which a
    /// grade must say what the hint said.
    pub(crate) fn check_asked(&mut self, prove: impl FnOnce(Cell) -> Option<Finding>) {
        let best = self.best().cell;
        if let Some(asked) = &mut self.asked
            && asked.value == Value::Unknown
            && asked.cell != best
        {
            *asked = prove(asked.cell).unwrap_or(*asked);
        }
    }

    pub(crate) fn about(&self, cell: Cell) -> Option<Finding> {
        self.asked.iter().chain(&self.leading).find(|finding| finding.cell == cell).copied()
    }
}
