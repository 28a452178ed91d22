//! The distant games that a device keeps.

use quadrille_engine::Seat;
use quadrille_table::format::{Fields, Stored};
use quadrille_table::tidy_name;
use serde::{Serialize, Serializer};

use crate::{Correspondence, Invitation, Link, Rejection, SeatKey};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct DistantGames {
    /// Oldest first.
    games: Vec<Kept>,
    /// The player has been asked for a name, whether or not they gave one.
    pub was_asked_name: bool,
    /// The player wants the browser to tell them of their turn.
    pub notifies: bool,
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
    /// It is a private link for a seat to which this device has as good a claim, or better.
    SeatHeld,
}

impl DistantGames {
    pub const NAME: &str = quadrille_table::DISTANT_GAMES;
    /// Of games with a seat here.
    pub const MOST: usize = 50;
    const MOST_VISITED: usize = 10;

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

    pub fn add(&mut self, game: Correspondence) -> Result<(), NoRoom> {
        if game.seat().is_some() {
            self.make_room()?;
        } else if self.iter().filter(|game| game.seat().is_none()).count() >= Self::MOST_VISITED {
            self.drop_oldest(|game| game.seat().is_none());
        }
        self.games.push(Kept(game));
        Ok(())
    }

    /// For one more seat. The oldest game that is over, and has been seen to be, gives way.
    fn make_room(&mut self) -> Result<(), NoRoom> {
        let is_done = |game: &Correspondence| {
            game.seat().is_some() && !game.series().is_under_way() && game.listed().is_none()
        };
        let is_full = self.iter().filter_map(Correspondence::seat).count() >= Self::MOST;
        if !is_full || self.drop_oldest(is_done) { Ok(()) } else { Err(NoRoom) }
    }

    fn drop_oldest(&mut self, may_go: impl Fn(&Correspondence) -> bool) -> bool {
        let oldest = self.iter().position(may_go);
        oldest.map(|index| self.games.remove(index)).is_some()
    }

    /// Takes in whatever a link holds, but takes no free seat. `key` is for that, if the game is new here.
    pub fn open(&mut self, link: Link, key: SeatKey) -> Result<(), Unopened> {
        let invitation = link.invitation();
        if self.get(invitation).is_none() {
            self.add(Correspondence::visit(invitation, key)).or(Err(Unopened::NoRoom))?;
        }
        let game = self.get_mut(invitation).expect("it has just been added");
        match link {
            Link::Named(_, name)
                if game.seat().is_none() && game.heard_stamps[Seat::First] == 0 =>
            {
                game.accounts[Seat::First].name = tidy_name(&name);
            }
            Link::Invitation(_) | Link::Named(..) => {}
            Link::Letter(_, letter) => {
                let before = game.heard_stamps;
                game.receive(&letter).map_err(Unopened::Rejected)?;
                game.is_by_hand |= game.heard_stamps != before;
            }
            Link::Seat(copy) if !copy.key.is_sound() => {
                return Err(Unopened::Rejected(Rejection::Forged));
            }
            Link::Seat(copy) if copy.key == game.key => game.merge_copy(*copy),
            Link::Seat(copy) if copy.compare_hold(game).is_le() && game.seat().is_some() => {
                let is_same = copy.seat() == game.seat();
                return Err(if is_same { Unopened::SeatHeld } else { Unopened::OtherSeatHere });
            }
            Link::Seat(copy) => {
                if game.seat().is_none() {
                    self.make_room().or(Err(Unopened::NoRoom))?;
                }
                *self.get_mut(invitation).expect("it has made no room for itself") = *copy;
            }
        }
        Ok(())
    }

    /// Claims the second seat of a game that has been opened, if that is free.
    pub fn join(&mut self, invitation: Invitation, name: &str) -> Result<(), NoRoom> {
        if self.get(invitation).is_some_and(Correspondence::may_join) {
            self.make_room()?;
            self.get_mut(invitation).expect("it has made no room for itself").join(name);
        }
        Ok(())
    }

    /// This side's copy of each game that [conflicts](Stored::conflicts_with) with the other's.
    pub fn rivals_of<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = &'a Correspondence> {
        self.iter().filter(|game| {
            other.get(game.invitation).is_some_and(|copy| {
                let is_as_firm = game.compare_hold(copy).is_eq();
                game.key != copy.key && game.seat().is_some() && is_as_firm
            })
        })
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
                Link::Invitation(_) | Link::Named(..) | Link::Letter(..) => None,
            })
        };
        Some(Self {
            games: fields.items("games", kept),
            was_asked_name: fields.added("was_asked_name").unwrap_or_default(),
            notifies: fields.added("notifies").unwrap_or_default(),
        })
    }

    /// No game is dropped to make room.
    fn merge(&mut self, other: Self) {
        self.was_asked_name |= other.was_asked_name;
        self.notifies |= other.notifies;
        for Kept(copy) in other.games.into_iter().filter(|kept| kept.0.key.is_sound()) {
            match self.get_mut(copy.invitation) {
                None => self.games.push(Kept(copy)),
                Some(game) if *game == copy => {}
                Some(game) if game.key == copy.key => game.merge_copy(copy),
                Some(game) if copy.compare_hold(game).is_gt() => *game = copy,
                Some(_) => {}
            }
        }
    }

    /// The two sit on opposite sides of one game, or have rival claims to a seat.
    fn conflicts_with(&self, other: &Self) -> bool {
        self.rivals_of(other).next().is_some()
    }
}
