use super::{Heading, Lineup, Rules, Ship, ShipKind, drawing};
use crate::Cell;
use crate::chance::Chance;
use crate::protocol::{Why, why};

/// Why ships cannot lie as asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.why())]
#[non_exhaustive]
pub enum Misplaced {
    /// Part of the ship would be off the grid.
    OffGrid(ShipKind),
    /// The first ship would share a cell with the second.
    Overlaps(ShipKind, ShipKind),
    /// The first ship would touch the second, which the rules forbid.
    Touches(ShipKind, ShipKind),
    /// The ship is on the grid already.
    AlreadyPlaced(ShipKind),
    /// The ship has not been placed.
    Missing(ShipKind),
    /// The cells given for the ship are not a straight run of its size.
    Misshapen(ShipKind),
    /// The fleet has no more ships of that kind.
    Surplus(ShipKind),
}

impl Misplaced {
    /// What its message says, in no language.
    pub fn why(&self) -> Why {
        match *self {
            Self::OffGrid(ship) => why!("ship-off-grid", ship),
            Self::Overlaps(ship, other) => {
                why!("ship-overlaps", ship, other)
            }
            Self::Touches(ship, other) => {
                why!("ship-touches", ship, other)
            }
            Self::AlreadyPlaced(ship) => why!("ship-already-placed", ship),
            Self::Surplus(ship) => why!("ship-surplus", ship),
            Self::Missing(ship) => why!("ship-missing", ship),
            Self::Misshapen(ship) => {
                why!("ship-misshapen", ship, size = u32::from(ship.size()))
            }
        }
    }
}

/// A fleet being placed: up to twelve ships, all on the grid, none overlapping.
///
/// In JSON it maps each ship's name to its cells. The second of a kind is `cruiser-2`, and so on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Draft([Option<Ship>; Lineup::MOST_SHIPS]);

/// All the ships of a lineup, lying as a touching rule allows. Only validation makes one.
///
/// ```
/// use quadrille_engine::battleship::{Draft, Fleet, Misplaced, Rules, ShipKind};
///
/// assert_eq!(Draft::default().finish(true), Err(Misplaced::Missing(ShipKind::Carrier)));
/// assert_eq!(Fleet::random(7, false).ships().len(), 5);
/// assert_eq!(Fleet::random_under(7, Rules::RUSSIAN).unwrap().ships().len(), 10);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fleet {
    /// Any room that is left over holds copies of the first.
    ships: [Ship; Lineup::MOST_SHIPS],
    lineup: Lineup,
    touching: bool,
}

const fn five_ships(touching: bool) -> Rules {
    Rules { touching, ..Rules::STANDARD }
}

impl Draft {
    /// The ships placed so far, longest first, and those of a kind in reading order.
    pub fn ships(&self) -> impl Iterator<Item = Ship> + use<> {
        self.0.into_iter().map_while(|ship| ship)
    }

    /// Where the first ship of a kind lies, if one is placed.
    pub fn ship(&self, kind: ShipKind) -> Option<Ship> {
        self.ships().find(|ship| ship.kind == kind)
    }

    /// The ship that covers a cell.
    pub fn ship_at(&self, cell: Cell) -> Option<Ship> {
        self.ships().find(|ship| ship.covers(cell))
    }

    /// How many ships of a kind are placed.
    pub fn count(&self, kind: ShipKind) -> usize {
        self.ships().filter(|ship| ship.kind == kind).count()
    }

    /// Whether a lineup has all of these ships.
    pub fn is_part_of(&self, lineup: Lineup) -> bool {
        self.surplus(lineup).is_none()
    }

    /// As many of these ships as a lineup has of their sizes, each as the kind that it has there.
    #[must_use]
    pub fn trimmed_to(self, lineup: Lineup) -> Self {
        if self.is_part_of(lineup) {
            return self;
        }
        let mut trimmed = Self::default();
        for ship in self.ships() {
            let is_wanted = |kind: &ShipKind| {
                kind.size() == ship.kind.size() && trimmed.count(*kind) < lineup.count(*kind)
            };
            if let Some(kind) = ShipKind::EVERY.into_iter().find(is_wanted) {
                trimmed.add(Ship { kind, ..ship }, true).expect("it lay there before");
            }
        }
        trimmed
    }

    fn surplus(&self, lineup: Lineup) -> Option<ShipKind> {
        ShipKind::EVERY.into_iter().find(|&kind| self.count(kind) > lineup.count(kind))
    }

    /// Adds a ship that the rules have and that is not placed yet. A refusal changes nothing.
    pub fn place_under(&mut self, ship: Ship, rules: Rules) -> Result<(), Misplaced> {
        match rules.ships.count(ship.kind) {
            wanted if self.count(ship.kind) < wanted => self.add(ship, rules.touching),
            1 => Err(Misplaced::AlreadyPlaced(ship.kind)),
            _ => Err(Misplaced::Surplus(ship.kind)),
        }
    }

    /// The same, for the standard fleet.
    pub fn place(&mut self, ship: Ship, touching: bool) -> Result<(), Misplaced> {
        self.place_under(ship, five_ships(touching))
    }

    /// Adds a ship, however many of its kind there are. A refusal changes nothing.
    pub fn add(&mut self, mut ship: Ship, touching: bool) -> Result<(), Misplaced> {
        if !ship.is_on_grid() {
            return Err(Misplaced::OffGrid(ship.kind));
        }
        if let Some(other) = self.ships().find(|other| ship.cells().any(|it| other.covers(it))) {
            return Err(Misplaced::Overlaps(ship.kind, other.kind));
        }
        if !touching
            && let Some(other) = self.ships().find(|other| ship.cells().any(|it| other.borders(it)))
        {
            return Err(Misplaced::Touches(ship.kind, other.kind));
        }
        if self.ships().count() == Lineup::MOST_SHIPS {
            return Err(Misplaced::Surplus(ship.kind));
        }
        // Drafts that look alike must be equal, however they came about.
        if ship.kind.size() == 1 {
            ship.heading = Heading::Across;
        }
        let place = self.ships().take_while(|&other| other < ship).count();
        self.0[place..].rotate_right(1);
        self.0[place] = Some(ship);
        Ok(())
    }

    /// The same draft without one of its ships.
    #[must_use]
    pub fn without(self, ship: Ship) -> Self {
        let mut others = self.ships().filter(|&other| other != ship);
        Self(std::array::from_fn(|_| others.next()))
    }

    /// Puts the first ship of a kind at a new place, wherever it was. A refusal changes nothing.
    pub fn relocate(&mut self, ship: Ship, touching: bool) -> Result<(), Misplaced> {
        let mut moved = self.ship(ship.kind).map_or(*self, |before| self.without(before));
        moved.add(ship, touching).map(|()| *self = moved)
    }

    /// The fleet, if just the ships that the rules have are placed, and as the rules allow.
    pub fn finish_under(&self, rules: Rules) -> Result<Fleet, Misplaced> {
        let (Rules { ships: lineup, touching, .. }, mut checked) = (rules, Self::default());
        for kind in lineup.kinds() {
            let next = self.ships().filter(|ship| ship.kind == kind).nth(checked.count(kind));
            checked.add(next.ok_or(Misplaced::Missing(kind))?, touching)?;
        }
        if let Some(kind) = self.surplus(lineup) {
            return Err(Misplaced::Surplus(kind));
        }
        let first = self.0[0].expect("a lineup has a ship");
        Ok(Fleet { ships: self.0.map(|ship| ship.unwrap_or(first)), lineup, touching })
    }

    /// The same, for the standard fleet.
    pub fn finish(&self, touching: bool) -> Result<Fleet, Misplaced> {
        self.finish_under(five_ships(touching))
    }
}

impl Fleet {
    /// A standard fleet, drawn uniformly from all that the touching rule allows.
    ///
    /// A seed gives the same fleet on every platform and in every version.
    pub fn random(seed: u64, touching: bool) -> Self {
        Self::random_under(seed, five_ships(touching)).expect("five ships fit")
    }

    /// A fleet drawn from all that the rules allow: uniformly, or as nearly as is quick where the
    /// ships are crowded. `None` if they [do not fit](Rules::checked).
    pub fn random_under(seed: u64, rules: Rules) -> Option<Self> {
        drawing::draw(rules, &mut Chance::new(seed)).map(|ships| Self::of(ships, rules))
    }

    /// The ships must obey the rules.
    pub(super) fn of(ships: Vec<Ship>, rules: Rules) -> Self {
        let mut draft = Draft::default();
        let placed = ships.into_iter().try_for_each(|ship| draft.add(ship, true));
        placed.and_then(|()| draft.finish_under(rules)).expect("the ships obey the rules")
    }

    /// The ships, longest first, and those of a kind in reading order.
    pub fn ships(&self) -> &[Ship] {
        &self.ships[..self.lineup.total()]
    }

    /// The ship that covers a cell.
    pub fn ship_at(&self, cell: Cell) -> Option<Ship> {
        self.ships().iter().copied().find(|ship| ship.covers(cell))
    }

    /// Whether it was placed under rules that let ships touch.
    pub fn touching(&self) -> bool {
        self.touching
    }

    /// The rules of a hunt for it.
    pub fn rules(&self) -> Rules {
        Rules { ships: self.lineup, ..five_ships(self.touching) }
    }
}

impl From<Fleet> for Draft {
    fn from(fleet: Fleet) -> Self {
        Self(std::array::from_fn(|place| fleet.ships().get(place).copied()))
    }
}
