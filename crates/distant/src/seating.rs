//! Who holds the second seat.
//!
//! The inviter gives it to the first claim that it hears. Until it has, the lowest key holds it, so
//! that two who came at once agree. The inviter may take it back from a guest who has done nothing.

use std::cmp::Ordering;

use quadrille_engine::Seat;
use quadrille_table::tidy_name;

use crate::act::Account;
use crate::keys::PublicKey;
use crate::letter::Contents;
use crate::round::require;
use crate::{Correspondence, Objection, Rejection};

/// Every letter lists the guests who were freed.
pub(crate) const MOST_FREED: usize = 20;

impl Correspondence {
    pub fn may_join(&self) -> bool {
        self.seat().is_none() && self.guest.is_none() && self.series().closed_by.is_none()
    }

    pub fn may_free_seat(&self) -> bool {
        let is_unused = self.has_guest() && !self.has_guest_acted();
        let is_open = self.freed.len() < MOST_FREED && self.series().closed_by.is_none();
        self.seat() == Some(Seat::First) && is_unused && is_open
    }

    /// Whether the inviter took back this device's seat.
    pub fn was_freed(&self) -> bool {
        self.seat().is_none() && self.freed.contains(&self.key.public)
    }

    /// Of two copies of a game with different keys, the greater has the better hold on a seat.
    pub(crate) fn compare_hold(&self, other: &Self) -> Ordering {
        let are_rivals = self.seat() == other.seat();
        let hold = |game: &Self| {
            let (is_named, has_acted) = (game.is_guest_named, game.has_guest_acted());
            let is_in_play = game.seat()? == Seat::First || is_named || has_acted;
            // A copy that knows of more freeings is the later.
            let rank = are_rivals.then_some((
                is_named && has_acted,
                game.freed.len(),
                has_acted,
                is_named,
            ));
            Some((!game.is_newcomer(), rank, is_in_play))
        };
        hold(self).cmp(&hold(other))
    }

    /// Claims the second seat, if it is free.
    pub(crate) fn join(&mut self, name: &str) {
        if self.may_join() {
            self.seat_guest(Some(self.key.public));
            self.accounts[Seat::Second].name = tidy_name(name);
        }
    }

    pub(crate) fn free_seat(&mut self) -> Result<(), Objection> {
        require(self.may_free_seat())?;
        self.freed.extend(self.guest);
        self.seat_guest(None);
        Ok(())
    }

    /// Takes in what a letter says of the second seat, and gives its author's seat.
    pub(crate) fn seat_author(
        &mut self,
        author: PublicKey,
        contents: &Contents,
    ) -> Result<Seat, Rejection> {
        let freed_since = self.freed.get(contents.freed.len()..).unwrap_or_default();
        if author == self.invitation.inviter {
            if freed_since.is_empty() {
                self.take_freed(&contents.freed);
                contents.guest.map_or(Ok(()), |guest| self.take_claim(guest, true))?;
            }
        } else if self.guest != Some(author) {
            // Relays still hold a freed guest's claim. But a move outruns a freeing that crosses it.
            if freed_since.contains(&author) && contents.account.log.len() == 0 {
                return Err(Rejection::Stranger);
            }
            self.take_claim(author, self.seat() == Some(Seat::First))?;
        }
        self.seat_of(&author).ok_or(Rejection::Stranger)
    }

    fn take_freed(&mut self, freed: &[PublicKey]) {
        let is_freed = self.guest.is_some_and(|guest| freed[self.freed.len()..].contains(&guest));
        self.freed = freed.to_vec();
        let inviters = &self.accounts[Seat::First].log;
        if is_freed && !self.has_guest_acted() {
            self.seat_guest(None);
        } else if is_freed && inviters.heard_by(inviters.len()) == 0 {
            self.is_guest_named = false;
        }
    }

    fn take_claim(&mut self, guest: PublicKey, is_named: bool) -> Result<(), Rejection> {
        if self.guest != Some(guest) {
            // Acts that may have gone out must not be forgotten: the inviter may yet name their author.
            let has_acted = self.seat() == Some(Seat::Second) && self.has_guest_acted();
            let outranks =
                self.is_newcomer() || !has_acted && self.guest.is_none_or(|holder| guest < holder);
            if self.is_guest_named || guest == self.invitation.inviter || !(is_named || outranks) {
                return Err(Rejection::Stranger);
            }
            self.seat_guest(Some(guest));
        }
        self.is_guest_named |= is_named;
        Ok(())
    }

    fn seat_guest(&mut self, guest: Option<PublicKey>) {
        let had_seat = self.seat().is_some();
        (self.guest, self.is_guest_named, self.has_news) = (guest, false, true);
        self.accounts[Seat::Second] = Account::default();
        (self.heard_stamps[Seat::Second], self.confirmed, self.handed) = (0, 0, None);
        self.is_seating_unseen |= had_seat;
    }

    pub fn has_guest_acted(&self) -> bool {
        self.accounts[Seat::Second].log.len() > 0
    }
}
