use crate::keys::PublicKey;
use crate::{Correspondence, Letter, Topic};

/// What a [courier](super::Courier) carries letters for: a game, or a room.
pub trait Sender {
    fn postmark(&self) -> Postmark;

    fn letter(&self) -> Option<Letter>;
}

/// How a sender's latest letter stands, which is known without writing it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Postmark {
    pub(crate) topic: Topic,
    pub(crate) author: PublicKey,
    pub(crate) stamp: u32,
    /// An onlooker has none, and nor has anyone between a change and its stamp.
    pub(crate) has_letter: bool,
    pub(crate) is_sent: bool,
}

impl Sender for Correspondence {
    fn postmark(&self) -> Postmark {
        Postmark {
            topic: self.invitation.topic(),
            author: self.key.public,
            stamp: self.stamp,
            has_letter: self.seat().is_some() && !self.has_news,
            is_sent: self.is_sent(),
        }
    }

    fn letter(&self) -> Option<Letter> {
        Self::letter(self)
    }
}

impl Sender for &dyn Sender {
    fn postmark(&self) -> Postmark {
        (**self).postmark()
    }

    fn letter(&self) -> Option<Letter> {
        (**self).letter()
    }
}
