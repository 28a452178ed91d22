//! A round robin's results, best player first.

use serde::Serialize;

use crate::contest::{Game, Repeats, ratings};

pub struct Ranking {
    pub standings: Vec<Standing>,
    /// Each entrant's place in the standings.
    pub places: Vec<usize>,
    /// How many games were the same as an earlier one between the same players.
    pub repeats: usize,
    pub is_without_chance: bool,
}

#[derive(Default, Serialize)]
pub struct Standing {
    pub name: String,
    pub rating: f64,
    pub error: f64,
    pub points: f64,
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
    pub forfeits: usize,
    /// Its points against each player, in the order of the standings.
    pub against: Vec<Option<f64>>,
}

impl Ranking {
    /// `played` has each pair of entrants, by their places in `names`, with the first one's games.
    pub fn new(names: &[String], played: &[([usize; 2], &[Game])]) -> Self {
        let results: Vec<_> = played
            .iter()
            .map(|&(entrants, games)| (entrants, games.chunks(2).map(mean).collect()))
            .collect();
        let (repeats, evidence): (Vec<Repeats>, Vec<_>) =
            played.iter().map(|&(entrants, games)| evidence(entrants, games)).unzip();
        let ratings = ratings::fit(names.len(), &results, &evidence);
        let mut order: Vec<usize> = (0..names.len()).collect();
        order.sort_by(|&one, &other| ratings[other].elo.total_cmp(&ratings[one].elo));
        let standing = |&entrant: &usize| Standing {
            name: names[entrant].clone(),
            rating: ratings[entrant].elo,
            error: ratings[entrant].error,
            against: vec![None; names.len()],
            ..Standing::default()
        };
        let mut standings: Vec<Standing> = order.iter().map(standing).collect();
        let mut places = vec![0; names.len()];
        order.iter().enumerate().for_each(|(place, &entrant)| places[entrant] = place);
        for &(entrants, games) in played {
            let [one, other] = entrants.map(|entrant| places[entrant]);
            for game in games {
                standings[one].add(other, game.ending.score(), game);
                standings[other].add(one, 1.0 - game.ending.score(), game);
            }
        }
        Self {
            standings,
            places,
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
    /// Where its name stands among its [figures](Self::figures).
    pub const NAME_COLUMN: usize = 1;

    fn add(&mut self, opponent: usize, score: f64, game: &Game) {
        self.points += score;
        *self.against[opponent].get_or_insert(0.0) += score;
        match score {
            1.0 => self.wins += 1,
            0.0 => {
                self.losses += 1;
                self.forfeits += usize::from(game.length.is_none());
            }
            _ => self.draws += 1,
        }
    }

    /// Its row of a crosstable, up to its points against each of the others.
    pub fn figures(&self, place: usize) -> Vec<String> {
        let Self { name, rating, error, points, wins, draws, losses, forfeits, .. } = self;
        let [rating, error] = [rating, error].map(|elo| (elo.round() as i64).to_string());
        let start = [(place + 1).to_string(), name.clone(), rating, error, points.to_string()];
        start.into_iter().chain([wins, draws, losses, forfeits].map(usize::to_string)).collect()
    }
}
