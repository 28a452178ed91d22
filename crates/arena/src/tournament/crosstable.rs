//! A tournament's results, best player first.

use quadrille_engine::Seat;
use serde::Serialize;

use super::ratings;
use crate::entrant::Entrant;
use crate::pairing::{Ending, Game, Repeats};
use crate::replay::Shown;
use crate::run::Run;
use crate::schedule::Forfeit;

#[derive(Serialize)]
pub(crate) struct Crosstable {
    pub(super) standings: Vec<Standing>,
    pub(super) pairings: Vec<Pairing>,
    /// How many games were the same as an earlier one between the same players.
    pub(super) repeats: usize,
    #[serde(skip)]
    pub(super) is_without_chance: bool,
}

#[derive(Serialize)]
pub(super) struct Standing {
    pub(super) name: String,
    pub(super) rating: f64,
    pub(super) error: f64,
    pub(super) points: f64,
    pub(super) wins: usize,
    pub(super) draws: usize,
    pub(super) losses: usize,
    pub(super) forfeits: usize,
    /// The reason for the first of those.
    #[serde(skip)]
    pub(super) fault: Option<String>,
    /// Its points against each player, in the order of the standings.
    pub(super) against: Vec<Option<f64>>,
}

/// The games of two players, from the first one's side. The first opens the first game.
#[derive(Serialize)]
pub(super) struct Pairing {
    pub(super) players: [String; 2],
    pub(super) results: Vec<Ending>,
    played: Vec<Shown>,
    #[serde(skip)]
    pub(super) links: Vec<(Seat, Option<String>)>,
    /// The players' places in the standings.
    #[serde(skip)]
    pub(super) places: [usize; 2],
}

impl Crosstable {
    pub(super) fn new<'a>(
        entrants: &[Entrant],
        played: impl Iterator<Item = ([usize; 2], &'a [Game])>,
        forfeits: &[Forfeit],
        run: &Run,
    ) -> Self {
        let played: Vec<_> = played.collect();
        let results: Vec<_> = played
            .iter()
            .map(|&(places, games)| (places, games.chunks(2).map(mean).collect()))
            .collect();
        let (repeats, evidence): (Vec<Repeats>, Vec<_>) =
            played.iter().map(|&(places, games)| evidence(places, games)).unzip();
        let ratings = ratings::fit(entrants.len(), &results, &evidence);
        let mut order: Vec<usize> = (0..entrants.len()).collect();
        order.sort_by(|&one, &other| ratings[other].elo.total_cmp(&ratings[one].elo));
        let standing = |&entrant: &usize| {
            let mut own = forfeits
                .iter()
                .filter(|forfeit| *forfeit.foul.player == entrants[entrant])
                .peekable();
            Standing {
                name: entrants[entrant].to_string(),
                rating: ratings[entrant].elo,
                error: ratings[entrant].error,
                points: 0.0,
                wins: 0,
                draws: 0,
                losses: 0,
                fault: own.peek().map(|forfeit| forfeit.foul.reason.clone()),
                forfeits: own.count(),
                against: vec![None; entrants.len()],
            }
        };
        let mut standings: Vec<Standing> = order.iter().map(standing).collect();
        let pairing = |&(entrants, games): &([usize; 2], &[Game])| {
            let places = entrants
                .map(|entrant| order.iter().position(|&it| it == entrant).unwrap_or_default());
            for game in games {
                standings[places[0]].add(places[1], game.ending.score());
                standings[places[1]].add(places[0], 1.0 - game.ending.score());
            }
            Pairing {
                players: places.map(|place| standings[place].name.clone()),
                results: games.iter().map(|game| game.ending).collect(),
                played: run.show(games.iter().map(|game| game.replay.as_ref())),
                links: games
                    .iter()
                    .map(|game| (game.seat, game.replay.as_ref().map(|it| it.link(&run.site))))
                    .collect(),
                places,
            }
        };
        Self {
            pairings: played.iter().map(pairing).collect(),
            standings,
            repeats: repeats.iter().map(|repeats| repeats.count).sum(),
            is_without_chance: repeats.iter().any(Repeats::are_certain),
        }
    }
}

/// The score of each pair of games, but for those that were bound to repeat an earlier one.
fn evidence(places: [usize; 2], games: &[Game]) -> (Repeats, ratings::Results) {
    let (repeats, is_evidence) = Repeats::of(games);
    let pairs =
        games.chunks(2).zip(is_evidence.chunks(2)).filter(|(_, counts)| counts.contains(&true));
    (repeats, (places, pairs.map(|(pair, _)| mean(pair)).collect()))
}

fn mean(games: &[Game]) -> f64 {
    games.iter().map(|game| game.ending.score()).sum::<f64>() / games.len() as f64
}

impl Standing {
    fn add(&mut self, opponent: usize, score: f64) {
        self.points += score;
        *self.against[opponent].get_or_insert(0.0) += score;
        match score {
            1.0 => self.wins += 1,
            0.0 => self.losses += 1,
            _ => self.draws += 1,
        }
    }
}
