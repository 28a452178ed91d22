//! Taking in a letter, whoever wrote it and however late or often it comes.
//!
//! A player never lets the other's log be rewritten. So if a seat has acted differently on two
//! devices, the branch that the other player heard first stands, and both devices come round to it.

use quadrille_engine::Seat;

use crate::act::{Account, Log};
use crate::keys::PublicKey;
use crate::letter::Contents;
use crate::{Correspondence, Letter, Rejection};

impl Correspondence {
    /// A letter that is rejected changes nothing, and nor does one that has been heard before.
    pub fn receive(&mut self, letter: &Letter) -> Result<(), Rejection> {
        self.merge(letter.author, letter.stamp, letter.open(&self.invitation)?)
    }

    /// The same for another's letter that a relay holds.
    pub fn receive_from_relay(&mut self, letter: &Letter) -> Result<(), Rejection> {
        self.receive(letter)?;
        if let Some(seat) = self.seat_of(&letter.author) {
            self.is_by_hand &= letter.stamp < self.heard_stamps[seat];
        }
        Ok(())
    }

    pub(crate) fn merge(
        &mut self,
        author: PublicKey,
        stamp: u32,
        contents: Contents,
    ) -> Result<(), Rejection> {
        let mut merged = self.clone();
        let seat = merged.seat_author(author, &contents)?;
        if author == merged.key.public {
            merged.take_own(seat, stamp, contents.account);
        } else {
            merged.take_back_quoted(contents.quoted);
            merged.take_others(seat, stamp, contents.account);
        }
        if author != merged.key.public && merged.series().broke_rules[seat] {
            return Err(Rejection::Illegal);
        }
        merged.answer_for_fleet();
        *self = merged;
        Ok(())
    }

    fn take_others(&mut self, seat: Seat, stamp: u32, account: Account) {
        let is_watching = self.seat().is_none();
        let held = &mut self.accounts[seat];
        held.receipt = held.receipt.max(account.receipt);
        // A stamp comes down when a wrong clock is put right, but a log only grows.
        let is_later = match (account.log.includes(&held.log), held.log.includes(&account.log)) {
            (true, false) => true,
            (false, true) => false,
            (true, true) | (false, false) => stamp > self.heard_stamps[seat],
        };
        if is_later {
            self.heard_stamps[seat] = stamp;
            (held.name, held.greeting) = (account.name, account.greeting);
        }
        if held.log.includes(&account.log) {
            return;
        }
        if account.log.includes(&held.log) || (is_watching && is_later) {
            held.log = account.log;
        } else {
            // The next letter quotes the branch that stands.
            self.has_news |= is_later;
        }
    }

    /// The other player's copy of this seat's log restores whatever this device has missed.
    fn take_back_quoted(&mut self, quoted: Log) {
        let Some(seat) = self.seat().filter(|_| quoted.is_sealed_by(&self.key)) else { return };
        self.confirmed = self.confirmed.max(quoted.len());
        let own = &mut self.accounts[seat].log;
        if !own.includes(&quoted) {
            self.has_news |= !quoted.includes(own);
            *own = quoted;
        }
    }

    /// A letter from this seat's other tab or device.
    fn take_own(&mut self, seat: Seat, stamp: u32, account: Account) {
        let own = &mut self.accounts[seat];
        own.receipt = own.receipt.max(account.receipt);
        let confirmed = &own.log.entries[..self.confirmed.min(own.log.len())];
        let has_forked = !own.log.includes(&account.log) && !account.log.includes(&own.log);
        let may_stand = stamp > self.stamp && account.log.entries.starts_with(confirmed);
        if account.log.includes(&own.log) || (has_forked && may_stand) {
            // Where the other device's stamp has come down, relays may prefer a letter that says less.
            self.has_news |= stamp < self.stamp && own.log != account.log;
            own.log.clone_from(&account.log);
        }
        if stamp > self.stamp && !self.has_news {
            (own.name, own.greeting) = (account.name, account.greeting);
        }
        if stamp >= self.stamp {
            // Relays now hold that letter, so this device's must outdo it if it says more.
            self.has_news |= own.log != account.log;
            self.stamp = stamp;
        }
    }

    /// Takes in a private link or a backup for the same seat.
    pub(crate) fn merge_copy(&mut self, copy: Self) {
        for seat in Seat::BOTH {
            let Some(author) = [Some(copy.invitation.inviter), copy.guest][seat as usize] else {
                continue;
            };
            let stamp =
                if copy.seat() == Some(seat) { copy.stamp } else { copy.heard_stamps[seat] };
            let contents = Contents {
                account: copy.accounts[seat].clone(),
                quoted: Log::default(),
                guest: copy.guest.filter(|_| copy.is_guest_named),
                freed: copy.freed.clone(),
            };
            let _ = self.merge(author, stamp, contents);
        }
        self.seen = self.seen.max(copy.seen);
        // An older copy must not undo the placing that has been done here since.
        let series = self.series();
        let has_placed = (self.draft, self.fleet) != Default::default();
        if self.own_fleet(&series).is_none() && (!has_placed || copy.own_fleet(&series).is_some()) {
            (self.draft, self.fleet) = (copy.draft, copy.fleet);
        }
        self.answer_for_fleet();
    }
}
