//! Weighs theories of how the opponent hides ships, by how well each foretold their fleets.

use super::history::PastFleet;
use super::style::{STYLES, Style};
use crate::battleship::layouts::{BySlot, Estimate, Evidence};
use crate::battleship::{Report, Rules};
use crate::deadline::Deadline;

/// How likely a stranger is to keep their ships apart when the rules do not make them.
const APART: f64 = 0.15;
/// How likely a stranger is to hide whole fleets again.
const REPEATS: f64 = 0.03;
/// A habit is kept nearly always or about half the time. Other fleets are taken to be uniform.
const KEPT: [f64; 2] = [0.97, 0.5];
/// The chance that a player turns over a new leaf between two games.
const CHANGE: f64 = 0.03;
/// Habits with a smaller share than this are not worth the work of following.
const NEGLIGIBLE: f64 = 0.02;
/// How many scenarios may be weighed for one shot before the lesser habits are left out.
const SCENARIOS: u32 = 600_000;

/// One theory of how the opponent draws a fleet.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Habit {
    /// Each ship by a style, and perhaps further from the others than the rules demand.
    Places { style: Style, apart: bool },
    /// One of their earlier fleets.
    Repeats,
}

pub(super) struct Theory {
    pub habit: Habit,
    /// The chance that the next fleet is drawn this way.
    pub share: f64,
    /// The weights of the placements, and the total weight of all layouts. None for `Repeats`.
    weights: Option<(Box<BySlot>, f64)>,
    /// How many times likelier than a uniform draw it had made each fleet, before seeing it.
    likelihood_ratios: Vec<f64>,
}

/// What Clever expects of the opponent's next fleet. Any share that is left over is for a fleet
/// drawn uniformly.
#[derive(Default)]
pub(crate) struct OpponentModel {
    pub(super) theories: Vec<Theory>,
    fleets: Vec<PastFleet>,
    /// About how many layouts the rules allow.
    layouts: f64,
}

/// An estimate that takes the opponent's habits into account.
pub(crate) struct Belief {
    pub estimate: Estimate,
    /// The chance that the ships are being kept apart, by rule or by habit.
    pub apart: f32,
}

impl Belief {
    /// Takes all layouts to be equally likely.
    pub(crate) fn plain(evidence: &Evidence) -> Self {
        Self { estimate: evidence.weigh_evenly().estimate, apart: f32::from(!evidence.touching) }
    }
}

impl OpponentModel {
    pub(crate) fn new(fleets: &[PastFleet], rules: Rules) -> Self {
        if fleets.is_empty() {
            return Self::default();
        }
        let (empty, touching) = (Evidence::new(rules), rules.touching);
        let spaced = touching.then(|| Evidence::new(Rules { touching: false, ..rules }));
        // A very crowded fleet may have too few to estimate.
        let layouts = empty.weigh_evenly().total.max(1.0);
        let mut theories = vec![Theory::of_repeats(fleets, layouts)];
        for (style, prior) in STYLES {
            let (weights, chances) = predict(style, &empty, fleets);
            let mut propose = |grid: &Evidence, apart: bool, share: f64| {
                let total = grid.total_weight(&weights);
                if total == 0.0 {
                    return;
                }
                let likelihood_ratios = fleets.iter().zip(&chances).map(|(fleet, chance)| {
                    if apart && !fleet.is_apart() { 0.0 } else { chance / total * layouts }
                });
                theories.push(Theory {
                    habit: Habit::Places { style, apart },
                    share,
                    weights: Some((Box::new(weights), total)),
                    likelihood_ratios: likelihood_ratios.collect(),
                });
            };
            if style != Style::Even {
                propose(&empty, false, prior * if touching { 1.0 - APART } else { 1.0 });
            }
            if let Some(spaced) = &spaced {
                propose(spaced, true, prior * APART);
            }
        }
        update_shares(&mut theories, fleets.len());
        Self { theories, fleets: fleets.to_vec(), layouts }
    }

    /// Mixes the habits' estimates, each by its share and by how likely it makes the reports.
    pub(crate) fn belief(
        &self,
        reports: &[Report],
        evidence: &Evidence,
        deadline: Deadline,
    ) -> Belief {
        let uniform = evidence.weigh_evenly();
        let mut belief =
            Belief { estimate: uniform.estimate, apart: f32::from(!evidence.touching) };
        let mut waiting: Vec<_> = self.theories.iter().filter(|it| it.share > NEGLIGIBLE).collect();
        let spare = 1.0 - waiting.iter().map(|theory| theory.share).sum::<f64>();
        let (mut mixed, mut work) = (spare * uniform.total / self.layouts, uniform.scenarios);
        let mut mix_in = |estimate: &Estimate, apart: bool, weight: f64| {
            if weight == 0.0 {
                return;
            }
            mixed += weight;
            let share = (weight / mixed) as f32;
            belief.estimate.shift_towards(estimate, share);
            belief.apart += share * (f32::from(apart || !evidence.touching) - belief.apart);
        };
        let mut spaced = None;
        while work < SCENARIOS && !deadline.has_passed() {
            let Some(theory) = take_likeliest(&mut waiting) else { break };
            let Some((weights, total)) = &theory.weights else {
                let each = theory.share / self.fleets.len() as f64;
                for only in self.fleets.iter().filter_map(|fleet| evidence.narrowed_to(&fleet.0)) {
                    mix_in(&only.weigh_evenly().estimate, false, each);
                }
                continue;
            };
            let apart = matches!(theory.habit, Habit::Places { apart: true, .. });
            let grid = if apart {
                spaced.get_or_insert_with(|| {
                    let ships = evidence.ships;
                    Evidence::of(reports, Rules { ships, touching: false, ..Rules::STANDARD })
                })
            } else {
                evidence
            };
            let weighed = grid.weigh(weights);
            mix_in(&weighed.estimate, apart, theory.share * weighed.total / total);
            work += weighed.scenarios;
        }
        belief
    }
}

impl Theory {
    fn of_repeats(fleets: &[PastFleet], layouts: f64) -> Self {
        let likelihood_ratios = fleets.iter().enumerate().map(|(seen, fleet)| {
            let times = fleets[..seen].iter().filter(|earlier| earlier.is_same_as(fleet)).count();
            if seen == 0 { 1.0 } else { times as f64 / seen as f64 * layouts }
        });
        Self {
            habit: Habit::Repeats,
            share: REPEATS,
            weights: None,
            likelihood_ratios: likelihood_ratios.collect(),
        }
    }
}

/// A style's weights for the next fleet, and the weight that it gave each fleet beforehand.
fn predict(style: Style, empty: &Evidence, fleets: &[PastFleet]) -> (BySlot, Vec<f64>) {
    let mut weights = style.weights(empty, &[]);
    let mut chances = Vec::with_capacity(fleets.len());
    for (seen, fleet) in fleets.iter().enumerate() {
        let ships = empty.ships.kinds().zip(&fleet.0);
        chances
            .push(ships.map(|(kind, it)| f64::from(weights[kind as usize][it.slot()])).product());
        if style.is_learned() {
            weights = style.weights(empty, &fleets[..=seen]);
        }
    }
    (weights, chances)
}

/// Turns the shares for a stranger into those for this opponent, by Bayes' rule.
fn update_shares(theories: &mut [Theory], games: usize) {
    let priors: Vec<_> = theories.iter().map(|theory| theory.share / KEPT.len() as f64).collect();
    let habitless_prior = 1.0 - theories.iter().map(|theory| theory.share).sum::<f64>();
    let mut habitless = habitless_prior;
    let mut trust: Vec<_> = priors.iter().map(|&prior| KEPT.map(|_| prior)).collect();
    for game in 0..games {
        for (trust, theory) in trust.iter_mut().zip(&*theories) {
            for (trust, kept) in trust.iter_mut().zip(KEPT) {
                *trust *= kept * theory.likelihood_ratios[game] + 1.0 - kept;
            }
        }
        let scale = (1.0 - CHANGE) / (habitless + trust.as_flattened().iter().sum::<f64>());
        habitless = habitless * scale + CHANGE * habitless_prior;
        for (trust, prior) in trust.iter_mut().zip(&priors) {
            *trust = trust.map(|trust| trust * scale + CHANGE * prior);
        }
    }
    for (theory, trust) in theories.iter_mut().zip(trust) {
        theory.share = trust.into_iter().zip(KEPT).map(|(trust, kept)| trust * kept).sum();
    }
}

fn take_likeliest<'a>(theories: &mut Vec<&'a Theory>) -> Option<&'a Theory> {
    let likeliest =
        (0..theories.len()).max_by(|&a, &b| theories[a].share.total_cmp(&theories[b].share))?;
    Some(theories.swap_remove(likeliest))
}
