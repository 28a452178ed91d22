//! Who must send what, when letters go in links.

use quadrille_engine::Seat;

use crate::{Act, Correspondence, Series};

/// What the player has to do next for the game to go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Errand {
    /// Move or answer first, and send after.
    Play(Parcel),
    Send(Parcel),
    Await(Parcel),
    /// Nothing is to come back, so nothing will say whether the last link arrived.
    Done,
}

/// What a link carries that the other needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parcel {
    Joining,
    Fleet,
    Move,
    /// What a shot did.
    Report,
    /// To undo, or for a rematch.
    Request,
    Reply,
    /// Of an offer.
    Withdrawal,
    /// The end of the game, with any fleet to check.
    Ending,
}

impl Correspondence {
    /// `None` once neither needs anything of the other.
    pub fn errand(&self) -> Option<Errand> {
        self.errand_in(&self.series())
    }

    pub(crate) fn errand_in(&self, series: &Series) -> Option<Errand> {
        let (you, round) = (self.seat()?, &series.round);
        if self.has_guest() && series.awaits(you) && !round.asks_undo[you] {
            return Some(Errand::Play(match round.battle() {
                _ if round.offer.is_some() || round.asks_undo[you.other()] => Parcel::Reply,
                Some(battle) if !battle.has_committed(you) => Parcel::Fleet,
                Some(_) | None => Parcel::Move,
            }));
        }
        let is_unconfirmed = self.handed.is_some_and(|handed| handed > self.confirmed);
        let unsent = self.unsent(you, series).map(Errand::Send);
        let awaited = self.awaited(you, series).map(Errand::Await);
        unsent.or(awaited).or(is_unconfirmed.then_some(Errand::Done))
    }

    /// Whether a letter has come or gone in a link.
    pub fn has_used_links(&self) -> bool {
        self.is_by_hand || self.handed.is_some()
    }

    /// For when the player has taken a link with this seat's letter, to send it.
    pub fn note_handed_over(&mut self) {
        self.handed = self.seat().map(|you| self.accounts[you].log.len());
    }

    fn unsent(&self, you: Seat, series: &Series) -> Option<Parcel> {
        if self.is_sent() && !self.is_by_hand {
            return None;
        }
        let delivered = self.confirmed.max(self.handed.unwrap_or(0));
        let entries = self.accounts[you].log.entries.get(delivered..).unwrap_or_default();
        let Some(latest) = entries.iter().rfind(|entry| !entry.act.is_timekeeping()) else {
            let is_unannounced = !self.is_guest_named && self.handed.is_none();
            return (you == Seat::Second && is_unannounced).then_some(Parcel::Joining);
        };
        Some(match latest.act {
            Act::Move(_) | Act::Call | Act::StartClocks | Act::Spent(_) => Parcel::Move,
            Act::Commit(_) => Parcel::Fleet,
            Act::Report(_) => Parcel::Report,
            Act::Resign | Act::Close | Act::Reveal(_) | Act::OutOfTime | Act::Claim => {
                Parcel::Ending
            }
            Act::AskUndo => Parcel::Request,
            Act::WithdrawRematch => Parcel::Withdrawal,
            Act::Rematch | Act::RematchOf(_) if series.round.offer.is_some() => Parcel::Request,
            Act::Rematch
            | Act::RematchOf(_)
            | Act::DeclineRematch
            | Act::AllowUndo
            | Act::DeclineUndo => Parcel::Reply,
        })
    }

    fn awaited(&self, you: Seat, series: &Series) -> Option<Parcel> {
        let round = &series.round;
        series.is_under_way().then(|| match round.battle() {
            _ if !self.has_guest() => Parcel::Joining,
            _ if round.asks_undo[you] || round.offer.is_some() => Parcel::Reply,
            _ if round.is_over() => Parcel::Ending,
            Some(battle) if !battle.has_begun() => Parcel::Fleet,
            Some(battle) if !battle.unanswered().is_empty() => Parcel::Report,
            Some(_) | None => Parcel::Move,
        })
    }
}
