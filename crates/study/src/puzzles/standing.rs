use quadrille_engine::GameId;
use quadrille_table::Date;
use quadrille_table::format::Fields;
use serde::Serialize;

use crate::contest::expected_score;
use crate::puzzles::{Attempt, Ending, Listed, MissedPuzzles, RatingHistory};

const FIRST_RATING: u16 = 800;
/// Elo's K. It is large for the first few puzzles, so that a strong player soon leaves the easy ones.
const EARLY_STEP: f64 = 160.0;
const EARLY_TRIES: usize = 10;
const LATER_STEP: f64 = 40.0;

/// How a player stands in one game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Standing {
    pub(super) game: String,
    pub rating: u16,
    /// The names of the set's puzzles whose first try is over, the latest last.
    pub(super) tried: Vec<String>,
    solved: Vec<String>,
    pub history: RatingHistory,
    pub missed: MissedPuzzles,
}

impl Standing {
    pub(super) fn new(game: GameId) -> Self {
        Self {
            game: game.slug().into(),
            rating: FIRST_RATING,
            tried: Vec::new(),
            solved: Vec::new(),
            history: RatingHistory::default(),
            missed: MissedPuzzles::default(),
        }
    }

    pub fn solved(&self) -> usize {
        self.solved.len()
    }

    pub fn is_rated(&self) -> bool {
        !self.tried.is_empty()
    }

    /// Takes in an attempt that has been decided, after each of its events. Gives the change in the
    /// rating, which only a first try makes.
    pub(super) fn note(
        &mut self,
        attempt: &Attempt,
        listed: Listed,
        is_clean: bool,
        today: Date,
    ) -> Option<i16> {
        let (name, earlier_tries) = (listed.name, self.tried.len());
        if attempt.ending == Some(Ending::Solved) && !self.solved.iter().any(|it| it == name) {
            self.solved.push(name.to_owned());
        }
        self.tried.retain(|tried| tried != name);
        self.tried.push(name.to_owned());
        if self.tried.len() <= earlier_tries {
            // Playing it again at once, with the answer fresh, proves nothing. A daily try always
            // counts, or the puzzle could fall due while its link still leads to that try.
            if attempt.daily.is_some() || self.missed.due(today).any(|due| due == name) {
                self.missed.note_repeat(name, is_clean, today);
            }
            return None;
        }
        if !is_clean {
            self.missed.add(listed, today);
        }
        let step = if earlier_tries < EARLY_TRIES { EARLY_STEP } else { LATER_STEP };
        let (old, difficulty) = (f64::from(self.rating), f64::from(listed.difficulty));
        let expected = expected_score(old - difficulty);
        let new = (old + step * (f64::from(is_clean) - expected)).round() as u16;
        self.history.note(today, self.rating, new);
        self.rating = new;
        Some((f64::from(new) - old) as i16)
    }

    /// The rating that rests on more tries stays, with its history.
    pub(super) fn merge(&mut self, other: Self) {
        if other.tried.len() > self.tried.len() {
            (self.rating, self.history) = (other.rating, other.history);
        }
        self.missed.merge(other.missed);
        for (ours, mut theirs) in [(&mut self.tried, other.tried), (&mut self.solved, other.solved)]
        {
            theirs.retain(|name| !ours.contains(name));
            ours.splice(..0, theirs);
        }
    }

    pub(super) fn read(fields: Fields) -> Option<Self> {
        Some(Self {
            game: fields.get("game")?,
            rating: fields.get("rating").unwrap_or(FIRST_RATING),
            tried: fields.or_default("tried"),
            solved: fields.or_default("solved"),
            history: RatingHistory::read(fields),
            missed: MissedPuzzles::read(fields),
        })
    }
}
