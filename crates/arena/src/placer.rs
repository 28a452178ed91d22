//! Where the fleets of a `solo` run come from.

use std::fmt;
use std::str::FromStr;

use quadrille_engine::battleship::{Draft, Fleet, GRID, Heading, Rules, Ship};
use quadrille_study::contest::Seed;

use crate::entrant::Entrant;

/// A habit of the arena's own, or a player who is asked for each fleet.
#[derive(Clone, Debug)]
pub(crate) enum Placer {
    Habit(Habit),
    Player(Entrant),
}

/// Each habit draws uniformly from the fleets that show it, but for other fleets on the rim.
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
    pub(crate) fn fleet(self, seed: Seed, first: Seed, rules: Rules) -> Fleet {
        match self {
            Self::Uniform => uniform(seed, rules),
            Self::Same => uniform(first, rules),
            Self::Apart => Draft::from(uniform(seed, Rules { touching: false, ..rules }))
                .finish_under(rules)
                .expect("ships that lie apart suit either rule"),
            Self::Rim if rules.ships.is_standard() => (0..)
                .map(|attempt| uniform(seed.branch(attempt), rules))
                .find(|fleet| fleet.ships().iter().all(touches_rim))
                .expect("the search ends only with a find"),
            Self::Rim => moved_to_rim(uniform(seed, rules), seed),
        }
    }
}

fn uniform(seed: Seed, rules: Rules) -> Fleet {
    Fleet::random_under(seed.number(), rules).expect("the rules were checked before the run")
}

/// A larger fleet may have no layout that is all on the rim, so each ship goes there if it can.
fn moved_to_rim(fleet: Fleet, seed: Seed) -> Fleet {
    let mut draft = Draft::from(fleet);
    for (number, &ship) in fleet.ships().iter().enumerate().filter(|(_, it)| !touches_rim(it)) {
        let at = |origin| {
            [Heading::Across, Heading::Down].map(|heading| Ship { origin, heading, ..ship })
        };
        let moved = GRID.cells().flat_map(at).filter(touches_rim).filter_map(|place| {
            let mut moved = draft.without(ship);
            moved.add(place, fleet.touching()).ok().map(|()| moved)
        });
        let moved: Vec<_> = moved.collect();
        if let Some(choice) = seed.branch(number).number().checked_rem(moved.len() as u64) {
            draft = moved[choice as usize];
        }
    }
    draft.finish_under(fleet.rules()).expect("every move obeyed the rules")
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
