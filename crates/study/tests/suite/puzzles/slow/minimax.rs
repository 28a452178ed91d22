//! Tries every move of both sides, through the public rules.

use std::collections::HashMap;
use std::hash::Hash;

use quadrille_engine::protocol::Goal;
use quadrille_engine::{Cell, Game, Outcome, Record, Seat};

use super::Oracle;

pub(super) struct Minimax<G> {
    start: G,
    solver: Seat,
    /// By position, and the solver's moves left.
    known: HashMap<(G, u8), bool>,
    /// How often each move has settled a position, for each seat. It only orders the moves.
    merit: HashMap<(Seat, Cell), u32>,
}

fn after<G: Game<Move = Cell>>(position: &G, cell: Cell) -> G {
    let mut next = position.clone();
    next.play(cell).unwrap();
    next
}

impl<G: Game<Move = Cell> + Hash + Eq> Minimax<G> {
    pub(super) fn new(start: G, solver: Seat) -> Self {
        Self { start, solver, known: HashMap::new(), merit: HashMap::new() }
    }

    fn position(&self, record: &Record) -> G {
        record.moves().iter().fold(self.start.clone(), |game, &cell| after(&game, cell))
    }

    fn wins(&mut self, position: &G, moves: u8) -> bool {
        let Some(mover) = position.turn().filter(|_| moves > 0) else {
            return position.outcome() == Some(Outcome::Won(self.solver));
        };
        if let Some(&wins) = self.known.get(&(position.clone(), moves)) {
            return wins;
        }
        let (is_solver, mut cells) = (mover == self.solver, position.legal_moves());
        cells
            .sort_by_cached_key(|&cell| std::cmp::Reverse(self.merit.get(&(mover, cell)).copied()));
        let wins_now = |&cell: &Cell| after(position, cell).outcome() == Some(Outcome::Won(mover));
        let settler = cells.iter().copied().find(wins_now).or_else(|| {
            cells.into_iter().find(|&cell| {
                self.wins(&after(position, cell), moves - u8::from(is_solver)) == is_solver
            })
        });
        if let Some(cell) = settler {
            *self.merit.entry((mover, cell)).or_default() += u32::from(moves).pow(2);
        }
        self.known.insert((position.clone(), moves), settler.is_some() == is_solver);
        settler.is_some() == is_solver
    }
}

impl<G: Game<Move = Cell> + Hash + Eq> Oracle for Minimax<G> {
    fn can_meet(&mut self, record: &Record, goal: Goal) -> bool {
        self.wins(&self.position(record), goal.moves().unwrap())
    }

    fn is_right(&mut self, record: &Record, goal: Goal, cell: Cell) -> bool {
        self.wins(&after(&self.position(record), cell), goal.moves().unwrap() - 1)
    }

    fn is_won(&self, record: &Record) -> bool {
        record.outcome() == Some(Outcome::Won(self.solver))
    }
}
