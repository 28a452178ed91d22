use std::iter::successors;
use std::ops::Range;

use quadrille_engine::{Cell, Record, Refusal, Seat, Setup, Variant};
use quadrille_table::Token;

/// A position in the tree: 0 is the start, and the moves follow in the order in which they are kept.
pub type NodeId = usize;

/// A game with its variations, and the position on show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    /// It has no moves.
    start: Record,
    /// The first seat's.
    pub(crate) first_token: Token,
    /// Each move comes before all that follow from it, and the main line before its alternatives.
    pub(crate) nodes: Vec<Node>,
    current: NodeId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Node {
    /// The move's number in its line, from 1.
    pub(crate) number: usize,
    pub(crate) cell: Cell,
}

/// Why the tree does not take a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadMove {
    Refused(Refusal),
    /// It has [`Analysis::MOST_MOVES`] already.
    Full,
}

/// Some moves that are written one after another.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Run {
    /// How many variations it lies within.
    pub level: usize,
    pub nodes: Vec<NodeId>,
}

impl Analysis {
    /// In all variations together.
    pub const MOST_MOVES: usize = 2000;

    /// A game's moves as the main line, with its end on show.
    pub fn of(record: &Record) -> Self {
        let nodes: Vec<Node> =
            record.moves().iter().zip(1..).map(|(&cell, number)| Node { number, cell }).collect();
        Self { start: record.after(0), first_token: Token::X, current: nodes.len(), nodes }
    }

    /// An empty board, unless the game has secrets.
    pub fn empty(variant: Variant) -> Option<Self> {
        Some(Self::of(&Record::new(Setup::without_secrets(variant, Seat::First)?)))
    }

    pub fn start(&self) -> &Record {
        &self.start
    }

    /// Player 1's token at the start.
    pub fn first_token(&self) -> Token {
        self.first_token
    }

    pub fn variant(&self) -> Variant {
        self.start.setup().variant()
    }

    pub fn move_count(&self) -> usize {
        self.nodes.len()
    }

    pub fn is_blank(&self) -> bool {
        self.nodes.is_empty() && self.start.tokens().is_empty()
    }

    /// Whether the two differ at most in the position on show.
    pub fn is_same_study(&self, other: &Self) -> bool {
        (&self.start, self.first_token, &self.nodes)
            == (&other.start, other.first_token, &other.nodes)
    }

    pub fn current(&self) -> NodeId {
        self.current
    }

    /// The move that leads to a position, and its number. The start has none.
    pub fn move_to(&self, id: NodeId) -> Option<(usize, Cell)> {
        self.nodes.get(id.checked_sub(1)?).map(|node| (node.number, node.cell))
    }

    /// The number on the stone that leads to a position. Swap2's choices have none.
    pub fn stone_number(&self, id: NodeId) -> Option<usize> {
        let is_stone =
            |&id: &NodeId| self.move_to(id).is_some_and(|(_, cell)| cell.choice().is_none());
        is_stone(&id).then(|| self.path(id).into_iter().filter(is_stone).count())
    }

    fn number(&self, id: NodeId) -> usize {
        self.move_to(id).map_or(0, |(number, _)| number)
    }

    pub fn parent(&self, id: NodeId) -> Option<NodeId> {
        (0..id).rev().find(|&earlier| self.number(earlier) < self.number(id))
    }

    /// A position and all that follow from it.
    fn branch(&self, id: NodeId) -> Range<NodeId> {
        let past = self.nodes.len() + 1;
        id..(id + 1..past).find(|&later| self.number(later) <= self.number(id)).unwrap_or(past)
    }

    /// The positions one move on, the main line's first.
    pub fn children(&self, id: NodeId) -> Vec<NodeId> {
        self.branch(id).filter(|&later| self.number(later) == self.number(id) + 1).collect()
    }

    /// Where the first choice at every turn leads from a position.
    pub fn end_of_line(&self, id: NodeId) -> NodeId {
        (id..).find(|&at| self.number(at + 1) <= self.number(at)).unwrap_or(id)
    }

    /// The positions from the start to one.
    fn path(&self, id: NodeId) -> Vec<NodeId> {
        let mut path: Vec<NodeId> = successors(Some(id), |&id| self.parent(id)).collect();
        path.reverse();
        path
    }

    /// The positions of the line on show, from the start to its end.
    pub fn line(&self) -> Vec<NodeId> {
        self.path(self.end_of_line(self.current))
    }

    /// The game up to a position.
    pub fn record_at(&self, id: NodeId) -> Record {
        let mut record = self.start.clone();
        for (_, cell) in self.path(id).into_iter().filter_map(|id| self.move_to(id)) {
            record.play(cell).expect("the rules accepted it when it entered the tree");
        }
        record
    }

    /// The game on show.
    pub fn record(&self) -> Record {
        self.record_at(self.current)
    }

    pub fn go_to(&mut self, id: NodeId) {
        self.current = id.min(self.nodes.len());
    }

    /// Follows a move that the tree has, or adds it as the last alternative.
    pub fn play(&mut self, cell: Cell) -> Result<(), BadMove> {
        self.record().play(cell).map_err(BadMove::Refused)?;
        self.follow(cell)
    }

    /// The same for a move that the rules have accepted.
    pub(crate) fn follow(&mut self, cell: Cell) -> Result<(), BadMove> {
        let is_same = |&id: &NodeId| self.nodes[id - 1].cell == cell;
        if let Some(known) = self.children(self.current).into_iter().find(is_same) {
            self.current = known;
        } else if self.nodes.len() < Self::MOST_MOVES {
            let (number, id) = (self.number(self.current) + 1, self.branch(self.current).end);
            self.nodes.insert(id - 1, Node { number, cell });
            self.current = id;
        } else {
            return Err(BadMove::Full);
        }
        Ok(())
    }

    /// Removes the move on show with all that follows it, and goes back one.
    pub fn delete(&mut self) {
        if let Some(parent) = self.parent(self.current) {
            let Range { start, end } = self.branch(self.current);
            self.nodes.drain(start - 1..end - 1);
            self.current = parent;
        }
    }

    pub fn is_on_main_line(&self) -> bool {
        self.current <= self.end_of_line(0)
    }

    /// Makes the line on show the main one.
    pub fn promote(&mut self) {
        let mut id = self.current;
        while let Some(parent) = self.parent(id) {
            let ahead = id - (parent + 1);
            let end = self.branch(id).end;
            self.nodes[parent..end - 1].rotate_left(ahead);
            self.current -= ahead;
            id = parent;
        }
    }

    /// As much of it as other rules allow. Nothing carries over to a board of another size.
    pub fn under(&self, variant: Variant) -> Option<Self> {
        let setup =
            Setup::without_secrets(variant, Record::new(self.start.setup().clone()).turn()?)?;
        let start = match self.start.arrangement() {
            Some(tokens) => Record::arranged(setup, tokens.clone()).ok(),
            None => Some(Record::new(setup)),
        };
        let Some(start) = start.filter(|_| variant.size() == self.variant().size()) else {
            return Self::empty(variant);
        };
        let mut kept = Self { first_token: self.first_token, ..Self::of(&start) };
        let (shown, mut line) = (self.path(self.current), vec![start]);
        for (&node, id) in self.nodes.iter().zip(1..) {
            line.truncate(node.number);
            // The line is too short if an earlier move of it was refused.
            let Some(mut record) = line.get(node.number - 1).cloned() else { continue };
            if record.play(node.cell).is_ok() {
                line.push(record);
                kept.nodes.push(node);
                if shown.contains(&id) {
                    kept.current = kept.nodes.len();
                }
            }
        }
        Some(kept)
    }

    /// Whether it has lost anything of the analysis that it was made from by [`Self::under`].
    pub fn is_less_than(&self, whole: &Self) -> bool {
        self.nodes != whole.nodes || self.start.tokens() != whole.start.tokens()
    }

    /// The moves as books print them: each one's alternatives right after it, a level further in.
    pub fn runs(&self) -> Vec<Run> {
        let mut runs = Vec::new();
        self.write_on(0, Run { level: 0, nodes: Vec::new() }, &mut runs);
        runs.retain(|run| !run.nodes.is_empty());
        runs
    }

    fn write_on(&self, mut id: NodeId, mut run: Run, runs: &mut Vec<Run>) {
        let level = run.level;
        while let [main, ref others @ ..] = self.children(id)[..] {
            run.nodes.push(main);
            for &other in others {
                runs.push(std::mem::replace(&mut run, Run { level, nodes: Vec::new() }));
                self.write_on(other, Run { level: level + 1, nodes: vec![other] }, runs);
            }
            id = main;
        }
        runs.push(run);
    }
}
