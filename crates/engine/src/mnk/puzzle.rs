//! Puzzles in tic-tac-toe and freestyle Gomoku, where one more token never does its owner harm.

use super::Mnk;
use super::board::Board;
use super::shape::{OPEN_FOUR, THREE, Threat};
use super::spots::{Spot, Spots, spot_of};
use crate::Cell;
use crate::lines::puzzle::along;
use crate::lines::{Racing, sort_best_first};
use crate::protocol::{Goal, Idea};

impl<const W: usize> Board<W> {
    fn threat_at(&self, spot: Spot) -> Threat {
        self.cell_shapes(self.mover(), spot).threat()
    }

    fn by_promise(&self, spots: impl Iterator<Item = Spot>) -> Vec<Spot> {
        let mut spots: Vec<_> = spots.map(|spot| (spot, self.promise(spot))).collect();
        sort_best_first(&mut spots, |&(_, promise)| promise);
        spots.into_iter().map(|(spot, _)| spot).collect()
    }

    fn answers(&self) -> Spots<W> {
        self.forced_moves().unwrap_or(self.allowed())
    }
}

fn is_four(threat: Threat) -> bool {
    threat >= Threat::Four && threat != Threat::TwoThrees
}

impl<const W: usize> Racing for Board<W> {
    type Game = Mnk;

    fn of_game(game: &Mnk) -> Self {
        Self::of(game)
    }

    fn step_of(cell: Cell) -> Spot {
        spot_of::<W>(cell)
    }

    fn appeal(&self, spot: Spot) -> u16 {
        self.promise(spot) + if self.blocks().has(spot) { 10_000 } else { 0 }
    }

    fn is_allowed(&self, goal: Goal, spot: Spot) -> bool {
        !matches!(goal, Goal::Fours(_)) || is_four(self.threat_at(spot))
    }

    fn attacks(&self, goal: Goal) -> Vec<Spot> {
        let (mover, blocks) = (self.mover(), self.blocks());
        let makes_three = |&spot: &Spot| (0..4).any(|way| self.shape(mover, spot, way) >= THREE);
        match goal {
            _ if !blocks.is_empty() => blocks.filter(|&spot| self.is_allowed(goal, spot)).collect(),
            // Only a fork wins in two, and the position would then be certain.
            _ if goal.moves() < Some(3) => Vec::new(),
            Goal::Fours(_) => self.by_promise(self.fours(mover)),
            // The move must prepare a fork.
            Goal::Win(3) => self.by_promise(self.answers().filter(makes_three)),
            Goal::Win(_) | Goal::MostBoxes | Goal::Hold(_) => self.defences(),
        }
    }

    fn defences(&self) -> Vec<Spot> {
        self.by_promise(self.answers())
    }

    fn try_pass(&mut self) -> bool {
        self.pass();
        true
    }

    fn idea(game: &Mnk, line: &[Cell]) -> Idea {
        let own_moves = along(game, line).into_iter().step_by(2);
        let threats: Vec<_> =
            own_moves.map(|(game, cell)| Self::of(&game).threat_at(spot_of::<W>(cell))).collect();
        let (board, first, is_gomoku) =
            (Self::of(game), spot_of::<W>(line[0]), game.rules().line() >= 5);
        let is_open_four = (0..4).any(|way| board.shape(board.mover(), first, way) == OPEN_FOUR);
        match threats[..] {
            [_] => Idea::Line,
            [_, _] if board.blocks().has(first) => Idea::BlockAndFork,
            [_, _] if is_gomoku && is_open_four => Idea::OpenFour,
            [_, _] => Idea::Fork,
            [Threat::FourAndThree, _, _] if is_gomoku => Idea::FourThree,
            [Threat::TwoThrees, ..] if is_gomoku => Idea::DoubleThree,
            _ if is_gomoku && threats.iter().copied().all(is_four) => Idea::ChainOfFours,
            [first, ..] if is_four(first) || is_gomoku && first == Threat::OpenThree => {
                Idea::ChainOfThreats
            }
            _ => Idea::QuietMove,
        }
    }
}
