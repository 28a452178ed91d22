//! Finding out whether games can use a relay: a letter is left there, and fetched on a second
//! connection, as a friend who came later would.

use quadrille_engine::{GameId, Seat};

use super::frame::{self, Frame};
use super::{Grounds, Order, PATIENCE, SETTLING};
use crate::{Invitation, Letter, SeatKey, Topic};

/// About as long as the letter of a whole game of Battleship.
const LETTER_BYTES: usize = 1_500;
const MOST_QUOTED_CHARACTERS: usize = 200;

/// Each `String` is in the relay's own words, and may be empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    /// All of it took this many milliseconds.
    Works(u64),
    Unreachable,
    /// It hung up or fell silent, perhaps after a notice.
    NoAnswer(String),
    WillNotTake(Grounds, String),
    WillNotServe(Grounds, String),
    /// It took the letter, but did not give it back.
    Withholds,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Step {
    OpeningToWrite,
    Writing,
    OpeningToRead,
    Reading,
    /// The letter was not there at once.
    Settling,
    ReadingAgain,
}

#[derive(Debug)]
pub struct Trial {
    topic: Topic,
    letter: Letter,
    began: u64,
    step: Step,
    /// When the step runs out.
    due: u64,
    notice: String,
    orders: Vec<Order>,
    finding: Option<Finding>,
}

impl Trial {
    /// `key` is to be thrown away, and `seconds` is the time since 1970.
    pub fn new(key: &SeatKey, seconds: u32, now: u64) -> Self {
        let invitation = Invitation::new(key, GameId::ALL[0].default_variant(), Seat::First);
        let letter = Letter::seal(&invitation, key, seconds, &[0; LETTER_BYTES]);
        Self {
            topic: invitation.topic(),
            letter: letter.expect("a key that has just been made can sign"),
            began: now,
            step: Step::OpeningToWrite,
            due: now + PATIENCE,
            notice: String::new(),
            orders: vec![Order::Open],
            finding: None,
        }
    }

    /// `None` until it is over.
    pub fn finding(&self) -> Option<&Finding> {
        self.finding.as_ref()
    }

    pub fn orders(&mut self, now: u64) -> Vec<Order> {
        if self.finding.is_none() && now >= self.due {
            if self.step == Step::Settling {
                self.read(Step::ReadingAgain, now);
            } else {
                self.note_closed();
            }
        }
        std::mem::take(&mut self.orders)
    }

    pub fn note_opened(&mut self, now: u64) {
        if self.step == Step::OpeningToWrite {
            self.orders.push(Order::Send(frame::publish(&self.topic, &self.letter)));
            (self.step, self.due) = (Step::Writing, now + PATIENCE);
        } else {
            self.read(Step::Reading, now);
        }
    }

    pub fn note_closed(&mut self) {
        self.conclude(if self.step == Step::OpeningToWrite {
            Finding::Unreachable
        } else {
            Finding::NoAnswer(self.notice.clone())
        });
    }

    pub fn hear(&mut self, text: &str, now: u64) {
        let Some(frame) = frame::read(text) else { return };
        match (self.step, frame) {
            (_, Frame::Notice(notice)) => self.notice = quote(&notice),
            (Step::Writing, Frame::Verdict(_, Ok(()))) => {
                self.orders.extend([Order::Close, Order::Open]);
                (self.step, self.due) = (Step::OpeningToRead, now + PATIENCE);
            }
            (Step::Writing, Frame::Verdict(_, Err(reason))) => {
                self.conclude(Finding::WillNotTake(Grounds::of(&reason), quote(&reason)));
            }
            (Step::Writing, _) => {}
            (_, Frame::Event(_, _, letter)) if letter == self.letter => {
                self.conclude(Finding::Works(now.saturating_sub(self.began)));
            }
            (_, Frame::Unsubscribed(_, reason)) => {
                self.conclude(Finding::WillNotServe(Grounds::of(&reason), quote(&reason)));
            }
            (Step::Reading, Frame::Listed(_)) => {
                (self.step, self.due) = (Step::Settling, now + SETTLING);
            }
            (Step::ReadingAgain, Frame::Listed(_)) => self.conclude(Finding::Withholds),
            _ => {}
        }
    }

    fn read(&mut self, step: Step, now: u64) {
        let id = format!("check-{now}");
        self.orders.push(Order::Send(frame::subscribe(&id, std::slice::from_ref(&self.topic))));
        (self.step, self.due) = (step, now + PATIENCE);
    }

    fn conclude(&mut self, finding: Finding) {
        if self.finding.is_none() {
            (self.finding, self.orders) = (Some(finding), vec![Order::Close]);
        }
    }
}

fn quote(words: &str) -> String {
    words.trim().chars().take(MOST_QUOTED_CHARACTERS).collect()
}
