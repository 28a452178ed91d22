use quadrille_engine::{BySeat, Seat};
use quadrille_table::{Controller, Entry, Profile};

use crate::words::{Subject, controller_name, seat_name, t};

/// What the two players of a game are called, everywhere in the page.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Names {
    players: BySeat<Controller>,
    /// Empty for a computer, and for a person who has typed none.
    typed: BySeat<String>,
    /// The reader's seat, if they are the only person in the game.
    pub you: Option<Seat>,
}

impl Names {
    pub fn new(players: BySeat<Controller>, typed: &BySeat<String>, you: Option<Seat>) -> Self {
        let typed = BySeat::from_fn(|seat| match players[seat] {
            Controller::Person | Controller::Remote => typed[seat].clone(),
            Controller::Computer(_) => String::new(),
        });
        Self { players, typed, you }
    }

    /// For a game that may be anyone's.
    pub fn of_strangers(players: BySeat<Controller>) -> Self {
        Self { players, ..Self::default() }
    }

    /// For a game that was played at this device. `profile` has the names that its people go by.
    pub fn here(players: BySeat<Controller>, you: Option<Seat>, profile: &Profile) -> Self {
        let shared = if you.is_some() { &BySeat::default() } else { profile.names() };
        Self::new(players, shared, you).read_by(profile)
    }

    /// For a game in the results, as its players were called then.
    pub fn of_entry(Entry { game, names, .. }: &Entry) -> Self {
        Self::new(game.players, names, game.only_person())
    }

    /// For a game between two devices, whose players may have typed their names.
    pub fn apart(typed: BySeat<String>, you: Option<Seat>) -> Self {
        Self { players: BySeat([Controller::Remote; 2]), typed, you }
    }

    /// Someone who plays alone has the profile's first name, in either seat.
    #[must_use]
    pub fn read_by(mut self, profile: &Profile) -> Self {
        if let Some(you) = self.you {
            profile.name(Seat::First).clone_into(&mut self.typed[you]);
        }
        self
    }

    pub fn typed(&self) -> &BySeat<String> {
        &self.typed
    }

    /// A name that stands alone, such as "You", "Ada" or "Easy".
    pub fn label(&self, seat: Seat) -> String {
        if self.is_called_you(seat) { t!("you") } else { self.name(seat, controller_name) }
    }

    /// A name to put in a sentence. It is never "You": see [`Self::subject`].
    pub fn of(&self, seat: Seat) -> String {
        self.name(seat, |computer| match computer.has_strength() {
            true => t!("computer-name", id = computer.id()),
            false => controller_name(computer),
        })
    }

    /// For a sentence that may be about the reader.
    pub fn subject(&self, seat: Seat) -> Subject {
        if self.is_called_you(seat) { Subject::You } else { Subject::Named(self.of(seat)) }
    }

    pub fn is_computer(&self, seat: Seat) -> bool {
        self.players[seat].level().is_some()
    }

    fn is_called_you(&self, seat: Seat) -> bool {
        self.you == Some(seat) && self.typed[seat].is_empty()
    }

    fn name(&self, seat: Seat, computers_name: fn(Controller) -> String) -> String {
        match self.players[seat] {
            _ if !self.typed[seat].is_empty() => self.typed[seat].clone(),
            Controller::Remote if self.you == Some(seat.other()) => {
                controller_name(Controller::Remote)
            }
            Controller::Person | Controller::Remote => seat_name(seat),
            twin @ Controller::Computer(_) if twin == self.players[seat.other()] => {
                t!("player-twin", name = computers_name(twin), number = seat as usize + 1)
            }
            computer @ Controller::Computer(_) => computers_name(computer),
        }
    }
}

/// What to call the person in a seat where "You" would not say who is meant.
pub fn persons_name(typed: &BySeat<String>, seat: Seat) -> String {
    if typed[seat].is_empty() { seat_name(seat) } else { typed[seat].clone() }
}
