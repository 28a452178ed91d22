//! One game of a series, and which acts it allows.

use quadrille_engine::{BySeat, Outcome, Record, Refusal, Seat, Setup, Variant};
use quadrille_table::{Controller, Token, Transcript};

use crate::act::read_move;
use crate::{Act, Battle};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    pub rules: Variant,
    pub play: Play,
    pub resigned: Option<Seat>,
    /// Somebody closed the series before this game had ended.
    pub is_abandoned: bool,
    pub asks_undo: BySeat<bool>,
    /// Whose request has been turned down: to undo, since the last move, or for a rematch.
    pub was_declined: Option<Seat>,
    pub offer: Option<Offer>,
}

/// A rematch that awaits its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    pub by: Seat,
    pub rules: Variant,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Play {
    /// A game that hides nothing.
    Open(Box<Record>),
    Battle(Box<Battle>),
}

/// Why a seat may not do something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Objection {
    Refused(Refusal),
    /// It is not this seat's to do, or not now.
    OutOfTurn,
    /// The series is as long as a letter can hold.
    Full,
}

pub(crate) fn require(condition: bool) -> Result<(), Objection> {
    condition.then_some(()).ok_or(Objection::OutOfTurn)
}

impl Round {
    pub(crate) fn new(rules: Variant, opener: Seat) -> Self {
        let play = if let Variant::Battleship(rules) = rules {
            Play::Battle(Box::new(Battle::new(rules, opener)))
        } else {
            let setup = Setup::without_secrets(rules, opener).expect("only Battleship has secrets");
            Play::Open(Box::new(Record::new(setup)))
        };
        Self {
            rules,
            play,
            resigned: None,
            is_abandoned: false,
            asks_undo: BySeat::default(),
            was_declined: None,
            offer: None,
        }
    }

    pub fn record(&self) -> Option<&Record> {
        if let Play::Open(record) = &self.play { Some(record) } else { None }
    }

    pub fn battle(&self) -> Option<&Battle> {
        if let Play::Battle(battle) = &self.play { Some(battle) } else { None }
    }

    /// A false report loses the game, however it ended.
    pub fn outcome(&self) -> Option<Outcome> {
        let by_resigning = self.resigned.map(|seat| Outcome::Won(seat.other()));
        match &self.play {
            Play::Open(record) => by_resigning.or(record.outcome()),
            Play::Battle(battle) => battle.forfeit().or(by_resigning).or(battle.outcome()),
        }
    }

    pub fn offer_by(&self, seat: Seat) -> Option<Variant> {
        self.offer.filter(|offer| offer.by == seat).map(|offer| offer.rules)
    }

    pub fn is_over(&self) -> bool {
        self.is_abandoned || self.outcome().is_some()
    }

    /// Whether the game cannot go on until a seat acts.
    pub fn awaits(&self, seat: Seat) -> bool {
        !self.is_over()
            && match &self.play {
                Play::Open(record) => record.turn() == Some(seat),
                Play::Battle(battle) => battle.awaits(seat),
            }
    }

    pub fn moves(&self) -> usize {
        self.moves_by(Seat::First) + self.moves_by(Seat::Second)
    }

    pub fn moves_by(&self, seat: Seat) -> usize {
        match &self.play {
            Play::Open(record) => record.moves_by(seat),
            Play::Battle(battle) => battle.reports(seat.other()).len(),
        }
    }

    pub fn may_ask_undo(&self, seat: Seat) -> bool {
        !self.is_over() && !self.asks_undo[seat] && self.before_last_move_by(seat).is_some()
    }

    /// The game as links and statistics hold it. Battleship has none until both fleets are known.
    pub fn transcript(&self, you: Option<Seat>) -> Option<Transcript> {
        let player = |seat| if you == Some(seat) { Controller::Person } else { Controller::Remote };
        // Whoever fires first is Player 1 of a Battleship record.
        let (record, first) = match &self.play {
            Play::Open(record) => (Record::clone(record), Seat::First),
            Play::Battle(battle) => (battle.record()?, battle.opener()),
        };
        let loser = match self.outcome() {
            _ if record.outcome().is_some() => None,
            Some(Outcome::Draw) => return None,
            outcome => outcome.and_then(Outcome::winner).map(Seat::other),
        };
        Some(Transcript {
            record,
            players: BySeat([player(first), player(first.other())]),
            first_token: Token::X,
            resigned: loser.map(|seat| if seat == first { Seat::First } else { Seat::Second }),
        })
    }

    /// An act that is refused changes nothing.
    pub(crate) fn apply(&mut self, seat: Seat, act: &Act) -> Result<(), Objection> {
        let (is_over, other) = (self.is_over(), seat.other());
        match act {
            Act::Close => (self.is_abandoned, self.offer) = (!is_over, None),
            Act::Rematch => self.make_offer(seat, self.rules)?,
            Act::RematchOf(rules) => self.make_offer(seat, *rules)?,
            Act::WithdrawRematch => {
                require(self.offer_by(seat).is_some())?;
                self.offer = None;
            }
            Act::DeclineRematch => {
                require(self.offer_by(other).is_some())?;
                (self.offer, self.was_declined) = (None, Some(other));
            }
            Act::Reveal(reveal) => {
                require(is_over)?;
                self.battle_mut()?.reveal(seat, reveal)?;
            }
            _ if is_over => return Err(Objection::Refused(Refusal::GameOver)),
            Act::Move(indices) => {
                self.play(seat, indices)?;
                self.drop_requests();
            }
            Act::AskUndo => {
                require(self.may_ask_undo(seat))?;
                (self.asks_undo[seat], self.was_declined) = (true, None);
            }
            Act::AllowUndo => {
                let earlier = self.before_last_move_by(other).filter(|_| self.asks_undo[other]);
                self.play = Play::Open(Box::new(earlier.ok_or(Objection::OutOfTurn)?));
                self.drop_requests();
            }
            Act::DeclineUndo => {
                require(self.asks_undo[other])?;
                (self.asks_undo[other], self.was_declined) = (false, Some(other));
            }
            Act::Resign => self.resigned = Some(seat),
            Act::Commit(hash) => self.battle_mut()?.commit(seat, *hash)?,
            Act::Report(answers) => self.battle_mut()?.report(seat, answers)?,
        }
        if !is_over && self.is_over() {
            self.drop_requests();
        }
        Ok(())
    }

    /// It takes the place of any offer from the other seat.
    fn make_offer(&mut self, by: Seat, rules: Variant) -> Result<(), Objection> {
        let has_revealed = self.battle().is_none_or(|battle| battle.has_settled_up(by));
        require(self.outcome().is_some() && has_revealed && self.offer_by(by).is_none())?;
        (self.offer, self.was_declined) = (Some(Offer { by, rules }), None);
        Ok(())
    }

    fn play(&mut self, seat: Seat, indices: &[u8]) -> Result<(), Objection> {
        match &mut self.play {
            Play::Battle(battle) => battle.fire(seat, indices),
            Play::Open(record) => {
                require(record.turn() == Some(seat))?;
                let cell = read_move(record.setup().variant().size(), indices);
                record.play(cell.ok_or(Objection::OutOfTurn)?).map_err(Objection::Refused)
            }
        }
    }

    fn battle_mut(&mut self) -> Result<&mut Battle, Objection> {
        if let Play::Battle(battle) = &mut self.play {
            Ok(battle)
        } else {
            Err(Objection::OutOfTurn)
        }
    }

    fn before_last_move_by(&self, seat: Seat) -> Option<Record> {
        let record = self.record()?;
        Some(record.after(record.movers().iter().rposition(|&mover| mover == seat)?))
    }

    fn drop_requests(&mut self) {
        (self.asks_undo, self.was_declined) = (BySeat::default(), None);
    }
}
