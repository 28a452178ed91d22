use quadrille_engine::battleship::GRID;
use quadrille_engine::{Game, Outcome, Position, Seat, Setup};
use serde::{Deserialize, Serialize};

use crate::format::Fields;
use crate::{Entry, Player, Ruleset, Transcript};

/// Whom a game was against. With no one person to count for, results are Player 1's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Opponent {
    Clever,
    Medium,
    Easy,
    Hopeless,
    Friend,
    Daily,
    Challenge,
    /// Two computers played each other.
    Computers,
}

/// The count of all games of one kind.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Tally {
    pub rules: Ruleset,
    pub opponent: Opponent,
    pub assisted: bool,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    pub abandoned: u32,
    /// Wins in a row, up to the latest finished game.
    pub streak: u32,
    pub best_streak: u32,
    /// Battleship shots fired in finished games, and how many of them hit.
    pub shots: u32,
    pub hits: u32,
    /// For each number of shots, how many wins took that many.
    pub wins_by_shots: Vec<u32>,
}

impl Opponent {
    pub fn of(game: &Transcript) -> Self {
        match (game.record.setup(), game.only_person().map(|seat| game.players[seat.other()])) {
            (Setup::Hunt(_), _) if game.is_daily() => Self::Daily,
            (Setup::Hunt(_), _) => Self::Challenge,
            (_, Some(Player::Hopeless)) => Self::Hopeless,
            (_, Some(Player::Easy)) => Self::Easy,
            (_, Some(Player::Medium)) => Self::Medium,
            (_, Some(_)) => Self::Clever,
            (_, None) if game.players[Seat::First].is_human() => Self::Friend,
            (_, None) => Self::Computers,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Clever => Player::Clever.name(),
            Self::Medium => Player::Medium.name(),
            Self::Easy => Player::Easy.name(),
            Self::Hopeless => Player::Hopeless.name(),
            Self::Friend => "A friend",
            Self::Daily => "Daily fleet",
            Self::Challenge => "Challenge",
            Self::Computers => "Two computers",
        }
    }
}

fn raise(count: &mut u32, by: usize) {
    *count = count.saturating_add(by as u32);
}

impl Tally {
    fn empty(rules: Ruleset, opponent: Opponent, assisted: bool) -> Self {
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

    pub fn games(&self) -> u32 {
        [self.wins, self.draws, self.losses, self.abandoned]
            .into_iter()
            .fold(0, u32::saturating_add)
    }

    /// Adds a game to the tally of its kind.
    pub(crate) fn count(tallies: &mut Vec<Self>, Entry { game, assisted, .. }: &Entry) {
        let kind = (Ruleset(game.record.setup().variant()), Opponent::of(game), *assisted);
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
        let Some(outcome) = game.record.outcome() else { return raise(&mut self.abandoned, 1) };
        let won = outcome == Outcome::Won(seat);
        match outcome {
            _ if won => raise(&mut self.wins, 1),
            Outcome::Draw => raise(&mut self.draws, 1),
            Outcome::Won(_) => raise(&mut self.losses, 1),
        }
        self.streak = if won { self.streak.saturating_add(1) } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);

        let reports = match game.record.position() {
            Position::Battleship(battle) => battle.view(seat)[seat.other()].reports.clone(),
            Position::Hunt(hunt) => hunt.view(seat).reports,
            _ => return,
        };
        raise(&mut self.shots, reports.len());
        raise(&mut self.hits, reports.iter().filter(|report| report.is_hit()).count());
        if won {
            self.wins_by_shots.resize(GRID.area() + 1, 0);
            raise(&mut self.wins_by_shots[reports.len()], 1);
        }
    }

    pub(crate) fn read(fields: Fields) -> Option<Self> {
        Some(Self {
            rules: fields.field("rules").parsed(Ruleset::parse)?,
            opponent: fields.get("opponent")?,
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
