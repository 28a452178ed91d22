//! `New Game`, `Reset Game`, and taking either back.

use quadrille_engine::{BySeat, Seat, Setup};

use super::{Table, default_players};
use crate::Transcript;

impl Table {
    /// Clears the board. Players, tokens, rules and scores stay.
    pub fn new_game(&mut self, fresh_id: u64) {
        let has_game = self.has_started() || !self.redo.is_empty() || self.has_persons_ships();
        // A second press must not cost the chance to take back the first.
        let cleared = if has_game { Some(self.snapshot()) } else { self.cleared.take() };
        let next_opener = if self.has_started() { self.opener.other() } else { self.opener };
        *self = Self {
            id: fresh_id,
            opener: if self.alternates { next_opener } else { Seat::First },
            banked: BySeat::from_fn(|seat| self.score(seat)),
            fleets: self.fleets_for_next_game(),
            record: None,
            redo: Vec::new(),
            assisted: false,
            cleared,
            ..*self
        };
    }

    /// Also puts the players and the scores back as they first were.
    pub fn reset(&mut self, fresh_id: u64) {
        let players = default_players(self.game);
        let before = self.snapshot();
        self.new_game(fresh_id);
        if self.cleared.is_none() && (self.players != players || self.banked != BySeat::default()) {
            self.cleared = Some(before);
        }
        self.players = players;
        self.banked = BySeat::default();
        self.opener = Seat::First;
    }

    /// Starts a new game from a position in a review. It counts as assisted.
    pub fn play_on(&mut self, from: Transcript, fresh_id: u64) {
        let variant = from.record.setup().variant();
        if !self.game.offers(variant)
            || matches!(from.record.setup(), Setup::Battleship(_) | Setup::Hunt(_))
        {
            return;
        }
        let before = self.snapshot();
        self.new_game(fresh_id);
        self.cleared.get_or_insert(before);
        self.variant = variant;
        self.players = from.players;
        self.first_token = from.first_token;
        self.opener = from.record.after(0).turn().unwrap_or_default();
        self.assisted = true;
        self.record = Some(from.record).filter(|record| !record.moves().is_empty());
    }

    pub fn can_take_back(&self) -> bool {
        self.cleared.is_some()
    }

    /// Returns to the table as it was before it was last cleared.
    pub fn take_back(&mut self) {
        if let Some(cleared) = self.cleared.take() {
            *self = *cleared;
        }
    }

    fn snapshot(&self) -> Box<Self> {
        Box::new(Self { cleared: None, ..self.clone() })
    }
}
