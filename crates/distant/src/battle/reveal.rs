//! The end of a battle: each fleet is shown, and checked against its hash and every report.

use quadrille_engine::battleship::{Draft, Fleet, Report};
use quadrille_engine::{BySeat, Outcome, Record, Seat, Variant};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::Battle;
use super::answer::true_reports;
use super::placement::{Packed, Placement, placement};
use crate::Objection;
use crate::keys::to_bytes;
use crate::round::require;

/// A fleet, with the salt that kept its hash from being guessed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reveal {
    salt: [u8; 16],
    placements: Packed<Placement>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lie {
    /// The fleet shown is not the one that was hidden, or breaks the rules.
    Fleet,
    /// The first report that was false.
    Report { told: Report, truth: Report },
}

impl Reveal {
    pub fn new(fleet: Fleet, salt: [u8; 16]) -> Self {
        let placements = if fleet.rules().ships.is_standard() {
            Packed::Five(std::array::from_fn(|place| placement(fleet.ships()[place])))
        } else {
            Packed::list(fleet.into())
        };
        Self { salt, placements }
    }

    /// It names the seat, so that neither can pass off the other's as its own.
    pub fn commitment(&self, seat: Seat) -> [u8; 32] {
        Sha256::digest(to_bytes(&(seat, self))).into()
    }
}

impl Battle {
    pub(crate) fn is_committed_to(&self, seat: Seat, reveal: &Reveal) -> bool {
        self.commitments[seat] == Some(reveal.commitment(seat))
    }

    /// Whether a seat has shown its fleet, or never hid one.
    pub fn has_settled_up(&self, seat: Seat) -> bool {
        self.reveals[seat].is_some() || !self.has_committed(seat)
    }

    /// Whether every report has been checked.
    pub fn is_verified(&self) -> bool {
        Seat::BOTH.into_iter().all(|seat| self.has_settled_up(seat))
    }

    pub fn lie(&self, seat: Seat) -> Option<Lie> {
        self.lies[seat]
    }

    pub(crate) fn reveal(&mut self, seat: Seat, reveal: &Reveal) -> Result<(), Objection> {
        require(!self.has_settled_up(seat))?;
        self.reveals[seat] = Some(reveal.clone());
        self.lies[seat] = self.revealed_fleet(seat).map_or(Some(Lie::Fleet), |fleet| {
            let told = &self.reports[seat];
            let truths = true_reports(fleet, told.iter().map(|report| report.cell));
            let (&told, truth) = told.iter().zip(truths).find(|(told, truth)| *told != truth)?;
            Some(Lie::Report { told, truth })
        });
        Ok(())
    }

    pub(super) fn revealed_fleet(&self, seat: Seat) -> Option<Fleet> {
        let reveal =
            self.reveals[seat].as_ref().filter(|reveal| self.is_committed_to(seat, reveal))?;
        reveal.placements.unpack().finish_under(self.rules).ok()
    }

    pub(crate) fn forfeit(&self) -> Option<Outcome> {
        match self.lies.0.map(|lie| lie.is_some()) {
            [false, false] => None,
            [true, false] => Some(Outcome::Won(Seat::Second)),
            [false, true] => Some(Outcome::Won(Seat::First)),
            [true, true] => Some(Outcome::Draw),
        }
    }

    /// The game up to any false report, with the opener as Player 1.
    pub(crate) fn record(&self) -> Option<Record> {
        let seats = BySeat([self.opener, self.opener.other()]);
        let [first, second] = seats.0.map(|seat| self.revealed_fleet(seat).map(Draft::from));
        let setup =
            Variant::Battleship(self.rules).setup(Seat::First, &BySeat([first?, second?]))?;
        let mut record = Record::new(setup);
        for &cell in &self.shots {
            let Some(shooter) = record.turn() else { break };
            let lie = self.lies[seats[shooter].other()];
            if matches!(lie, Some(Lie::Report { told, .. }) if told.cell == cell) {
                break;
            }
            record.play(cell).ok()?;
        }
        Some(record)
    }
}
