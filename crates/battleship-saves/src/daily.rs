use quadrille_engine::battleship::Fleet;
use quadrille_engine::protocol::Level;
use quadrille_engine::{Cell, Refusal};
use quadrille_table::format::{Fields, Stored};
use quadrille_table::{Controller, Date, Transcript};
use serde::Serialize;

use crate::{hunt, hunted_fleet};

/// The player's tries at the daily fleets: one for each date.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Daily {
    /// The latest few tries, whole, in the order last played.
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
    const KEPT_TRIES: usize = 7;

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

    /// Whether a date's fleet is within reach: today's, and yesterday's if its try has begun.
    pub fn is_open(&self, date: Date, today: Date) -> bool {
        date == today || (Some(date) == today.previous() && self.try_at(date).is_some())
    }

    /// The date to show on arrival: today's, unless the player was last busy with yesterday's.
    pub fn date_to_show(&self, today: Date) -> Date {
        let latest = self.tries.iter().rfind(|begun| self.is_open(begun.date, today));
        let current =
            latest.filter(|begun| begun.game.outcome().is_none() || begun.played_on == today);
        current.map_or(today, |begun| begun.date)
    }

    pub fn is_sunk(&self, date: Date) -> bool {
        self.sunk.contains(&date)
    }

    /// Whether seeing a fleet would spoil a try that is still to be made or finished. A friend
    /// further east may already have tomorrow's.
    pub fn would_spoil(&self, fleet: Fleet, today: Date) -> bool {
        let yesterday = today.previous().filter(|&date| self.is_open(date, today));
        let mut dates = [yesterday, Some(today), today.next()].into_iter().flatten();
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
        self.tries.push(Try { date, game, played_on: today });
        self.tries.drain(..self.tries.len().saturating_sub(Self::KEPT_TRIES));
        Ok(())
    }

    pub fn sunk(&self) -> &[Date] {
        &self.sunk
    }
}

impl Try {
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
}
