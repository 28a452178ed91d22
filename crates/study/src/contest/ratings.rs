//! Elo ratings that fit all the results at once (the Bradley–Terry model), with their errors.

use std::f64::consts::LN_10;

const MOST_ROUNDS: usize = 10_000;
/// In Elo points.
const CLOSE_ENOUGH: f64 = 0.001;
const ELO_PER_LOG_ODDS: f64 = 400.0 / LN_10;

/// Two players' places, and the first one's mean score in each pair of games between them.
pub(crate) type Results = ([usize; 2], Vec<f64>);

#[derive(Clone, Copy, Debug)]
pub(crate) struct Rating {
    pub(crate) elo: f64,
    /// One standard error, of its distance from the other players.
    pub(crate) error: f64,
}

/// Sums over a player's pairs of games, at the present ratings.
#[derive(Clone, Copy)]
struct Fit {
    /// The score beyond what the ratings expect.
    surplus: f64,
    /// How fast the expected score rises with the log-odds.
    slope: f64,
    squared_misses: f64,
}

/// What a lead of so many Elo points scores.
pub fn expected_score(elo: f64) -> f64 {
    1.0 / (1.0 + 10_f64.powf(-elo / 400.0))
}

/// The ratings' mean is 0. They fit all the `results`, so that they rank as the points do. Their
/// errors rest on the `evidence` alone: a game that was bound to repeat makes nothing surer.
pub(crate) fn fit(players: usize, results: &[Results], evidence: &[Results]) -> Vec<Rating> {
    let mut elos = vec![0.0; players];
    for _ in 0..MOST_ROUNDS {
        // Half of Newton's step, since every opponent moves too.
        let steps: Vec<f64> = fits(&elos, results)
            .iter()
            .map(|fit| (fit.surplus / fit.slope).clamp(-2.0, 2.0) * ELO_PER_LOG_ODDS / 2.0)
            .collect();
        elos.iter_mut().zip(&steps).for_each(|(elo, step)| *elo += step);
        if steps.iter().all(|step| step.abs() < CLOSE_ENOUGH) {
            break;
        }
    }
    let (mean, others) = (elos.iter().sum::<f64>() / players as f64, 1.0 - 1.0 / players as f64);
    let rating = |(elo, fit): (&f64, Fit)| Rating {
        elo: elo - mean,
        error: others * fit.squared_misses.sqrt() / fit.slope * ELO_PER_LOG_ODDS,
    };
    elos.iter().zip(fits(&elos, evidence)).map(rating).collect()
}

fn fits(elos: &[f64], results: &[Results]) -> Vec<Fit> {
    // Each player also has half a pair won and half a pair lost against a rating of 0, which keeps
    // the rating and the error of a perfect score finite.
    let prior = |&elo: &f64| {
        let expected = expected_score(elo);
        Fit {
            surplus: 0.5 - expected,
            slope: expected * (1.0 - expected),
            squared_misses: 0.25 + (0.5 - expected).powi(2),
        }
    };
    let mut fits: Vec<Fit> = elos.iter().map(prior).collect();
    for ([one, other], scores) in results {
        let expected = expected_score(elos[*one] - elos[*other]);
        let misses = scores.iter().map(|score| score - expected);
        let (surplus, squared): (f64, f64) =
            (misses.clone().sum(), misses.map(|miss| miss * miss).sum());
        for (place, sign) in [(*one, 1.0), (*other, -1.0)] {
            fits[place].surplus += sign * surplus;
            fits[place].slope += scores.len() as f64 * expected * (1.0 - expected);
            fits[place].squared_misses += squared;
        }
    }
    fits
}

#[cfg(test)]
mod tests {
    use quadrille_engine::Seat;

    use super::*;
    use crate::contest::seed::Seed;

    const TRUE: [f64; 5] = [-200.0, -100.0, 0.0, 50.0, 250.0];

    fn simulated(run: u64) -> Vec<Rating> {
        let mut draws = (0..)
            .map(|game| Seed::for_seat(run, game, Seat::First).number() as f64 / 2_f64.powi(53));
        let mut results = Vec::new();
        for (one, other) in (0..5).flat_map(|one| (0..one).map(move |other| (one, other))) {
            let expected = expected_score(TRUE[one] - TRUE[other]);
            let mut pair =
                |_| draws.by_ref().take(2).filter(|&draw| draw < expected).count() as f64 / 2.0;
            results.push(([one, other], (0..25).map(&mut pair).collect()));
        }
        fit(TRUE.len(), &results, &results)
    }

    #[test]
    fn the_truth_is_within_one_error_about_two_times_in_three() {
        let ratings = (0..200).flat_map(|run| simulated(run).into_iter().zip(TRUE));
        let within =
            ratings.filter(|(rating, truth)| (rating.elo - truth).abs() < rating.error).count();
        assert!((620..760).contains(&within), "{within} of 1000");
    }

    #[test]
    fn a_perfect_score_has_a_finite_rating() {
        let results = [([0, 1], vec![1.0; 5])];
        let [winner, loser] = fit(2, &results, &results)[..] else { panic!() };
        assert!((100.0..600.0).contains(&winner.elo) && (winner.elo + loser.elo).abs() < 0.01);
        assert!((50.0..600.0).contains(&winner.error), "{winner:?}");
    }
}
