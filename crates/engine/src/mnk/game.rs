use std::iter::successors;

use super::renju::{Ban, Stones};
use super::spots::{NARROW, spot_of};
use super::{Overline, Rules, Swap2};
use crate::{Arrangement, BadArrangement, Cell, Choice, Game, Outcome, Refusal, Seat};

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
    /// Whose token is placed next. In a Swap2 opening the other seat may place it.
    mover: Seat,
    opener: Seat,
    black: Seat,
    swap2: Option<Swap2>,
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

    /// Whose token is in a cell. Until Swap2's choice, the black stones count as the opener's.
    pub fn owner(&self, cell: Cell) -> Option<Seat> {
        let size = self.rules.size();
        size.contains(cell).then(|| self.owners[size.index(cell)]).flatten()
    }

    /// The lines that ended the game, each from end to end. One move can make several.
    pub fn lines(&self) -> &[Vec<Cell>] {
        &self.lines
    }

    /// The seat that has the black stones: the opener, unless Swap2 has given them to the other.
    pub fn black(&self) -> Seat {
        self.black
    }

    /// Whose token is placed next, which in a Swap2 opening need not be whose turn it is.
    pub fn next_token(&self) -> Seat {
        self.mover
    }

    /// How far a Swap2 opening has got, while it lasts.
    pub fn swap2(&self) -> Option<Swap2> {
        self.swap2
    }

    /// The empty points on which Renju forbids Black to play, in reading order.
    pub fn bans(&self) -> Vec<(Cell, Ban)> {
        let Some(stones) = self.renju_stones::<NARROW>() else { return Vec::new() };
        self.empty_cells()
            .filter_map(|cell| Some((cell, stones.ban(spot_of::<NARROW>(cell))?)))
            .collect()
    }

    pub(super) fn renju_stones<const W: usize>(&self) -> Option<Stones<W>> {
        let owned_by = |owner| {
            self.rules
                .size()
                .cells()
                .filter(|&cell| self.owner(cell) == owner)
                .map(spot_of::<W>)
                .collect()
        };
        (self.rules.overline() == Overline::Renju)
            .then(|| Stones { black: owned_by(Some(self.black)), empty: owned_by(None) })
    }

    /// The stones that the next move is checked against, if it is Black's in Renju.
    fn stones_to_check(&self) -> Option<Stones<NARROW>> {
        (self.mover == self.black).then(|| self.renju_stones()).flatten()
    }

    fn empty_cells(&self) -> impl Iterator<Item = Cell> {
        self.rules.size().cells().filter(|&cell| self.owner(cell).is_none())
    }

    fn allowed_cells(&self) -> impl Iterator<Item = Cell> {
        let stones = self.stones_to_check();
        self.empty_cells()
            .filter(move |&cell| stones.and_then(|it| it.ban(spot_of::<NARROW>(cell))).is_none())
    }

    pub(super) fn is_swapped(&self) -> bool {
        self.black != self.opener
    }

    /// The same stones with the opening over, so that each side moves for itself.
    pub(super) fn without_opening(&self) -> Self {
        Self { swap2: None, ..self.clone() }
    }

    /// Sets tokens on an empty board, in place of any opening.
    pub(super) fn set_out(&mut self, arrangement: &Arrangement) -> Result<(), BadArrangement> {
        let size = self.rules.size();
        for (cell, seat) in arrangement.checked_tokens(size)? {
            self.owners[size.index(cell)] = Some(seat);
        }
        (self.mover, self.swap2) = (arrangement.turn, None);
        let is_in_line = |&cell: &Cell| !self.lines_through(cell).is_empty();
        size.cells().find(is_in_line).map_or(Ok(()), |cell| Err(BadArrangement::Line(cell)))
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

    fn lines_through(&self, cell: Cell) -> Vec<Vec<Cell>> {
        let Some(owner) = self.owner(cell) else { return Vec::new() };
        let line = usize::from(self.rules.line());
        let may_be_longer = self.rules.overline().wins_for(owner == self.black);
        DIRECTIONS
            .into_iter()
            .map(|direction| self.run_through(cell, direction))
            .filter(|run| run.len() == line || run.len() > line && may_be_longer)
            .collect()
    }

    fn choices(&self) -> &'static [Choice] {
        self.swap2.map_or(&[], Swap2::choices)
    }

    fn choose(&mut self, choice: Choice, chooser: Seat) -> Result<(), Refusal> {
        if !self.choices().contains(&choice) {
            return Err(Refusal::NotOffered(choice));
        }
        let black = match choice {
            Choice::TakeBlack => chooser,
            Choice::TakeWhite => chooser.other(),
            Choice::PlaceTwo => self.black,
        };
        self.swap2 = (choice == Choice::PlaceTwo).then_some(Swap2::TwoMore);
        if black != self.black {
            self.owners.iter_mut().flatten().for_each(|owner| *owner = owner.other());
            (self.black, self.mover) = (black, self.mover.other());
        }
        Ok(())
    }

    fn place(&mut self, cell: Cell) -> Result<(), Refusal> {
        let size = self.rules.size();
        if !size.contains(cell) {
            return Err(Refusal::OffGrid(cell));
        }
        if !self.choices().is_empty() {
            return Err(Refusal::ChoiceDue(cell));
        }
        if self.owner(cell).is_some() {
            return Err(Refusal::Taken(cell));
        }
        if let Some(ban) =
            self.stones_to_check().and_then(|stones| stones.ban(spot_of::<NARROW>(cell)))
        {
            return Err(Refusal::Forbidden(cell, ban));
        }
        self.owners[size.index(cell)] = Some(self.mover);
        self.mover = self.mover.other();
        self.lines = self.lines_through(cell);
        self.swap2 =
            self.swap2.map(|stage| stage.with_stones(self.owners.iter().flatten().count()));
        Ok(())
    }
}

impl Game for Mnk {
    type Setup = Setup;
    type Move = Cell;
    type View = Self;
    type Refusal = Refusal;

    fn start(&Setup { rules, opener }: &Setup) -> Self {
        Self {
            rules,
            owners: vec![None; rules.size().area()],
            mover: opener,
            opener,
            black: opener,
            swap2: rules.has_swap2().then_some(Swap2::FirstThree),
            lines: Vec::new(),
        }
    }

    fn turn(&self) -> Option<Seat> {
        let seat = self.swap2.map_or(self.mover, |stage| stage.turn(self.opener));
        self.outcome().is_none().then_some(seat)
    }

    fn legal_moves(&self) -> Vec<Cell> {
        match self.choices() {
            [] if self.lines.is_empty() => self.allowed_cells().collect(),
            choices => choices.iter().map(|&choice| choice.into()).collect(),
        }
    }

    fn play(&mut self, cell: Cell) -> Result<(), Refusal> {
        let seat = self.turn().ok_or(Refusal::GameOver)?;
        match cell.choice() {
            Some(choice) => self.choose(choice, seat),
            None => self.place(cell),
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        let last_mover = self.mover.other();
        if !self.lines.is_empty() {
            Some(Outcome::Won(if self.rules.is_misere() { self.mover } else { last_mover }))
        } else if self.owners.iter().all(Option::is_some) {
            Some(Outcome::Draw)
        } else {
            // Nobody may pass, so Black loses if only forbidden points are left.
            self.allowed_cells().next().is_none().then_some(Outcome::Won(last_mover))
        }
    }

    fn view(&self, _: Seat) -> Self {
        self.clone()
    }
}
