//! A game in progress with everything around it. Its commands are split by concern.

mod clearing;
mod merging;
mod saving;
mod secrets;
mod task;
mod undoing;

use quadrille_engine::hosting::BadSecret;
use quadrille_engine::{BySeat, Cell, GameId, Outcome, Record, Refusal, Seat, Variant};

pub use self::task::Task;

use self::secrets::Secrets;
use crate::{Controller, Token, Transcript, only_person};

/// One page's seats, scores and rules, and the game being played there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    game: GameId,
    /// Names this game in the results, and seeds its computers.
    id: u64,
    variant: Variant,
    players: BySeat<Controller>,
    first_token: Token,
    alternates: bool,
    opener: Seat,
    /// Wins before this game. Its own point is derived from its record, so cannot count twice.
    banked: BySeat<u32>,
    /// The players as they sat when those wins were last added up.
    scorers: BySeat<Controller>,
    secrets: Secrets,
    /// `None` until the first move.
    record: Option<Record>,
    /// The moves chosen so far of a turn that takes several.
    aimed: Vec<Cell>,
    /// Undone moves, the next to redo last.
    redo: Vec<Cell>,
    /// The coach has helped, or an undone move has been replaced by another.
    assisted: bool,
    /// The table as it was before it was last cleared, until a person moves or hides a secret.
    cleared: Option<Box<Table>>,
}

/// A choice that can be made until the first move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Player(Seat, Controller),
    Token(Seat, Token),
    Variant(Variant),
    Alternates(bool),
}

/// Why the table does not take a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Objection {
    Refused(Refusal),
    /// The person who is hiding something has not got it right.
    OwnSecret(BadSecret),
    /// One of two people has a whole secret, but has not said so.
    NotReady,
    /// A computer has yet to hide its secret.
    OtherSecret,
    /// The turn takes exactly this many moves.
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
            scorers: default_players(game),
            secrets: Secrets::default(),
            record: None,
            aimed: Vec::new(),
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

    pub fn players(&self) -> BySeat<Controller> {
        self.players
    }

    /// The person's seat, if one person is playing a computer.
    pub fn only_person(&self) -> Option<Seat> {
        only_person(self.players)
    }

    /// How many of the players are at this device.
    pub fn people(&self) -> usize {
        self.players.0.iter().filter(|player| player.is_person()).count()
    }

    pub fn token(&self, seat: Seat) -> Token {
        let has_swapped = self.record.as_ref().is_some_and(Record::has_swapped_sides);
        self.first_token.for_seat(if has_swapped { seat.other() } else { seat })
    }

    pub fn alternates(&self) -> bool {
        self.alternates
    }

    /// Undone moves count as help only until they are all back.
    pub fn is_assisted(&self) -> bool {
        self.assisted || self.can_redo()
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

    /// Whether there is something to come back to: moves, even undone, or a secret in the making.
    pub fn is_under_way(&self) -> bool {
        self.is_in_progress() || self.can_redo() || self.has_persons_draft()
    }

    /// The same, or two people are between the games of a series.
    pub fn is_worth_continuing(&self) -> bool {
        let has_score = Seat::BOTH.into_iter().any(|seat| self.score(seat) > 0);
        self.is_under_way() || (self.people() == 2 && has_score)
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

    /// Who must act next. Two people hide their secrets one after the other.
    pub fn awaited(&self) -> Option<Seat> {
        self.hider().filter(|_| self.people() == 2).or(self.turn())
    }

    pub fn is_persons_turn(&self) -> bool {
        self.turn().is_some_and(|seat| self.players[seat].is_person())
    }

    /// How many moves must be chosen together for the next turn.
    pub fn turn_length(&self) -> usize {
        self.record.as_ref().map_or(self.variant.first_turn_length(), Record::turn_length)
    }

    pub fn aimed(&self) -> &[Cell] {
        &self.aimed
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.record.as_ref()?.outcome()
    }

    pub fn score(&self, seat: Seat) -> u32 {
        self.banked[seat].saturating_add((self.outcome() == Some(Outcome::Won(seat))).into())
    }

    /// The game as it stands, with or without a move. There is none until any secrets are hidden.
    pub fn current(&self) -> Result<Record, Objection> {
        match &self.record {
            Some(record) => Ok(record.clone()),
            None => self.setup().map(Record::new),
        }
    }

    pub fn transcript(&self) -> Option<Transcript> {
        let Self { players, first_token, .. } = *self;
        Some(Transcript { record: self.current().ok()?, players, first_token, resigned: None })
    }

    /// Makes a choice, unless the game has started. The game then takes the fresh id, so that
    /// nothing a computer worked out for the old settings can land.
    pub fn change(&mut self, setting: Setting, fresh_id: u64) {
        let is_foreign = matches!(setting, Setting::Variant(rules) if !self.game.offers(rules));
        if self.has_started() || is_foreign {
            return;
        }
        if self.can_redo() && !self.can_take_back() {
            self.cleared = Some(self.snapshot());
        }
        let before = self.players;
        match setting {
            Setting::Player(seat, player) => {
                self.players[seat] = player;
                self.move_score_with_person();
            }
            Setting::Token(seat, token) => self.first_token = token.for_seat(seat),
            Setting::Variant(variant) => {
                if std::mem::replace(&mut self.variant, variant) != variant {
                    self.reopen_hiding();
                }
            }
            Setting::Alternates(alternates) => {
                self.alternates = alternates && !self.variant.has_secrets();
                self.opener = Seat::First;
            }
        }
        self.players = self.as_seated(self.players);
        self.id = fresh_id;
        self.assisted = false;
        self.aimed.clear();
        self.redo.clear();
        self.refit_secrets(before);
    }

    /// Two players, at strengths that the table's rules have.
    fn as_seated(&self, players: BySeat<Controller>) -> BySeat<Controller> {
        BySeat(players.0.map(|player| player.under(self.variant)))
    }

    /// Changing seats with the computer takes two choices, so the second looks back to the score.
    fn move_score_with_person(&mut self) {
        if self.only_person().is_some_and(|seat| only_person(self.scorers) == Some(seat.other())) {
            self.banked.0.reverse();
            self.scorers = self.players;
        }
    }

    /// Keeps the moves that a person has chosen so far, of a turn that takes several.
    pub fn aim(&mut self, mut cells: Vec<Cell>) {
        cells.retain(|&cell| self.variant.size().contains(cell));
        cells.truncate(self.turn_length());
        self.aimed = cells;
    }

    /// Plays one whole turn. An objection changes nothing.
    pub fn play(&mut self, cells: &[Cell]) -> Result<(), Objection> {
        let mut record = self.current()?;
        let mover = record.turn().ok_or(Objection::Refused(Refusal::GameOver))?;
        if cells.len() != self.turn_length() {
            return Err(Objection::WrongCount(self.turn_length()));
        }
        for &cell in cells {
            // A turn's later moves are not made once the game is won.
            if record.outcome().is_none() {
                record.play(cell).map_err(Objection::Refused)?;
            }
        }
        self.record = Some(record);
        self.aimed.clear();
        self.follow_undone(cells);
        self.secrets.hand_over();
        // A computer's opening move must not cost a person the game that came before.
        if self.players[mover].is_person() || self.people() == 0 {
            self.cleared = None;
            self.secrets.is_private = BySeat::default();
        }
        Ok(())
    }

    /// Whether the coach's help would change how this game counts. An empty board is no game yet,
    /// and one that has been played to its end is settled, however far it is undone.
    pub fn would_count_help(&self) -> bool {
        !self.assisted && (self.has_started() || self.can_redo()) && !self.has_reached_end()
    }

    /// Notes that the coach has helped, so that the statistics keep this game apart.
    pub fn accept_help(&mut self) {
        self.assisted |= self.would_count_help();
    }
}

/// A game with secrets is awkward for two at one device, so it starts against the computer.
fn default_players(game: GameId) -> BySeat<Controller> {
    let has_secrets = game.default_variant().has_secrets();
    BySeat([Controller::Person, if has_secrets { Controller::CLEVER } else { Controller::Person }])
}
