use quadrille_engine::{BySeat, Seat, Variant};
use serde::{Serialize, Serializer};
use serde_json::json;

use crate::format::Fields;
use crate::summary::{Ending, Summary};
use crate::{Controller, Kind, Transcript};

/// Whom a game was against. With no one person to count for, results are Player 1's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    /// Whoever faced the only person here.
    Seated(Controller),
    /// Two people shared the device.
    Friend,
    Daily,
    Challenge,
    /// Two computers played each other.
    Computers,
}

/// The count of all games of one kind.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Tally {
    #[serde(flatten, serialize_with = "without_names")]
    pub kind: Kind,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    pub abandoned: u32,
    /// Wins in a row, as the first two releases counted them. See [`crate::WinningStreak`].
    pub(crate) streak: u32,
    pub(crate) best_streak: u32,
    /// Where a move can miss: those made in finished games, and how many of them hit.
    pub shots: u32,
    pub hits: u32,
    /// For each number of shots, how many wins took that many.
    pub wins_by_shots: Vec<u32>,
}

impl Opponent {
    pub fn of(game: &Transcript) -> Self {
        match game.only_person() {
            _ if game.is_daily() => Self::Daily,
            _ if game.is_solo() => Self::Challenge,
            Some(person) => Self::Seated(game.players[person.other()]),
            None if game.players[Seat::First].is_person() => Self::Friend,
            None => Self::Computers,
        }
    }

    /// What identifies it in saves and in the catalogue.
    pub fn id(self) -> &'static str {
        match self {
            Self::Seated(controller) => controller.id(),
            Self::Friend => "friend",
            Self::Daily => "daily",
            Self::Challenge => "challenge",
            Self::Computers => "computers",
        }
    }

    /// Orders opponents: the computers from the weakest, and then the rest.
    pub fn rank(self) -> usize {
        match self {
            Self::Seated(Controller::Remote) => usize::MAX,
            Self::Seated(controller) => controller.level().map_or(0, |level| level as usize),
            Self::Daily | Self::Challenge | Self::Friend | Self::Computers => usize::MAX,
        }
    }

    pub(crate) fn from_id(id: &str) -> Option<Self> {
        let seated = Controller::all().filter(|player| !player.is_person()).map(Self::Seated);
        let mut all = seated.chain([Self::Friend, Self::Daily, Self::Challenge, Self::Computers]);
        all.find(|opponent| opponent.id() == id)
    }
}

/// Only the first two releases' tallies are saved, and they have no names.
fn without_names<S: Serializer>(kind: &Kind, serializer: S) -> Result<S::Ok, S::Error> {
    let (rules, opponent) = (kind.rules.full_name(), kind.opponent.id());
    json!({"rules": rules, "opponent": opponent, "assisted": kind.assisted}).serialize(serializer)
}

impl From<Summary> for Tally {
    fn from(Summary { kind, ending, shots, hits, .. }: Summary) -> Self {
        let mut wins_by_shots = Vec::new();
        if ending == Ending::Won && shots > 0 {
            wins_by_shots.resize(shots.into(), 0);
            wins_by_shots.push(1);
        }
        Self {
            kind,
            wins: ending.is_win().into(),
            draws: (ending == Ending::Drawn).into(),
            losses: (ending == Ending::Lost).into(),
            abandoned: (ending == Ending::Abandoned).into(),
            streak: 0,
            best_streak: 0,
            shots: shots.into(),
            hits: hits.into(),
            wins_by_shots,
        }
    }
}

impl Tally {
    pub fn games(&self) -> u32 {
        self.endings().into_iter().fold(0, u32::saturating_add)
    }

    pub(crate) fn endings(&self) -> [u32; 4] {
        [self.wins, self.draws, self.losses, self.abandoned]
    }

    /// One tally for each kind of game.
    pub(crate) fn sum(tallies: impl IntoIterator<Item = Self>) -> Vec<Self> {
        let mut sums: Vec<Self> = Vec::new();
        for tally in tallies {
            match sums.iter_mut().find(|sum| sum.kind == tally.kind) {
                Some(sum) => sum.add(&tally),
                None => sums.push(tally),
            }
        }
        sums
    }

    fn add(&mut self, other: &Self) {
        self.best_streak = self.best_streak.max(other.best_streak);
        self.wins_by_shots.resize(self.wins_by_shots.len().max(other.wins_by_shots.len()), 0);
        let counts = [
            (&mut self.wins, &other.wins),
            (&mut self.draws, &other.draws),
            (&mut self.losses, &other.losses),
            (&mut self.abandoned, &other.abandoned),
            (&mut self.shots, &other.shots),
            (&mut self.hits, &other.hits),
        ];
        let by_shots = self.wins_by_shots.iter_mut().zip(&other.wins_by_shots);
        for (count, more) in counts.into_iter().chain(by_shots) {
            *count = count.saturating_add(*more);
        }
    }

    pub(crate) fn read(fields: Fields) -> Option<Self> {
        Some(Self {
            kind: Kind {
                rules: fields.field("rules").parsed(Variant::from_full_name)?,
                opponent: fields.field("opponent").parsed(Opponent::from_id)?,
                assisted: fields.or_default("assisted"),
                names: BySeat::default(),
            },
            wins: fields.or_default("wins"),
            draws: fields.or_default("draws"),
            losses: fields.or_default("losses"),
            abandoned: fields.or_default("abandoned"),
            streak: fields.or_default("streak"),
            best_streak: fields.or_default("best_streak"),
            shots: fields.or_default("shots"),
            hits: fields.or_default("hits"),
            wins_by_shots: fields.or_default("wins_by_shots"),
        })
    }
}
