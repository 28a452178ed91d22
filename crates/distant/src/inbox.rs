//! Each game in a word, for the list on Home.

use quadrille_engine::{GameId, Outcome, Seat};

use crate::{Correspondence, DistantGames, Errand, Series};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Listed {
    /// Its route, from the `#`.
    pub fragment: String,
    /// The one now being played.
    pub game: GameId,
    /// As typed, so it may be empty.
    pub friend: String,
    pub status: Status,
    /// By both players, in the game now being played.
    pub moves: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    /// Nobody has joined yet.
    Invited,
    YourTurn,
    TheirTurn,
    /// By the friend.
    UndoAsked,
    /// By the friend, with its game if that is another.
    RematchOffered(Option<GameId>),
    RematchAwaited,
    /// No relay or link has taken what the player did last.
    ToSend,
    // The rest are news, which is listed until it has been seen.
    RematchDeclined,
    Won,
    Lost,
    Drawn,
    Closed,
    SeatFreed,
}

impl Status {
    pub fn needs_you(self) -> bool {
        !matches!(self, Self::Invited | Self::TheirTurn | Self::RematchAwaited)
    }
}

impl DistantGames {
    /// Those that need the player come first, and then the newest.
    pub fn inbox(&self) -> Vec<Listed> {
        let mut inbox: Vec<_> = self.iter().rev().filter_map(Correspondence::listed).collect();
        inbox.sort_by_key(|listed| !listed.status.needs_you());
        inbox
    }
}

impl Correspondence {
    /// `None` if nothing is awaited and nothing is new.
    pub fn listed(&self) -> Option<Listed> {
        let series = self.series();
        let status = match self.seat() {
            Some(you) => self.status(you, &series)?,
            None => self.is_seating_unseen.then_some(Status::SeatFreed)?,
        };
        Some(Listed {
            fragment: self.route_in(&series).fragment(),
            game: GameId::of(series.round.rules),
            friend: self.name(self.seat().map_or(Seat::First, Seat::other)),
            status,
            moves: series.round.moves(),
        })
    }

    fn status(&self, you: Seat, series: &Series) -> Option<Status> {
        let (round, friend) = (&series.round, you.other());
        if !self.has_guest() {
            series.closed_by.is_none().then_some(Status::Invited)
        } else if let Some(rules) = round.offer_by(friend) {
            let other = Some(GameId::of(rules)).filter(|&game| game != GameId::of(round.rules));
            Some(Status::RematchOffered(other))
        } else if let Some(ending) = self.unseen_ending(you, series) {
            Some(ending)
        } else if matches!(self.errand_in(series), Some(Errand::Send(_))) {
            Some(Status::ToSend)
        } else if round.is_over() {
            round.offer.map(|_| Status::RematchAwaited)
        } else if round.asks_undo[friend] {
            Some(Status::UndoAsked)
        } else {
            Some(if round.awaits(you) { Status::YourTurn } else { Status::TheirTurn })
        }
    }

    fn unseen_ending(&self, you: Seat, series: &Series) -> Option<Status> {
        let (round, friend, seen) = (&series.round, you.other(), self.seen_here());
        let has_missed_deed = seen < self.accounts[friend].log.len_to_last_deed();
        let is_news = seen < series.ended_after[friend] || self.watches.is_loss_unseen;
        match round.outcome().filter(|_| is_news) {
            Some(Outcome::Draw) => Some(Status::Drawn),
            Some(Outcome::Won(winner)) if winner == you => Some(Status::Won),
            Some(Outcome::Won(_)) => Some(Status::Lost),
            None if !has_missed_deed || !round.is_over() => None,
            None if series.closed_by == Some(friend) => Some(Status::Closed),
            None => (round.was_declined == Some(you)).then_some(Status::RematchDeclined),
        }
    }
}
