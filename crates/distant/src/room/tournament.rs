//! A tournament's rounds. The order of variants and fields is the format.
//!
//! Each round follows from the register and the results before it. So any device can work out the
//! next, and play goes on while the organiser is away.

use serde::{Deserialize, Serialize};

use super::register::{Number, Register};
use super::{CAPACITY, Cause, Match, Occasion, Score, Verdict, pairing};

/// Letters carry every game that is not yet in the register, so only this many rounds may follow it.
pub(super) const MOST_UNREGISTERED: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum System {
    RoundRobin,
    Swiss,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Tournament {
    pub(super) number: u16,
    pub(super) system: System,
    pub(super) organiser_plays: bool,
    /// Those who were there at the start.
    pub(super) founders: Vec<Number>,
    pub(super) rounds: Vec<Pairings>,
    pub(super) is_over: bool,
}

/// One round.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Pairings {
    pub(super) games: Vec<Pairing>,
    /// Who gets a point for sitting out a Swiss round.
    pub(super) bye: Option<Number>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Pairing {
    pub(super) players: [Number; 2],
    pub(super) verdict: Option<Verdict>,
}

impl System {
    pub const ALL: [Self; 2] = [Self::RoundRobin, Self::Swiss];

    /// A round robin, unless that would take too long.
    pub fn suiting(players: usize) -> Self {
        if players <= 10 { Self::RoundRobin } else { Self::Swiss }
    }

    /// Swiss takes enough to leave one player unbeaten, and three if there are opponents for that.
    pub fn rounds(self, players: usize) -> usize {
        let opponents = players.saturating_sub(1);
        match self {
            Self::RoundRobin if players < 2 => 0,
            Self::RoundRobin => opponents + players % 2,
            Self::Swiss => (players.next_power_of_two().ilog2() as usize).max(3).min(opponents),
        }
    }
}

impl Tournament {
    pub(super) fn is_sound(&self, members: usize) -> bool {
        let paired = self.rounds.iter().flat_map(|round| &round.games).flat_map(|it| it.players);
        let byes = self.rounds.iter().filter_map(|round| round.bye);
        let mut numbers = paired.chain(byes).chain(self.founders.iter().copied());
        self.founders.len() <= CAPACITY
            && self.rounds.len() <= members * members
            && numbers.all(|number| usize::from(number) < members)
    }

    /// A round's games, each with its verdict if it has one.
    pub(super) fn matches_in<'a>(
        &'a self,
        round: usize,
        register: &'a Register,
    ) -> impl Iterator<Item = (Match, Option<Verdict>)> + 'a {
        let games = self.rounds.get(round).into_iter().flat_map(|pairings| &pairings.games);
        games.map(move |game| (game.id(self.number, round, register), game.verdict))
    }

    /// Fills in the verdicts that are known, and adds each round that then follows.
    pub(super) fn go_on(&mut self, register: &Register, judge: impl Fn(Match) -> Option<Verdict>) {
        let registered = self.rounds.len();
        while !self.is_over {
            let latest = self.rounds.len().saturating_sub(1);
            let mut is_complete = true;
            for game in self.rounds.iter_mut().skip(latest).flat_map(|round| &mut round.games) {
                game.verdict =
                    game.verdict.or_else(|| judge(game.id(self.number, latest, register)));
                is_complete &= game.verdict.is_some();
            }
            if !is_complete || self.rounds.len() >= registered + MOST_UNREGISTERED {
                return;
            }
            match pairing::next_round(self, &register.entrants(self.organiser_plays)) {
                Some(round) => self.rounds.push(round),
                None => self.is_over = true,
            }
        }
    }

    /// Whether it has such a game.
    pub(super) fn settle(&mut self, id: Match, score: Score, register: &Register) -> bool {
        let Occasion::Round { round, .. } = id.occasion else { return false };
        let round = usize::from(round);
        let found = self.matches_in(round, register).position(|(game, _)| game == id);
        if let Some(index) = found {
            self.rounds[round].games[index].verdict =
                Some(Verdict { score, cause: Cause::Settled });
        }
        found.is_some()
    }

    /// Games that are under way count for nothing, nor does the bye of a round that nobody played.
    pub(super) fn end(&mut self) {
        let is_played = |game: &Pairing| game.verdict.is_some_and(|it| it.cause != Cause::Forfeit);
        if let Some(round) = self.rounds.last_mut().filter(|it| !it.games.iter().any(is_played)) {
            round.bye = None;
        }
        for game in self.rounds.iter_mut().flat_map(|round| &mut round.games) {
            game.verdict.get_or_insert(Verdict { score: Score::Void, cause: Cause::Settled });
        }
        self.is_over = true;
    }
}

impl Pairing {
    fn id(self, tournament: u16, round: usize, register: &Register) -> Match {
        Match {
            players: self.players.map(|number| register.numbered(number).person),
            occasion: Occasion::Round { tournament, round: round as u16 },
        }
    }
}

/// How a tournament's game stands in the register.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Entry {
    /// It has no verdict there, or its round is not there yet.
    Pending,
    Decided(Verdict),
    /// It is a friendly, of an earlier tournament, or of a pairing that did not stand.
    None,
}

impl Register {
    pub(super) fn entry(&self, id: Match) -> Entry {
        let Occasion::Round { tournament: number, round } = id.occasion else { return Entry::None };
        let Some(tournament) = self.tournament.as_ref().filter(|it| it.number >= number) else {
            return Entry::Pending;
        };
        let round = usize::from(round);
        if tournament.number == number && round >= tournament.rounds.len() && !tournament.is_over {
            return Entry::Pending;
        }
        match tournament.matches_in(round, self).find(|&(game, _)| game == id) {
            Some((_, Some(verdict))) => Entry::Decided(verdict),
            Some((_, None)) => Entry::Pending,
            None => Entry::None,
        }
    }
}
