//! The ways to start another game, and taking that back.

use quadrille_engine::{BySeat, Seat};

use super::{Table, default_players};
use crate::{Controller, Transcript};

impl Table {
    /// Clears the board. Players, tokens, rules and scores stay.
    pub fn new_game(&mut self, fresh_id: u64) {
        // Neither a second press nor a computer's opening may cost the chance to take back.
        let was_played = (self.has_started() || self.can_redo()) && !self.can_take_back();
        let has_game = was_played || self.has_persons_draft();
        let cleared = if has_game { Some(self.snapshot()) } else { self.cleared.take() };
        let next_opener = if self.has_started() { self.opener.other() } else { self.opener };
        let was_persons_game = self.has_started() && self.people() > 0;
        *self = Self {
            id: fresh_id,
            opener: if self.alternates { next_opener } else { Seat::First },
            banked: BySeat::from_fn(|seat| self.score(seat)),
            scorers: if was_persons_game { self.players } else { self.scorers },
            secrets: self.secrets_for_next_game(),
            record: None,
            aimed: Vec::new(),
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
        if self.players != players || self.banked != BySeat::default() {
            self.cleared.get_or_insert(before);
        }
        (self.players, self.scorers) = (players, players);
        self.banked = BySeat::default();
        self.opener = Seat::First;
    }

    /// Goes on with a game against that kind of opponent, a person or any computer, or else makes
    /// ready for one with the person as Player 1.
    pub fn play_against(&mut self, opponent: Controller, fresh_id: u64) {
        if !self.is_under_way() || self.would_abandon_for(opponent) {
            self.start_between(BySeat([Controller::Person, opponent]), fresh_id);
        }
    }

    /// Whether [`play_against`](Self::play_against) would clear a game that is under way.
    pub fn would_abandon_for(&self, opponent: Controller) -> bool {
        self.is_under_way() && self.people() != 1 + usize::from(opponent.is_person())
    }

    /// Makes ready for a game between two players, in their seats.
    pub fn start_between(&mut self, players: BySeat<Controller>, fresh_id: u64) {
        let (before, players) = (self.snapshot(), self.as_seated(players));
        if self.has_started() || self.is_under_way() {
            self.new_game(fresh_id);
        }
        if self.players != players {
            if self.banked != BySeat::default() {
                self.cleared.get_or_insert(before);
            }
            self.id = fresh_id;
            self.seat(players);
        }
    }

    /// Starts a new game from a position in a review. With a move in it, it counts as assisted.
    pub fn play_on(&mut self, from: Transcript, fresh_id: u64) {
        let variant = from.variant();
        if !self.game.offers(variant) || variant.has_secrets() {
            return;
        }
        let before = self.snapshot();
        self.new_game(fresh_id);
        self.cleared.get_or_insert(before);
        self.variant = variant;
        // A distant friend cannot sit here, so someone at this device takes their place.
        let here = |player| if player == Controller::Remote { Controller::Person } else { player };
        self.seat(self.as_seated(BySeat(from.players.0.map(here))));
        self.first_token = from.first_token;
        self.opener = from.record.after(0).turn().unwrap_or_default();
        self.record = Some(from.record).filter(|record| !record.moves().is_empty());
        self.assisted = self.has_started();
    }

    /// A score belongs to a pairing: it follows two who change seats, and others start afresh.
    fn seat(&mut self, players: BySeat<Controller>) {
        let before = std::mem::replace(&mut self.players, players);
        if players == before {
            return;
        }
        if players.0 == [before[Seat::Second], before[Seat::First]] {
            self.banked.0.reverse();
        } else {
            self.banked = BySeat::default();
        }
        self.scorers = players;
        self.aimed.clear();
        self.refit_secrets(before);
    }

    pub fn can_take_back(&self) -> bool {
        self.cleared.is_some()
    }

    /// Returns to the table as it was before it was last cleared.
    pub fn take_back(&mut self) {
        if let Some(mut cleared) = self.cleared.take() {
            cleared.respect_privacy_at(self);
            *self = *cleared;
        }
    }

    pub(super) fn snapshot(&self) -> Box<Self> {
        Box::new(Self { cleared: None, ..self.clone() })
    }
}
