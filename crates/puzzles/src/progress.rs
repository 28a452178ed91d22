use quadrille_engine::GameId;
use quadrille_table::Date;
use quadrille_table::format::{Fields, Stored};
use serde::Serialize;

use crate::{Attempt, Ending, Event, Puzzle, PuzzleSet};

const FIRST_RATING: u16 = 800;
/// Elo's K. It is large for the first few puzzles, so that a strong player soon leaves the easy ones.
const EARLY_STEP: f64 = 160.0;
const EARLY_TRIES: usize = 10;
const LATER_STEP: f64 = 40.0;

/// All that is saved of a player's puzzles, but for the daily ones' dates.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Progress {
    standings: Vec<Standing>,
    /// The latest last.
    attempts: Vec<Attempt>,
}

/// How a player stands in one game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Standing {
    game: String,
    pub rating: u16,
    /// The names of the set's puzzles whose first try is over, the latest last.
    pub(crate) tried: Vec<String>,
    solved: Vec<String>,
}

impl Standing {
    pub fn solved(&self) -> usize {
        self.solved.len()
    }

    pub fn is_rated(&self) -> bool {
        !self.tried.is_empty()
    }

    /// Gives the change in the rating, which only a first try makes.
    fn note_try(&mut self, name: &str, difficulty: u16, is_clean: bool) -> Option<i16> {
        let before = self.tried.len();
        self.tried.retain(|tried| tried != name);
        self.tried.push(name.to_owned());
        (self.tried.len() > before).then(|| {
            let (old, step) = (
                f64::from(self.rating),
                if before < EARLY_TRIES { EARLY_STEP } else { LATER_STEP },
            );
            let expected = 1.0 / (1.0 + 10_f64.powf((f64::from(difficulty) - old) / 400.0));
            self.rating = (old + step * (f64::from(is_clean) - expected)).round() as u16;
            (f64::from(self.rating) - old) as i16
        })
    }

    fn read(fields: Fields) -> Option<Self> {
        Some(Self {
            game: fields.get("game")?,
            rating: fields.get("rating").unwrap_or(FIRST_RATING),
            tried: fields.or_default("tried"),
            solved: fields.or_default("solved"),
        })
    }
}

impl Progress {
    pub const NAME: &str = "puzzles";
    const KEPT_ATTEMPTS: usize = 30;

    pub fn standing(&self, game: GameId) -> Standing {
        let saved = self.standings.iter().find(|standing| standing.game == game.slug()).cloned();
        saved.unwrap_or(Standing {
            game: game.slug().into(),
            rating: FIRST_RATING,
            tried: Vec::new(),
            solved: Vec::new(),
        })
    }

    pub fn solved(&self) -> usize {
        self.standings.iter().map(Standing::solved).sum()
    }

    /// The attempt as it was left, or a new one.
    pub fn attempt(&self, puzzle: &Puzzle, daily: Option<Date>) -> Attempt {
        let fresh = Attempt::new(puzzle.clone(), daily);
        self.attempts.iter().find(|kept| kept.is_at_same(&fresh)).cloned().unwrap_or(fresh)
    }

    /// The puzzle of a game that the player was last busy with, if it is not over.
    pub fn unfinished(&self, game: GameId) -> Option<&Puzzle> {
        let latest = self
            .attempts
            .iter()
            .rfind(|kept| kept.daily.is_none() && kept.puzzle.game_id() == game)?;
        latest.ending.is_none().then_some(&latest.puzzle)
    }

    /// The puzzle to go on with, or else the one that fits.
    pub fn next_puzzle(&self, game: GameId, set: PuzzleSet) -> Puzzle {
        self.unfinished(game).cloned().unwrap_or_else(|| set.next(&self.standing(game)))
    }

    /// Adds an event to an attempt, unless that has moved on meanwhile, as it may in another tab.
    /// A puzzle with no `difficulty` is of no set, and does not count.
    pub fn record(&mut self, seen: &Attempt, event: Event, difficulty: Option<u16>) {
        let mut attempt = self.attempt(&seen.puzzle, seen.daily);
        if attempt != *seen || attempt.ending.is_some() {
            return;
        }
        attempt.take(event);
        if let Some((difficulty, is_clean)) = difficulty.zip(attempt.is_clean()) {
            let (mut standing, name) =
                (self.standing(attempt.puzzle.game_id()), attempt.puzzle.name());
            attempt.rating_change =
                attempt.rating_change.or(standing.note_try(&name, difficulty, is_clean));
            if attempt.ending == Some(Ending::Solved) && !standing.solved.contains(&name) {
                standing.solved.push(name);
            }
            self.standings.retain(|other| other.game != standing.game);
            self.standings.push(standing);
        }
        self.keep(attempt);
    }

    /// Sets a puzzle up afresh. The rating has had its say on it.
    pub fn restart(&mut self, puzzle: &Puzzle) {
        self.keep(Attempt::new(puzzle.clone(), None));
    }

    /// The same, if it is over.
    pub fn reopen(&mut self, puzzle: &Puzzle) {
        if self.attempt(puzzle, None).ending.is_some() {
            self.restart(puzzle);
        }
    }

    fn keep(&mut self, attempt: Attempt) {
        self.attempts.retain(|kept| !kept.is_at_same(&attempt));
        self.attempts.push(attempt);
        // The latest daily stays however many others follow, or its solution could be seen and then played.
        let daily = self.attempts.iter().rposition(|kept| kept.daily.is_some());
        if self.attempts.len() > Self::KEPT_ATTEMPTS {
            self.attempts.remove(usize::from(daily == Some(0)));
        }
    }
}

impl Stored for Progress {
    fn read(fields: Fields) -> Option<Self> {
        Some(Self {
            standings: fields.items("standings", Standing::read),
            attempts: fields.items("attempts", Attempt::read),
        })
    }
}
