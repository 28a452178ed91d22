//! A game in progress with everything around it. Its commands are split by concern.

mod clearing;
mod fleets;
mod saving;
mod task;
mod undoing;

use quadrille_engine::battleship::Misplaced;
use quadrille_engine::{BySeat, Cell, Outcome, Record, Refusal, Seat, Setup, Variant};

pub use task::Task;

use crate::transcript::only_person;
use crate::{GameId, Player, Token, Transcript};

/// One page's seats, scores and rules, and the game being played there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    game: GameId,
    /// Names this game in the results, and seeds its computers.
    id: u64,
    variant: Variant,
    players: BySeat<Player>,
    first_token: Token,
    alternates: bool,
    opener: Seat,
    /// Wins before this game. Its own point is derived from its record, so cannot count twice.
    banked: BySeat<u32>,
    fleets: fleets::Fleets,
    /// `None` until the first move.
    record: Option<Record>,
    /// Undone moves, the next to redo last.
    redo: Vec<Cell>,
    assisted: bool,
    /// The table as it was before `New Game` or `Reset Game`, until the next move.
    cleared: Option<Box<Table>>,
}

/// A choice that can be made until the first move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Player(Seat, Player),
    Token(Seat, Token),
    Variant(Variant),
    Alternates(bool),
}

/// Why the table does not take a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Objection {
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error("Place your whole fleet before you fire. {0}")]
    OwnFleet(Misplaced),
    #[error("The other fleet is not placed yet.")]
    OtherFleet,
    #[error("This turn takes exactly {0} shots.")]
    WrongCount(usize),
}

impl Table {
    pub fn new(game: GameId, id: u64) -> Self {
        Self {
            game,
            id,
            variant: game.default_variant(),
            players: default_players(game),
            first_token: Token::X,
            alternates: false,
            opener: Seat::First,
            banked: BySeat::default(),
            fleets: fleets::Fleets::default(),
            record: None,
            redo: Vec::new(),
            assisted: false,
            cleared: None,
        }
    }

    pub fn game(&self) -> GameId {
        self.game
    }

    pub fn id(&self) -> u64 {
        self.id
    }

    pub fn variant(&self) -> Variant {
        self.variant
    }

    pub fn players(&self) -> BySeat<Player> {
        self.players
    }

    /// The person's seat, if one person is playing a computer.
    pub fn only_person(&self) -> Option<Seat> {
        only_person(self.players)
    }

    pub fn people(&self) -> usize {
        self.players.0.iter().filter(|player| player.is_human()).count()
    }

    pub fn token(&self, seat: Seat) -> Token {
        self.first_token.for_seat(seat)
    }

    pub fn alternates(&self) -> bool {
        self.alternates
    }

    pub fn is_assisted(&self) -> bool {
        self.assisted
    }

    /// The game so far, once it has a move.
    pub fn record(&self) -> Option<&Record> {
        self.record.as_ref()
    }

    /// Settings are locked from the first move on.
    pub fn has_started(&self) -> bool {
        self.record.is_some()
    }

    pub fn is_in_progress(&self) -> bool {
        self.has_started() && self.outcome().is_none()
    }

    /// Whether there is something to come back to: moves, or a fleet being placed.
    pub fn is_under_way(&self) -> bool {
        self.is_in_progress() || self.has_persons_ships()
    }

    pub fn moves(&self) -> &[Cell] {
        self.record.as_ref().map_or(&[], Record::moves)
    }

    pub fn moves_by(&self, seat: Seat) -> usize {
        self.record.as_ref().map_or(0, |record| record.moves_by(seat))
    }

    pub fn turn(&self) -> Option<Seat> {
        self.record.as_ref().map_or(Some(self.opener), Record::turn)
    }

    pub fn is_persons_turn(&self) -> bool {
        self.turn().is_some_and(|seat| self.players[seat].is_human())
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.record.as_ref()?.outcome()
    }

    pub fn score(&self, seat: Seat) -> u32 {
        self.banked[seat].saturating_add((self.outcome() == Some(Outcome::Won(seat))).into())
    }

    /// The game as it stands, with or without a move. Battleship has none until its fleets are set.
    pub fn current(&self) -> Result<Record, Objection> {
        match (&self.record, self.variant) {
            (Some(record), _) => Ok(record.clone()),
            (None, Variant::Battleship(rules)) => self.battle_setup(rules).map(Record::new),
            (None, variant) => Setup::without_secrets(variant, self.opener)
                .map(Record::new)
                .ok_or(Objection::OtherFleet),
        }
    }

    pub fn transcript(&self) -> Option<Transcript> {
        let record = self.current().ok()?;
        Some(Transcript { record, players: self.players, first_token: self.first_token })
    }

    /// Makes a choice, unless the game has started. The game then takes the fresh id, so that
    /// nothing a computer worked out for the old settings can land.
    pub fn change(&mut self, setting: Setting, fresh_id: u64) {
        if self.has_started() {
            return;
        }
        let before = self.players;
        match setting {
            Setting::Player(seat, player) => self.players[seat] = player,
            Setting::Token(seat, token) => self.first_token = token.for_seat(seat),
            Setting::Variant(variant) if self.game.offers(variant) => {
                self.assisted &= self.variant == variant;
                self.variant = variant;
            }
            Setting::Variant(_) => return,
            Setting::Alternates(alternates) => {
                self.alternates = alternates && self.game != GameId::Battleship;
                self.opener = Seat::First;
            }
        }
        self.id = fresh_id;
        self.redo.clear();
        self.refit_fleets(before);
    }

    /// Plays one whole turn: a move, or all the shots of a salvo. An objection changes nothing.
    pub fn play(&mut self, cells: &[Cell]) -> Result<(), Objection> {
        let mut record = self.current()?;
        if record.outcome().is_some() {
            return Err(Refusal::GameOver.into());
        }
        if cells.len() != self.cells_per_turn() {
            return Err(Objection::WrongCount(self.cells_per_turn()));
        }
        for &cell in cells {
            // A salvo's later shots are not fired once the fleet is sunk.
            if record.outcome().is_none() {
                record.play(cell)?;
            }
        }
        self.record = Some(record);
        self.fleets.hand_over();
        self.redo.clear();
        self.cleared = None;
        Ok(())
    }

    /// Notes that the coach has helped, so that the statistics keep this game apart.
    pub fn accept_help(&mut self) {
        self.assisted |= self.outcome().is_none();
    }
}

fn default_players(game: GameId) -> BySeat<Player> {
    BySeat([Player::Human, if game == GameId::Battleship { Player::Clever } else { Player::Human }])
}
