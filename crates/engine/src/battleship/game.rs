use super::waters::Waters;
use super::{Chart, Draft, Fleet, Misplaced, Rules, Turns};
use crate::{BySeat, Cell, Game, Outcome, Refusal, Seat};

/// The house rules and two fleets that obey them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    rules: Rules,
    fleets: BySeat<Fleet>,
}

impl Setup {
    /// Checks both fleets against the rules.
    pub fn new(rules: Rules, drafts: &BySeat<Draft>) -> Result<Self, Misplaced> {
        let [first, second] = drafts.0.map(|draft| draft.finish_under(rules));
        Ok(Self { rules, fleets: BySeat([first?, second?]) })
    }

    /// The house rules.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// A seat's own fleet.
    pub fn fleet(&self, seat: Seat) -> Fleet {
        self.fleets[seat]
    }
}

/// A game of Battleship. A move is one shot, so a salvo is several moves by one seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Battleship {
    rules: Rules,
    waters: BySeat<Waters>,
    shooter: Seat,
    fired_this_turn: usize,
}

impl Battleship {
    /// The house rules.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// How many shots the seat to move must still aim before it hears of any of them.
    pub fn shots_to_aim(&self) -> usize {
        match self.rules.turns {
            Turns::Salvo => (self.waters[self.shooter].afloat() - self.fired_this_turn)
                .min(self.waters[self.shooter.other()].untried_count()),
            Turns::OneShot | Turns::HitAgain => 1,
        }
    }

    /// How many shots of the current salvo have landed. Zero between salvos and under other rules.
    pub fn fired_this_turn(&self) -> usize {
        self.fired_this_turn
    }

    /// Each seat's waters as an onlooker sees them: a ship shows once sunk or once the game ends.
    pub fn onlookers_view(&self) -> BySeat<Chart> {
        BySeat::from_fn(|owner| self.waters[owner].chart(self.outcome().is_some()))
    }
}

impl Game for Battleship {
    type Setup = Setup;
    type Move = Cell;
    /// Each seat's waters.
    type View = BySeat<Chart>;
    type Refusal = Refusal;

    fn start(setup: &Setup) -> Self {
        let waters = BySeat(setup.fleets.0.map(Waters::new));
        Self { rules: setup.rules, waters, shooter: Seat::First, fired_this_turn: 0 }
    }

    fn turn(&self) -> Option<Seat> {
        self.outcome().is_none().then_some(self.shooter)
    }

    fn legal_moves(&self) -> Vec<Cell> {
        self.turn().map(|shooter| self.waters[shooter.other()].untried()).unwrap_or_default()
    }

    fn play(&mut self, cell: Cell) -> Result<(), Refusal> {
        let shooter = self.turn().ok_or(Refusal::GameOver)?;
        let to_aim = self.shots_to_aim();
        let report = self.waters[shooter.other()].take_shot(cell)?;
        if to_aim > 1 {
            self.fired_this_turn += 1;
        } else if !(self.rules.turns == Turns::HitAgain && report.is_hit()) {
            self.fired_this_turn = 0;
            self.shooter = shooter.other();
        }
        Ok(())
    }

    fn outcome(&self) -> Option<Outcome> {
        let loser = Seat::BOTH.into_iter().find(|&seat| self.waters[seat].afloat() == 0);
        loser.map(|loser| Outcome::Won(loser.other()))
    }

    fn view(&self, seat: Seat) -> BySeat<Chart> {
        let mut charts = self.onlookers_view();
        charts[seat] = self.waters[seat].chart(true);
        charts
    }
}
