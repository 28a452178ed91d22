use super::offer::Offer;
use super::sheet::Sheet;
use super::web::Web;

/// A game between two decisions. Runs of captures are skipped, since only their ends need thought.
#[derive(Clone)]
pub(super) struct Stage {
    /// How many boxes the side to move is ahead, if it takes all that are on offer.
    pub(super) lead: i8,
    /// How many of those it may hand back to pass the turn. If none, it must cut a link.
    pub(super) handback: u8,
    pub(super) web: Web,
}

/// A decision at a [`Stage`]. Only `TakeAll` keeps the turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Step {
    TakeAll,
    Decline,
    /// Draws a line of the link with this index.
    Cut(u8),
}

impl Stage {
    /// `lead` is that of the side to move.
    pub(super) fn of(sheet: Sheet, lead: i8) -> Self {
        let Offer { boxes, handback, rest } = Offer::on(sheet);
        Self { lead: lead + boxes as i8, handback, web: Web::of(rest) }
    }

    pub(super) fn take(&mut self, step: Step) {
        (self.lead, self.handback) = match step {
            Step::TakeAll => (self.lead, 0),
            Step::Decline => (2 * self.handback as i8 - self.lead, 0),
            Step::Cut(index) => {
                let handback = self.web.links()[usize::from(index)].handback();
                (self.web.cut(index.into()) as i8 - self.lead, handback)
            }
        };
    }

    pub(super) fn after(&self, step: Step) -> Self {
        let mut next = self.clone();
        next.take(step);
        next
    }

    pub(super) fn is_like(&self, other: &Self) -> bool {
        (self.lead, self.handback, self.web.hash) == (other.lead, other.handback, other.web.hash)
    }
}
