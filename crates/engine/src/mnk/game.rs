use std::iter::successors;

use super::Rules;
use crate::{Cell, Game, Outcome, Refusal, Seat};

const DIRECTIONS: [(i8, i8); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// How a game starts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    /// The board and the line.
    pub rules: Rules,
    /// The seat that moves first.
    pub opener: Seat,
}

/// A position in tic-tac-toe, misère or Gomoku.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Mnk {
    rules: Rules,
    owners: Vec<Option<Seat>>,
    mover: Seat,
    lines: Vec<Vec<Cell>>,
}

impl Mnk {
    /// An empty board on which the first seat opens.
    pub fn new(rules: Rules) -> Self {
        Self::start(&Setup { rules, opener: Seat::First })
    }

    /// The rules in force.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Whose token is in a cell.
    pub fn owner(&self, cell: Cell) -> Option<Seat> {
        let size = self.rules.size();
        size.contains(cell).then(|| self.owners[size.index(cell)]).flatten()
    }

    /// The lines that ended the game, each from end to end. One move can make several.
    pub fn lines(&self) -> &[Vec<Cell>] {
        &self.lines
    }

    /// The unbroken run of one seat's tokens through a cell.
    fn run_through(&self, cell: Cell, (right, down): (i8, i8)) -> Vec<Cell> {
        let walk = |from, step| {
            successors(Some(from), move |&at| self.rules.size().step(at, step))
                .take_while(|&at| self.owner(at) == self.owner(cell))
        };
        let start = walk(cell, (-right, -down)).last().unwrap_or(cell);
        walk(start, (right, down)).collect()
    }
}

impl Game for Mnk {
    type Setup = Setup;
    type Move = Cell;
    type View = Self;
    type Refusal = Refusal;

    fn start(setup: &Setup) -> Self {
        let owners = vec![None; setup.rules.size().area()];
        Self { rules: setup.rules, owners, mover: setup.opener, lines: Vec::new() }
    }

    fn turn(&self) -> Option<Seat> {
        self.outcome().is_none().then_some(self.mover)
    }

    fn legal_moves(&self) -> Vec<Cell> {
        let is_open = |&cell: &Cell| self.lines.is_empty() && self.owner(cell).is_none();
        self.rules.size().cells().filter(is_open).collect()
    }

    fn play(&mut self, cell: Cell) -> Result<(), Refusal> {
        let size = self.rules.size();
        let mover = self.turn().ok_or(Refusal::GameOver)?;
        if !size.contains(cell) {
            return Err(Refusal::OffGrid(cell));
        }
        if self.owner(cell).is_some() {
            return Err(Refusal::Taken(cell));
        }
        self.owners[size.index(cell)] = Some(mover);
        self.mover = mover.other();
        self.lines = DIRECTIONS
            .into_iter()
            .map(|direction| self.run_through(cell, direction))
            .filter(|run| run.len() >= usize::from(self.rules.line()))
            .collect();
        Ok(())
    }

    fn outcome(&self) -> Option<Outcome> {
        if self.lines.is_empty() {
            return self.owners.iter().all(Option::is_some).then_some(Outcome::Draw);
        }
        let line_maker = self.mover.other();
        Some(Outcome::Won(if self.rules.is_misere() { self.mover } else { line_maker }))
    }

    fn view(&self, _: Seat) -> Self {
        self.clone()
    }
}
