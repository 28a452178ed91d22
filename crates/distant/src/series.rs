//! Replays two logs as one series of games. The same logs give the same series on every device.

use quadrille_engine::{BySeat, Outcome, Seat, Variant};
use quadrille_table::Clock;

use crate::act::Log;
use crate::round::require;
use crate::timing::Progress;
use crate::{Act, Invitation, Objection, Round, Start, Timing};

/// The first game of an invitation, and its rematches.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Series {
    /// Oldest first.
    pub earlier: Vec<Round>,
    pub round: Round,
    pub closed_by: Option<Seat>,
    invitation: Invitation,
    /// How many of each seat's acts have had their turn.
    pub(crate) replayed: BySeat<usize>,
    /// Whether a seat made an act that it knew to be against the rules.
    pub(crate) broke_rules: BySeat<bool>,
    /// How many of each seat's acts lead up to the end of the latest game to have ended.
    pub(crate) ended_after: BySeat<usize>,
    pub(crate) progress: BySeat<Progress>,
    /// For each seat, how many of its acts lead up to its latest move, and its latest request.
    latest_change: BySeat<usize>,
    latest_request: BySeat<usize>,
}

impl Series {
    pub(crate) fn replay(invitation: Invitation, logs: BySeat<&Log>) -> Self {
        let start = if invitation.starts_at_once { Start::AtOnce } else { Start::Waiting };
        let mut series = Self {
            earlier: Vec::new(),
            round: Round::new(invitation.rules, invitation.opener, timing(invitation, start)),
            closed_by: None,
            invitation,
            replayed: BySeat::default(),
            broke_rules: BySeat::default(),
            ended_after: BySeat::default(),
            progress: BySeat::default(),
            latest_change: BySeat::default(),
            latest_request: BySeat::default(),
        };
        let mut heard = BySeat([0_usize; 2]);
        loop {
            // An act waits for all that its author had heard of.
            let ready = Seat::BOTH.into_iter().filter_map(|seat| {
                let entry = logs[seat].entries.get(series.replayed[seat])?;
                let known = heard[seat] + usize::from(entry.heard);
                (known <= series.replayed[seat.other()]).then_some((seat, &entry.act, known))
            });
            let Some((seat, act, known)) = ready.min_by_key(|(_, act, _)| act.precedence()) else {
                return series;
            };
            heard[seat] = known;
            let has_crossed = known < series.replayed[seat.other()];
            // An act that crossed with the other's may be out of date in all innocence.
            series.broke_rules[seat] |= series.apply(seat, act, known).is_err() && !has_crossed;
            series.replayed[seat] += 1;
        }
    }

    /// `known` is how many of the other's acts the seat had heard of.
    pub(crate) fn apply(&mut self, seat: Seat, act: &Act, known: usize) -> Result<(), Objection> {
        let other = seat.other();
        let is_change = matches!(act, Act::Move(_) | Act::AllowUndo);
        let is_reply = matches!(act, Act::AllowUndo | Act::DeclineUndo | Act::DeclineRematch);
        require(!is_change || known >= self.latest_change[other])?;
        require(!is_reply || known >= self.latest_request[other])?;
        require(self.closed_by.is_none() || matches!(act, Act::Reveal(_)))?;
        let (was_over, offered) = (self.round.is_over(), self.round.offer_by(other));
        let was_timing = BySeat::from_fn(|seat| self.round.is_timing(seat));
        self.round.apply(seat, act, known < self.replayed[other])?;

        let count = self.replayed[seat] + 1;
        for timed in Seat::BOTH {
            let has_started = self.round.is_timing(timed) && !was_timing[timed];
            self.progress[timed].stint +=
                u32::from(has_started || timed == seat && act.ends_stint());
        }
        if !was_over && self.round.is_over() {
            (self.ended_after[seat], self.ended_after[other]) = (count, self.replayed[other]);
        }
        if let Some(rules) = offered.filter(|&rules| self.round.offer_by(seat) == Some(rules)) {
            self.start_rematch(rules);
        } else if is_change {
            self.latest_change[seat] = count;
        } else if act.is_request() {
            self.latest_request[seat] = count;
        } else if *act == Act::Close {
            self.closed_by = Some(seat);
        } else if *act == Act::Call {
            (self.progress[seat].called, self.progress[seat].is_answered) = (count, false);
            self.progress[other].is_answered = (1..=known).contains(&self.progress[other].called);
        }
        Ok(())
    }

    fn start_rematch(&mut self, rules: Variant) {
        self.earlier.push(self.round.clone());
        self.round = Round::new(rules, self.opener(), timing(self.invitation, Start::Waiting));
        for progress in &mut self.progress.0 {
            *progress = Progress { stint: progress.stint + 1, ..Progress::default() };
        }
    }

    /// Who starts the present game. The seats take turns at that.
    pub fn opener(&self) -> Seat {
        let first = self.invitation.opener;
        if self.earlier.len().is_multiple_of(2) { first } else { first.other() }
    }

    pub fn rounds(&self) -> impl Iterator<Item = &Round> {
        self.earlier.iter().chain([&self.round])
    }

    /// Every game with an outcome counts, here and in the statistics.
    pub fn score(&self, seat: Seat) -> usize {
        self.rounds().filter(|round| round.outcome() == Some(Outcome::Won(seat))).count()
    }

    /// Whether a seat has a move to make or a request to answer.
    pub fn awaits(&self, seat: Seat) -> bool {
        let (round, other) = (&self.round, seat.other());
        round.awaits(seat) || round.asks_undo[other] || round.offer_by(other).is_some()
    }

    /// Whether anything is still to come: a move, a fleet, or the answer to an offer of a rematch.
    pub fn is_under_way(&self) -> bool {
        let round = &self.round;
        let lacks_fleet = round.battle().is_some_and(|battle| !battle.is_verified());
        self.closed_by.is_none() && (!round.is_over() || lacks_fleet || round.offer.is_some())
    }
}

fn timing(invitation: Invitation, start: Start) -> Option<Timing> {
    invitation.clock.map(|control| Timing::new(Clock::new(control), start))
}
