use std::cmp::Reverse;

use quadrille_engine::GameId;
use quadrille_table::format::{Fields, Stored};
use quadrille_table::{DailyTry, Date, OnceADay};
use serde::Serialize;

use crate::puzzles::{
    Attempt, DailyLevel, DailyPuzzles, Ending, Event, Listed, Puzzle, PuzzleOfDay, PuzzleSet,
    Standing, Topic,
};

/// All that is saved of a player's puzzles, but for the daily ones' dates.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Progress {
    standings: Vec<Standing>,
    /// The latest last.
    attempts: Vec<Attempt>,
}

impl Progress {
    pub const NAME: &str = "puzzles";
    const KEPT_ATTEMPTS: usize = 30;

    pub fn standing(&self, game: GameId) -> Standing {
        let saved = self.standings.iter().find(|standing| standing.game == game.slug());
        saved.cloned().unwrap_or_else(|| Standing::new(game))
    }

    pub fn solved(&self) -> usize {
        self.standings.iter().map(Standing::solved).sum()
    }

    /// The attempt as it was left, or a new one.
    pub fn attempt(&self, puzzle: &Puzzle, daily: Option<PuzzleOfDay>) -> Attempt {
        let fresh = Attempt::new(puzzle.clone(), daily);
        self.attempts.iter().find(|kept| kept.is_at_same(&fresh)).cloned().unwrap_or(fresh)
    }

    /// The attempt that the player was last busy with in a game, apart from the daily ones.
    pub fn latest(&self, game: GameId) -> Option<&Attempt> {
        self.attempts.iter().rfind(|kept| kept.daily.is_none() && kept.puzzle.game_id() == game)
    }

    /// Sets up the next puzzle on a topic: the one to go on with, or a missed one that is due, or
    /// else the one that fits. Unless they are asked for, missed ones take turns with the others.
    pub fn deal(&mut self, game: GameId, set: PuzzleSet, topic: Topic, today: Date) -> Puzzle {
        let (mut standing, latest) = (self.standing(game), self.latest(game));
        let is_of_idea = |listed: &Listed| topic.idea().is_none_or(|idea| idea == listed.idea);
        let due = standing
            .missed
            .due(today)
            .find_map(|name| set.entries().find(|listed| listed.name == name).filter(is_of_idea));
        let is_on_topic = |attempt: &Attempt| match topic {
            Topic::Any => true,
            Topic::Idea(_) => set.find(&attempt.puzzle).as_ref().is_some_and(is_of_idea),
            Topic::Missed => attempt.is_repeat || due.is_none(),
        };
        if let Some(attempt) = latest.filter(|it| it.ending.is_none() && is_on_topic(it)) {
            return attempt.puzzle.clone();
        }
        let is_its_turn = topic == Topic::Missed || !latest.is_some_and(|it| it.is_repeat);
        if let Some(puzzle) = due.filter(|_| is_its_turn).map(Listed::puzzle) {
            self.keep(Attempt { is_repeat: true, ..Attempt::new(puzzle.clone(), None) });
            return puzzle;
        }
        // A daily puzzle's link leads to its one try, so it comes round last while that is in reach.
        let dailies = Vec::from_iter(
            self.attempts
                .iter()
                .filter(|kept| kept.daily.is_some_and(|day| self.is_open(day.date, today)))
                .filter_map(|kept| Some(set.find(&kept.puzzle)?.name)),
        );
        standing.tried.sort_by_key(|name| dailies.contains(&name.as_str()));
        let puzzle = set.next(&standing, topic.idea());
        // Once a set or an idea is used up, its puzzles come round again.
        if self.attempt(&puzzle, None).ending.is_some() {
            self.restart(&puzzle);
        }
        puzzle
    }

    /// Adds an event to an attempt, unless that has moved on meanwhile, as it may in another tab,
    /// or its date is out of reach. A puzzle that no set lists does not count.
    pub fn record(&mut self, seen: &Attempt, event: Event, listed: Option<Listed>, today: Date) {
        let mut attempt = self.attempt(&seen.puzzle, seen.daily);
        let is_open = attempt.daily.is_none_or(|day| self.at(day.level).is_open(day.date, today));
        if attempt != *seen || attempt.ending.is_some() || !is_open {
            return;
        }
        attempt.played_on = attempt.daily.and(Some(today));
        attempt.take(event);
        if let Some((listed, is_clean)) = listed.zip(attempt.is_clean()) {
            let mut standing = self.standing(attempt.puzzle.game_id());
            let change = standing.note(&attempt, listed, is_clean, today);
            attempt.rating_change = attempt.rating_change.or(change);
            self.standings.retain(|other| other.game != standing.game);
            self.standings.push(standing);
        }
        if attempt.daily.is_some() {
            // Its link now leads to the daily try, so no other could be finished.
            self.attempts.retain(|kept| kept.daily.is_some() || kept.puzzle != attempt.puzzle);
        }
        self.keep(attempt);
    }

    /// Sets a puzzle up afresh. The rating has had its say on it.
    pub fn restart(&mut self, puzzle: &Puzzle) {
        self.keep(Attempt::new(puzzle.clone(), None));
    }

    /// The tries at one level's daily puzzles. Each level has its own reach into yesterday, or a
    /// lost day could be mended with another level's puzzle.
    pub fn at(&self, level: DailyLevel) -> impl OnceADay + use<> {
        let is_of_level = |kept: &&Attempt| kept.daily.is_some_and(|day| day.level == level);
        Tries(self.attempts.iter().filter(is_of_level).filter_map(daily_try).collect())
    }

    pub fn has_solved(&self, day: PuzzleOfDay) -> bool {
        self.daily_attempt(day).is_some_and(|kept| kept.ending == Some(Ending::Solved))
    }

    /// The daily puzzle to lead a player to: one on which the streak still hangs, or else one that
    /// they have solved, or else the untried one that best suits their rating in the day's game.
    pub fn daily_to_offer(&self, today: Date) -> PuzzleOfDay {
        let suited = DailyLevel::suited_to(self.standing(DailyPuzzles::game(today)).rating);
        let urgency = |&day: &PuzzleOfDay| {
            let is_date_done = DailyLevel::ALL.iter().any(|it| self.has_solved(it.on(day.date)));
            let rank = match self.daily_attempt(day).map(|kept| kept.ending) {
                Some(None) if !is_date_done => 0,
                Some(Some(Ending::Solved)) => 1,
                None => 2,
                Some(_) => 3,
            };
            (rank, Reverse(day.date), (day.level as u8).abs_diff(suited as u8))
        };
        let days = DailyLevel::ALL.map(|level| level.on(self.at(level).date_to_show(today)));
        days.into_iter().min_by_key(urgency).expect("there are levels")
    }

    fn daily_attempt(&self, day: PuzzleOfDay) -> Option<&Attempt> {
        self.attempts.iter().find(|kept| kept.daily == Some(day))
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

fn daily_try(attempt: &Attempt) -> Option<DailyTry> {
    let (day, played_on) = attempt.daily.zip(attempt.played_on)?;
    Some(DailyTry { date: day.date, played_on, is_over: attempt.ending.is_some() })
}

struct Tries(Vec<DailyTry>);

impl OnceADay for Tries {
    fn tries(&self) -> impl Iterator<Item = DailyTry> {
        self.0.iter().copied()
    }
}

/// At every level together, as the streak sees them.
impl OnceADay for Progress {
    /// Yesterday's, today's, and tomorrow's for a traveller going west.
    const KEPT_TRIES: usize = 3 * DailyLevel::ALL.len();

    fn tries(&self) -> impl Iterator<Item = DailyTry> {
        self.attempts.iter().filter_map(daily_try)
    }
}

impl Stored for Progress {
    fn read(fields: Fields) -> Option<Self> {
        // Merging leaves one standing for a game and one attempt at a puzzle, whatever a file lists.
        let mut progress = Self::default();
        progress.merge(Self {
            standings: fields.items("standings", Standing::read),
            attempts: fields.items("attempts", Attempt::read),
        });
        Some(progress)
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
