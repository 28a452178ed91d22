use quadrille_engine::{Outcome, Seat, Variant};
use serde::{Serialize, Serializer};

use crate::code::variant_fits_version_1;
use crate::format::Fields;
use crate::{Controller, Entry, Transcript};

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
    #[serde(serialize_with = "full_name")]
    pub rules: Variant,
    pub opponent: Opponent,
    pub assisted: bool,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    pub abandoned: u32,
    /// Wins in a row, up to the latest finished game.
    pub streak: u32,
    pub best_streak: u32,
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
            Self::Seated(controller) => controller.ladder_index().map_or(0, |rung| rung + 1),
            Self::Daily | Self::Challenge | Self::Friend | Self::Computers => usize::MAX,
        }
    }

    fn from_id(id: &str) -> Option<Self> {
        let seated = Controller::all().filter(|player| !player.is_person()).map(Self::Seated);
        let mut all = seated.chain([Self::Friend, Self::Daily, Self::Challenge, Self::Computers]);
        all.find(|opponent| opponent.id() == id)
    }
}

impl Serialize for Opponent {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id())
    }
}

fn full_name<S: Serializer>(rules: &Variant, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&rules.full_name())
}

fn raise(count: &mut u32, by: usize) {
    *count = count.saturating_add(by as u32);
}

impl Tally {
    fn empty(rules: Variant, opponent: Opponent, assisted: bool) -> Self {
        Self {
            rules,
            opponent,
            assisted,
            wins: 0,
            draws: 0,
            losses: 0,
            abandoned: 0,
            streak: 0,
            best_streak: 0,
            shots: 0,
            hits: 0,
            wins_by_shots: Vec::new(),
        }
    }

    /// Whether it counts one person's games, played without help.
    pub fn is_own_work(&self) -> bool {
        !self.assisted && !matches!(self.opponent, Opponent::Friend | Opponent::Computers)
    }

    pub fn games(&self) -> u32 {
        [self.wins, self.draws, self.losses, self.abandoned]
            .into_iter()
            .fold(0, u32::saturating_add)
    }

    /// Adds a game to the tally of its kind.
    pub(crate) fn count(tallies: &mut Vec<Self>, Entry { game, assisted, .. }: &Entry) {
        let kind = (game.variant(), Opponent::of(game), *assisted);
        let found =
            tallies.iter().position(|tally| (tally.rules, tally.opponent, tally.assisted) == kind);
        let index = found.unwrap_or_else(|| {
            tallies.push(Self::empty(kind.0, kind.1, kind.2));
            tallies.len() - 1
        });
        tallies[index].add(game);
    }

    fn add(&mut self, game: &Transcript) {
        let seat = game.only_person().unwrap_or(Seat::First);
        let Some(outcome) = game.outcome() else { return raise(&mut self.abandoned, 1) };
        let won = outcome == Outcome::Won(seat);
        match outcome {
            Outcome::Won(_) if won => raise(&mut self.wins, 1),
            Outcome::Won(_) => raise(&mut self.losses, 1),
            Outcome::Draw => raise(&mut self.draws, 1),
        }
        self.streak = if won { self.streak.saturating_add(1) } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);

        let Some(hits) = game.record.hits(seat) else { return };
        let shots = game.record.moves_by(seat);
        raise(&mut self.shots, shots);
        raise(&mut self.hits, hits);
        if won {
            self.wins_by_shots.resize(self.rules.size().area() + 1, 0);
            raise(&mut self.wins_by_shots[shots], 1);
        }
    }

    pub(crate) fn fits_version_1(&self) -> bool {
        let is_new = matches!(self.opponent, Opponent::Seated(player) if !player.fits_version_1());
        !is_new && variant_fits_version_1(self.rules)
    }

    pub(crate) fn read(fields: Fields) -> Option<Self> {
        Some(Self {
            rules: fields.field("rules").parsed(Variant::from_full_name)?,
            opponent: fields.field("opponent").parsed(Opponent::from_id)?,
            assisted: fields.or_default("assisted"),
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
