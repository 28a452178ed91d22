//! Before the first move of a game with secrets: who is hiding one, and what they have so far.

use quadrille_engine::hosting::{BadSecret, Secret};
use quadrille_engine::{BySeat, Seat, Setup};
use serde::Serialize;

use super::{Objection, Table};
use crate::Controller;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub(super) struct Secrets {
    pub(super) drafts: BySeat<Secret>,
    /// Which of two people have finished hiding.
    pub(super) ready: BySeat<bool>,
    /// What each person may use again.
    pub(super) last: BySeat<Secret>,
    /// What each computer must not repeat.
    pub(super) last_hidden: BySeat<Secret>,
    /// Whose secret was kept from another person here, in a game that could yet go on. It stays
    /// private whoever takes the other seat.
    pub(super) is_private: BySeat<bool>,
    /// The same, for `last`.
    pub(super) last_is_private: BySeat<bool>,
}

impl Secrets {
    /// From the first move on, the record alone holds the secrets.
    pub(super) fn hand_over(&mut self) {
        (self.drafts, self.ready) = Default::default();
    }
}

impl Table {
    /// The person who may arrange a secret now.
    pub fn hider(&self) -> Option<Seat> {
        let is_hiding = |&seat: &Seat| self.players[seat].is_person() && !self.secrets.ready[seat];
        Seat::BOTH.into_iter().find(is_hiding).filter(|_| self.awaits_secrets())
    }

    /// What a person has hidden so far. A computer's is not to be had.
    pub fn draft(&self, seat: Seat) -> Secret {
        if self.players[seat].is_person() { self.secrets.drafts[seat] } else { Secret::default() }
    }

    /// Whether a seat's secret may be shown only to someone who says that it is theirs.
    pub fn is_private(&self, seat: Seat) -> bool {
        self.outcome().is_none() && (self.people() == 2 || self.secrets.is_private[seat])
    }

    /// Whether something is hidden from a friend, in this game or one that can be taken back. No
    /// other page may then show a secret from this device unasked, since any may be in use again.
    /// Holding back only those that are would tell which.
    pub fn has_secrets_at_stake(&self) -> bool {
        let is_at_stake =
            |seat| self.is_private(seat) && self.secret_in_use(seat) != Secret::default();
        Seat::BOTH.into_iter().any(is_at_stake)
            || self.cleared.as_deref().is_some_and(Self::has_secrets_at_stake)
    }

    /// Whether a seat has a last secret that it may use here.
    pub fn has_last_secret(&self, seat: Seat) -> bool {
        self.is_whole(self.secrets.last[seat])
            && !(self.is_last_secret_private(seat) && self.computer_opens())
    }

    pub fn is_last_secret_private(&self, seat: Seat) -> bool {
        self.secrets.last_is_private[seat]
    }

    /// A person's last secret, if another page may show it.
    pub fn open_last_secret(&self, seat: Seat) -> Option<Secret> {
        let is_open = !self.is_last_secret_private(seat) && !self.has_secrets_at_stake();
        (is_open && self.has_last_secret(seat)).then_some(self.secrets.last[seat])
    }

    /// Such a computer asks nobody who they are, so it must never face a private secret: its moves
    /// would find that out for whoever is watching.
    fn computer_opens(&self) -> bool {
        !self.players[self.opener].is_person()
    }

    /// Replaces the hider's draft.
    pub fn arrange(&mut self, draft: Secret) {
        if let Some(seat) = self.hider() {
            self.secrets.drafts[seat] = draft;
            self.secrets.is_private[seat] &= draft != Secret::default();
        }
    }

    /// Replaces the hider's draft with their last secret.
    pub fn reuse_last_secret(&mut self) {
        if let Some(seat) = self.hider().filter(|&seat| self.has_last_secret(seat)) {
            self.secrets.drafts[seat] = self.secrets.last[seat];
            self.secrets.is_private[seat] = self.secrets.last_is_private[seat];
        }
    }

    /// Ends the hider's turn to hide, in a game between two people.
    pub fn finish_hiding(&mut self) -> Result<(), BadSecret> {
        if let Some(seat) = self.hider().filter(|_| self.people() == 2) {
            self.variant.check_secret(self.secrets.drafts[seat])?;
            self.secrets.ready[seat] = true;
            // The device changes hands now, and the game before may show the same secret.
            self.cleared = None;
        }
        Ok(())
    }

    /// New rules send everyone back to their secret. Sending only those whose secret breaks them
    /// would tell the other something about it.
    pub(super) fn reopen_hiding(&mut self) {
        self.secrets.ready = BySeat::default();
    }

    /// Takes a computer's secret. A repeat of its last one changes the seed, so it is asked again.
    pub fn hide(&mut self, seat: Seat, secret: Secret) {
        if self.computer_to_hide() != Some(seat) {
            return;
        }
        if secret == self.secrets.last_hidden[seat] {
            self.id = self.id.wrapping_add(1);
        } else {
            self.secrets.drafts[seat] = secret;
        }
    }

    fn awaits_secrets(&self) -> bool {
        self.variant.has_secrets() && !self.has_started() && self.out_of_time().is_none()
    }

    /// Whether nothing is missing from a secret, though a house rule may forbid it.
    pub(super) fn is_whole(&self, secret: Secret) -> bool {
        secret != Secret::default() && self.game.default_variant().check_secret(secret).is_ok()
    }

    pub(super) fn computer_to_hide(&self) -> Option<Seat> {
        let lacks_one = |seat: Seat| self.variant.check_secret(self.secrets.drafts[seat]).is_err();
        let is_due = |&seat: &Seat| self.players[seat].level().is_some() && lacks_one(seat);
        Seat::BOTH.into_iter().find(is_due).filter(|_| self.awaits_secrets())
    }

    pub(super) fn setup(&self) -> Result<Setup, Objection> {
        if let Some(seat) = self.hider() {
            self.variant.check_secret(self.secrets.drafts[seat]).map_err(Objection::OwnSecret)?;
            if self.people() == 2 {
                return Err(Objection::NotReady);
            }
        }
        self.variant.setup(self.opener, &self.secrets.drafts).ok_or(Objection::OtherSecret)
    }

    pub(super) fn has_persons_draft(&self) -> bool {
        Seat::BOTH.into_iter().any(|seat| self.draft(seat) != Secret::default())
    }

    /// Brings the secrets into line with changed seats or rules.
    pub(super) fn refit_secrets(&mut self, before: BySeat<Controller>) {
        let had_two_people = before.0.iter().all(|player| player.is_person());
        for seat in Seat::BOTH {
            let (draft, was_person) = (self.secrets.drafts[seat], before[seat].is_person());
            let is_private = had_two_people || self.secrets.is_private[seat];
            // One who had finished hiding from a friend starts afresh against a computer.
            let lost_opponent = self.secrets.ready[seat] && self.people() < 2;
            let is_exposed = is_private && self.computer_opens();
            let is_kept =
                was_person && self.players[seat].is_person() && !lost_opponent && !is_exposed;
            if !is_kept && was_person && self.is_whole(draft) {
                (self.secrets.last[seat], self.secrets.last_is_private[seat]) = (draft, is_private);
            }
            let draft = if is_kept { draft } else { Secret::default() };
            self.secrets.drafts[seat] = draft;
            self.secrets.is_private[seat] = is_private && draft != Secret::default();
            self.secrets.ready[seat] &= is_kept;
        }
    }

    fn secret_in_use(&self, seat: Seat) -> Secret {
        self.record.as_ref().map_or(self.secrets.drafts[seat], |record| record.setup().secret(seat))
    }

    /// For a table that is taken back: its secret may since have been hidden from a friend.
    pub(super) fn respect_privacy_at(&mut self, later: &Self) {
        let is_hidden = |&seat: &Seat| later.is_private(seat) && later.is_whole(later.draft(seat));
        for seat in Seat::BOTH.into_iter().filter(is_hidden) {
            let hidden = later.draft(seat);
            self.secrets.is_private[seat] |=
                self.people() < 2 && self.secret_in_use(seat) == hidden;
            self.secrets.last_is_private[seat] |= self.secrets.last[seat] == hidden;
        }
    }

    pub(super) fn secrets_for_next_game(&self) -> Secrets {
        let mut next = Secrets { is_private: BySeat::default(), ..self.secrets };
        next.hand_over();
        for seat in Seat::BOTH {
            let used = self.secret_in_use(seat);
            if self.is_whole(used) && self.players[seat].is_person() {
                (next.last[seat], next.last_is_private[seat]) = (used, self.is_private(seat));
            } else if self.is_whole(used) {
                next.last_hidden[seat] = used;
            }
        }
        next
    }
}
