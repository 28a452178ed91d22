//! What the statistics need of one game, which outlasts its moves.

use quadrille_engine::{BySeat, Outcome, Seat, Variant};
use serde::{Deserialize, Serialize, Serializer};

use crate::format::Fields;
use crate::{Controller, Entry, Opponent, Table, tidy_name};

/// A game in the results, without its moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub(crate) id: u64,
    pub(crate) at: u64,
    pub(crate) kind: Kind,
    pub(crate) ending: Ending,
    /// In a finished game where a move can miss.
    pub(crate) shots: u8,
    pub(crate) hits: u8,
}

/// A game with a distant friend that has an outcome but no record, as when a fleet was never shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unrecorded {
    pub id: u64,
    pub at: u64,
    pub rules: Variant,
    pub outcome: Outcome,
    pub you: Seat,
    /// As typed.
    pub friend: String,
}

/// What the games that are counted together have in common.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Kind {
    pub rules: Variant,
    pub opponent: Opponent,
    pub assisted: bool,
    /// As typed. A distant friend's is the second, whatever their seat.
    pub names: BySeat<String>,
}

/// For the only person, or else for Player 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Ending {
    Won,
    /// Or ran out of time. It is a win, but sets no record.
    OpponentResigned,
    Drawn,
    Lost,
    Abandoned,
}

impl Kind {
    pub fn of(Entry { game, assisted, names, .. }: &Entry) -> Self {
        let seat = game.only_person().unwrap_or(Seat::First);
        Self {
            rules: game.variant(),
            opponent: Opponent::of(game),
            assisted: *assisted,
            names: BySeat([names[seat].clone(), names[seat.other()].clone()]),
        }
    }

    /// Whether it is one person's game, played without help on a board that is a fair test.
    pub fn sets_records(&self) -> bool {
        let is_one_persons = !matches!(self.opponent, Opponent::Friend | Opponent::Computers);
        is_one_persons && !self.assisted && self.rules.is_ranked()
    }
}

impl Ending {
    pub(crate) fn is_win(self) -> bool {
        matches!(self, Self::Won | Self::OpponentResigned)
    }
}

/// There may be thousands, so each is saved as a row without the names of its fields.
type Row = (u64, u64, String, String, bool, Ending, u8, u8, BySeat<String>);

impl Summary {
    pub(crate) fn of(entry: &Entry) -> Self {
        let game = &entry.game;
        let seat = game.only_person().unwrap_or(Seat::First);
        let ending = match game.outcome() {
            None => Ending::Abandoned,
            Some(Outcome::Draw) => Ending::Drawn,
            Some(Outcome::Won(winner)) if winner != seat => Ending::Lost,
            Some(Outcome::Won(_)) if game.was_cut_short() => Ending::OpponentResigned,
            Some(Outcome::Won(_)) => Ending::Won,
        };
        let hits = game.record.hits(seat).filter(|_| entry.is_finished());
        let (shots, hits) = hits.map_or((0, 0), |hits| (game.record.moves_by(seat), hits));
        let (id, at, kind) = (entry.id, entry.at, Kind::of(entry));
        Self { id, at, kind, ending, shots: shots as u8, hits: hits as u8 }
    }

    /// A game that one of two people lost on time before both secrets were hidden.
    pub(crate) fn of_loss_while_hiding(table: &Table, at: u64) -> Option<Self> {
        let ending = match table.out_of_time()? {
            Seat::First => Ending::Lost,
            Seat::Second => Ending::OpponentResigned,
        };
        let kind = Kind {
            rules: table.variant(),
            opponent: Opponent::Friend,
            assisted: false,
            names: BySeat::default(),
        };
        Some(Self { id: table.id(), at, kind, ending, shots: 0, hits: 0 })
    }

    pub(crate) fn read(fields: Fields) -> Option<Self> {
        let (id, at, rules, opponent, assisted, ending, shots, hits, names): Row =
            fields.whole()?;
        let kind = Kind {
            rules: Variant::from_full_name(&rules)?,
            opponent: Opponent::from_id(&opponent)?,
            assisted,
            names: BySeat::from_fn(|seat| tidy_name(&names[seat])),
        };
        Some(Self { id, at, kind, ending, shots, hits })
    }
}

impl From<Unrecorded> for Summary {
    fn from(Unrecorded { id, at, rules, outcome, you, friend }: Unrecorded) -> Self {
        let ending = match outcome {
            Outcome::Draw => Ending::Drawn,
            Outcome::Won(winner) if winner == you => Ending::OpponentResigned,
            Outcome::Won(_) => Ending::Lost,
        };
        let names = BySeat([String::new(), friend]);
        let kind =
            Kind { rules, opponent: Opponent::Seated(Controller::Remote), assisted: false, names };
        Self { id, at, kind, ending, shots: 0, hits: 0 }
    }
}

impl Serialize for Summary {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { id, at, ending, shots, hits, .. } = *self;
        let Kind { rules, opponent, assisted, names } = self.kind.clone();
        let (rules, opponent) = (rules.full_name(), opponent.id().to_owned());
        let row: Row = (id, at, rules, opponent, assisted, ending, shots, hits, names);
        row.serialize(serializer)
    }
}
