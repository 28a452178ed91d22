//! Battleship before the first shot: who is placing, and what they have placed.

use quadrille_engine::battleship::{self, Draft, Rules, ShipKind, Turns};
use quadrille_engine::{BySeat, Position, Record, Seat, Setup, Variant};
use serde::Serialize;

use super::{Objection, Table};
use crate::Player;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub(super) struct Fleets {
    pub(super) drafts: BySeat<Draft>,
    /// Which of two people have finished placing.
    pub(super) ready: BySeat<bool>,
    /// What `Last fleet` offers.
    pub(super) last: BySeat<Draft>,
    /// What each computer must not repeat.
    pub(super) last_hidden: BySeat<Draft>,
}

impl Fleets {
    /// From the first shot on, the record alone holds the fleets.
    pub(super) fn hand_over(&mut self) {
        (self.drafts, self.ready) = Default::default();
    }
}

fn is_whole(draft: Draft) -> bool {
    draft.ships().count() == ShipKind::ALL.len()
}

impl Table {
    /// The house rules, if this is Battleship.
    pub fn house_rules(&self) -> Option<Rules> {
        match self.variant {
            Variant::Battleship(rules) => Some(rules),
            _ => None,
        }
    }

    /// The person who may arrange ships now.
    pub fn placer(&self) -> Option<Seat> {
        let is_placing = |&seat: &Seat| self.players[seat].is_human() && !self.fleets.ready[seat];
        self.house_rules().filter(|_| !self.has_started())?;
        Seat::BOTH.into_iter().find(is_placing)
    }

    /// The ships that a person has placed. A computer's are not to be had.
    pub fn draft(&self, seat: Seat) -> Draft {
        if self.players[seat].is_human() { self.fleets.drafts[seat] } else { Draft::default() }
    }

    pub fn last_fleet(&self, seat: Seat) -> Option<Draft> {
        Some(self.fleets.last[seat]).filter(|&draft| is_whole(draft))
    }

    /// Replaces the placer's ships.
    pub fn arrange(&mut self, draft: Draft) {
        if let Some(seat) = self.placer() {
            self.fleets.drafts[seat] = draft;
        }
    }

    /// Ends the placer's turn to place, in a game between two people.
    pub fn finish_placing(&mut self) -> Result<(), battleship::Misplaced> {
        if let (Some(seat), Some(rules), 2) = (self.placer(), self.house_rules(), self.people()) {
            self.fleets.drafts[seat].finish(rules.touching)?;
            self.fleets.ready[seat] = true;
        }
        Ok(())
    }

    /// Takes a computer's fleet. A repeat of its last one changes the seed, so it is asked again.
    pub fn hide(&mut self, seat: Seat, fleet: Draft) {
        if self.fleet_to_hide() != Some(seat) {
            return;
        }
        if fleet == self.fleets.last_hidden[seat] {
            self.id = self.id.wrapping_add(1);
        } else {
            self.fleets.drafts[seat] = fleet;
        }
    }

    /// How many cells make the next turn.
    pub fn cells_per_turn(&self) -> usize {
        match (self.record.as_ref().map(Record::position), self.house_rules()) {
            (Some(Position::Battleship(game)), _) => game.shots_to_aim(),
            (None, Some(Rules { turns: Turns::Salvo, .. })) => ShipKind::ALL.len(),
            _ => 1,
        }
    }

    pub(super) fn fleet_to_hide(&self) -> Option<Seat> {
        let rules = self.house_rules().filter(|_| !self.has_started())?;
        let lacks_fleet = |seat: Seat| self.fleets.drafts[seat].finish(rules.touching).is_err();
        Seat::BOTH.into_iter().find(|&seat| !self.players[seat].is_human() && lacks_fleet(seat))
    }

    pub(super) fn battle_setup(&self, rules: Rules) -> Result<Setup, Objection> {
        if let Some(seat) = self.placer() {
            self.fleets.drafts[seat].finish(rules.touching).map_err(Objection::OwnFleet)?;
            if self.people() == 2 {
                return Err(Objection::OtherFleet);
            }
        }
        let setup = battleship::Setup::new(rules, &self.fleets.drafts);
        setup.map(Setup::Battleship).map_err(|_| Objection::OtherFleet)
    }

    pub(super) fn has_persons_ships(&self) -> bool {
        Seat::BOTH.into_iter().any(|seat| self.draft(seat) != Draft::default())
    }

    /// Brings the fleets into line with changed seats or rules.
    pub(super) fn refit_fleets(&mut self, players_before: BySeat<Player>) {
        let touching = self.house_rules().is_none_or(|rules| rules.touching);
        let has_two_people = self.people() == 2;
        let Fleets { drafts, ready, last, .. } = &mut self.fleets;
        for seat in Seat::BOTH {
            let was_person = players_before[seat].is_human();
            // A fleet that was hidden from a friend must not come into view with the friend gone.
            let was_secret = ready[seat] && !has_two_people;
            if !was_person || !self.players[seat].is_human() || was_secret {
                let dropped = std::mem::take(&mut drafts[seat]);
                if was_person && is_whole(dropped) {
                    last[seat] = dropped;
                }
            }
            ready[seat] &= drafts[seat].finish(touching).is_ok();
        }
    }

    pub(super) fn fleets_for_next_game(&self) -> Fleets {
        let mut next = self.fleets;
        next.hand_over();
        for seat in Seat::BOTH {
            let used = match self.record.as_ref().map(Record::setup) {
                Some(Setup::Battleship(setup)) => setup.fleet(seat).into(),
                _ => self.fleets.drafts[seat],
            };
            if is_whole(used) {
                let kept = if self.players[seat].is_human() {
                    &mut next.last
                } else {
                    &mut next.last_hidden
                };
                kept[seat] = used;
            }
        }
        next
    }
}
