//! A win is a point, and a draw half of one.

use std::cmp::Reverse;

use quadrille_engine::Seat;

use super::register::{Number, Presence, Register};
use super::tournament::{Pairings, Tournament};
use super::{Person, Score, System};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Row {
    /// From 1. Those who are level share it.
    pub rank: usize,
    pub person: Person,
    pub name: String,
    pub half_points: u32,
    /// In quarters of a point: Sonneborn-Berger's in a round robin, and Buchholz's in Swiss.
    pub tie_break: u32,
    pub won: usize,
    pub drawn: usize,
    pub lost: usize,
    pub has_gone: bool,
    /// `None` for a round that they sat out for no point.
    pub rounds: Vec<Option<Meeting>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Meeting {
    /// `None` for a bye.
    pub rival: Option<String>,
    /// `None` while it is being played.
    pub half_points: Option<u32>,
}

/// A player's seat in a round, their opponent, and any score.
fn game_of(round: &Pairings, player: Number) -> Option<(Seat, Number, Option<Score>)> {
    round.games.iter().find_map(|game| {
        let seat = Seat::BOTH.into_iter().find(|&seat| game.players[seat as usize] == player)?;
        Some((seat, game.players[seat.other() as usize], game.verdict.map(|it| it.score)))
    })
}

pub(super) fn standings(tournament: &Tournament, register: &Register) -> Vec<Row> {
    let games = |player| {
        let games = tournament.rounds.iter().filter_map(move |round| game_of(round, player));
        games.filter_map(|(seat, rival, score)| Some((seat, rival, score?)))
    };
    let meeting = |round: &Pairings, player| match game_of(round, player) {
        Some((seat, rival, score)) => Some(Meeting {
            rival: Some(register.numbered(rival).name.clone()),
            half_points: score.map(|score| score.half_points(seat)),
        }),
        None => {
            (round.bye == Some(player)).then_some(Meeting { rival: None, half_points: Some(2) })
        }
    };
    let row = |player: Number| {
        let member = register.numbered(player);
        let rounds = Vec::from_iter(tournament.rounds.iter().map(|round| meeting(round, player)));
        let count = |wanted: fn(Seat) -> Score| {
            games(player).filter(|&(seat, _, score)| score == wanted(seat)).count()
        };
        Row {
            rank: 0,
            person: member.person,
            name: member.name.clone(),
            half_points: rounds.iter().flatten().filter_map(|it| it.half_points).sum(),
            tie_break: 0,
            won: count(Score::Won),
            drawn: count(|_| Score::Draw),
            lost: count(|seat| Score::Won(seat.other())),
            has_gone: member.presence != Presence::Here,
            rounds,
        }
    };
    let everyone = Vec::from_iter((0..register.members.len()).map(|number| row(number as Number)));

    let awaited =
        if tournament.is_over { Vec::new() } else { register.entrants(tournament.organiser_plays) };
    let mut rows = Vec::new();
    for (row, player) in everyone.iter().zip(0..=Number::MAX) {
        let share = |(seat, rival, score): (Seat, Number, Score)| {
            let weight = match tournament.system {
                System::RoundRobin => score.half_points(seat),
                System::Swiss if score == Score::Void => 0,
                System::Swiss => 2,
            };
            weight * everyone[usize::from(rival)].half_points
        };
        if awaited.contains(&player) || row.rounds.iter().any(Option::is_some) {
            rows.push(Row { tie_break: games(player).map(share).sum(), ..row.clone() });
        }
    }
    let merit = |row: &Row| Reverse((row.half_points, row.tie_break));
    rows.sort_by_key(merit);
    for index in 0..rows.len() {
        rows[index].rank = 1 + rows.partition_point(|row| merit(row) < merit(&rows[index]));
    }
    rows
}
