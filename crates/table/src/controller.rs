use quadrille_engine::protocol::Level;
use quadrille_engine::{BySeat, Seat};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Who makes a seat's moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Controller {
    /// Someone at this device.
    #[default]
    Person,
    Computer(Level),
    /// Someone at another device. No table seats one.
    Remote,
}

/// Each controller with its name in saves. Its place is its number in codes, so the list may only
/// grow at its end.
const CONTROLLERS: [(Controller, &str); 11] = [
    (Controller::Person, "human"),
    (Controller::HOPELESS, "hopeless"),
    (Controller::Computer(Level::Easy), "easy"),
    (Controller::Computer(Level::Medium), "medium"),
    (Controller::CLEVER, "clever"),
    (Controller::Computer(Level::Beginner), "beginner"),
    (Controller::Computer(Level::Hard), "hard"),
    (Controller::Computer(Level::Expert), "expert"),
    (Controller::Remote, "remote"),
    (Controller::Computer(Level::Master), "master"),
    (Controller::Computer(Level::Grandmaster), "grandmaster"),
];

impl Controller {
    /// The computer that moves at random.
    pub const HOPELESS: Self = Self::Computer(Level::Hopeless);
    /// The computer at full strength.
    pub const CLEVER: Self = Self::Computer(Level::Clever);

    pub fn all() -> impl Iterator<Item = Self> {
        CONTROLLERS.into_iter().map(|(controller, _)| controller)
    }

    pub fn level(self) -> Option<Level> {
        match self {
            Self::Person | Self::Remote => None,
            Self::Computer(level) => Some(level),
        }
    }

    pub fn is_person(self) -> bool {
        self == Self::Person
    }

    /// Whether it is Clever, at any strength.
    pub fn has_strength(self) -> bool {
        self.level().is_some() && self != Self::HOPELESS
    }

    /// What identifies it in saves and in the catalogue.
    pub fn id(self) -> &'static str {
        CONTROLLERS[self.number()].1
    }

    pub(crate) fn from_id(id: &str) -> Option<Self> {
        Self::all().find(|controller| controller.id() == id)
    }

    pub(crate) fn number(self) -> usize {
        Self::all().position(|listed| listed == self).expect("every level that is seated is listed")
    }

    pub(crate) fn from_number(number: usize) -> Option<Self> {
        Self::all().nth(number)
    }
}

/// The seat of the one person at this device, if there is exactly one.
pub fn only_person(players: BySeat<Controller>) -> Option<Seat> {
    Seat::BOTH
        .into_iter()
        .find(|&seat| players[seat].is_person() && !players[seat.other()].is_person())
}

impl Serialize for Controller {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id())
    }
}

impl<'de> Deserialize<'de> for Controller {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_id(&String::deserialize(deserializer)?)
            .ok_or_else(|| serde::de::Error::custom("unknown player"))
    }
}
