use crate::{
    Arrangement, BadArrangement, BySeat, Cell, Outcome, Position, Refusal, Seat, Setup, Variant,
};

/// A game's setup and its moves so far. Only moves that the rules accept get in.
///
/// ```
/// use quadrille_engine::{Record, Seat, Setup, mnk};
///
/// let mut record = Record::new(Setup::Mnk(mnk::Setup::default()));
/// record.play("B2".parse()?)?;
/// assert!(record.play("B2".parse()?).is_err());
/// assert_eq!(record.turn(), Some(Seat::Second));
/// assert_eq!(record.after(0).turn(), Some(Seat::First));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    setup: Setup,
    arrangement: Option<Arrangement>,
    moves: Vec<Cell>,
    movers: Vec<Seat>,
    position: Position,
}

impl Setup {
    /// The game and its rules.
    pub fn variant(&self) -> Variant {
        self.game().variant()
    }

    /// The setup of a game that needs only its rules and an opener; Battleship also needs fleets.
    pub fn without_secrets(variant: Variant, opener: Seat) -> Option<Self> {
        variant.setup(opener, &BySeat::default())
    }
}

impl Record {
    /// A game with no move yet.
    pub fn new(setup: Setup) -> Self {
        let position = setup.start();
        Self { setup, arrangement: None, moves: Vec::new(), movers: Vec::new(), position }
    }

    /// A game with no move yet, but with tokens on the board: tic-tac-toe, Gomoku or Ultimate.
    pub fn arranged(setup: Setup, arrangement: Arrangement) -> Result<Self, BadArrangement> {
        let mut record = Self::new(setup);
        record.position.game_mut().arrange(&arrangement)?;
        Ok(Self { arrangement: Some(arrangement), ..record })
    }

    /// Plays the moves through the rules, and fails at the first that they refuse.
    pub fn replay(setup: Setup, moves: &[Cell]) -> Result<Self, Refusal> {
        let mut record = Self::new(setup);
        moves.iter().try_for_each(|&cell| record.play(cell))?;
        Ok(record)
    }

    /// Plays a move for the seat whose turn it is. A refused move changes nothing.
    pub fn play(&mut self, cell: Cell) -> Result<(), Refusal> {
        let mover = self.turn().ok_or(Refusal::GameOver)?;
        self.position.play(cell)?;
        self.moves.push(cell);
        self.movers.push(mover);
        Ok(())
    }

    /// The same game as it stood after its first `count` moves.
    #[must_use]
    pub fn after(&self, count: usize) -> Self {
        let mut record = match self.arrangement.clone() {
            Some(tokens) => {
                Self::arranged(self.setup.clone(), tokens).expect("it was accepted before")
            }
            None => Self::new(self.setup.clone()),
        };
        for &cell in self.moves.iter().take(count) {
            record.play(cell).expect("the rules accepted these moves before");
        }
        record
    }

    /// How the game started.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The tokens that were on the board before the first move, if it was set up.
    pub fn arrangement(&self) -> Option<&Arrangement> {
        self.arrangement.as_ref()
    }

    /// The moves, oldest first.
    pub fn moves(&self) -> &[Cell] {
        &self.moves
    }

    /// The seat that made each move.
    pub fn movers(&self) -> &[Seat] {
        &self.movers
    }

    /// How many moves a seat has made.
    pub fn moves_by(&self, seat: Seat) -> usize {
        self.movers.iter().filter(|&&mover| mover == seat).count()
    }

    /// The game as it stands.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The seat to move, or `None` once the game is over.
    pub fn turn(&self) -> Option<Seat> {
        self.position.turn()
    }

    /// Every move that [`play`](Self::play) would accept, in reading order.
    pub fn legal_moves(&self) -> Vec<Cell> {
        self.position.legal_moves()
    }

    /// How the game ended, or `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        self.position.outcome()
    }
}
