//! Finds the move at which a game was lost.

use crate::protocol::{Grade, Value, Verdict};

/// The expected score of an even game, in thousandths.
const EVEN: u32 = 500;

/// Which of the loser's moves lost a game of lines, given the grades of those moves in order.
///
/// Only the moves since the loser last stood even or better count. Each costs what the expected
/// score has fallen by the loser's next turn. The turning point is the costliest move, with a
/// mistake counting double, so its verdict can be [`Verdict::Good`]. In a game
/// that was lost from the start it is the first move, which is not to blame: ask
/// [`was_lost_from_start`] first. `None` only if there are no grades.
pub fn turning_point<'a>(losers_grades: impl IntoIterator<Item = &'a Grade>) -> Option<usize> {
    let grades: Vec<&Grade> = losers_grades.into_iter().collect();
    let score_before = |turn: usize| grades.get(turn).map_or(0, |grade| grade.best.per_mille);
    let last_even = (0..grades.len()).rfind(|&turn| score_before(turn) >= EVEN).unwrap_or(0);
    // In reverse, so that the earliest of equals is chosen.
    (last_even..grades.len()).rev().max_by_key(|&turn| {
        let cost = score_before(turn).saturating_sub(score_before(turn + 1));
        let is_mistake = cost > 0 && grades[turn].verdict != Verdict::Good;
        (if is_mistake { 2 * cost } else { cost }, is_mistake)
    })
}

/// Whether no move lost a game, given the grades of all the loser's moves in order: the first was
/// made in a proved loss, and no later one was seen to miss a way back.
pub fn was_lost_from_start<'a>(losers_grades: impl IntoIterator<Item = &'a Grade>) -> bool {
    let is_lost = |grade: &Grade| grade.best.value == Value::Loss;
    let looks_lost = |grade: &Grade| grade.best.per_mille < EVEN && grade.verdict == Verdict::Good;
    let mut grades = losers_grades.into_iter();
    grades.next().is_some_and(is_lost) && grades.all(|grade| is_lost(grade) || looks_lost(grade))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Cell;
    use crate::protocol::Mark;
    use crate::protocol::Verdict::{Good, Mistake};

    /// Each turn is the expected score before the move, and the move's verdict.
    fn grades(turns: &[(u32, Verdict)]) -> Vec<Grade> {
        let grade = |&(per_mille, verdict)| {
            let value = if per_mille == 0 { Value::Loss } else { Value::Unknown };
            let best = Mark { cell: Cell::new(0, 0), value, plies: None, per_mille };
            let (comment, marks) = (String::new(), Vec::new());
            Grade { verdict, comment, played: best, best, marks, insight: None }
        };
        turns.iter().map(grade).collect()
    }

    fn of(turns: &[(u32, Verdict)]) -> Option<usize> {
        turning_point(&grades(turns))
    }

    #[test]
    fn a_game_was_lost_from_the_start_only_if_no_chance_came() {
        let was_lost = |turns: &[_]| was_lost_from_start(&grades(turns));
        assert!(was_lost(&[(0, Good), (300, Good), (0, Mistake)]));
        assert!(!was_lost(&[(0, Good), (500, Good), (0, Good)]));
        assert!(!was_lost(&[(0, Good), (300, Mistake), (0, Good)]));
        assert!(!was_lost(&[(10, Good), (0, Good)]));
        assert!(!was_lost(&[]));
    }

    #[test]
    fn a_mistake_that_was_made_good_is_not_the_turning_point() {
        assert_eq!(of(&[(900, Mistake), (100, Good), (500, Mistake), (200, Mistake)]), Some(2));
    }

    #[test]
    fn a_mistake_comes_before_a_costlier_move_unless_it_cost_much_less() {
        assert_eq!(of(&[(450, Good), (30, Mistake)]), Some(0));
        assert_eq!(of(&[(450, Good), (150, Mistake), (0, Good)]), Some(1));
        assert_eq!(of(&[(450, Good), (400, Good), (100, Good), (0, Mistake)]), Some(1));
    }

    #[test]
    fn a_game_that_was_never_open_turns_on_its_first_move() {
        assert_eq!(of(&[(0, Good), (0, Mistake), (0, Good)]), Some(0));
        assert_eq!(of(&[]), None);
    }
}
