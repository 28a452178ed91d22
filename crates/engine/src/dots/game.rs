use std::cmp::Ordering;

use super::sheet::Sheet;
use super::{Chain, Part, Rules, chains};
use crate::{BySeat, Cell, Game, Outcome, Refusal, Seat};

/// The rows of the largest lattice.
const MOST_ROWS: usize = 2 * *Rules::SIDES.end() as usize + 1;

/// How a game starts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    /// The board.
    pub rules: Rules,
    /// The seat that moves first.
    pub opener: Seat,
}

/// A position in Dots and Boxes.
///
/// A line that completes a box, or two, wins them and keeps the turn. The game ends when every
/// line is drawn, and whoever has more boxes wins.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Dots {
    rules: Rules,
    pub(super) sheet: Sheet,
    /// Each seat's lines and boxes: for each row of the lattice, a bit for each column.
    owned: BySeat<[u16; MOST_ROWS]>,
    pub(super) mover: Seat,
}

impl Dots {
    /// An empty board on which the first seat opens.
    pub fn new(rules: Rules) -> Self {
        Self::start(&Setup { rules, opener: Seat::First })
    }

    /// The rules in force.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Who drew a line or won a box. `None` for an undrawn line, an unfinished box or a dot.
    pub fn owner(&self, cell: Cell) -> Option<Seat> {
        let is_on_grid = self.rules.size().contains(cell);
        let row_of = |seat| self.owned[seat][usize::from(cell.row())];
        Seat::BOTH.into_iter().find(|&seat| is_on_grid && row_of(seat) >> cell.column() & 1 != 0)
    }

    /// How many boxes a seat has won.
    pub fn boxes_won(&self, seat: Seat) -> u32 {
        self.sheet.boxes().filter(|&square| self.owner(square) == Some(seat)).count() as u32
    }

    /// The boxes that a line would complete: none, one or two. None if it cannot be drawn.
    pub fn completed_by(&self, line: Cell) -> Vec<Cell> {
        self.check(line).map_or(Vec::new(), |()| self.sheet.completed_by(line).collect())
    }

    /// The chains and loops. Every box with two or three sides drawn is in exactly one.
    pub fn chains(&self) -> Vec<Chain> {
        chains::find(self.sheet)
    }

    /// How many boxes the side to move is ahead.
    pub(super) fn lead(&self) -> i8 {
        self.boxes_won(self.mover) as i8 - self.boxes_won(self.mover.other()) as i8
    }

    fn check(&self, cell: Cell) -> Result<(), Refusal> {
        match Part::of(cell) {
            _ if self.sheet.is_full() => Err(Refusal::GameOver),
            _ if !self.rules.size().contains(cell) => Err(Refusal::OffGrid(cell)),
            Part::Dot => Err(Refusal::DotNotLine(cell)),
            Part::Box => Err(Refusal::BoxNotLine(cell)),
            _ if !self.sheet.is_undrawn(cell) => Err(Refusal::AlreadyDrawn(cell)),
            Part::LineAcross | Part::LineDown => Ok(()),
        }
    }
}

impl Game for Dots {
    type Setup = Setup;
    type Move = Cell;
    type View = Self;
    type Refusal = Refusal;

    fn start(&Setup { rules, opener }: &Setup) -> Self {
        Self { rules, sheet: Sheet::blank(rules), owned: BySeat::default(), mover: opener }
    }

    fn turn(&self) -> Option<Seat> {
        (!self.sheet.is_full()).then_some(self.mover)
    }

    fn legal_moves(&self) -> Vec<Cell> {
        self.sheet.lines().collect()
    }

    fn play(&mut self, line: Cell) -> Result<(), Refusal> {
        self.check(line)?;
        for cell in self.sheet.completed_by(line).chain([line]) {
            self.owned[self.mover][usize::from(cell.row())] |= 1 << cell.column();
        }
        if !self.sheet.is_capture(line) {
            self.mover = self.mover.other();
        }
        self.sheet = self.sheet.with(line);
        Ok(())
    }

    fn outcome(&self) -> Option<Outcome> {
        self.sheet.is_full().then(|| match self.lead().cmp(&0) {
            Ordering::Greater => Outcome::Won(self.mover),
            Ordering::Less => Outcome::Won(self.mover.other()),
            Ordering::Equal => Outcome::Draw,
        })
    }

    fn view(&self, _: Seat) -> Self {
        self.clone()
    }
}
