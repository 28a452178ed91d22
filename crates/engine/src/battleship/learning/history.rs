use crate::battleship::cells::Cells;
use crate::battleship::layouts::Placement;
use crate::battleship::{Draft, GRID, Rules};
use crate::protocol::{BadQuestion, PastGame};
use crate::{Cell, Refusal};

/// Older games than this are left out, which bounds the work.
const REMEMBERED: usize = 30;

/// A fleet that the opponent once hid, in its lineup's order.
#[derive(Clone)]
pub(crate) struct PastFleet(pub Vec<Placement>);

impl PastFleet {
    /// Whether no two ships touch, even at a corner.
    pub(crate) fn is_apart(&self) -> bool {
        let all = self.cells();
        self.0.iter().all(|ship| !ship.body.with_margin().meets(all - ship.body))
    }

    pub(crate) fn is_same_as(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).all(|(own, other)| own.body == other.body)
    }

    pub(crate) fn cells(&self) -> Cells {
        self.0.iter().fold(Cells::NONE, |all, ship| all | ship.body)
    }
}

/// The opponent's latest games, oldest first.
#[derive(Default)]
pub(crate) struct History {
    pub fleets: Vec<PastFleet>,
    /// The places of the cells that they fired at in each game, in order.
    pub hunts: Vec<Vec<usize>>,
}

impl History {
    /// Checks that the games could have been played under the rules.
    pub(crate) fn new(games: &[PastGame], rules: Rules) -> Result<Self, BadQuestion> {
        let mut history = Self::default();
        for (index, game) in games.iter().enumerate() {
            let blame =
                |fault| BadQuestion::malformed(format!("history, game {}: {fault}", index + 1));
            let fleet =
                game.fleet.map(|draft| past_fleet(draft, rules)).transpose().map_err(blame)?;
            let hunt = past_hunt(&game.fired).map_err(|fault| blame(fault.to_string()))?;
            if games.len() - index <= REMEMBERED {
                history.fleets.extend(fleet);
                history.hunts.extend((!hunt.is_empty()).then_some(hunt));
            }
        }
        Ok(history)
    }
}

fn past_fleet(draft: Draft, rules: Rules) -> Result<PastFleet, String> {
    let fleet = draft.finish_under(rules).map_err(|fault| fault.to_string())?;
    Ok(PastFleet(fleet.ships().iter().map(|&ship| Placement::of(ship, rules.touching)).collect()))
}

fn past_hunt(fired: &[Cell]) -> Result<Vec<usize>, Refusal> {
    let mut tried = Cells::NONE;
    let places = fired.iter().map(|&cell| {
        if !GRID.contains(cell) {
            return Err(Refusal::OffGrid(cell));
        }
        if tried.meets(Cells::of(cell)) {
            return Err(Refusal::AlreadyFired(cell));
        }
        tried |= Cells::of(cell);
        Ok(GRID.index(cell))
    });
    places.collect()
}
