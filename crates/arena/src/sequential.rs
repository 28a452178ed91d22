//! A sequential probability ratio test: games are played only until they tell two strengths apart.
//!
//! A pair of games, one from each seat, is one sample, so the opener's edge adds no noise.

use std::fmt;
use std::str::FromStr;

use quadrille_study::contest::{Game, Repeats, expected_score};
use serde::Serialize;

/// The chance of each wrong verdict.
const RISK: f64 = 0.05;
/// After this many pairs in a row that only repeat earlier ones, more would tell nothing.
const MOST_IDLE_PAIRS: usize = 10;

/// Two guesses at the player's lead, in Elo points.
#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Bounds {
    low: f64,
    high: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Verdict {
    Better,
    NotBetter,
    Undecided,
}

#[derive(Serialize)]
pub(crate) struct Test {
    #[serde(flatten)]
    bounds: Bounds,
    verdict: Verdict,
    /// The log of how much likelier the results are under the high guess than under the low one.
    llr: f64,
    #[serde(skip)]
    progress: Progress,
}

#[derive(Default)]
struct Progress {
    repeats: Repeats,
    /// The first game of a pair: its score, and whether it is evidence.
    waiting: Option<(f64, bool)>,
    pairs: f64,
    sum: f64,
    squares: f64,
    idle_pairs: usize,
}

impl FromStr for Bounds {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let number = |text: &str| text.trim().parse().ok().filter(|elo: &f64| elo.abs() <= 1000.0);
        let numbers = text.split_once(',').and_then(|(low, high)| number(low).zip(number(high)));
        let bounds = numbers.filter(|(low, high)| low < high).map(|(low, high)| Self { low, high });
        bounds.ok_or("give two leads in Elo points, the lower first, such as 0,20")
    }
}

fn threshold() -> f64 {
    ((1.0 - RISK) / RISK).ln()
}

impl Test {
    pub(crate) fn new(bounds: Bounds) -> Self {
        Self { bounds, verdict: Verdict::Undecided, llr: 0.0, progress: Progress::default() }
    }

    /// Takes the games in order, and gives whether to stop.
    pub(crate) fn note(&mut self, game: &Game) -> bool {
        let this = (game.ending.score(), self.progress.repeats.note(game));
        match self.progress.waiting.take() {
            None => self.progress.waiting = Some(this),
            Some(first) if first.1 || this.1 => self.add_pair((first.0 + this.0) / 2.0),
            Some(_) => self.progress.idle_pairs += 1,
        }
        self.verdict != Verdict::Undecided || self.progress.idle_pairs >= MOST_IDLE_PAIRS
    }

    fn add_pair(&mut self, score: f64) {
        let Progress { pairs, sum, squares, idle_pairs, .. } = &mut self.progress;
        (*pairs, *sum, *squares, *idle_pairs) =
            (*pairs + 1.0, *sum + score, *squares + score * score, 0);
        // The spread also counts one pair won and one lost, or a few alike would seem certain.
        let variance = (*squares + 1.0) / (*pairs + 2.0) - ((*sum + 1.0) / (*pairs + 2.0)).powi(2);
        let [low, high] = [self.bounds.low, self.bounds.high].map(expected_score);
        self.llr = (high - low) * (*sum - *pairs * (low + high) / 2.0) / variance;
        if self.llr.abs() >= threshold() {
            self.verdict = if self.llr > 0.0 { Verdict::Better } else { Verdict::NotBetter };
        }
    }
}

impl fmt::Display for Test {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Bounds { low, high } = self.bounds;
        match self.verdict {
            Verdict::Better => write!(f, "Better: the lead is more than {low} Elo")?,
            Verdict::NotBetter => write!(f, "Not better: the lead is less than {high} Elo")?,
            Verdict::Undecided => {
                write!(f, "Undecided between a lead of {low} and one of {high} Elo")?
            }
        }
        write!(f, " (log-likelihood ratio {:.2}; a verdict takes ±{:.2})", self.llr, threshold())
    }
}

#[cfg(test)]
mod tests {
    use quadrille_engine::Seat;

    use super::*;
    use quadrille_study::contest::Seed;

    /// How many of 1,000 tests say "better" of a player with this lead and no draws.
    fn passes(elo: f64) -> usize {
        let is_passed = |&run: &u64| {
            let mut test = Test::new("0,40".parse().unwrap());
            let mut wins = (0..).map(|game| {
                let draw = Seed::for_seat(run, game, Seat::First).number() as f64 / 2_f64.powi(53);
                f64::from(draw < expected_score(elo))
            });
            while test.verdict == Verdict::Undecided {
                test.add_pair(wins.by_ref().take(2).sum::<f64>() / 2.0);
            }
            test.verdict == Verdict::Better
        };
        (0..1000).filter(is_passed).count()
    }

    #[test]
    fn each_wrong_verdict_comes_about_one_time_in_twenty() {
        let wrong = [passes(0.0), 1000 - passes(40.0)];
        assert!(wrong.iter().all(|count| (25..=70).contains(count)), "{wrong:?}");
    }
}
