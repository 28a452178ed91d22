//! Who meets whom in the next round. It depends on nothing but the rounds before and the entrants.

use std::cmp::Reverse;

use quadrille_engine::Seat;

use super::System;
use super::register::Number;
use super::tournament::{Pairing, Pairings, Tournament};

/// How many pairs a search may try before it settles for less.
const PATIENCE: u32 = 5_000;

/// One player's tournament so far.
#[derive(Clone, Default)]
struct Form {
    half_points: u32,
    /// Games started, less games not started.
    balance: i32,
    started_last: bool,
    byes: u32,
    met: Vec<Number>,
}

struct Field(Vec<Form>);

/// `None` once the tournament is over.
pub(super) fn next_round(tournament: &Tournament, entrants: &[Number]) -> Option<Pairings> {
    let field = Field::of(tournament);
    let (pairs, bye) = match tournament.system {
        System::RoundRobin => (field.round_robin(&tournament.founders, entrants), None),
        System::Swiss if tournament.rounds.len() >= planned_rounds(tournament, entrants) => {
            return None;
        }
        System::Swiss => field.swiss(entrants),
    };
    let games = Vec::from_iter(pairs.into_iter().map(|players| Pairing { players, verdict: None }));
    (!games.is_empty()).then_some(Pairings { games, bye })
}

/// How many rounds it will have had, as far as can be told. A latecomer lengthens a round robin.
pub(super) fn planned_rounds(tournament: &Tournament, entrants: &[Number]) -> usize {
    let (so_far, usual) =
        (tournament.rounds.len(), tournament.system.rounds(tournament.founders.len()));
    match tournament.system {
        _ if tournament.is_over => so_far,
        System::Swiss => usual,
        System::RoundRobin => {
            let field = Field::of(tournament);
            let to_meet = entrants.iter().map(|&player| field.unmet(player, entrants));
            usual.max(so_far + to_meet.max().unwrap_or(0))
        }
    }
}

impl Field {
    fn of(tournament: &Tournament) -> Self {
        let mut forms = vec![Form::default(); usize::from(Number::MAX) + 1];
        for round in &tournament.rounds {
            for game in &round.games {
                for seat in Seat::BOTH {
                    let form = &mut forms[usize::from(game.players[seat as usize])];
                    form.half_points += game.verdict.map_or(0, |it| it.score.half_points(seat));
                    form.started_last = seat == Seat::First;
                    form.balance += if form.started_last { 1 } else { -1 };
                    form.met.push(game.players[seat.other() as usize]);
                }
            }
            if let Some(form) = round.bye.map(|player| &mut forms[usize::from(player)]) {
                (form.half_points, form.byes) = (form.half_points + 2, form.byes + 1);
            }
        }
        Self(forms)
    }

    fn form(&self, player: Number) -> &Form {
        &self.0[usize::from(player)]
    }

    fn are_strangers(&self, [one, other]: [Number; 2]) -> bool {
        one != other && !self.form(one).met.contains(&other)
    }

    fn unmet(&self, player: Number, entrants: &[Number]) -> usize {
        entrants.iter().filter(|&&other| self.are_strangers([player, other])).count()
    }

    /// The lower of these has the better claim to start.
    fn starts(&self, player: Number) -> (i32, bool) {
        (self.form(player).balance, self.form(player).started_last)
    }

    fn seated(&self, mut pairs: Vec<[Number; 2]>) -> Vec<[Number; 2]> {
        pairs.iter_mut().for_each(|pair| pair.sort_by_key(|&player| self.starts(player)));
        pairs
    }

    fn round_robin(&self, founders: &[Number], entrants: &[Number]) -> Vec<[Number; 2]> {
        if entrants.iter().all(|player| founders.contains(player)) {
            let is_due = |pair: &[Number; 2]| {
                self.are_strangers(*pair) && pair.iter().all(|player| entrants.contains(player))
            };
            let mut rounds = (0..System::RoundRobin.rounds(founders.len()))
                .map(|round| Vec::from_iter(circle(founders, round).filter(is_due)));
            return rounds.find(|pairs| !pairs.is_empty()).unwrap_or_default();
        }
        // Someone came late, so those with the most games still to play are paired first.
        let mut waiting = entrants.to_vec();
        waiting.retain(|&player| self.unmet(player, entrants) > 0);
        waiting.sort_by_cached_key(|&player| Reverse(self.unmet(player, entrants)));
        let cost = |pair| self.are_strangers(pair).then_some((0, false));
        let mut resting = (waiting.len() % 2..=waiting.len()).step_by(2);
        self.seated(
            resting.find_map(|resting| pair_off(&waiting, resting, &cost)).unwrap_or_default(),
        )
    }

    fn swiss(&self, entrants: &[Number]) -> (Vec<[Number; 2]>, Option<Number>) {
        let mut ranked = entrants.to_vec();
        ranked.sort_by_key(|&player| Reverse(self.form(player).half_points));
        let lowest_first = ranked.iter().rev().copied().filter(|_| ranked.len() % 2 == 1);
        let bye = lowest_first.min_by_key(|&player| self.form(player).byes);
        ranked.retain(|&player| Some(player) != bye);

        // Near in points, and then with one of the two due to start.
        let cost = |pair: [Number; 2]| {
            let [one, other] = pair.map(|player| self.form(player));
            (one.half_points.abs_diff(other.half_points), one.started_last == other.started_last)
        };
        let is_even = |pair: [Number; 2]| {
            let [one, other] = pair.map(|player| self.form(player).balance);
            one.min(other) < 2 && one.max(other) > -2
        };
        let demands: [&dyn Fn([Number; 2]) -> bool; 3] = [
            &|pair| self.are_strangers(pair) && is_even(pair),
            &|pair| self.are_strangers(pair),
            &|_| true,
        ];
        let pairs = demands
            .into_iter()
            .find_map(|allows| pair_off(&ranked, 0, &|pair| allows(pair).then(|| cost(pair))));
        (self.seated(pairs.unwrap_or_default()), bye)
    }
}

/// A round of Berger's tables, in which starts alternate as evenly as they can. With an odd number
/// of players, whoever would meet the hub rests.
fn circle(players: &[Number], round: usize) -> impl Iterator<Item = [Number; 2]> {
    let rim = System::RoundRobin.rounds(players.len());
    (0..=rim / 2).filter_map(move |step| {
        let (one, other) = match step {
            0 => (round, rim),
            _ => ((round + step) % rim, (round + rim - step) % rim),
        };
        let pair = [*players.get(one)?, *players.get(other)?];
        let is_turned = if step == 0 { round % 2 == 1 } else { step % 2 == 0 };
        Some(if is_turned { [pair[1], pair[0]] } else { pair })
    })
}

/// How badly two players suit each other. `None` if they may not meet.
type Cost<'a> = &'a dyn Fn([Number; 2]) -> Option<(u32, bool)>;

/// Pairs all but `resting` of the players, giving each in turn the best opponent that allows it.
fn pair_off(players: &[Number], resting: usize, cost: Cost) -> Option<Vec<[Number; 2]>> {
    fn search(
        players: &[Number],
        resting: usize,
        cost: Cost,
        patience: &mut u32,
    ) -> Option<Vec<[Number; 2]>> {
        let [first, others @ ..] = players else { return Some(Vec::new()) };
        let mut choices =
            Vec::from_iter(others.iter().filter_map(|&it| Some((cost([*first, it])?, it))));
        choices.sort_by_key(|&(cost, _)| cost);
        for (_, rival) in choices {
            *patience = patience.checked_sub(1)?;
            let rest = Vec::from_iter(others.iter().copied().filter(|&other| other != rival));
            if let Some(mut pairs) = search(&rest, resting, cost, patience) {
                pairs.insert(0, [*first, rival]);
                return Some(pairs);
            }
        }
        search(others, resting.checked_sub(1)?, cost, patience)
    }
    search(players, resting, cost, &mut { PATIENCE })
}
