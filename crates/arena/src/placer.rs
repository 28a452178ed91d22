//! Where the fleets of a `solo` run come from.

use std::fmt;
use std::str::FromStr;

use quadrille_contest::Seed;
use quadrille_engine::battleship::{Draft, Fleet, GRID, Ship};

use crate::entrant::Entrant;

/// A habit of the arena's own, or a player who is asked for each fleet.
#[derive(Clone, Debug)]
pub(crate) enum Placer {
    Habit(Habit),
    Player(Entrant),
}

/// Each habit draws uniformly from the fleets that show it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Habit {
    Uniform,
    Apart,
    Rim,
    Same,
}

impl Habit {
    const ALL: [Self; 4] = [Self::Uniform, Self::Apart, Self::Rim, Self::Same];

    fn name(self) -> &'static str {
        match self {
            Self::Uniform => "uniform",
            Self::Apart => "apart",
            Self::Rim => "rim",
            Self::Same => "same",
        }
    }

    /// The fleet for a game, given its seed and that of the first game of its match.
    pub(crate) fn fleet(self, seed: Seed, first: Seed, touching: bool) -> Fleet {
        match self {
            Self::Uniform => Fleet::random(seed.number(), touching),
            Self::Same => Fleet::random(first.number(), touching),
            Self::Apart => Draft::from(Fleet::random(seed.number(), false))
                .finish(touching)
                .expect("ships that lie apart suit either rule"),
            Self::Rim => (0..)
                .map(|attempt| Fleet::random(seed.branch(attempt).number(), touching))
                .find(|fleet| fleet.ships().iter().all(touches_rim))
                .expect("the search ends only with a find"),
        }
    }
}

fn touches_rim(ship: &Ship) -> bool {
    let is_outermost = |place| place == 0 || place == GRID.width - 1;
    ship.cells().any(|cell| is_outermost(cell.column()) || is_outermost(cell.row()))
}

impl FromStr for Placer {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match Habit::ALL.into_iter().find(|habit| habit.name().eq_ignore_ascii_case(text.trim())) {
            Some(habit) => Ok(Self::Habit(habit)),
            None => text.parse().map(Self::Player),
        }
    }
}

impl fmt::Display for Placer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Habit(habit) => f.write_str(habit.name()),
            Self::Player(entrant) => entrant.fmt(f),
        }
    }
}
