use super::puzzle::{self, Judge};
use super::{Analysis, Budget, Rung, coach, mix, outlook};
use crate::chance::Chance;
use crate::deadline::Deadline;
use crate::protocol::{
    Answer, Answered, Ask, BadQuestion, Explained, Goal, Grade, Insight, Legal, Level, Question,
    Value, Verdict, Why, replay,
};
use crate::registration::GamePosition;
use crate::{Cell, Game, Outcome, Refusal, Seat};

/// The work in a move, a hint or a grade: little enough to fit one second in a browser.
const THINKING_MS: u32 = 380;
/// The part of that which no deadline cuts: enough to see a short attack coming.
const LEAST_THINKING_MS: u32 = 3;
/// With less time than this, the tables are smaller.
const HURRIED_MS: u32 = 60;
/// The further work in finding the idea behind a mistake.
const INSIGHT_MS: u32 = 100;
/// The work in a `value` that sets no time of its own.
const PROVING_MS: u32 = 5000;

/// Why a position is being analysed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// Only the best move matters. The seed decides between moves that are about equal.
    Play { seed: u64 },
    /// The leading moves are compared. Asking about one more must not change what is said of them.
    Coach { asked: Option<Cell> },
}

/// A game's computer players. They are asked to think only while the game goes on.
pub(crate) trait Player: Game<Move = Cell, Refusal = Refusal> + GamePosition {
    /// Whether a grade names an ignored threat even where the result is proved. That suits a game
    /// which is solved long before a person could see its end.
    const STRESSES_THREATS: bool = false;

    /// The move of a level up to Expert, whose eye is on the opponent's `last` move.
    fn casual_move(&self, rung: Rung, last: Option<Cell>, chance: &mut Chance) -> Cell;

    /// Clever's opinion. It must name a move however small the budget.
    fn analyse(&self, purpose: Purpose, budget: &mut Budget) -> Analysis;

    /// The value for the side to move, or `Unknown` if the budget allows no proof.
    fn prove(&self, _budget: &mut Budget) -> Value {
        Value::Unknown
    }

    /// The judge of a puzzle's goal, if the game has such puzzles.
    fn judge(&self, _goal: Goal, _budget: &Budget) -> Option<Box<dyn Judge<Self>>> {
        None
    }

    /// What a legal move plainly does, worded to follow its name: "makes two threats at once".
    fn motive(&self, _cell: Cell) -> Option<Why> {
        None
    }

    /// The plain threat that a legal move leaves standing, worded to follow "ignores".
    fn ignored_threat(&self, _cell: Cell) -> Option<Why> {
        None
    }

    /// The idea behind a move from here that is not good. It is proved, or else not given.
    fn insight(&self, _grade: &Grade, _budget: &mut Budget) -> Option<Insight> {
        None
    }

    /// The seat that would move next in a game that has ended after so many plies.
    fn next_mover(&self, plies: usize) -> Seat {
        Seat::BOTH[plies % 2]
    }
}

impl Purpose {
    /// The chance that decides between equals. A coach always says the same.
    pub(crate) fn chance(self) -> Chance {
        Chance::new(if let Self::Play { seed } = self { seed } else { 0 })
    }

    pub(crate) fn is_play(self) -> bool {
        matches!(self, Self::Play { .. })
    }

    pub(crate) fn asked(self) -> Option<Cell> {
        if let Self::Coach { asked } = self { asked } else { None }
    }
}

/// Answers a question about the game that begins at `start`, with the first seat to move.
pub(crate) fn answer<P: Player>(mut start: P, question: &Question, deadline: Deadline) -> Answered {
    if let Some(arrangement) = &question.setup {
        start.arrange(arrangement).map_err(|fault| BadQuestion::new(fault.why()))?;
    }
    let game = replay(start.clone(), &question.moves)?;
    let budget = &mut budget_for(question, deadline, THINKING_MS);
    let plain = |answer| Ok(Explained::plain(answer));
    match (question.ask, game.outcome()) {
        (Ask::Legal, outcome) => plain(Answer::Legal(Legal { legal: game.legal_moves(), outcome })),
        (Ask::Move | Ask::Advise, Some(_)) => Err(BadQuestion::game_over()),
        (Ask::Move, None) => {
            let cell = choose(&game, question.required_level()?, question, budget);
            plain(Answer::Move { cell })
        }
        (Ask::Value, Some(outcome)) => {
            let mover = game.next_mover(question.moves.len());
            plain(Answer::Value { value: final_value(outcome, mover) })
        }
        (Ask::Value, None) => {
            let budget = &mut budget_for_proof(question, deadline, PROVING_MS);
            plain(Answer::Value { value: game.prove(budget) })
        }
        (Ask::Advise, None) => {
            let analyse =
                |budget: &mut Budget| game.analyse(Purpose::Coach { asked: None }, budget);
            let (analysis, spare) = match question.think {
                Some(_) => (budget.share(85, analyse), Some(budget)),
                None => (analyse(budget), None),
            };
            let (motive, lines) =
                (game.motive(analysis.best().cell), outlook::lines(&game, &analysis, spare));
            Ok(coach::advice(&analysis, motive, lines).map(Answer::Advice))
        }
        (Ask::Grade, _) => {
            let (before, played) = last_move(start, question)?;
            let analysis = before.analyse(Purpose::Coach { asked: Some(played) }, budget);
            let motive = before.motive(analysis.best().cell);
            let ignored = before.ignored_threat(played);
            let ignored =
                ignored.map(|threat| coach::Ignored { threat, is_stressed: P::STRESSES_THREATS });
            let mut grade = coach::grade(&analysis, played, motive, ignored);
            if grade.answer.verdict != Verdict::Good {
                let budget = &mut budget_for(question, deadline, INSIGHT_MS);
                grade.answer.insight = before.insight(&grade.answer, budget);
            }
            Ok(grade.map(Answer::Grade))
        }
        (Ask::Solve, _) => plain(Answer::Solution(puzzle::solve(&game, question, deadline)?)),
        (Ask::Try, _) => {
            let (before, played) = last_move(start, question)?;
            plain(Answer::Trial(puzzle::trial(&before, played, question, deadline)?))
        }
        (Ask::Odds | Ask::Fleet | Ask::Tree | Ask::Belief | Ask::Habits | Ask::Par, _) => {
            Err(question.does_not_apply())
        }
    }
}

/// The position before a question's last move, and that move.
fn last_move<P: Player>(start: P, question: &Question) -> Result<(P, Cell), BadQuestion> {
    let (&played, earlier) = question.moves.split_last().ok_or_else(|| {
        let ask = question.ask.quoted();
        BadQuestion::malformed(format!("{ask} judges the last of \"moves\", and there are none"))
    })?;
    Ok((replay(start, earlier)?, played))
}

fn budget_for<'a>(question: &'a Question, deadline: Deadline<'a>, work_ms: u32) -> Budget<'a> {
    let budget = match question.think.filter(|_| matches!(question.ask, Ask::Move | Ask::Advise)) {
        Some(ms) => Budget::new(u32::MAX, deadline.within(ms)),
        None => Budget::new(work_ms, deadline),
    };
    let budget = budget.assuring(LEAST_THINKING_MS).with_shelf(question.shelf.as_ref());
    // Clearing the usual tables would take much of a short time.
    match question.megabytes.or(question.ms.filter(|&ms| ms < HURRIED_MS).map(|ms| 1 + ms / 4)) {
        Some(megabytes) => budget.with_megabytes(megabytes),
        None => budget,
    }
}

/// A question that sets a time may use all of it.
pub(super) fn budget_for_proof<'a>(
    question: &Question,
    deadline: Deadline<'a>,
    usual_ms: u32,
) -> Budget<'a> {
    let budget = Budget::new(if question.ms.is_some() { u32::MAX } else { usual_ms }, deadline);
    match question.megabytes {
        Some(megabytes) => budget.with_megabytes(megabytes),
        None => budget,
    }
}

fn choose(game: &impl Player, level: Level, question: &Question, budget: &mut Budget) -> Cell {
    let Question { seed, ref moves, .. } = *question;
    // One seed for a whole game must not mean the same lapse at every move.
    let chance = &mut Chance::new(mix(seed) ^ moves.len() as u64);
    let last = moves.last().copied();
    let mut casual = |rung| game.casual_move(rung, last, chance);
    match (level, game.legal_moves().as_slice()) {
        (_, &[only]) => only,
        (Level::Hopeless, legal) => {
            Chance::new(seed).pick(legal).expect("a game that goes on has a move")
        }
        (Level::Beginner, _) => casual(Rung::Beginner),
        (Level::Easy, _) => casual(Rung::Easy),
        (Level::Medium, _) => casual(Rung::Medium),
        (Level::Hard, _) => casual(Rung::Hard),
        (Level::Expert, _) => casual(Rung::Expert),
        (Level::Master | Level::Grandmaster | Level::Clever, _) => {
            match question.game.master(level) {
                Some(master) => master.choose(game, last, chance),
                None => game.analyse(Purpose::Play { seed }, budget).best().cell,
            }
        }
    }
}

/// A finished game's value for the side that would have moved next.
fn final_value(outcome: Outcome, mover: Seat) -> Value {
    match outcome.winner() {
        None => Value::Draw,
        Some(winner) if winner == mover => Value::Win,
        Some(_) => Value::Loss,
    }
}
