//! Arranging a fleet: a ship is taken in hand, perhaps turned, and put down.

use leptos::prelude::*;
use quadrille_engine::Cell;
use quadrille_engine::battleship::{Draft, Fleet, Heading, Misplaced, Ship, ShipKind};

use super::{Flash, Suite};
use crate::browser::sound::Sound;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Hand {
    pub(crate) kind: ShipKind,
    pub(crate) heading: Heading,
    /// The cell by which it was picked up. `None` if it came from the fleet list.
    pub(crate) lifted_at: Option<Cell>,
    /// How far from its origin it is held while it is dragged.
    grip: u8,
}

/// The store for placing ships. The draft itself belongs to whoever made it.
#[derive(Clone, Copy)]
pub struct Placing {
    suite: &'static Suite,
    pub(crate) draft: Signal<Draft>,
    pub(crate) touching: Signal<bool>,
    on_change: Callback<Draft>,
    pub(crate) hand: RwSignal<Option<Hand>>,
    /// The cell under the pointer or the keyboard's focus.
    pub(crate) pointed: RwSignal<Option<Cell>>,
    pub(crate) refused: Flash,
}

fn lie(heading: Heading) -> &'static str {
    match heading {
        Heading::Across => "across",
        Heading::Down => "down",
    }
}

impl Hand {
    fn ship_at(self, cell: Cell) -> Option<Ship> {
        let (right, down) = self.heading.step();
        let origin = Cell::new(
            cell.column().checked_sub(right * self.grip)?,
            cell.row().checked_sub(down * self.grip)?,
        );
        Some(Ship { kind: self.kind, origin, heading: self.heading })
    }
}

impl Placing {
    /// A [`Suite`] must have been provided.
    pub fn new(draft: Signal<Draft>, touching: Signal<bool>, on_change: Callback<Draft>) -> Self {
        let (hand, pointed) = (RwSignal::new(None), RwSignal::new(None));
        Self {
            suite: Suite::current(),
            draft,
            touching,
            on_change,
            hand,
            pointed,
            refused: Flash::new(),
        }
    }

    /// Takes a ship from the fleet list.
    pub(crate) fn take(&self, kind: ShipKind) {
        self.hand.set(Some(Hand { kind, heading: Heading::Across, lifted_at: None, grip: 0 }));
        self.suite.voice.inform(format!("{kind} in hand, lying across. Choose its left end."));
    }

    pub(crate) fn holds_from_list(&self, kind: ShipKind) -> bool {
        self.hand.get_untracked().is_some_and(|hand| hand.kind == kind && hand.lifted_at.is_none())
    }

    /// Picks up the ship that covers a cell. A drag holds it by that cell, a click by its origin.
    pub(crate) fn lift(&self, cell: Cell, is_drag: bool) {
        let Some(ship) = self.draft.get_untracked().ship_at(cell) else {
            return self.refuse(cell, "Choose a ship from the list first, then a cell.".into());
        };
        let grip = ship.cells().position(|own| own == cell).filter(|_| is_drag).unwrap_or(0) as u8;
        self.hand.set(Some(Hand {
            kind: ship.kind,
            heading: ship.heading,
            lifted_at: Some(cell),
            grip,
        }));
        self.suite
            .voice
            .inform(format!("{} picked up. Choose a new place, or rotate it.", ship.kind));
    }

    /// A click on the grid: puts down the ship in hand, or picks one up.
    pub fn choose(&self, cell: Cell) {
        match self.hand.get_untracked() {
            None => self.lift(cell, false),
            Some(hand) if hand.lifted_at == Some(cell) => self.let_go(),
            Some(hand) => match self.outcome(hand, cell) {
                Ok(draft) => {
                    self.hand.set(None);
                    self.commit(draft, hand.kind);
                }
                Err(misplaced) => {
                    // Only a ship that has nowhere to go back to stays in hand.
                    if self.draft.get_untracked().ship(hand.kind).is_some() {
                        self.hand.set(None);
                    }
                    let advice = match misplaced {
                        Misplaced::AlreadyPlaced(_) => " To move it, pick it up from the grid.",
                        _ => "",
                    };
                    self.refuse(cell, format!("{misplaced}{advice}"));
                }
            },
        }
    }

    fn outcome(&self, hand: Hand, cell: Cell) -> Result<Draft, Misplaced> {
        let (mut draft, touching) = (self.draft.get_untracked(), self.touching.get_untracked());
        let ship = hand.ship_at(cell).ok_or(Misplaced::OffGrid(hand.kind))?;
        let put = if hand.lifted_at.is_some() { Draft::relocate } else { Draft::place };
        put(&mut draft, ship, touching).map(|()| draft)
    }

    /// Where the ship in hand would lie, and whether it may.
    pub(crate) fn preview(&self) -> Option<(Ship, bool)> {
        let (hand, cell) = (self.hand.get()?, self.pointed.get()?);
        Some((hand.ship_at(cell)?, self.outcome(hand, cell).is_ok()))
            .filter(|_| hand.lifted_at != Some(cell))
    }

    pub(crate) fn let_go(&self) {
        let hand = self.hand.write().take();
        if let Some(hand) = hand {
            self.suite.voice.inform(format!("{} put back.", hand.kind));
        }
    }

    /// Turns the ship in hand, or else the one being pointed at. A placed ship turns on its origin.
    pub(crate) fn rotate(&self) {
        let mut draft = self.draft.get_untracked();
        let held = self.hand.get_untracked();
        let placed = match held {
            Some(hand) => hand.lifted_at.and(draft.ship(hand.kind)),
            None => self.pointed.get_untracked().and_then(|cell| draft.ship_at(cell)),
        };
        let turned = held.map(|hand| Hand { heading: hand.heading.turned(), ..hand });
        match (placed, turned) {
            (Some(ship), _) => match draft.relocate(
                Ship { heading: ship.heading.turned(), ..ship },
                self.touching.get_untracked(),
            ) {
                Ok(()) => {
                    self.hand.set(turned);
                    self.commit(draft, ship.kind);
                }
                Err(misplaced) => {
                    self.hand.set(None);
                    self.refuse(ship.origin, misplaced.to_string());
                }
            },
            (None, Some(hand)) => {
                self.hand.set(turned);
                let end = if hand.heading == Heading::Down { "top" } else { "left" };
                self.suite.voice.inform(format!(
                    "{} in hand, lying {}. Choose its {end} end.",
                    hand.kind,
                    lie(hand.heading)
                ));
            }
            (None, None) => self.suite.voice.refuse("Choose a ship to rotate first."),
        }
    }

    pub(crate) fn randomise(&self) {
        let touching = self.touching.get_untracked();
        let mut fleets =
            std::iter::repeat_with(|| Draft::from(Fleet::random(self.suite.roll(), touching)));
        let fresh = fleets.find(|fleet| *fleet != self.draft.get_untracked()).unwrap_or_default();
        self.replace(fresh, "Fleet placed at random.");
    }

    pub(crate) fn replace(&self, draft: Draft, news: &str) {
        self.hand.set(None);
        self.on_change.run(draft);
        self.suite.voice.tell_move(news.to_owned(), Sound::Move);
    }

    fn commit(&self, draft: Draft, moved: ShipKind) {
        self.on_change.run(draft);
        if let Some(ship) = draft.ship(moved) {
            let news = format!("{moved} placed at {}, lying {}.", ship.origin, lie(ship.heading));
            self.suite.voice.tell_move(news, Sound::Move);
        }
    }

    fn refuse(&self, cell: Cell, reason: String) {
        self.refused.show(cell);
        self.suite.voice.refuse(reason);
    }

    /// What stands between this draft and a fleet, as an instruction.
    pub(crate) fn still_to_do(&self) -> Option<String> {
        let draft = self.draft.get();
        Some(match draft.finish(self.touching.get()).err()? {
            Misplaced::Touches(ship, other) => format!("Move the {ship}: it touches the {other}."),
            _ => match ShipKind::ALL.len() - draft.ships().count() {
                5 => "Choose a ship, then a cell.".to_owned(),
                left => format!("{} to go.", quadrille_table::counted(left, "ship")),
            },
        })
    }
}
