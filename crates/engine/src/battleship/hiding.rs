//! Where the computer puts its ships.

use super::cells::{AREA, Cells, SIDE, images};
use super::layouts::Placement;
use super::{Draft, Fleet, Rules, ShipKind, drawing};
use crate::chance::Chance;

/// How much each cell on an edge adds to a placement's log weight, for ships of length 1 to 5.
const RIM_BONUS: [f64; 5] = [0.0, 0.48, 0.24, 0.08, 0.04];
/// How much it adds to go unfound for one more shot, for ships of length 1 to 5.
///
/// A hunt lasts until the last ship is found, and that is nearly always a short one.
const LATE_BONUS: [f64; 5] = [1.0, 1.0, 1.0, 0.35, 0.35];
/// How much it takes off to deny one more cell to the shortest ships.
const HUDDLE: f64 = 0.7;
/// How often each ship of another fleet than the standard one chooses its place anew.
const STIRS: usize = 12;
/// After this many hunts, the very cells fired at count as much as their mirror images do.
const LITERAL_AFTER: f64 = 5.0;
/// How much a hunt counts against the one after it.
const FADING: f64 = 0.85;
/// A placement that no shot met counts as found at this shot, and none counts as later.
const NEVER: usize = 50;

/// How many times likelier a placement is than one clear of the rim. Clever's `taste` for the rim
/// is 1, and a taste below 0 shuns it.
///
/// Hunters search the rim last. A stronger taste than Clever's would help anyone who knows of it by
/// more than it hinders those who do not.
pub(super) fn rim_weight(placement: &Placement, taste: f64) -> f64 {
    let is_edge = |place: &usize| *place == 0 || *place == SIDE - 1;
    let edges =
        placement.body.indices().flat_map(|cell| [cell / SIDE, cell % SIDE]).filter(is_edge);
    exp(taste * RIM_BONUS[placement.body.len() - 1] * edges.count() as f64)
}

/// Draws a fleet that favours the placements which the opponent's earlier hunts were slow to meet.
///
/// The rules must have been checked.
pub(super) fn hide(hunts: &[Vec<usize>], taste: f64, rules: Rules, chance: &mut Chance) -> Draft {
    let shot_times = ShotTimes::new(hunts);
    if rules.ships.is_standard() {
        hide_one_by_one(&shot_times, taste, rules.touching, chance)
    } else {
        hide_by_stirring(&shot_times, taste, rules, chance)
    }
}

/// Ships that choose in turn could leave the last no room, so these start from a whole fleet.
///
/// The shortest ships are found last, by searching the water that the others leave. So where ships
/// may not touch, those huddle, to leave as much as they can.
fn hide_by_stirring(times: &ShotTimes, taste: f64, rules: Rules, chance: &mut Chance) -> Draft {
    let shortest = rules.ships.sizes().min().map_or(0, usize::from);
    let huddles = |placement: &Placement| !rules.touching && placement.body.len() > shortest;
    let weighed = ShipKind::EVERY.map(|kind| {
        let mut by_slot = [(Cells::NONE, 0.0); 2 * AREA];
        for placement in Placement::all(kind, rules.touching) {
            by_slot[placement.slot()] = if huddles(&placement) {
                (placement.claim, 1.0)
            } else {
                (Cells::NONE, rim_weight(&placement, taste) * exp(times.bonus(&placement)))
            };
        }
        by_slot
    });
    let mut ships = drawing::draw(rules, chance).expect("the ships fit");
    drawing::stir(&mut ships, rules.touching, STIRS, |kind, others, slots| {
        let huddle =
            others.iter().filter(|it| huddles(it)).fold(Cells::NONE, |all, it| all | it.claim);
        let weigh = |slot| {
            let (denied, weight): (Cells, f64) = weighed[kind as usize][slot];
            weight * exp(-taste * HUDDLE * (denied - huddle).len() as f64)
        };
        Some(slots.nth(draw(&slots.iter().map(weigh).collect::<Vec<_>>(), chance)?))
    });
    Fleet::of(ships, rules).into()
}

fn hide_one_by_one(
    shot_times: &ShotTimes,
    rim_taste: f64,
    touching: bool,
    chance: &mut Chance,
) -> Draft {
    let mut draw_fleet = |trust: f64| {
        let (mut draft, mut claimed) = (Draft::default(), Cells::NONE);
        // The short ships matter most, so they choose first.
        for kind in ShipKind::ALL.into_iter().rev() {
            let mut placements = Placement::all(kind, touching);
            placements.retain(|placement| !placement.body.meets(claimed));
            let weigh = |placement| {
                rim_weight(placement, rim_taste) * exp(trust * shot_times.bonus(placement))
            };
            let weights: Vec<_> = placements.iter().map(weigh).collect();
            let placement = placements[draw(&weights, chance)?];
            draft.place(placement.ship(kind), touching).ok()?;
            claimed |= placement.claim;
        }
        Some(draft)
    };
    let mut trust = 1.0;
    loop {
        match draw_fleet(trust) {
            Some(draft) => return draft,
            // Ships that may not touch can leave the Carrier no room, and would do so again.
            None => trust /= 2.0,
        }
    }
}

/// When each earlier hunt reached each cell, newest first.
struct ShotTimes(Vec<[u8; AREA]>);

impl ShotTimes {
    fn new(hunts: &[Vec<usize>]) -> Self {
        let times = hunts.iter().rev().map(|hunt| {
            let mut times = [NEVER as u8; AREA];
            hunt.iter().take(NEVER).zip(0..).for_each(|(&cell, time)| times[cell] = time);
            times
        });
        Self(times.collect())
    }

    /// The logarithm of how much likelier the hunts make a placement.
    fn bonus(&self, placement: &Placement) -> f64 {
        let mut mirrored = [Cells::NONE; 8];
        for cell in placement.body.indices() {
            mirrored.iter_mut().zip(images(cell)).for_each(|(all, cell)| *all |= Cells::one(cell));
        }
        let literal = self.0.len() as f64 / (self.0.len() as f64 + LITERAL_AFTER);
        let (mut total, mut games, mut recency) = (0.0, 0.5, 1.0);
        for times in &self.0 {
            let found = |cells: Cells| {
                f64::from(cells.indices().map(|cell| times[cell]).min().unwrap_or(0))
            };
            let alike = mirrored.into_iter().map(found).sum::<f64>() / 8.0;
            total += recency * (literal * found(placement.body) + (1.0 - literal) * alike);
            games += recency;
            recency *= FADING;
        }
        LATE_BONUS[placement.body.len() - 1] * total / games
    }
}

/// Close to `e` to a power, and the same on every platform, which `f64::exp` is not.
fn exp(power: f64) -> f64 {
    (0..10).fold(1.0 + power / 1024.0, |root, _| root * root)
}

/// A place in a list, drawn in proportion to the weights.
fn draw(weights: &[f64], chance: &mut Chance) -> Option<usize> {
    let mut left = chance.fraction() * weights.iter().sum::<f64>();
    weights.iter().position(|weight| {
        left -= weight;
        left < 0.0
    })
}
