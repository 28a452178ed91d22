//! What each player has had before their eyes, which is less than their device has received.

use crate::Correspondence;

impl Correspondence {
    /// Whether anything has happened since the game was last on show here.
    pub fn has_unseen(&self) -> bool {
        let friends_acts = self.seat().map_or(0, |you| self.accounts[you.other()].log.len());
        self.is_seating_unseen || self.watches.is_loss_unseen || self.seen_here() < friends_acts
    }

    /// For when the game is on show. It sends nothing, since a quick reply will say as much.
    pub fn note_seen(&mut self) {
        (self.is_seating_unseen, self.watches.is_loss_unseen) = (false, false);
        self.seen = self.seat().map_or(0, |you| self.accounts[you.other()].log.len());
    }

    /// Whether the friend has yet to be told that their latest deed was seen.
    pub fn owes_receipt(&self) -> bool {
        self.seat().is_some_and(|you| {
            let deeds = self.accounts[you.other()].log.len_to_last_deed();
            self.accounts[you].seen() < deeds && deeds <= self.seen
        })
    }

    pub fn send_receipt(&mut self) {
        if let Some(you) = self.seat().filter(|_| self.owes_receipt()) {
            (self.accounts[you].receipt, self.has_news) = (self.seen as u16, true);
        }
    }

    /// Whether the friend has seen this player's latest deed. `None` if there is none, or if it
    /// has been answered.
    pub fn is_seen_by_friend(&self) -> Option<bool> {
        let you = self.seat()?;
        let (deeds, friend) =
            (self.accounts[you].log.len_to_last_deed(), &self.accounts[you.other()]);
        let is_answered = friend.log.heard_by(friend.log.len_to_last_deed()) >= deeds;
        (!is_answered).then(|| friend.seen() >= deeds)
    }

    /// How many of the friend's acts the player has seen, on any device.
    pub(crate) fn seen_here(&self) -> usize {
        self.seat().map_or(0, |you| self.accounts[you].seen().max(self.seen))
    }
}
