use super::bits::{self, ALL, COLUMNS, DIRECTIONS, ROWS};
use super::board::Board;
use crate::{BySeat, Cell, Game, Outcome, Refusal, Seat, Size};

/// Seven columns of six cells. Row 6 is at the bottom.
pub const GRID: Size = Size { width: COLUMNS, height: ROWS };

/// The rules that players can choose.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rules {
    /// Four or more in a line win, and a full grid is a draw.
    #[default]
    Standard,
}

/// How a game starts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    /// The rules in force.
    pub rules: Rules,
    /// The seat that moves first.
    pub opener: Seat,
}

/// A position in Four in a row. A move is the cell where the disc lands.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct FourInARow {
    rules: Rules,
    discs: BySeat<u64>,
    mover: Seat,
}

/// The cells of a set, in reading order.
fn cells_in(cells: u64) -> Vec<Cell> {
    GRID.cells().filter(|&cell| cells & bits::bit_of(cell) != 0).collect()
}

impl FourInARow {
    /// An empty grid on which the first seat opens.
    pub fn new(rules: Rules) -> Self {
        Self::start(&Setup { rules, opener: Seat::First })
    }

    /// The rules in force.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Whose disc is in a cell.
    pub fn owner(&self, cell: Cell) -> Option<Seat> {
        let bit = GRID.contains(cell).then(|| bits::bit_of(cell))?;
        Seat::BOTH.into_iter().find(|&seat| self.discs[seat] & bit != 0)
    }

    /// Where a disc would land in a column, counted from zero. `None` if the column is full or
    /// off the grid.
    pub fn landing(&self, column: u8) -> Option<Cell> {
        let cells = (column < COLUMNS).then(|| bits::column(column))?;
        bits::each(bits::landings(self.filled()) & cells).next().map(bits::cell_of)
    }

    /// The empty cells that would give a seat four in a row, in reading order, whether or not a
    /// disc can land there yet.
    pub fn threats(&self, seat: Seat) -> Vec<Cell> {
        cells_in(bits::completions(self.discs[seat]) & !self.filled())
    }

    /// The lines of four discs or more that won the game, each from end to end.
    pub fn lines(&self) -> Vec<Vec<Cell>> {
        // They all pass through the last disc, so no direction has two.
        let winners = self.discs[self.mover.other()];
        let line = |step| cells_in(bits::spread(bits::fours(winners, step), step));
        DIRECTIONS.into_iter().map(line).filter(|line| !line.is_empty()).collect()
    }

    pub(super) fn board(&self) -> Board {
        Board::new(self.discs[self.mover], self.discs[self.mover.other()])
    }

    fn filled(&self) -> u64 {
        self.discs[Seat::First] | self.discs[Seat::Second]
    }

    fn check(&self, cell: Cell) -> Result<Seat, Refusal> {
        let mover = self.turn().ok_or(Refusal::GameOver)?;
        match self.landing(cell.column()) {
            _ if !GRID.contains(cell) => Err(Refusal::OffGrid(cell)),
            None => Err(Refusal::FullColumn(cell)),
            Some(landing) if cell.row() > landing.row() => Err(Refusal::Taken(cell)),
            Some(landing) if cell != landing => Err(Refusal::Floating(cell, landing)),
            Some(_) => Ok(mover),
        }
    }
}

impl Game for FourInARow {
    type Setup = Setup;
    type Move = Cell;
    type View = Self;
    type Refusal = Refusal;

    fn start(setup: &Setup) -> Self {
        Self { rules: setup.rules, discs: BySeat::default(), mover: setup.opener }
    }

    fn turn(&self) -> Option<Seat> {
        self.outcome().is_none().then_some(self.mover)
    }

    fn legal_moves(&self) -> Vec<Cell> {
        cells_in(self.turn().map_or(0, |_| bits::landings(self.filled())))
    }

    fn play(&mut self, cell: Cell) -> Result<(), Refusal> {
        let mover = self.check(cell)?;
        self.discs[mover] |= bits::bit_of(cell);
        self.mover = mover.other();
        Ok(())
    }

    fn outcome(&self) -> Option<Outcome> {
        let last_mover = self.mover.other();
        if bits::has_four(self.discs[last_mover]) {
            return Some(Outcome::Won(last_mover));
        }
        (self.filled() == ALL).then_some(Outcome::Draw)
    }

    fn view(&self, _: Seat) -> Self {
        self.clone()
    }
}
