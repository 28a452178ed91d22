use quadrille_engine::GameId;
use quadrille_table::format::{Fields, Stored};
use quadrille_table::{DailyTry, Date, OnceADay};
use serde::Serialize;

use crate::puzzles::{Attempt, Ending, Event, Listed, Puzzle, PuzzleSet};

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

    /// The rating that rests on more tries stays.
    fn merge(&mut self, other: Self) {
        if other.tried.len() > self.tried.len() {
            self.rating = other.rating;
        }
        for (ours, mut theirs) in [(&mut self.tried, other.tried), (&mut self.solved, other.solved)]
        {
            theirs.retain(|name| !ours.contains(name));
            ours.splice(..0, theirs);
        }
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

    /// Adds an event to an attempt, unless that has moved on meanwhile, as it may in another tab,
    /// or its date is out of reach. A puzzle that no set lists does not count.
    pub fn record(&mut self, seen: &Attempt, event: Event, listed: Option<Listed>, today: Date) {
        let mut attempt = self.attempt(&seen.puzzle, seen.daily);
        let is_open = attempt.daily.is_none_or(|date| self.is_open(date, today));
        if attempt != *seen || attempt.ending.is_some() || !is_open {
            return;
        }
        attempt.played_on = attempt.daily.and(Some(today));
        attempt.take(event);
        if let Some((Listed { difficulty, name, .. }, is_clean)) = listed.zip(attempt.is_clean()) {
            let mut standing = self.standing(attempt.puzzle.game_id());
            attempt.rating_change =
                attempt.rating_change.or(standing.note_try(name, difficulty, is_clean));
            if attempt.ending == Some(Ending::Solved)
                && !standing.solved.iter().any(|solved| solved == name)
            {
                standing.solved.push(name.to_owned());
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
        self.attempts.sort_by_key(|kept| kept.played_on);
        // No other puzzle may push a daily out, or its solution could be seen and then played.
        let is_daily = attempt.daily.is_some();
        let is_alike = |kept: &Attempt| kept.daily.is_some() == is_daily;
        let room = if is_daily { Self::KEPT_TRIES } else { Self::KEPT_ATTEMPTS };
        self.attempts.push(attempt);
        let excess =
            self.attempts.iter().filter(|kept| is_alike(kept)).count().saturating_sub(room);
        self.attempts.extract_if(.., |kept| is_alike(kept)).take(excess).for_each(drop);
    }
}

impl OnceADay for Progress {
    fn tries(&self) -> impl Iterator<Item = DailyTry> {
        self.attempts.iter().filter_map(|kept| {
            let (date, played_on) = kept.daily.zip(kept.played_on)?;
            Some(DailyTry { date, played_on, is_over: kept.ending.is_some() })
        })
    }
}

impl Stored for Progress {
    fn read(fields: Fields) -> Option<Self> {
        Some(Self {
            standings: fields.items("standings", Standing::read),
            attempts: fields.items("attempts", Attempt::read),
        })
    }

    /// Takes in another device's progress. What was done here counts as the later.
    fn merge(&mut self, other: Self) {
        for theirs in other.standings {
            match self.standings.iter_mut().find(|ours| ours.game == theirs.game) {
                Some(ours) => ours.merge(theirs),
                None => self.standings.push(theirs),
            }
        }
        for theirs in other.attempts.into_iter().rev() {
            match self.attempts.iter_mut().find(|ours| ours.is_at_same(&theirs)) {
                Some(ours) => ours.merge(theirs),
                None => self.attempts.insert(0, theirs),
            }
        }
    }
}
