//! Proves whether one side, the attacker, can force a line.
//!
//! A position is reduced to the lines that each side could still make, and a line to its empty
//! cells. Tokens that no longer matter vanish, so many positions become one, and a board of any
//! size can be solved once few cells matter.

use std::ops::Range;

use super::live_lines::LiveLines;
use super::pruning::Pruning;
use crate::lines::{Budget, Shelf, Spent, Table, mix, ones};

/// As a number of moves: however many it takes.
pub(super) const UNLIMITED: u8 = u8::MAX;
const TICKS_A_POSITION: u32 = 60;
const TICKS_A_LINE: u32 = 5;
const TICKS_A_WEIGHED_LINE: u32 = 30;

/// A position. Its lines are on the solver's stack, the attacker's first.
#[derive(Clone)]
struct Node {
    attack: Range<usize>,
    defence: Range<usize>,
    is_attackers_turn: bool,
    /// How many more moves the attacker may make.
    moves: u8,
    /// Which of the root's symmetries every move since has kept.
    symmetries: u8,
}

/// The most moves known not to be enough for a win, and the fewest known to be.
#[derive(Clone, Copy, Default)]
struct Entry {
    too_few: u8,
    enough: Option<u8>,
}

pub(super) struct Solver<'a> {
    live: &'a LiveLines,
    lines: Vec<u64>,
    table: Table<Entry>,
}

impl<'a> Solver<'a> {
    /// Uses at most 16 MB.
    pub(super) fn new(live: &'a LiveLines, most_table_bits: u32, shelf: Shelf) -> Self {
        let most = most_table_bits.min(20);
        let enough = (live.cells.len() as u32).clamp(4, most);
        Self { live, lines: Vec::new(), table: Table::shelved(enough..=most, shelf) }
    }

    /// Whether a side (0 is the one to move) wins within some moves of its own, once the mover has
    /// played the `opening` cell, if one is given. That counts among the mover's moves.
    pub(super) fn wins(
        &mut self,
        attacker: usize,
        opening: Option<usize>,
        moves: u8,
        budget: &mut Budget,
    ) -> Result<bool, Spent> {
        self.lines.clear();
        let [attack, defence] = [attacker, 1 - attacker].map(|side| {
            let start = self.lines.len();
            let fits = |line: &&u64| line.count_ones() <= u32::from(moves);
            self.lines.extend(self.live.lines[side].iter().filter(fits));
            start..self.lines.len()
        });
        let symmetries = ((1_u16 << self.live.symmetries.len()) - 1) as u8;
        let root = Node { attack, defence, is_attackers_turn: attacker == 0, moves, symmetries };
        match opening {
            Some(cell) if self.live.lines[0].contains(&(1 << cell)) => Ok(attacker == 0),
            Some(cell) => self.wins_after(&root, cell, budget),
            None => self.search(&root, budget),
        }
    }

    /// The move must not complete a line.
    fn wins_after(&mut self, node: &Node, cell: usize, budget: &mut Budget) -> Result<bool, Spent> {
        let lines = (node.attack.len() + node.defence.len()) as u32;
        budget.spend(TICKS_A_POSITION + TICKS_A_LINE * lines)?;
        let attacks = node.is_attackers_turn;
        let moves = node.moves - u8::from(attacks && node.moves != UNLIMITED);
        let attack = self.push_lines(node.attack.clone(), cell, attacks, moves);
        let replies = moves.saturating_sub(u8::from(!attacks));
        let defence = self.push_lines(node.defence.clone(), cell, !attacks, replies);
        let keeps = |&symmetry: &usize| {
            self.live.symmetries[symmetry].get(cell).is_none_or(|&image| usize::from(image) == cell)
        };
        let symmetries = ones(node.symmetries).filter(keeps).map(|symmetry| 1 << symmetry).sum();

        let next = Node { attack, defence, is_attackers_turn: !attacks, moves, symmetries };
        let result = self.search(&next, budget);
        self.lines.truncate(next.attack.start);
        result
    }

    /// Copies the lines that survive a move and that their owner has moves enough to finish.
    fn push_lines(
        &mut self,
        from: Range<usize>,
        cell: usize,
        is_own: bool,
        moves: u8,
    ) -> Range<usize> {
        let start = self.lines.len();
        self.lines.extend_from_within(from);
        let (lines, mut kept) = (&mut self.lines[start..], 0);
        for at in 0..lines.len() {
            let rest = lines[at] & !(1 << cell);
            let is_alive = is_own || rest == lines[at];
            lines[kept] = rest;
            kept += usize::from(is_alive && (moves >= 6 || rest.count_ones() <= u32::from(moves)));
        }
        self.lines.truncate(start + kept);
        start..start + kept
    }

    fn search(&mut self, node: &Node, budget: &mut Budget) -> Result<bool, Spent> {
        let attacks = node.is_attackers_turn;
        let (attack, defence) =
            (&self.lines[node.attack.clone()], &self.lines[node.defence.clone()]);
        let (own, other) = if attacks { (attack, defence) } else { (defence, attack) };
        if attack.is_empty() || node.moves == 0 {
            return Ok(false);
        }
        if finishing_cells(own) != 0 {
            return Ok(attacks);
        }
        match finishing_cells(other) {
            0 => {}
            block if block.is_power_of_two() => {
                return self.wins_after(node, block.trailing_zeros() as usize, budget);
            }
            _ => return Ok(!attacks),
        }

        let digest = |lines: &[u64]| lines.iter().fold(0, |sum: u64, &l| sum.wrapping_add(mix(l)));
        let hash = mix(digest(attack) ^ u64::from(attacks)) ^ digest(defence);
        let mut known = self.table.get(hash).unwrap_or_default();
        if node.moves <= known.too_few || known.enough.is_some_and(|enough| node.moves >= enough) {
            return Ok(node.moves > known.too_few);
        }

        budget.spend(TICKS_A_WEIGHED_LINE * (attack.len() + defence.len()) as u32)?;
        let pruning = Pruning::of(attack, defence);
        let worthwhile =
            if attacks { Some(pruning.attacks()) } else { pruning.defences(attack, defence) };
        let Some(worthwhile) = worthwhile else { return Ok(false) };
        let is_first_of_its_kind = |&cell: &usize| {
            let mut images = ones(node.symmetries).map(|turn| self.live.symmetries[turn][cell]);
            !pruning.is_dominated(cell) && images.all(|image| usize::from(image) >= cell)
        };
        let mut choices: u64 = ones(worthwhile).filter(is_first_of_its_kind).map(|c| 1 << c).sum();

        let mut wins = !attacks;
        while wins != attacks
            && let Some(cell) = ones(choices).max_by_key(|&cell| pruning.urgency(cell))
        {
            choices ^= 1 << cell;
            wins = self.wins_after(node, cell, budget)?;
        }
        if wins {
            known.enough = Some(node.moves)
        } else {
            known.too_few = node.moves
        }
        self.table.set(hash, known);
        Ok(wins)
    }
}

/// The cells that would complete one of these lines.
fn finishing_cells(lines: &[u64]) -> u64 {
    lines.iter().fold(0, |cells, &line| cells | if line & (line - 1) == 0 { line } else { 0 })
}
