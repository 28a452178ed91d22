//! Estimates for positions that are too large to solve, by Monte Carlo tree search.

use std::ops::Range;

use super::choices::Choice;
use super::stage::{Stage, Step};
use super::web::{Link, Web};
use crate::chance::Chance;
use crate::lines::Budget;

const EXPLORATION: f32 = 0.35;
/// A node gets children once it has had this many games.
const GAMES_TO_GROW: u32 = 4;
/// With more safe lines left than this, a sacrifice settles nothing and is not tried.
pub(super) const SAFE_LINES_FOR_SACRIFICE: usize = 12;
/// Beyond this many, a tally is too coarse to count one more game truly.
const MOST_GAMES: u32 = 1 << 21;
const TICKS_A_LINK: u32 = 50;
const TICKS_A_CHILD: u32 = 5;

/// How a choice fared.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    pub(super) games: u32,
    points: f32,
}

struct Node {
    step: Step,
    keeps_turn: bool,
    /// For the side that takes the step.
    tally: Tally,
    children: Range<u32>,
}

/// The games played so far after some choices, which are its first nodes.
pub(super) struct Tree {
    nodes: Vec<Node>,
    /// The most nodes.
    room: usize,
    chance: Chance,
    ticks: u32,
}

/// Usually 4 MB of nodes. Two trees may be alive at once, beside the solver's 8 MB.
fn room(budget: &Budget) -> usize {
    3 << budget.table_bits(16)
}

impl Tally {
    /// The expected score, which is never certain.
    pub(super) fn per_mille(self) -> u32 {
        ((1000.0 * (self.points + 0.5) / (self.games + 1) as f32) as u32).clamp(1, 999)
    }
}

impl Node {
    fn new(step: Step, keeps_turn: bool) -> Self {
        Self { step, keeps_turn, tally: Tally::default(), children: 0..0 }
    }
}

impl Tree {
    pub(super) fn new(choices: &[Choice], chance: Chance, budget: &Budget) -> Self {
        let room = room(budget);
        let mut nodes = Vec::with_capacity(room);
        // A choice has its own stage, so these nodes' steps are never taken.
        nodes.extend(choices.iter().map(|choice| Node::new(Step::TakeAll, choice.keeps_turn)));
        Self { nodes, room, chance, ticks: 0 }
    }

    pub(super) fn fits(&self, budget: &Budget) -> bool {
        self.room == room(budget)
    }

    /// Plays on until it has had `games` games: some `rounds` of one after each choice, and then
    /// most after the choices that are doing best. The choices are those that it was made with.
    pub(super) fn sample(
        &mut self,
        choices: &[Choice],
        games: u32,
        rounds: u32,
        budget: &mut Budget,
    ) -> Vec<Tally> {
        let count = choices.len() as u32;
        let so_far = self.nodes[..choices.len()].iter().map(|node| node.tally.games).sum();
        for played in so_far..games.min(MOST_GAMES) {
            let index = if played < rounds * count {
                (played % count) as usize
            } else {
                self.select(0..choices.len(), played)
            };
            self.visit(index, &mut choices[index].stage.clone());
            if budget.spend(std::mem::take(&mut self.ticks)).is_err() {
                break;
            }
        }
        self.nodes[..choices.len()].iter().map(|node| node.tally).collect()
    }

    /// Gives a node its children while there is room. A full tree goes on sharpening its leaves.
    fn grow(&mut self, index: usize, stage: &Stage) {
        let (start, steps) = (self.nodes.len(), plausible_steps(stage));
        if start + steps.len() <= self.room {
            self.nodes.extend(steps.into_iter().map(|step| Node::new(step, step == Step::TakeAll)));
            self.nodes[index].children = start as u32..self.nodes.len() as u32;
        }
    }

    /// The UCB1 rule, with a whole logarithm because `ln` differs between platforms.
    fn select(&mut self, children: Range<usize>, games: u32) -> usize {
        self.ticks += TICKS_A_CHILD * children.len() as u32;
        let doubt = EXPLORATION * ((games + 2).ilog2() as f32).sqrt();
        let mut best = (f32::MIN, children.start);
        for index in children {
            let Tally { games, points } = self.nodes[index].tally;
            if games == 0 {
                return index;
            }
            let promise = (points + doubt * (games as f32).sqrt()) / games as f32;
            if promise > best.0 {
                best = (promise, index);
            }
        }
        best.1
    }

    /// Plays one game on from the stage that a node leads to, and gives the margin of the side
    /// that chose the node.
    fn visit(&mut self, index: usize, stage: &mut Stage) -> i8 {
        let games = self.nodes[index].tally.games;
        if games == GAMES_TO_GROW {
            self.grow(index, stage);
        }
        let Range { start, end } = self.nodes[index].children;
        let children = start as usize..end as usize;
        let movers_margin = if children.is_empty() {
            self.ticks += TICKS_A_LINK * (stage.web.links().len() as u32 + 1);
            let rest = play_out(&mut stage.web, &mut self.chance);
            stage.lead + worth_to_taker(stage.handback, rest)
        } else {
            let child = self.select(children, games);
            self.ticks += TICKS_A_LINK;
            stage.take(self.nodes[child].step);
            self.visit(child, stage)
        };
        let node = &mut self.nodes[index];
        let margin = if node.keeps_turn { movers_margin } else { -movers_margin };
        node.tally.games += 1;
        // A narrow win in a random game is less to be trusted than a wide one.
        node.tally.points += 0.5 + f32::from(margin) / f32::from(2 * margin.abs() + 1);
        margin
    }
}

/// Safe lines, and short chains once safe lines are few. Long chains are left to [`play_out`].
fn plausible_steps(stage: &Stage) -> Vec<Step> {
    if stage.handback > 0 {
        return vec![Step::TakeAll, Step::Decline];
    }
    let links = stage.web.links();
    let safe = links.iter().filter(|link| link.boxes == 0).count();
    let is_plausible = |link: Link| match link.boxes {
        0 => true,
        _ if link.handback() > 0 => false,
        // Giving away a lone chain changes no other, so it can wait.
        _ => safe == 0 || safe <= SAFE_LINES_FOR_SACRIFICE && !link.is_alone(),
    };
    let cuts = (0..).zip(links).filter(|&(_, &link)| is_plausible(link));
    cuts.map(|(index, _)| Step::Cut(index)).collect()
}

/// What the side to move gains from a web if both sides always give away least, choosing at
/// random among equals, and decline boxes just when that pays.
fn play_out(web: &mut Web, chance: &mut Chance) -> i8 {
    let links = web.links();
    if links.is_empty() {
        return 0;
    }
    let mut index = chance.below(links.len());
    if links[index].boxes > 0 {
        // A loop counts two boxes less than a chain, since it costs two more to decline.
        let cost = |link: Link| {
            if link.handback() > 0 { link.boxes + 4 - link.handback() } else { link.boxes }
        };
        let from_there = (index..links.len()).chain(0..index);
        index = from_there.min_by_key(|&other| cost(links[other])).unwrap_or(index);
    }
    let handback = links[index].handback();
    let gift = web.cut(index) as i8;
    -(gift + worth_to_taker(handback, play_out(web, chance)))
}

/// What the rest of the game is worth to a side that has just taken some boxes, given what it is
/// worth to whoever moves next.
fn worth_to_taker(handback: u8, rest: i8) -> i8 {
    if handback == 0 { rest } else { rest.max(-2 * handback as i8 - rest) }
}
