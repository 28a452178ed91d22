//! Textbook minimax on a small tic-tac-toe tree, written down step by step. X is MAX.

use std::ops::Range;

use quadrille_engine::{Cell, Outcome, Record, Seat};

/// 1 if X wins, -1 if O wins, and 0 for a draw.
pub type Score = i8;

const INFINITE: Score = 2;

/// A position. Nodes are numbered in the order that minimax visits them, from the root at 0.
#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    pub moves: Vec<Cell>,
    pub parent: Option<usize>,
    /// The game's result, if it ends here.
    pub result: Option<Score>,
    /// The leaves under it, numbered from the left.
    pub leaves: Range<usize>,
    children: Vec<usize>,
}

impl Node {
    pub fn is_max(&self) -> bool {
        self.moves.len().is_multiple_of(2)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Visit(usize),
    /// A child's value reaches its parent, which keeps it if it is the best so far.
    Rise {
        child: usize,
        value: Score,
        is_best: bool,
    },
    /// The rest of a node's children are skipped, since the other side can get `limit` elsewhere.
    Cut {
        node: usize,
        value: Score,
        limit: Score,
    },
    Conclude {
        best: usize,
        value: Score,
    },
}

/// What the search knows of a node after some steps.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Knowledge {
    pub is_visited: bool,
    pub is_skipped: bool,
    pub is_best: bool,
    pub value: Option<Score>,
    /// The value is only the least that MAX gets here, or the most that MIN must allow.
    pub is_bound: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Search {
    pub nodes: Vec<Node>,
    pub steps: Vec<Step>,
}

impl Search {
    pub fn new(root: &Record, prunes: bool) -> Self {
        let mut search = Self { nodes: Vec::new(), steps: Vec::new() };
        search.grow(root, None, 0);
        if let (value, Some(best)) = search.minimax(0, -INFINITE, INFINITE, prunes) {
            search.steps.push(Step::Conclude { best, value });
        }
        search
    }

    fn grow(&mut self, record: &Record, parent: Option<usize>, first_leaf: usize) -> usize {
        let result = record.outcome().map(|outcome| match outcome {
            Outcome::Won(Seat::First) => 1,
            Outcome::Won(Seat::Second) => -1,
            Outcome::Draw => 0,
        });
        let (node, moves) = (self.nodes.len(), record.moves().to_vec());
        let leaves = first_leaf..first_leaf + usize::from(result.is_some());
        self.nodes.push(Node { moves, parent, result, leaves, children: Vec::new() });
        for cell in record.legal_moves() {
            let mut next = record.clone();
            next.play(cell).expect("the move is legal");
            let child = self.grow(&next, Some(node), self.nodes[node].leaves.end);
            self.nodes[node].leaves.end = self.nodes[child].leaves.end;
            self.nodes[node].children.push(child);
        }
        node
    }

    /// A node's value and its best child.
    fn minimax(
        &mut self,
        node: usize,
        mut alpha: Score,
        mut beta: Score,
        prunes: bool,
    ) -> (Score, Option<usize>) {
        self.steps.push(Step::Visit(node));
        let here = self.nodes[node].clone();
        if let Some(result) = here.result {
            return (result, None);
        }
        let (mut best, mut best_child) = (if here.is_max() { -INFINITE } else { INFINITE }, None);
        for &child in &here.children {
            if prunes && alpha >= beta {
                let limit = if here.is_max() { beta } else { alpha };
                self.steps.push(Step::Cut { node, value: best, limit });
                break;
            }
            let (value, _) = self.minimax(child, alpha, beta, prunes);
            let is_best = if here.is_max() { value > best } else { value < best };
            self.steps.push(Step::Rise { child, value, is_best });
            if is_best {
                (best, best_child) = (value, Some(child));
            }
            if here.is_max() { alpha = alpha.max(best) } else { beta = beta.min(best) }
        }
        (best, best_child)
    }

    /// What is known of each node after the first steps.
    pub fn after(&self, count: usize) -> Vec<Knowledge> {
        let mut known = vec![Knowledge::default(); self.nodes.len()];
        for &step in self.steps.iter().take(count) {
            match step {
                Step::Visit(node) => {
                    (known[node].is_visited, known[node].value) = (true, self.nodes[node].result);
                }
                Step::Rise { child, value, is_best } => {
                    let parent = self.nodes[child].parent.expect("only the root has no parent");
                    let siblings = &self.nodes[parent].children;
                    known[parent].is_bound = siblings.last() != Some(&child);
                    if is_best {
                        known[parent].value = Some(value);
                        siblings
                            .iter()
                            .for_each(|&sibling| known[sibling].is_best = sibling == child);
                    }
                }
                Step::Cut { node, .. } => {
                    for below in self.descendants(node) {
                        known[below].is_skipped = !known[below].is_visited;
                    }
                }
                Step::Conclude { .. } => {}
            }
        }
        known
    }

    fn descendants(&self, node: usize) -> impl Iterator<Item = usize> {
        let moves = &self.nodes[node].moves;
        (node + 1..self.nodes.len()).take_while(|&later| self.nodes[later].moves.starts_with(moves))
    }

    /// The node that a step is about.
    pub fn subject(&self, step: Step) -> usize {
        match step {
            Step::Visit(node) | Step::Cut { node, .. } => node,
            Step::Rise { child, .. } => self.nodes[child].parent.unwrap_or_default(),
            Step::Conclude { .. } => 0,
        }
    }
}
