//! Answers `solve` and `try`, for any game that has a [`Judge`].

use super::questions::budget_for_proof;
use super::{Budget, Player, Spent};
use crate::deadline::Deadline;
use crate::protocol::{BadQuestion, Goal, Idea, Question, Ruling, Solution, Trial, why};
use crate::{Cell, Seat};

/// Many times what any published puzzle needs.
const PROVING_MS: u32 = 1500;

/// Proves what moves do for one kind of goal. It never guesses: it is right, or runs out of budget.
pub(crate) trait Judge<G: Player> {
    /// Whether the side to move can meet the goal.
    fn is_possible(&mut self, game: &G, goal: Goal, budget: &mut Budget) -> Result<bool, Spent>;

    /// What each of some legal moves does for the goal.
    fn rule(
        &mut self,
        game: &G,
        goal: Goal,
        cells: &[Cell],
        budget: &mut Budget,
    ) -> Result<Vec<Ruling>, Spent>;

    /// The legal moves, in the order that a person would think of them.
    fn natural_moves(&self, game: &G) -> Vec<Cell>;

    /// The move that best resists what is left of the goal.
    fn strongest(&mut self, game: &G, left: Goal, budget: &mut Budget) -> Result<Cell, Spent>;

    fn idea(&self, game: &G, line: &[Cell]) -> Idea;
}

pub(super) fn solve<G: Player>(
    game: &G,
    question: &Question,
    deadline: Deadline,
) -> Result<Solution, BadQuestion> {
    let mut case = Case::open(game, question, deadline)?;
    case.solution(game).map_err(too_hard)
}

pub(super) fn trial<G: Player>(
    before: &G,
    cell: Cell,
    question: &Question,
    deadline: Deadline,
) -> Result<Trial, BadQuestion> {
    let mut case = Case::open(before, question, deadline)?;
    case.play(&mut before.clone(), cell).map_err(too_hard)
}

/// The position after a legal move.
pub(crate) fn after<G: Player>(game: &G, cell: Cell) -> G {
    let mut next = game.clone();
    next.play(cell).expect("the move is legal");
    next
}

/// The position before each move of a line, with that move.
pub(crate) fn along<G: Player>(game: &G, line: &[Cell]) -> Vec<(G, Cell)> {
    let step = |game: &mut G, &cell| Some((std::mem::replace(game, after(game, cell)), cell));
    line.iter().scan(game.clone(), step).collect()
}

fn too_hard(_: Spent) -> BadQuestion {
    BadQuestion::new(why!("goal-too-hard"))
}

struct Case<'a, G> {
    judge: Box<dyn Judge<G>>,
    solver: Seat,
    /// What is left of it.
    goal: Goal,
    budget: Budget<'a>,
}

impl<'a, G: Player> Case<'a, G> {
    fn open(game: &G, question: &Question, deadline: Deadline<'a>) -> Result<Self, BadQuestion> {
        let goal = question
            .goal
            .ok_or_else(|| BadQuestion::malformed("a \"goal\" is needed, such as win-in-3"))?;
        let solver = game.turn().ok_or_else(BadQuestion::game_over)?;
        let budget = budget_for_proof(question, deadline, PROVING_MS);
        let judge =
            game.judge(goal, &budget).ok_or_else(|| BadQuestion::new(why!("goal-not-of-game")))?;
        Ok(Self { judge, solver, goal, budget })
    }

    fn solution(&mut self, start: &G) -> Result<Solution, Spent> {
        let mut solution = Solution::default();
        if self.judge.is_possible(start, self.goal, &mut self.budget)? {
            let is_win = !matches!(self.goal, Goal::Hold(_));
            solution.right = self.right_moves(start)?;
            solution.line = self.line(start.clone())?;
            solution.idea = is_win.then(|| self.judge.idea(start, &solution.line));
        }
        solution.work = self.budget.micros_used();
        Ok(solution)
    }

    fn right_moves(&mut self, game: &G) -> Result<Vec<Cell>, Spent> {
        let cells = self.judge.natural_moves(game);
        let rulings = self.judge.rule(game, self.goal, &cells, &mut self.budget)?;
        let ruled = cells.into_iter().zip(rulings);
        Ok(ruled.filter(|(_, ruling)| ruling.is_right()).map(|(cell, _)| cell).collect())
    }

    fn line(&mut self, mut game: G) -> Result<Vec<Cell>, Spent> {
        let mut line = Vec::new();
        while let Some(&cell) = self.right_moves(&game)?.first() {
            let Trial { ruling, reply } = self.play(&mut game, cell)?;
            line.extend([cell].into_iter().chain(reply));
            if ruling == Ruling::Solved {
                break;
            }
        }
        Ok(line)
    }

    /// Plays the solver's move and the reply to it.
    fn play(&mut self, game: &mut G, cell: Cell) -> Result<Trial, Spent> {
        let mut ruling = self.judge.rule(game, self.goal, &[cell], &mut self.budget)?[0];
        (*game, self.goal) = (after(game, cell), self.goal.after(1));
        let turns: &[Seat] = match ruling {
            Ruling::Solved => &[],
            Ruling::Right => &[self.solver.other()],
            // A wrong move that keeps the turn is refuted only once the turn has been played out.
            Ruling::Missed | Ruling::NoFour => &[self.solver, self.solver.other()],
        };
        let mut reply = Vec::new();
        for &seat in turns {
            while game.turn() == Some(seat) {
                let cell = self.judge.strongest(game, self.goal, &mut self.budget)?;
                *game = after(game, cell);
                reply.push(cell);
            }
        }
        // Only a side that is holding out can be right and yet see the game end early.
        if ruling == Ruling::Right && game.turn().is_none() {
            ruling = Ruling::Solved;
        }
        Ok(Trial { ruling, reply })
    }
}
