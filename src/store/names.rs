use quadrille_engine::{BySeat, Seat};
use quadrille_table::{Controller, Entry, Profile};

use crate::words::{controller_name, seat_name, t};

/// What the two players of a game are called, everywhere in the page.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Names {
    names: BySeat<String>,
    /// The reader's seat, if they are the only person in the game.
    pub you: Option<Seat>,
}

impl Names {
    /// For a game that may be anyone's.
    pub fn of_strangers(players: BySeat<Controller>) -> Self {
        let names = BySeat::from_fn(|seat| {
            let name = controller_name(players[seat]);
            if players[seat].is_person() || players[seat] == Controller::Remote {
                seat_name(seat)
            } else if name == controller_name(players[seat.other()]) {
                t!("player-twin", name = name, number = seat as usize + 1)
            } else {
                name
            }
        });
        Self { names, you: None }
    }

    /// For a game that was played at this device. `profile` has the names that its people go by.
    pub fn here(players: BySeat<Controller>, you: Option<Seat>, profile: &Profile) -> Self {
        let mut names = Self::of_strangers(players).names;
        for seat in Seat::BOTH.into_iter().filter(|&seat| players[seat].is_person()) {
            names[seat] = if you == Some(seat) { t!("you") } else { persons_name(profile, seat) };
        }
        if let Some(friend) =
            you.map(Seat::other).filter(|&seat| players[seat] == Controller::Remote)
        {
            names[friend] = controller_name(Controller::Remote);
        }
        Self { names, you }
    }

    /// For a game in the results, as its players were called then.
    pub fn of_entry(Entry { game, names: typed, .. }: &Entry) -> Self {
        let mut names = Self::here(game.players, game.only_person(), &Profile::default());
        for seat in Seat::BOTH.into_iter().filter(|&seat| !typed[seat].is_empty()) {
            names.names[seat].clone_from(&typed[seat]);
        }
        names
    }

    /// For a game between two devices, whose players may have typed their names.
    pub fn apart(typed: BySeat<String>, you: Option<Seat>) -> Self {
        let names = BySeat::from_fn(|seat| match you {
            Some(you) if you == seat => t!("you"),
            _ if !typed[seat].is_empty() => typed[seat].clone(),
            Some(_) => controller_name(Controller::Remote),
            None => seat_name(seat),
        });
        Self { names, you }
    }

    pub fn of(&self, seat: Seat) -> String {
        self.names[seat].clone()
    }
}

/// What to call the person in a seat where "You" would not say who is meant.
pub fn persons_name(profile: &Profile, seat: Seat) -> String {
    let typed = profile.name(seat);
    if typed.is_empty() { seat_name(seat) } else { typed.to_owned() }
}
