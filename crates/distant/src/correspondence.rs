//! All that one device knows of one invitation. The order of its fields is the saved format.

use quadrille_engine::battleship::{Draft, Fleet};
use quadrille_engine::{BySeat, Cell, Seat, Variant};
use quadrille_table::{TimeControl, tidy_name};
use serde::{Deserialize, Serialize};

use crate::act::Account;
use crate::battle::placement::PackedDraft;
use crate::keys::{PublicKey, to_bytes};
use crate::letter::Contents;
use crate::timing::Watches;
use crate::{Greeting, Invitation, Letter, Reveal, SeatKey, Series};

/// After this long a letter is written afresh, so that relays do not let it expire.
pub(crate) const RENEWAL_SECONDS: u32 = 7 * 24 * 60 * 60;
/// For this long after a device's last letter, it listens for the offer of a rematch.
const LISTENING_SECONDS: u32 = 4 * RENEWAL_SECONDS;
/// A greeting is on show until its author has made this many more acts.
const GREETING_LASTS: usize = 2;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Correspondence {
    pub(crate) invitation: Invitation,
    pub(crate) key: SeatKey,
    pub(crate) guest: Option<PublicKey>,
    /// The inviter has named the guest. Until then, anyone with the link may claim the seat.
    pub(crate) is_guest_named: bool,
    pub(crate) accounts: BySeat<Account>,
    /// That of the latest letter heard from each seat.
    pub(crate) heard_stamps: BySeat<u32>,
    /// How many of this seat's acts the other is known to hold.
    pub(crate) confirmed: usize,
    /// That of this device's latest letter, and of the latest that a relay served back. 0 is none.
    pub(crate) stamp: u32,
    pub(crate) sent_stamp: u32,
    /// There is something to say that no letter holds yet.
    pub(crate) has_news: bool,
    /// The other seat's latest letter came in a link, so it may not be reading the relays.
    pub is_by_hand: bool,
    /// The fleet being placed, and the one last hidden. No letter holds either.
    pub(crate) draft: PackedDraft,
    pub(crate) fleet: PackedDraft,
    /// The guests from whom the inviter has taken the seat back, in order.
    pub(crate) freed: Vec<PublicKey>,
    /// How many of the other's acts have been on show here.
    pub(crate) seen: usize,
    /// The second seat has changed hands since the game was on show here.
    pub(crate) is_seating_unseen: bool,
    /// How many of this seat's acts were in the latest link that the player took to send.
    pub(crate) handed: Option<usize>,
    /// The shots of a salvo that is not yet fired. No letter holds them.
    pub(crate) aimed: Vec<Cell>,
    /// A [link](crate::Link) writes these after all else, and only for a timed game.
    #[serde(skip)]
    pub(crate) watches: Watches,
}

impl Correspondence {
    pub fn invite(key: SeatKey, rules: Variant, opener: Seat) -> Self {
        Self::invite_timed(key, rules, opener, None)
    }

    pub fn invite_timed(
        key: SeatKey,
        rules: Variant,
        opener: Seat,
        clock: Option<TimeControl>,
    ) -> Self {
        Self::visit(Invitation::new(&key, rules, opener).with_clock(clock, false), key)
    }

    /// Takes the second seat, unless it turns out that someone else has it.
    pub fn accept(invitation: Invitation, key: SeatKey) -> Self {
        Self { guest: Some(key.public), ..Self::visit(invitation, key) }
    }

    /// Looks on. The key is for the second seat, should the visitor join.
    pub fn visit(invitation: Invitation, key: SeatKey) -> Self {
        Self {
            invitation,
            guest: None,
            key,
            is_guest_named: false,
            accounts: BySeat::default(),
            heard_stamps: BySeat::default(),
            confirmed: 0,
            stamp: 0,
            sent_stamp: 0,
            has_news: true,
            is_by_hand: false,
            draft: Default::default(),
            fleet: Default::default(),
            freed: Vec::new(),
            seen: 0,
            is_seating_unseen: false,
            handed: None,
            aimed: Vec::new(),
            watches: Watches::default(),
        }
    }

    pub fn invitation(&self) -> Invitation {
        self.invitation
    }

    /// `None` for someone who watches, or has yet to join.
    pub fn seat(&self) -> Option<Seat> {
        self.seat_of(&self.key.public)
    }

    pub(crate) fn seat_of(&self, author: &PublicKey) -> Option<Seat> {
        if *author == self.invitation.inviter {
            Some(Seat::First)
        } else {
            (self.guest == Some(*author)).then_some(Seat::Second)
        }
    }

    pub fn has_guest(&self) -> bool {
        self.guest.is_some()
    }

    /// Whether this device is about to claim the second seat, but has told nobody yet.
    pub fn is_newcomer(&self) -> bool {
        self.seat() == Some(Seat::Second) && self.stamp == 0
    }

    pub fn series(&self) -> Series {
        Series::replay(self.invitation, BySeat::from_fn(|seat| &self.accounts[seat].log))
    }

    /// Empty if the player has typed none.
    pub fn name(&self, seat: Seat) -> String {
        tidy_name(&self.accounts[seat].name)
    }

    pub fn greeting(&self, seat: Seat) -> Option<Greeting> {
        let Account { log, greeting, .. } = &self.accounts[seat];
        let (greeting, said_at) = (*greeting)?;
        let since = log.entries.iter().skip(said_at.into());
        let acts = since.filter(|entry| !entry.act.is_timekeeping()).count();
        (acts < GREETING_LASTS).then_some(greeting)
    }

    pub fn draft(&self) -> Draft {
        self.draft.0
    }

    pub fn aimed(&self) -> &[Cell] {
        &self.aimed
    }

    /// The fleet that this device hid last, in this game or the one before.
    pub fn last_fleet(&self) -> Draft {
        self.fleet.0
    }

    /// This seat's fleet in the present game, if it was hidden on this device.
    pub fn own_fleet(&self, series: &Series) -> Option<Fleet> {
        let battle = series.round.battle()?;
        let fleet = self.last_fleet().finish_under(battle.rules()).ok()?;
        battle.is_committed_to(self.seat()?, &self.reveal(fleet, series)).then_some(fleet)
    }

    pub(crate) fn reveal(&self, fleet: Fleet, series: &Series) -> Reveal {
        Reveal::new(fleet, self.key.derive("salt", &to_bytes(&series.earlier.len())))
    }

    /// When this seat last wrote a letter, in seconds since 1970.
    pub fn last_written(&self) -> Option<u32> {
        Some(self.stamp).filter(|&stamp| stamp > 0)
    }

    /// Whether this seat may have anything to send or to hear, given the time in seconds since 1970.
    pub fn is_live(&self, now: u32) -> bool {
        let series = self.series();
        let is_recent = now.saturating_sub(self.stamp) < LISTENING_SECONDS;
        let may_go_on = series.is_under_way() || (series.closed_by.is_none() && is_recent);
        self.seat().is_some() && (may_go_on || !self.is_sent())
    }

    /// Whether there is a letter to write, given the time in seconds since 1970.
    pub fn needs_stamp(&self, now: u32) -> bool {
        let is_stale = now.saturating_sub(self.stamp) > RENEWAL_SECONDS;
        self.seat().is_some() && (self.has_news || (is_stale && self.series().is_under_way()))
    }

    /// Makes all that has happened one letter, which relays will prefer to every earlier one.
    pub fn stamp(&mut self, now: u32) {
        if self.needs_stamp(now) {
            (self.stamp, self.has_news) = (now.max(self.stamp.saturating_add(1)), false);
        }
    }

    /// The same, for when a wrong clock gave the last letter a stamp that no relay holds.
    pub(crate) fn lower_stamp(&mut self, stamp: u32) {
        (self.stamp, self.sent_stamp, self.has_news) = (stamp, 0, false);
    }

    /// This seat's letter. There is none between a change and its [stamp](Self::stamp).
    pub fn letter(&self) -> Option<Letter> {
        Letter::write(&self.invitation, &self.key, self.stamp, &self.contents()?)
    }

    pub(crate) fn contents(&self) -> Option<Contents> {
        let seat = self.seat().filter(|_| !self.has_news)?;
        Some(Contents {
            account: self.accounts[seat].clone(),
            quoted: self.accounts[seat.other()].log.clone(),
            guest: self.guest,
            freed: self.freed.clone(),
        })
    }

    pub fn note_sent(&mut self, stamp: u32) {
        self.sent_stamp = self.sent_stamp.max(stamp);
    }

    /// Whether a relay has served back all that this seat has done.
    pub fn is_sent(&self) -> bool {
        self.seat().is_none() || (!self.has_news && self.sent_stamp >= self.stamp)
    }
}
