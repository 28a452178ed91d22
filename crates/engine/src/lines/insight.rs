//! Finds the forced win that a mistake missed or allowed, for a game to name as it names a puzzle.

use super::puzzle::{Judge, after};
use super::{Budget, Player, Spent};
use crate::Cell;
use crate::protocol::{Goal, Grade, Idea, Insight, Mark, Value};

/// A win against any defence.
pub(crate) struct ForcedWin<G> {
    /// Whether it is the opponent's, after the mistake. Otherwise it was there in its place.
    pub(crate) is_allowed: bool,
    /// The winner is to move.
    pub(crate) start: G,
    /// The play against the toughest defence.
    pub(crate) line: Vec<Cell>,
}

/// A position in which a grade says that the side to move wins.
pub(crate) struct Lead<G> {
    pub(crate) start: G,
    /// The move that the win begins with, if it was missed. An allowed one may begin anywhere.
    pub(crate) first: Option<Cell>,
    /// The winner's moves, if the grade has counted them.
    moves: Option<u32>,
}

impl<G: Player> Lead<G> {
    /// The win that was missed and then the one that was allowed, as far as they are proved.
    fn all(before: &G, Grade { played, best, .. }: &Grade) -> Vec<Self> {
        let missed = (best.value == Value::Win).then(|| Self {
            start: before.clone(),
            first: Some(best.cell),
            moves: best.moves(),
        });
        let next = after(before, played.cell);
        let allowed = (played.value == Value::Loss && next.turn().is_some()).then_some(Self {
            start: next,
            first: None,
            moves: played.plies.map(|plies| plies / 2),
        });
        missed.into_iter().chain(allowed).collect()
    }

    /// The same, unless the game was lost already: a long win is then not the move's doing.
    pub(crate) fn decisive(before: &G, grade: &Grade) -> Vec<Self> {
        if grade.best.value == Value::Loss { Vec::new() } else { Self::all(before, grade) }
    }

    pub(crate) fn won_by(self, line: Vec<Cell>) -> ForcedWin<G> {
        ForcedWin { is_allowed: self.first.is_none(), start: self.start, line }
    }
}

/// The quickest win, of at most so many moves, that the best move would have made or prevented.
pub(crate) fn quick_win<G: Player>(
    before: &G,
    grade: &Grade,
    mut judge: Box<dyn Judge<G>>,
    most_moves: u8,
    budget: &mut Budget,
) -> Result<Option<ForcedWin<G>>, Spent> {
    let (judge, mut leads) = (&mut *judge, Lead::all(before, grade));
    leads.retain(|lead| lead.moves.is_none_or(|moves| moves <= most_moves.into()));
    for goal in (1..=most_moves).map(Goal::Win) {
        for (index, Lead { start, first, .. }) in leads.iter().enumerate() {
            let is_found = match *first {
                Some(best) => {
                    let rulings = judge.rule(start, goal, &[best, grade.played.cell], budget)?;
                    rulings[0].is_right() && !rulings[1].is_right()
                }
                None => {
                    judge.is_possible(start, goal, budget)?
                        && prevents(judge, before, grade.best, goal, budget)?
                }
            };
            if is_found {
                let line = play_out(judge, start.clone(), *first, goal, budget)?;
                return Ok(Some(leads.swap_remove(index).won_by(line)));
            }
        }
    }
    Ok(None)
}

/// Whether the opponent cannot meet a goal after a move.
fn prevents<G: Player>(
    judge: &mut dyn Judge<G>,
    before: &G,
    mark: Mark,
    goal: Goal,
    budget: &mut Budget,
) -> Result<bool, Spent> {
    let next = after(before, mark.cell);
    Ok(matches!(mark.value, Value::Win | Value::Draw)
        || next.turn().is_none()
        || !judge.is_possible(&next, goal, budget)?)
}

fn play_out<G: Player>(
    judge: &mut dyn Judge<G>,
    mut game: G,
    mut first: Option<Cell>,
    mut goal: Goal,
    budget: &mut Budget,
) -> Result<Vec<Cell>, Spent> {
    let (winner, mut line) = (game.turn(), Vec::new());
    while game.turn().is_some() {
        let cell = if game.turn() == winner {
            let cell = first.take().map_or_else(|| right_move(judge, &game, goal, budget), Ok)?;
            goal = goal.after(1);
            cell
        } else {
            judge.strongest(&game, goal, budget)?
        };
        game = after(&game, cell);
        line.push(cell);
    }
    Ok(line)
}

/// The most natural move that meets a goal which can be met.
fn right_move<G: Player>(
    judge: &mut dyn Judge<G>,
    game: &G,
    goal: Goal,
    budget: &mut Budget,
) -> Result<Cell, Spent> {
    for cell in judge.natural_moves(game) {
        if judge.rule(game, goal, &[cell], budget)?[0].is_right() {
            return Ok(cell);
        }
    }
    Err(Spent)
}

impl<G: Player> ForcedWin<G> {
    /// Whether the opponent's very next move wins.
    pub(crate) fn is_allowed_at_once(&self) -> bool {
        self.is_allowed && self.line.len() == 1
    }

    /// With the threats that it ends in. `lines` gives those that have won a game, and there is no
    /// insight if the winner's last move makes none.
    pub(crate) fn insight(&self, idea: Idea, lines: fn(&G) -> Vec<Vec<Cell>>) -> Option<Insight> {
        let play = |moves: &[Cell]| {
            let mut game = self.start.clone();
            moves.iter().try_for_each(|&cell| game.play(cell)).ok().map(|()| game)
        };
        let lines_made_by = |moves: &[Cell]| {
            let lines = lines(&play(moves).filter(|_| moves.len() % 2 == 1)?);
            (!lines.is_empty()).then_some(lines)
        };
        let (mut threats, mut bands) = (vec![*self.line.last()?], lines_made_by(&self.line)?);
        // The last reply was a block if some other reply lets the winner win there.
        if let [earlier @ .., reply, _] = &self.line[..] {
            let mut others = play(earlier)?.legal_moves().into_iter();
            let blocked = |other| lines_made_by(&[earlier, &[other, *reply]].concat());
            if let Some(lines) = others.find_map(blocked) {
                threats.insert(0, *reply);
                bands.extend(lines);
            }
        }
        Some(Insight { idea, allowed: self.is_allowed, line: self.line.clone(), threats, bands })
    }
}
