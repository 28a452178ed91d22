use std::cmp::Ordering;

use super::Ninth;
use crate::{Arrangement, BadArrangement, BySeat, Cell, Game, Outcome, Refusal, Seat, Size};

/// The nine small boards as one grid.
pub const GRID: Size = Size::square(9);

/// The eight lines of a 3×3 square, as one bit for each [`Ninth`]: an octal digit is a row.
pub(super) const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];
pub(super) const FULL: u16 = 0o777;

/// What happens when every small board is closed and nobody has three in a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rules {
    /// The game is drawn.
    #[default]
    Standard,
    /// Whoever won more small boards wins.
    Majority,
}

/// How a game starts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    /// How a tie is settled.
    pub rules: Rules,
    /// The seat that moves first.
    pub opener: Seat,
}

/// A position in Ultimate tic-tac-toe.
///
/// A small board closes when it is won or full. A player sent to a closed board may play in any
/// open one, and a drawn board counts for nobody.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Ultimate {
    rules: Rules,
    tokens: BySeat<[u16; 9]>,
    won: BySeat<u16>,
    closed: u16,
    sent_to: Option<Ninth>,
    mover: Seat,
}

fn bit(ninth: Ninth) -> u16 {
    1 << ninth.index()
}

fn lines_in(held: u16) -> impl Iterator<Item = u16> {
    LINES.into_iter().filter(move |line| held & line == *line)
}

impl Ultimate {
    /// An empty grid on which the first seat opens.
    pub fn new(rules: Rules) -> Self {
        Self::start(&Setup { rules, opener: Seat::First })
    }

    /// The rules in force.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Whose token is in a cell.
    pub fn owner(&self, cell: Cell) -> Option<Seat> {
        let (board, place) = (Ninth::board_of(cell), Ninth::place_of(cell));
        let holds = |&seat: &Seat| self.tokens[seat][board.index()] & bit(place) != 0;
        Seat::BOTH.into_iter().find(holds).filter(|_| GRID.contains(cell))
    }

    /// How a small board ended, or `None` while it is open.
    pub fn board_outcome(&self, board: Ninth) -> Option<Outcome> {
        let winner = Seat::BOTH.into_iter().find(|&seat| self.won[seat] & bit(board) != 0);
        (self.closed & bit(board) != 0).then(|| winner.map_or(Outcome::Draw, Outcome::Won))
    }

    /// How many small boards a seat has won.
    pub fn boards_won(&self, seat: Seat) -> u32 {
        self.won[seat].count_ones()
    }

    /// The one board that the next move must be in, or `None` if any open board will do.
    pub fn sent_to(&self) -> Option<Ninth> {
        self.sent_to
    }

    /// Whether the next move may be in this small board.
    pub fn is_playable(&self, board: Ninth) -> bool {
        self.closed & bit(board) == 0
            && self.sent_to.is_none_or(|sent_to| sent_to == board)
            && self.outcome().is_none()
    }

    /// The lines of three small boards that won the game, each from end to end.
    pub fn lines(&self) -> Vec<Vec<Ninth>> {
        let boards =
            |line| Ninth::ALL.into_iter().filter(|&board| line & bit(board) != 0).collect();
        self.won.0.into_iter().flat_map(lines_in).map(boards).collect()
    }

    pub(super) fn mover(&self) -> Seat {
        self.mover
    }

    /// Sets tokens on an empty grid. The next move may be in any open board.
    pub(super) fn set_out(&mut self, arrangement: &Arrangement) -> Result<(), BadArrangement> {
        for (cell, seat) in arrangement.checked_tokens(GRID)? {
            self.put(cell, seat);
            let is_won_twice = self.won[seat] & self.won[seat.other()] != 0;
            if is_won_twice || lines_in(self.won[seat]).next().is_some() {
                return Err(BadArrangement::Line(cell));
            }
        }
        self.mover = arrangement.turn;
        Ok(())
    }

    fn put(&mut self, cell: Cell, seat: Seat) {
        let (board, place) = (Ninth::board_of(cell), Ninth::place_of(cell));
        self.tokens[seat][board.index()] |= bit(place);
        let [own, other] = [seat, seat.other()].map(|seat| self.tokens[seat][board.index()]);
        let is_won = lines_in(own).next().is_some();
        if is_won {
            self.won[seat] |= bit(board);
        }
        if is_won || own | other == FULL {
            self.closed |= bit(board);
        }
    }

    fn check(&self, cell: Cell) -> Result<Seat, Refusal> {
        let mover = self.turn().ok_or(Refusal::GameOver)?;
        let board = Ninth::board_of(cell);
        match self.sent_to {
            _ if !GRID.contains(cell) => Err(Refusal::OffGrid(cell)),
            _ if self.owner(cell).is_some() => Err(Refusal::Taken(cell)),
            _ if self.closed & bit(board) != 0 => Err(Refusal::ClosedBoard(cell)),
            Some(sent_to) if sent_to != board => Err(Refusal::WrongBoard(cell, sent_to)),
            _ => Ok(mover),
        }
    }
}

impl Game for Ultimate {
    type Setup = Setup;
    type Move = Cell;
    type View = Self;
    type Refusal = Refusal;

    fn start(setup: &Setup) -> Self {
        Self {
            rules: setup.rules,
            tokens: BySeat::default(),
            won: BySeat::default(),
            closed: 0,
            sent_to: None,
            mover: setup.opener,
        }
    }

    fn turn(&self) -> Option<Seat> {
        self.outcome().is_none().then_some(self.mover)
    }

    fn legal_moves(&self) -> Vec<Cell> {
        let playable = Ninth::ALL.map(|board| self.is_playable(board));
        let is_open =
            |&cell: &Cell| playable[Ninth::board_of(cell).index()] && self.owner(cell).is_none();
        GRID.cells().filter(is_open).collect()
    }

    fn play(&mut self, cell: Cell) -> Result<(), Refusal> {
        let (mover, place) = (self.check(cell)?, Ninth::place_of(cell));
        self.put(cell, mover);
        self.sent_to = (self.closed & bit(place) == 0).then_some(place);
        self.mover = mover.other();
        Ok(())
    }

    fn outcome(&self) -> Option<Outcome> {
        let last_mover = self.mover.other();
        if lines_in(self.won[last_mover]).next().is_some() {
            return Some(Outcome::Won(last_mover));
        }
        let lead = self.boards_won(Seat::First).cmp(&self.boards_won(Seat::Second));
        (self.closed == FULL).then_some(match (self.rules, lead) {
            (Rules::Majority, Ordering::Greater) => Outcome::Won(Seat::First),
            (Rules::Majority, Ordering::Less) => Outcome::Won(Seat::Second),
            (Rules::Majority, Ordering::Equal) | (Rules::Standard, _) => Outcome::Draw,
        })
    }

    fn view(&self, _: Seat) -> Self {
        self.clone()
    }
}
