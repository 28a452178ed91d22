//! The judge of "win within so many moves", in games where the sides take turns.
//!
//! The search is exhaustive: a game may leave a move out only if it is sure not to matter.

mod hold;

use super::puzzle::Judge;
use super::{Budget, Player, Purpose, Score, Searchable, Spent, Step, Table, mix, sort_best_first};
use crate::protocol::{Goal, Idea, Ruling};
use crate::{Cell, Game};

/// 1 MB.
const TABLE_BITS: u32 = 16;
/// Clever's thought about which refutation to show.
const ADVICE_MS: u32 = 5;

/// A position on which to prove a quick win. Its [`certain_score`](Searchable::certain_score) must
/// see every win in one move, and give exact lengths.
pub(crate) trait Racing: Searchable {
    type Game: Player;

    fn of_game(game: &Self::Game) -> Self;

    fn step_of(cell: Cell) -> Step;

    /// How much a move would catch a person's eye.
    fn appeal(&self, step: Step) -> u16;

    fn idea(game: &Self::Game, line: &[Cell]) -> Idea;

    /// Whether a goal allows a move of this kind.
    fn is_allowed(&self, _goal: Goal, _step: Step) -> bool {
        true
    }

    /// Every move that might meet a goal of two moves or more, the likeliest first.
    fn attacks(&self, _goal: Goal) -> Vec<Step> {
        self.defences()
    }

    /// Every move that might hold out, the likeliest first.
    fn defences(&self) -> Vec<Step> {
        self.likeliest_moves().into_iter().map(Self::step_of).collect()
    }

    /// Gives the turn away, or takes it back. `false` in a game where a move can do its maker harm.
    fn try_pass(&mut self) -> bool {
        false
    }
}

pub(crate) fn judge<B: Racing + 'static>() -> Box<dyn Judge<B::Game>> {
    Box::new(Race::<B> { proved: Table::new(TABLE_BITS), board: std::marker::PhantomData })
}

struct Race<B> {
    /// By position and moves left.
    proved: Table<bool>,
    board: std::marker::PhantomData<B>,
}

fn moves_in(goal: Goal) -> i16 {
    goal.moves().unwrap_or(0).into()
}

impl<B: Racing> Race<B> {
    /// Whether the side to move meets the goal.
    fn attack(&mut self, board: &mut B, goal: Goal, budget: &mut Budget) -> Result<bool, Spent> {
        let moves = moves_in(goal);
        match board.certain_score() {
            Some(score) => return Ok(score >= Score::win_in(2 * moves)),
            None if moves < 2 => return Ok(false),
            None => {}
        }
        let key = board.hash() ^ mix(!(moves as u64) << 8);
        if let Some(wins) = self.proved.get(key) {
            return Ok(wins);
        }
        let mut wins = false;
        for step in board.attacks(goal) {
            wins = self.is_win(board, goal, step, budget)?;
            if wins {
                break;
            }
        }
        self.proved.set(key, wins);
        Ok(wins)
    }

    fn is_win(
        &mut self,
        board: &mut B,
        goal: Goal,
        step: Step,
        budget: &mut Budget,
    ) -> Result<bool, Spent> {
        budget.spend(B::TICKS)?;
        let undo = board.play(step);
        let wins = self.is_helpless(board, goal.after(1), budget)?;
        board.undo(undo);
        Ok(wins)
    }

    /// Whether the side to move cannot stop its opponent from meeting the goal.
    fn is_helpless(
        &mut self,
        board: &mut B,
        goal: Goal,
        budget: &mut Budget,
    ) -> Result<bool, Spent> {
        if let Some(score) = board.certain_score() {
            return Ok(score <= Score::loss_in(2 * moves_in(goal)));
        }
        if moves_in(goal) == 0 {
            return Ok(false);
        }
        if board.try_pass() {
            let is_threatened = self.attack(board, goal, budget)?;
            board.try_pass();
            if !is_threatened {
                return Ok(false);
            }
        }
        for step in board.defences() {
            budget.spend(B::TICKS)?;
            let undo = board.play(step);
            let wins = self.attack(board, goal, budget)?;
            board.undo(undo);
            if !wins {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The fewest moves in which the goal is met after a reply, or `None` if the reply stops it.
    fn delay(
        &mut self,
        board: &mut B,
        goal: Goal,
        reply: Cell,
        budget: &mut Budget,
    ) -> Result<Option<u8>, Spent> {
        let (undo, most) = (board.play(B::step_of(reply)), moves_in(goal) as u8);
        let mut fewest = None;
        for moves in 0..=most {
            if fewest.is_none() && self.attack(board, goal.after(most - moves), budget)? {
                fewest = Some(moves);
            }
        }
        board.undo(undo);
        Ok(fewest)
    }
}

impl<B: Racing> Judge<B::Game> for Race<B> {
    fn is_possible(
        &mut self,
        game: &B::Game,
        goal: Goal,
        budget: &mut Budget,
    ) -> Result<bool, Spent> {
        if let Goal::Hold(moves) = goal {
            return Ok(self.ways_to_hold(game, moves, budget)? > 0);
        }
        self.attack(&mut B::of_game(game), goal, budget)
    }

    fn rule(
        &mut self,
        game: &B::Game,
        goal: Goal,
        cells: &[Cell],
        budget: &mut Budget,
    ) -> Result<Vec<Ruling>, Spent> {
        if let Goal::Hold(moves) = goal {
            return self.rule_on_holding(game, moves, cells, budget);
        }
        let mut board = B::of_game(game);
        let rule = |&cell| {
            let step = B::step_of(cell);
            Ok(if self.is_win(&mut board, Goal::Win(1), step, budget)? {
                Ruling::Solved
            } else if !board.is_allowed(goal, step) {
                Ruling::NoFour
            } else if self.is_win(&mut board, goal, step, budget)? {
                Ruling::Right
            } else {
                Ruling::Missed
            })
        };
        cells.iter().map(rule).collect()
    }

    fn natural_moves(&self, game: &B::Game) -> Vec<Cell> {
        let board = B::of_game(game);
        let mut moves: Vec<_> = game
            .legal_moves()
            .into_iter()
            .map(|cell| (cell, board.appeal(B::step_of(cell))))
            .collect();
        sort_best_first(&mut moves, |&(_, appeal)| appeal);
        moves.into_iter().map(|(cell, _)| cell).collect()
    }

    fn strongest(
        &mut self,
        game: &B::Game,
        left: Goal,
        budget: &mut Budget,
    ) -> Result<Cell, Spent> {
        if let Goal::Hold(moves) = left {
            return self.sharpest(game, moves, budget);
        }
        let (mut board, moves) = (B::of_game(game), self.natural_moves(game));
        if !self.is_helpless(&mut board, left, budget)? {
            // Many moves may stop the goal, and Clever's is the most convincing.
            let advice = &mut Budget::of_work(ADVICE_MS).with_megabytes(1);
            let cell = game.analyse(Purpose::Play { seed: 0 }, advice).best().cell;
            if self.delay(&mut board, left, cell, budget)?.is_none() {
                return Ok(cell);
            }
        }
        let mut toughest = (0, moves[0]);
        for cell in moves {
            match self.delay(&mut board, left, cell, budget)? {
                None => return Ok(cell),
                Some(delay) if delay > toughest.0 => toughest = (delay, cell),
                Some(_) => {}
            }
        }
        Ok(toughest.1)
    }

    fn idea(&self, game: &B::Game, line: &[Cell]) -> Idea {
        B::idea(game, line)
    }
}
