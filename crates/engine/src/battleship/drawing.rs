//! Draws fleets at random.

use super::cells::{AREA, Cells, SIDE, images};
use super::layouts::{Placement, Slots, ship_in_slot};
use super::{GRID, Rules, Ship, ShipKind, packing};
use crate::Cell;
use crate::chance::Chance;

/// The ten ships of 4 to 1 fit once in 4,000 throws, and those of 5 to 2 once in over a million.
const THROWS: usize = 40_000;
/// How often crowded ships are laid one by one before the known layout has to do.
const LAYINGS: usize = 2000;
/// How often each ship is then moved.
const STIRS: usize = 1000;

/// A layout, longest ship first, if there is any.
pub(super) fn draw(rules: Rules, chance: &mut Chance) -> Option<Vec<Ship>> {
    let packed = packing::packed(rules)?;
    let kinds: Vec<_> = rules.ships.kinds().collect();
    if let Some(ships) = first_whole(THROWS, &kinds, rules, |kind, _| Some(throw(kind, chance))) {
        return Some(ships);
    }
    // Laying favours some layouts, and stirring evens that out as far as the ships can move.
    let laid =
        first_whole(LAYINGS, &kinds, rules, |kind, free| Slots::within(free, kind).any(chance));
    let mut ships = laid.unwrap_or_else(|| mirrored(&packed, chance.below(8)));
    stir(&mut ships, rules.touching, STIRS, |_, _, slots| slots.any(chance));
    Some(ships)
}

/// A clash redraws all the ships: redrawing only the offender would favour some layouts.
fn first_whole(
    tries: usize,
    kinds: &[ShipKind],
    rules: Rules,
    mut choose: impl FnMut(ShipKind, Cells) -> Option<usize>,
) -> Option<Vec<Ship>> {
    let mut slots = vec![0; kinds.len()];
    (0..tries).find(|_| {
        let mut free = Cells::ALL;
        kinds.iter().zip(&mut slots).all(|(&kind, slot)| {
            let Some(chosen) = choose(kind, free) else { return false };
            let body = Placement::body_in(kind, chosen);
            let fits = body.is_within(free);
            (free, *slot) = (free - body.claim(rules.touching), chosen);
            fits
        })
    })?;
    Some(kinds.iter().zip(slots).map(|(&kind, slot)| ship_in_slot(kind, slot)).collect())
}

/// Any slot on an empty grid. Daily fleets depend on the order in which it takes its numbers.
fn throw(kind: ShipKind, chance: &mut Chance) -> usize {
    let is_across = chance.below(2) == 0;
    let along = chance.below(SIDE - usize::from(kind.size()) + 1);
    let aside = chance.below(SIDE);
    if is_across { aside * SIDE + along } else { AREA + along * SIDE + aside }
}

fn mirrored(ships: &[Ship], turn: usize) -> Vec<Ship> {
    let image = |cell: Cell| GRID.cell(images(GRID.index(cell))[turn]);
    let mirror =
        |ship: &Ship| Ship::from_cells(ship.kind, &ship.cells().map(image).collect::<Vec<_>>());
    ships.iter().filter_map(mirror).collect()
}

/// Lifts each ship in turn, and puts it down in whichever of the slots that the others leave it
/// `choose` takes. That is given the ship and the others.
pub(super) fn stir(
    ships: &mut [Ship],
    touching: bool,
    rounds: usize,
    mut choose: impl FnMut(ShipKind, &[Placement], Slots) -> Option<usize>,
) {
    let mut lying: Vec<_> = ships.iter().map(|&ship| Placement::of(ship, touching)).collect();
    for _ in 0..rounds {
        for (place, ship) in ships.iter_mut().enumerate() {
            lying.remove(place);
            let free = lying.iter().fold(Cells::ALL, |free, other| free - other.claim);
            if let Some(slot) = choose(ship.kind, &lying, Slots::within(free, ship.kind)) {
                *ship = ship_in_slot(ship.kind, slot);
            }
            lying.insert(place, Placement::of(*ship, touching));
        }
    }
}
