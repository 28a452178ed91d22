use quadrille_engine::battleship::Fleet;
use quadrille_engine::protocol::Level;
use quadrille_engine::{Cell, Refusal};
use serde::Serialize;

use super::{hunt, hunted_fleet, is_behind};
use crate::format::{Fields, Stored};
use crate::{Controller, DailyTry, Date, OnceADay, Transcript};

/// The player's tries at the daily fleets: one for each date.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Daily {
    /// The latest few tries, whole.
    tries: Vec<Try>,
    /// Every date whose fleet was sunk.
    sunk: Vec<Date>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
struct Try {
    date: Date,
    game: Transcript,
    /// The date of its latest shot.
    played_on: Date,
}

impl Daily {
    pub const NAME: &str = "daily";

    /// The fleet for a date. Players compare results, so this may never change.
    pub fn fleet(date: Date) -> Fleet {
        Fleet::random(date.number(), true)
    }

    fn try_at(&self, date: Date) -> Option<&Try> {
        self.tries.iter().find(|begun| begun.date == date)
    }

    /// The try at a date's fleet, with no shot in it if it has not begun.
    pub fn game(&self, date: Date) -> Transcript {
        match self.try_at(date) {
            Some(begun) => begun.game.clone(),
            None => hunt(Self::fleet(date), Controller::Computer(Level::Hopeless)),
        }
    }

    pub fn is_sunk(&self, date: Date) -> bool {
        self.sunk.contains(&date)
    }

    /// Whether seeing a fleet would spoil a try that is still to be made or finished. A friend
    /// further east may already have tomorrow's.
    pub fn would_spoil(&self, fleet: Fleet, today: Date) -> bool {
        let mut dates = self.open_dates(today).into_iter().chain(today.next());
        dates.any(|date| Self::fleet(date) == fleet && !self.is_sunk(date))
    }

    pub fn fire(&mut self, date: Date, today: Date, cell: Cell) -> Result<(), Refusal> {
        if self.is_sunk(date) || !self.is_open(date, today) {
            return Err(Refusal::GameOver);
        }
        let mut game = self.game(date);
        game.record.play(cell)?;
        if game.outcome().is_some() {
            self.sunk.push(date);
        }
        self.tries.retain(|begun| begun.date != date);
        self.tries.sort_by_key(|begun| begun.played_on);
        self.tries.push(Try { date, game, played_on: today });
        self.tries.drain(..self.tries.len().saturating_sub(Self::KEPT_TRIES));
        Ok(())
    }

    pub fn sunk(&self) -> &[Date] {
        &self.sunk
    }
}

impl OnceADay for Daily {
    fn tries(&self) -> impl Iterator<Item = DailyTry> {
        self.tries.iter().map(|begun| DailyTry {
            date: begun.date,
            played_on: begun.played_on,
            is_over: begun.is_over(),
        })
    }
}

impl Try {
    fn is_over(&self) -> bool {
        self.game.outcome().is_some()
    }

    fn read(fields: Fields) -> Option<Self> {
        let date = fields.field("date").parsed(Date::parse)?;
        let game = fields.field("game").game()?;
        let played_on = fields.optional("played_on").and_then(|date| date.parsed(Date::parse));
        let is_that_dates = hunted_fleet(&game) == Some(Daily::fleet(date));
        is_that_dates.then_some(Self { date, game, played_on: played_on.unwrap_or(date) })
    }
}

impl Stored for Daily {
    fn read(fields: Fields) -> Option<Self> {
        Some(Self {
            tries: fields.items("tries", Try::read),
            sunk: fields.items("sunk", |date| date.parsed(Date::parse)),
        })
    }

    /// Takes in another device's tries. Of two at one date the further stays, and a finished one
    /// here is never replaced.
    fn merge(&mut self, other: Self) {
        for theirs in other.tries.into_iter().rev() {
            match self.tries.iter_mut().find(|ours| ours.date == theirs.date) {
                Some(ours) if is_behind(&ours.game, &theirs.game) => *ours = theirs,
                Some(_) => {}
                None => self.tries.insert(0, theirs),
            }
        }
        for date in other.sunk {
            if !self.is_sunk(date) {
                self.sunk.push(date);
            }
        }
    }
}
