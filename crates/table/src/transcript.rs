use quadrille_engine::{BySeat, Outcome, Record, Seat, Setup, Variant};
use serde::{Serialize, Serializer};

use crate::{Controller, Token, only_person};

/// A game with who played it. Its code is what links and saves hold (`docs/formats.md`).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Transcript {
    pub record: Record,
    /// In a solo game, the second is whoever set it.
    pub players: BySeat<Controller>,
    /// Player 1's token at the start.
    pub first_token: Token,
    /// The seat that gave up before the rules ended the game.
    pub resigned: Option<Seat>,
    /// Whose time ran out before the rules ended the game.
    pub out_of_time: BySeat<bool>,
}

/// Whoever has run out of time loses, and if both have it is a draw.
pub fn outcome_on_time(out_of_time: BySeat<bool>) -> Option<Outcome> {
    match out_of_time.0 {
        [false, false] => None,
        [true, false] => Some(Outcome::Won(Seat::Second)),
        [false, true] => Some(Outcome::Won(Seat::First)),
        [true, true] => Some(Outcome::Draw),
    }
}

impl Transcript {
    /// A game before its first move, with Player 1 as X.
    pub fn new(setup: Setup, players: BySeat<Controller>) -> Self {
        Self::of(Record::new(setup), players, Token::X)
    }

    /// A game that only its moves have decided, if anything has.
    pub fn of(record: Record, players: BySeat<Controller>, first_token: Token) -> Self {
        Self { record, players, first_token, resigned: None, out_of_time: BySeat::default() }
    }

    pub fn variant(&self) -> Variant {
        self.record.setup().variant()
    }

    pub fn token(&self, seat: Seat) -> Token {
        self.first_token.for_seat(if self.record.has_swapped_sides() { seat.other() } else { seat })
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let by_resigning = self.resigned.map(|seat| Outcome::Won(seat.other()));
        by_resigning.or(outcome_on_time(self.out_of_time)).or(self.record.outcome())
    }

    /// Whether a resignation or the clock ended it, and not the rules.
    pub fn was_cut_short(&self) -> bool {
        self.resigned.is_some() || self.out_of_time.0.contains(&true)
    }

    /// The same game as it stood after its first `count` moves.
    #[must_use]
    pub fn after(&self, count: usize) -> Self {
        if count >= self.record.moves().len() {
            self.clone()
        } else {
            Self::of(self.record.after(count), self.players, self.first_token)
        }
    }

    /// Whether the game is over, or a seat's opponent can end it before that seat has a turn.
    pub fn may_end_without(&self, seat: Seat) -> bool {
        let mut record = self.record.clone();
        // One way is enough to try: moves that keep the turn, as boxes do, come in any order.
        while record.turn() == Some(seat.other()) {
            let after = |cell| {
                let mut next = record.clone();
                next.play(cell).ok().map(|_| next)
            };
            let shuts_out = |next: &Record| {
                next.turn() != Some(seat) && next.outcome() != Some(Outcome::Won(seat))
            };
            let Some(next) = record.legal_moves().into_iter().filter_map(after).find(shuts_out)
            else {
                return false;
            };
            record = next;
        }
        record.outcome().is_some()
    }

    pub fn is_solo(&self) -> bool {
        self.record.setup().is_solo()
    }

    /// The person's seat, if one person is playing a computer or playing alone.
    pub fn only_person(&self) -> Option<Seat> {
        if self.is_solo() { Some(Seat::First) } else { only_person(self.players) }
    }

    /// Whether this is a solo game that no person set.
    pub fn is_daily(&self) -> bool {
        self.is_solo() && !self.players[Seat::Second].is_person()
    }

    /// Whether showing the record would give away something that is still hidden.
    pub fn holds_secrets(&self) -> bool {
        self.variant().has_secrets() && self.outcome().is_none()
    }
}

impl Serialize for Transcript {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_code())
    }
}
