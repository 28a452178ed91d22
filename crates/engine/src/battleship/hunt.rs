use super::waters::Waters;
use super::{Chart, Fleet};
use crate::{Cell, Game, Outcome, Refusal, Seat};

/// Battleship for one: the first seat fires at a fleet until it is sunk, and nobody fires back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hunt(Waters);

impl Game for Hunt {
    type Setup = Fleet;
    type Move = Cell;
    type View = Chart;
    type Refusal = Refusal;

    fn start(fleet: &Fleet) -> Self {
        Self(Waters::new(*fleet))
    }

    fn turn(&self) -> Option<Seat> {
        self.outcome().is_none().then_some(Seat::First)
    }

    fn legal_moves(&self) -> Vec<Cell> {
        self.turn().map(|_| self.0.untried()).unwrap_or_default()
    }

    fn play(&mut self, cell: Cell) -> Result<(), Refusal> {
        self.turn().ok_or(Refusal::GameOver)?;
        self.0.take_shot(cell).map(drop)
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.0.afloat() == 0).then_some(Outcome::Won(Seat::First))
    }

    /// The second seat is whoever hid the fleet.
    fn view(&self, seat: Seat) -> Chart {
        self.0.chart(seat == Seat::Second)
    }
}
