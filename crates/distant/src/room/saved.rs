//! The rooms that a device keeps. Their games are their own, and take no place from a friend's.

use quadrille_table::format::{Fields, Stored};
use serde::{Serialize, Serializer};

use super::{Admission, Heard, Room, RoomLink};
use crate::{Invitation, SeatKey};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Rooms {
    /// Oldest first.
    rooms: Vec<Kept>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Kept(Room);

/// A private link is for another person than this device already is in the room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SomeoneElse;

impl Rooms {
    pub const NAME: &str = quadrille_table::ROOMS;
    /// Of those organised here, and as many of the others.
    const MOST: usize = 10;

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &Room> {
        self.rooms.iter().map(|kept| &kept.0)
    }

    pub fn get(&self, invitation: Invitation) -> Option<&Room> {
        self.iter().find(|room| room.invitation == invitation)
    }

    pub fn get_mut(&mut self, invitation: Invitation) -> Option<&mut Room> {
        self.rooms.iter_mut().map(|kept| &mut kept.0).find(|room| room.invitation == invitation)
    }

    /// It takes the place of any other copy. If there are too many of its kind, the one that has
    /// been silent longest gives way.
    pub fn add(&mut self, room: Room) {
        self.rooms.retain(|kept| kept.0.invitation != room.invitation);
        let alike =
            Vec::from_iter(self.iter().filter(|it| it.is_organiser() == room.is_organiser()));
        if alike.len() >= Self::MOST {
            let idlest = alike.into_iter().min_by_key(|it| (it.has_news, it.stamp));
            let idlest = idlest.map(Room::invitation);
            self.rooms.retain(|kept| Some(kept.0.invitation) != idlest);
        }
        self.rooms.push(Kept(room));
    }

    /// Takes in whatever a link holds. `key` is the visitor's, if the room is new here.
    pub fn open(&mut self, link: RoomLink, key: SeatKey) -> Result<(), SomeoneElse> {
        match (self.get_mut(link.invitation()), link) {
            (_, RoomLink::Private(copy)) if !copy.key.is_sound() => return Err(SomeoneElse),
            (Some(_), RoomLink::Door(_)) => {}
            (None, RoomLink::Door(invitation)) => self.add(Room::visit(invitation, key)),
            (Some(room), RoomLink::Private(copy)) if room.key == copy.key => room.merge_copy(*copy),
            (Some(room), RoomLink::Private(_)) if room.takes_part() => return Err(SomeoneElse),
            (_, RoomLink::Private(copy)) => self.add(*copy),
        }
        Ok(())
    }

    /// Lets someone who has left come to the door again, as somebody new.
    pub fn come_back(&mut self, invitation: Invitation, key: SeatKey) {
        if let Some(room) = self.get_mut(invitation).filter(|it| it.admission() == Admission::Left)
        {
            *room = Room { register: room.register.take(), ..Room::visit(invitation, key) };
        }
    }
}

impl Room {
    /// Takes in a private link or a backup of the same person's.
    fn merge_copy(&mut self, copy: Self) {
        let before = self.contents();
        self.stance.take(copy.stance);
        self.take_register(copy.register);
        for (id, theirs) in copy.games {
            let is_wanted = copy.stamp > self.stamp || self.is_pending(id);
            match self.games.iter_mut().find(|(own, _)| *own == id) {
                Some((_, game)) if *game == theirs => {}
                Some((_, game)) => game.merge_copy(theirs),
                None if is_wanted => self.games.push((id, theirs)),
                None => {}
            }
        }
        self.catch_up(&Heard::default());
        self.has_news |= self.contents() != before;
        self.stamp = self.stamp.max(copy.stamp);
    }
}

impl Serialize for Kept {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&RoomLink::Private(Box::new(self.0.clone())).to_code())
    }
}

impl Stored for Rooms {
    fn read(fields: Fields) -> Option<Self> {
        let kept = |item: Fields| {
            item.parsed(|code| match RoomLink::from_code(code).ok()? {
                RoomLink::Private(room) => Some(Kept(*room)),
                RoomLink::Door(_) => None,
            })
        };
        Some(Self { rooms: fields.items("rooms", kept) })
    }

    /// No room is dropped to make a place.
    fn merge(&mut self, other: Self) {
        for Kept(copy) in other.rooms.into_iter().filter(|kept| kept.0.key.is_sound()) {
            match self.get_mut(copy.invitation) {
                None => self.rooms.push(Kept(copy)),
                Some(room) if *room == copy => {}
                Some(room) if room.key == copy.key => room.merge_copy(copy),
                Some(room) if copy.takes_part() && !room.takes_part() => *room = copy,
                Some(_) => {}
            }
        }
    }

    /// The two are different people in one room.
    fn conflicts_with(&self, other: &Self) -> bool {
        self.iter().filter(|room| room.takes_part()).any(|room| {
            other.get(room.invitation).is_some_and(|copy| copy.key != room.key && copy.takes_part())
        })
    }
}
