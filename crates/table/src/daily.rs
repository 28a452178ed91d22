use std::iter::successors;

use quadrille_engine::battleship::{Fleet, ShotResult};
use quadrille_engine::{Cell, Game, Position, Refusal, Seat, Setup};
use serde::Serialize;

use crate::format::{Fields, Stored};
use crate::{Date, Player, Transcript, counted};

/// The player's tries at the daily fleets: one for each date.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Daily {
    /// The latest few tries, whole. A change of time zone can bring an earlier date back.
    tries: Vec<Try>,
    /// Every date whose fleet was sunk.
    sunk: Vec<Date>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
struct Try {
    date: Date,
    game: Transcript,
}

impl Daily {
    const KEPT_TRIES: usize = 7;

    /// The fleet for a date. Players compare results, so this may never change.
    pub fn fleet(date: Date) -> Fleet {
        Fleet::random(date.number(), true)
    }

    /// The try at a date's fleet, with no shot in it if it has not begun.
    pub fn game(&self, date: Date) -> Transcript {
        let begun = self.tries.iter().find(|begun| begun.date == date);
        begun.map_or_else(
            || Transcript::hunt(Self::fleet(date), Player::Hopeless),
            |begun| begun.game.clone(),
        )
    }

    /// The date to show on arrival: today's, unless a try from the day before is unfinished.
    pub fn date_to_show(&self, today: Date) -> Date {
        self.tries
            .last()
            .filter(|latest| {
                latest.game.record.outcome().is_none() && Some(latest.date) >= today.previous()
            })
            .map_or(today, |latest| latest.date)
    }

    pub fn is_sunk(&self, date: Date) -> bool {
        self.sunk.contains(&date)
    }

    pub fn fire(&mut self, date: Date, cell: Cell) -> Result<(), Refusal> {
        if self.is_sunk(date) {
            return Err(Refusal::GameOver);
        }
        let mut game = self.game(date);
        game.record.play(cell)?;
        if game.record.outcome().is_some() {
            self.sunk.push(date);
        }
        self.tries.retain(|begun| begun.date != date);
        self.tries.push(Try { date, game });
        self.tries.drain(..self.tries.len().saturating_sub(Self::KEPT_TRIES));
        Ok(())
    }

    pub fn days_sunk(&self) -> usize {
        self.sunk.len()
    }

    /// Dates in a row whose fleets were sunk. Today does not break it until it is over.
    pub fn streak(&self, today: Date) -> usize {
        // A traveller going west may already have sunk tomorrow's.
        let tomorrow = self.sunk.iter().copied().rfind(|date| date.previous() == Some(today));
        let latest = [tomorrow, Some(today), today.previous()]
            .into_iter()
            .flatten()
            .find(|&date| self.is_sunk(date));
        successors(latest, |date| date.previous())
            .take_while(|date| self.sunk.iter().rev().any(|sunk| sunk == date))
            .count()
    }

    /// A finished try as text for a chat. It tells how the shots went, but nothing of where.
    pub fn boast(&self, date: Date, today: Date) -> Option<String> {
        let game = self.game(date);
        let Position::Hunt(hunt) = game.record.position() else { return None };
        hunt.outcome()?;
        let reports = hunt.view(Seat::First).reports;
        let mut text = format!(
            "Quadrille daily fleet, {}\nSunk in {}",
            date.in_words(),
            counted(reports.len(), "shot")
        );
        if let streak @ 2.. = self.streak(today) {
            text += &format!(", {streak} days running");
        }
        for (index, report) in reports.iter().enumerate() {
            if index % 10 == 0 {
                text.push('\n');
            }
            // Marking the sinkings would tell the ships' order, and which of them touch.
            text.push(if report.result == ShotResult::Miss { '🟦' } else { '🟥' });
        }
        Some(text)
    }
}

impl Stored for Daily {
    fn read(fields: Fields) -> Option<Self> {
        let tries = fields.list("tries", |fields| {
            let date = fields.field("date").parsed(Date::parse)?;
            let game = fields.field("game").parsed(Transcript::parse)?;
            (*game.record.setup() == Setup::Hunt(Self::fleet(date))).then_some(Try { date, game })
        });
        Some(Self { tries, sunk: fields.list("sunk", |date| date.parsed(Date::parse)) })
    }
}
