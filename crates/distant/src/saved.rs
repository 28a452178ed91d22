//! The distant games that a device keeps.

use quadrille_table::format::{Fields, Stored};
use serde::{Serialize, Serializer};

use crate::{Correspondence, Invitation, Link, Rejection, SeatKey};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct DistantGames {
    /// Oldest first.
    games: Vec<Kept>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Kept(Correspondence);

/// Every place in the list is taken by a game in progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoRoom;

/// Why a link was not taken in, or not all of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unopened {
    NoRoom,
    Rejected(Rejection),
    /// It is a private link, and this device holds the game's other seat.
    OtherSeatHere,
}

impl DistantGames {
    pub const NAME: &str = quadrille_table::DISTANT_GAMES;
    pub const MOST: usize = 50;

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &Correspondence> {
        self.games.iter().map(|kept| &kept.0)
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Correspondence> {
        self.games.iter_mut().map(|kept| &mut kept.0)
    }

    pub fn get(&self, invitation: Invitation) -> Option<&Correspondence> {
        self.iter().find(|game| game.invitation == invitation)
    }

    pub fn get_mut(&mut self, invitation: Invitation) -> Option<&mut Correspondence> {
        self.iter_mut().find(|game| game.invitation == invitation)
    }

    /// The oldest game that is over, or only watched, makes room.
    pub fn add(&mut self, game: Correspondence) -> Result<(), NoRoom> {
        if self.games.len() >= Self::MOST {
            let is_done =
                |game: &Correspondence| game.seat().is_none() || !game.series().is_under_way();
            let oldest = self.iter().position(is_done).ok_or(NoRoom)?;
            self.games.remove(oldest);
        }
        self.games.push(Kept(game));
        Ok(())
    }

    /// Takes in whatever a link holds. `key` is for the seat, if the game is new here.
    pub fn open(&mut self, link: Link, key: SeatKey) -> Result<(), Unopened> {
        let invitation = link.invitation();
        if self.get(invitation).is_none() {
            self.add(Correspondence::accept(invitation, key)).or(Err(Unopened::NoRoom))?;
        }
        let game = self.get_mut(invitation).expect("it has just been added");
        match link {
            Link::Invitation(_) => {}
            Link::Letter(_, letter) => {
                let before = game.heard_stamps;
                game.receive(&letter).map_err(Unopened::Rejected)?;
                game.is_by_hand |= game.heard_stamps != before;
            }
            Link::Seat(copy) if !copy.key.is_sound() => {
                return Err(Unopened::Rejected(Rejection::Forged));
            }
            Link::Seat(copy) if copy.key == game.key => game.merge_copy(*copy),
            Link::Seat(copy) => {
                // A claim that the inviter has not answered gives way to the seat itself.
                let is_mere_claim = game.seat() == copy.seat() || game.is_newcomer();
                if game.seat().is_some() && !is_mere_claim {
                    return Err(Unopened::OtherSeatHere);
                }
                *game = *copy;
            }
        }
        Ok(())
    }
}

impl Serialize for Kept {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&Link::Seat(Box::new(self.0.clone())).to_code())
    }
}

impl Stored for DistantGames {
    fn read(fields: Fields) -> Option<Self> {
        let kept = |item: Fields| {
            item.parsed(|code| match Link::from_code(code).ok()? {
                Link::Seat(game) => Some(Kept(*game)),
                Link::Invitation(_) | Link::Letter(..) => None,
            })
        };
        Some(Self { games: fields.items("games", kept) })
    }

    /// No game is dropped to make room.
    fn merge(&mut self, other: Self) {
        for Kept(copy) in other.games.into_iter().filter(|kept| kept.0.key.is_sound()) {
            match self.get_mut(copy.invitation) {
                None => self.games.push(Kept(copy)),
                Some(game) if *game == copy => {}
                Some(game) if game.key == copy.key => game.merge_copy(copy),
                Some(game) if copy.hold_on_seat() > game.hold_on_seat() => *game = copy,
                Some(_) => {}
            }
        }
    }

    /// The two sit on opposite sides of one game, or have rival claims to a seat.
    fn conflicts_with(&self, other: &Self) -> bool {
        other.iter().any(|copy| {
            self.get(copy.invitation).is_some_and(|game| {
                let is_as_firm = game.hold_on_seat() == copy.hold_on_seat();
                game.key != copy.key && game.seat().is_some() && is_as_firm
            })
        })
    }
}
