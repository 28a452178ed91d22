//! A position as the searches see it: junctions, and the chains that link them.
//!
//! This is the game's "strings and coins" form with each chain drawn as one link. Where a chain
//! lies, and which of its lines is drawn to open it, then make no difference.

use super::Rules;
use super::chains::LONG;
use super::offer::{CHAIN_HANDBACK, LOOP_HANDBACK};
use super::sheet::Sheet;
use crate::Cell;
use crate::lines::mix;

const SIDE: u8 = *Rules::SIDES.end();
/// The end of a link that runs off the board. Lower numbers are junctions.
const EDGE: u8 = SIDE * SIDE;
/// Both ends of a loop.
const NOWHERE: u8 = EDGE + 1;
pub(super) const ENDS: usize = NOWHERE as usize + 1;
pub(super) const MOST_LINKS: usize = 2 * SIDE as usize * (SIDE as usize + 1);

/// A chain between two junctions, which are boxes with three or four sides undrawn. A link of no
/// boxes is a safe line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Link {
    /// The lower first.
    pub(super) ends: [u8; 2],
    pub(super) boxes: u8,
}

/// A position in which no box can be taken.
#[derive(Clone)]
pub(super) struct Web {
    links: [Link; MOST_LINKS],
    link_count: usize,
    /// How many links end at each junction.
    degrees: [u8; EDGE as usize],
    /// The boxes that are still in play.
    pub(super) boxes: u8,
    pub(super) hash: u64,
}

impl Link {
    fn new([one, other]: [u8; 2], boxes: u8) -> Self {
        Self { ends: [one.min(other), one.max(other)], boxes }
    }

    /// Whether it meets no junction, so that no other move can change it.
    pub(super) fn is_alone(self) -> bool {
        self.ends[0] >= EDGE
    }

    /// What its taker must decline to pass the turn, or 0 if that cannot be done. A chain of two
    /// is opened in the middle, which leaves no such choice.
    pub(super) fn handback(self) -> u8 {
        match self.boxes {
            _ if self.ends[0] == NOWHERE => LOOP_HANDBACK,
            LONG.. => CHAIN_HANDBACK,
            _ => 0,
        }
    }

    fn far_end(self, near: u8) -> u8 {
        self.ends[usize::from(self.ends[0] == near)]
    }

    fn hash(self) -> u64 {
        mix(u32::from_le_bytes([self.ends[0], self.ends[1], self.boxes, 0]).into())
    }
}

impl Web {
    /// The sheet must have no box on offer.
    pub(super) fn of(sheet: Sheet) -> Self {
        let number = |square: Cell| square.row() / 2 * SIDE + square.column() / 2;
        let (links, degrees) = ([Link::default(); MOST_LINKS], [0; EDGE as usize]);
        let mut web = Self { links, link_count: 0, degrees, boxes: 0, hash: 0 };
        for square in sheet.boxes() {
            let gaps = sheet.gap_count(square) as u8;
            web.degrees[usize::from(number(square))] = gaps;
            web.boxes += u8::from(gaps > 0);
        }
        for line in sheet.lines() {
            web.add(Link::new(sheet.beside(line).map(|side| side.map_or(EDGE, number)), 0));
        }
        (0..EDGE).for_each(|junction| web.splice(junction));
        web
    }

    pub(super) fn links(&self) -> &[Link] {
        &self.links[..self.link_count]
    }

    /// Draws a line of a link and clears the boxes that this gives away. Returns how many.
    pub(super) fn cut(&mut self, index: usize) -> u8 {
        let Link { mut ends, mut boxes } = self.remove(index);
        ends.into_iter().for_each(|end| self.loosen(end));
        if self.degree(ends[0]) == 1 {
            // The link left and rejoined one junction, which falls too, with its last chain.
            let stem = self.remove_at(ends[0]);
            boxes += 1 + stem.boxes;
            ends = stem.ends;
            ends.into_iter().for_each(|end| self.loosen(end));
        }
        self.boxes -= boxes;
        ends.into_iter().for_each(|end| self.splice(end));
        boxes
    }

    fn degree(&self, end: u8) -> u8 {
        self.degrees.get(usize::from(end)).copied().unwrap_or(0)
    }

    fn loosen(&mut self, end: u8) {
        if let Some(degree) = self.degrees.get_mut(usize::from(end)) {
            *degree -= 1;
        }
    }

    /// A junction with two links left is only a box in a chain.
    fn splice(&mut self, junction: u8) {
        if self.degree(junction) != 2 {
            return;
        }
        self.degrees[usize::from(junction)] = 0;
        let first = self.remove_at(junction);
        let joined = if first.ends == [junction; 2] {
            Link::new([NOWHERE; 2], first.boxes + 1)
        } else {
            let second = self.remove_at(junction);
            let ends = [first.far_end(junction), second.far_end(junction)];
            Link::new(ends, first.boxes + 1 + second.boxes)
        };
        self.add(joined);
    }

    fn add(&mut self, link: Link) {
        // Two lone short chains of one length cancel: whoever is given one can give the other.
        if link.is_alone()
            && link.boxes < LONG
            && let Some(twin) = self.links().iter().position(|&other| other == link)
        {
            self.remove(twin);
            self.boxes -= 2 * link.boxes;
        } else {
            self.links[self.link_count] = link;
            self.link_count += 1;
            self.hash = self.hash.wrapping_add(link.hash());
        }
    }

    fn remove(&mut self, index: usize) -> Link {
        let link = self.links[index];
        self.link_count -= 1;
        self.links[index] = self.links[self.link_count];
        self.hash = self.hash.wrapping_sub(link.hash());
        link
    }

    fn remove_at(&mut self, junction: u8) -> Link {
        let meets = |link: &Link| link.ends[0] == junction || link.ends[1] == junction;
        let index = self.links().iter().position(meets);
        self.remove(index.expect("a junction has as many links as its degree"))
    }
}
