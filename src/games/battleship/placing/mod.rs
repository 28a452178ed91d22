//! Arranging a fleet: a ship is taken in hand, perhaps turned, and put down.

mod gestures;
mod hand;

use leptos::prelude::*;
use quadrille_engine::Cell;
use quadrille_engine::battleship::{Draft, Fleet, Heading, Misplaced, Rules, Ship, ShipKind};

use self::hand::{Hand, shifted_inward};
use super::cell_name;
use crate::browser::sound::Sound;
use crate::store::{AppStore, Feedback};
use crate::words::{explain, sentences, t};

/// What `Last fleet` does.
#[derive(Clone, Copy)]
pub struct LastFleet {
    pub exists: Signal<bool>,
    pub restore: Callback<()>,
}

/// The store for placing ships. The draft itself belongs to whoever made it.
#[derive(Clone, Copy)]
pub struct Placing {
    app: AppStore,
    pub draft: Signal<Draft>,
    pub rules: Signal<Rules>,
    on_change: Callback<Draft>,
    last_fleet: LastFleet,
    hand: RwSignal<Option<Hand>>,
    last_placed: StoredValue<Option<Ship>>,
    /// Is set as a ship is handled, and unset as the whole fleet is replaced.
    pub is_by_hand: RwSignal<bool>,
    /// The cell under the pointer or the keyboard's focus.
    pub pointed: RwSignal<Option<Cell>>,
    /// It is private, since all that is said here may tell where a ship lies.
    pub feedback: Feedback,
}

fn heading_id(heading: Heading) -> &'static str {
    match heading {
        Heading::Across => "across",
        Heading::Down => "down",
    }
}

impl Placing {
    /// An [`AppStore`] must have been provided.
    pub fn new(
        draft: Signal<Draft>,
        rules: Signal<Rules>,
        on_change: Callback<Draft>,
        last_fleet: LastFleet,
    ) -> Self {
        let app = AppStore::from_context();
        Self {
            app,
            draft,
            rules,
            on_change,
            last_fleet,
            hand: RwSignal::new(None),
            last_placed: StoredValue::new(None),
            is_by_hand: RwSignal::new(false),
            pointed: RwSignal::new(None),
            feedback: Feedback::new(app.announcer.privately()),
        }
    }

    pub fn held(self) -> Option<ShipKind> {
        self.hand.get().map(|hand| hand.kind)
    }

    /// The ship in hand, if it came from the grid.
    pub fn lifted(self) -> Option<Ship> {
        self.hand.get()?.lifted
    }

    /// Where the ship in hand would move to, and whether it may.
    pub fn preview(self) -> Option<(Ship, bool)> {
        let (hand, cell, draft) = (self.hand.get()?, self.pointed.get()?, self.draft.get());
        let outcome = hand.put_down(draft, cell, self.rules.get());
        (outcome != Ok(draft)).then_some((hand.ship_at(cell)?, outcome.is_ok()))
    }

    pub fn is_complete(self) -> bool {
        self.draft.get().finish_under(self.rules.get()).is_ok()
    }

    /// What stands between this draft and a fleet, as an instruction.
    pub fn still_to_do(self) -> Option<String> {
        let draft = self.draft.get();
        let fault = draft.finish_under(self.rules.get()).err()?;
        let placed = draft.ships().count();
        Some(if let Misplaced::Touches(ship, other) = fault {
            t!("placing-move-apart", ship = ship.id(), other = other.id())
        } else if placed == 0 {
            t!("placing-begin")
        } else {
            t!("placing-left", ships = self.rules.get().ships.total().saturating_sub(placed))
        })
    }

    /// Takes a ship from the fleet list.
    pub fn take(self, kind: ShipKind) {
        self.hold(Hand::from_list(kind));
    }

    /// A click on the grid: puts down the ship in hand, or picks one up.
    pub fn choose(self, cell: Cell) {
        let there = self.draft.get_untracked().ship_at(cell);
        match (self.hand.get_untracked(), there) {
            (None, None) => self.feedback.refuse(cell, t!("placing-choose-ship")),
            (None, Some(ship)) => self.hold(Hand::lifting(ship)),
            // A ship that has been turned where it lay is done with, though it is still in hand.
            (Some(hand), Some(ship))
                if hand.is_turned && hand.lifted.is_some_and(|lifted| lifted != ship) =>
            {
                self.hold(Hand::lifting(ship));
            }
            (Some(hand), _) => self.put_down(hand, cell),
        }
    }

    pub fn let_go(self) {
        if let Some(hand) = self.hand.get_untracked() {
            self.hand.set(None);
            self.feedback.announcer.inform(t!("ship-put-back", ship = hand.kind.id()));
        }
    }

    /// Turns the ship in hand, or else the one being pointed at, or else the one placed last.
    pub fn rotate(self) {
        let (draft, held) = (self.draft.get_untracked(), self.hand.get_untracked());
        let on_grid = match held {
            Some(hand) if hand.is_dragged || hand.lifted.is_none() => {
                return self.hold(hand.turned());
            }
            Some(hand) => hand.lifted,
            None => {
                let pointed = self.pointed.get_untracked().and_then(|cell| draft.ship_at(cell));
                pointed.or(self.last_placed.get_value())
            }
        };
        // Another tab may have moved it since.
        match on_grid.filter(|&ship| draft.ship_at(ship.origin) == Some(ship)) {
            Some(ship) => self.turn_on_grid(ship),
            None => self.feedback.announcer.refuse(t!("placing-nothing-to-rotate")),
        }
    }

    pub fn randomise(self) {
        let draw = || Fleet::random_under(self.app.fresh_id(), self.rules.get_untracked());
        let mut fleets = std::iter::from_fn(draw).map(Draft::from);
        let fresh = fleets.find(|fleet| *fleet != self.draft.get_untracked()).unwrap_or_default();
        self.on_change.run(fresh);
        self.tell_new_fleet(t!("fleet-randomised"));
    }

    pub fn clear(self) {
        self.on_change.run(Draft::default());
        self.tell_new_fleet(t!("fleet-cleared"));
    }

    pub fn has_last_fleet(self) -> bool {
        self.last_fleet.exists.get()
    }

    pub fn restore_last_fleet(self) {
        self.last_fleet.restore.run(());
        self.tell_new_fleet(t!("fleet-restored"));
    }

    /// Forgets the hand and all that could show where it has been.
    pub fn start_over(self) {
        self.hand.set(None);
        self.is_by_hand.set(false);
        self.pointed.set(None);
        self.last_placed.set_value(None);
        self.feedback.stop_flashing();
    }

    fn hold(self, hand: Hand) {
        self.hand.set(Some(hand));
        self.is_by_hand.set(true);
        let (ship, heading) = (hand.kind.id(), heading_id(hand.heading));
        self.feedback.announcer.inform(if hand.kind.size() == 1 {
            t!("boat-in-hand", ship = ship)
        } else if hand.lifted.is_some() && !hand.is_turned {
            t!("ship-picked-up", ship = ship)
        } else {
            t!("ship-in-hand", ship = ship, heading = heading)
        });
    }

    fn put_down(self, hand: Hand, cell: Cell) {
        let (before, rules) = (self.draft.get_untracked(), self.rules.get_untracked());
        match hand.put_down(before, cell, rules) {
            Ok(draft) if draft == before => self.let_go(),
            Ok(draft) => {
                self.hand.set(None);
                self.commit(draft, hand.ship_at(cell).and_then(|ship| draft.ship_at(ship.origin)));
            }
            Err(fault) => {
                // Only a ship that has nowhere to go back to stays in hand.
                let is_kept =
                    hand.lifted.is_none() && before.count(hand.kind) < rules.ships.count(hand.kind);
                self.hand.set(is_kept.then_some(Hand { is_dragged: false, ..hand }));
                let advice = matches!(fault, Misplaced::AlreadyPlaced(_) | Misplaced::Surplus(_))
                    .then(|| t!("placing-pick-it-up"));
                self.feedback
                    .refuse(cell, sentences([explain(&fault.why())].into_iter().chain(advice)));
            }
        }
    }

    fn turn_on_grid(self, ship: Ship) {
        let mut draft = self.draft.get_untracked().without(ship);
        let turned = shifted_inward(Ship { heading: ship.heading.turned(), ..ship });
        match draft.place_under(turned, self.rules.get_untracked()) {
            Ok(()) => {
                let lifted = draft.ship_at(turned.origin);
                self.hand.update(|hand| *hand = hand.map(|hand| Hand { lifted, ..hand.turned() }));
                self.commit(draft, lifted);
            }
            Err(fault) => {
                self.hand.set(None);
                self.feedback.refuse(ship.origin, explain(&fault.why()));
            }
        }
    }

    fn commit(self, draft: Draft, moved: Option<Ship>) {
        self.on_change.run(draft);
        self.is_by_hand.set(true);
        self.last_placed.set_value(moved);
        if let Some(Ship { kind, origin, heading }) = moved {
            let (ship, cell) = (kind.id(), cell_name(origin));
            let news = if kind.size() == 1 {
                t!("boat-placed-at", ship = ship, cell = cell)
            } else {
                t!("ship-placed-at", ship = ship, cell = cell, heading = heading_id(heading))
            };
            self.feedback.tell((news, Sound::Move));
        }
    }

    fn tell_new_fleet(self, news: String) {
        self.hand.set(None);
        self.is_by_hand.set(false);
        self.last_placed.set_value(None);
        self.feedback.tell((news, Sound::Move));
    }
}
