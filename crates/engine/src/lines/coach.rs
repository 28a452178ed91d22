//! Puts an analysis into words. Only what is proved is stated as fact.

use super::{Analysis, Finding, Length};
use crate::Cell;
use crate::protocol::{Advice, Explained, Grade, Line, Mark, Value, Verdict, Why, moves_in, why};

/// A move is a mistake if it gives up half of the expected score that was on offer. The loss that
/// this takes, in thousandths, is held between these bounds.
const LEAST_MISTAKE: u32 = 20;
const SURE_MISTAKE: u32 = 200;

/// A threat that the move played leaves standing.
pub(super) struct Ignored {
    pub(super) threat: Why,
    /// Whether it is named even where the result is proved.
    pub(super) is_stressed: bool,
}

/// `motive` is what the best move plainly does, here and in [`grade`].
pub(super) fn advice(
    analysis: &Analysis,
    motive: Option<Why>,
    lines: Vec<Line>,
) -> Explained<Advice> {
    let (best, marks, depth) = (analysis.best(), marks(analysis), analysis.depth);
    reason(best, motive).explains(|reason| Advice {
        best: vec![best.cell],
        reason,
        marks,
        lines,
        depth,
    })
}

pub(super) fn grade(
    analysis: &Analysis,
    cell: Cell,
    motive: Option<Why>,
    ignored: Option<Ignored>,
) -> Explained<Grade> {
    let best = analysis.best();
    let mut played =
        analysis.about(cell).expect("an analysis covers the move that it was asked about");
    // A move that was only estimated can be no better than the proved best.
    if played.value == Value::Unknown && best.value == Value::Loss {
        played = Finding::proved(cell, Value::Loss, Length::Unknown);
    } else if played.value == Value::Unknown && best.value == Value::Draw {
        played.per_mille = played.per_mille.min(500);
    }
    let reason = reason(best, motive);
    let (verdict, comment) = if cell == best.cell {
        (Verdict::Good, reason)
    } else {
        match played.value {
            Value::Win => (Verdict::Good, comment_on_win(played, best, reason)),
            Value::Draw => judge_draw(played, best, reason),
            Value::Loss => judge_loss(played, best, reason, ignored),
            Value::Unknown => judge_estimate(played, best, reason),
        }
    };
    // A closer look at the move played may have shown it to win.
    let best = if played.value == Value::Win && best.value != Value::Win { played } else { best };
    let (played, best, marks) = (played.mark(), best.mark(), marks(analysis));
    comment.explains(|comment| Grade { verdict, comment, played, best, marks, insight: None })
}

fn marks(analysis: &Analysis) -> Vec<Mark> {
    analysis.leading.iter().map(Finding::mark).collect()
}

/// `reason` is the one for the best move, here and below.
fn comment_on_win(played: Finding, best: Finding, reason: Why) -> Why {
    let cell = played.cell;
    if played.merit() < best.merit() {
        why!("move-keeps-win", cell, reason)
    } else {
        does(cell, wins(played.length))
    }
}

fn judge_draw(played: Finding, best: Finding, reason: Why) -> (Verdict, Why) {
    let cell = played.cell;
    if best.value == Value::Win {
        let comment = why!("move-win-to-draw", cell, reason);
        (Verdict::GaveAwayWin, comment)
    } else if looks_much_worse(played, best) {
        let comment = why!("move-only-draws", cell, reason);
        (Verdict::Mistake, comment)
    } else {
        (Verdict::Good, does(cell, keeps_draw()))
    }
}

fn judge_loss(
    played: Finding,
    best: Finding,
    reason: Why,
    ignored: Option<Ignored>,
) -> (Verdict, Why) {
    let cell = played.cell;
    // On a solved board only the result counts: the move that lost the game has been named.
    let is_solved = matches!(best.length, Length::Exactly(_));
    let is_solved_or_safe = is_solved || matches!(best.value, Value::Win | Value::Draw);
    let ignored = ignored
        .filter(|it| (it.is_stressed || !is_solved_or_safe) && played.merit() < best.merit());
    match (best.value, ignored.map(|it| it.threat)) {
        (Value::Win, None) => (Verdict::GaveAwayWin, why!("move-win-to-loss", cell, reason)),
        (Value::Draw, None) => (Verdict::GaveAwayDraw, why!("move-draw-to-loss", cell, reason)),
        (Value::Win | Value::Draw | Value::Unknown, Some(threat)) => (
            match best.value {
                Value::Win => Verdict::GaveAwayWin,
                Value::Draw => Verdict::GaveAwayDraw,
                Value::Loss | Value::Unknown => Verdict::Mistake,
            },
            why!("move-ignores-threat", cell, threat, reason),
        ),
        (Value::Unknown, None) => (Verdict::Mistake, why!("move-allows-win", cell, reason)),
        (Value::Loss, Some(threat)) => {
            (Verdict::Mistake, why!("move-loses-sooner", cell, threat, better = best.cell))
        }
        (Value::Loss, None) => (Verdict::Good, why!("move-loses-like-all", cell)),
    }
}

fn judge_estimate(played: Finding, best: Finding, reason: Why) -> (Verdict, Why) {
    let (cell, percent) = (played.cell, percent(played));
    if looks_much_worse(played, best) {
        let comment = why!("move-looks-poor", cell, percent, reason);
        (Verdict::Mistake, comment)
    } else {
        let comment = why!("move-looks-reasonable", cell, percent);
        (Verdict::Good, comment)
    }
}

fn looks_much_worse(played: Finding, best: Finding) -> bool {
    best.per_mille >= played.per_mille + (best.per_mille / 2).clamp(LEAST_MISTAKE, SURE_MISTAKE)
}

fn reason(best: Finding, motive: Option<Why>) -> Why {
    let cell = best.cell;
    let outlook = match (best.value, best.length) {
        (Value::Win, Length::Exactly(1)) => return does(cell, wins(best.length)),
        (Value::Draw, Length::Exactly(1)) => {
            return does(cell, why!("outlook-draws-now"));
        }
        (Value::Loss, _) => {
            return why!(
                "move-in-lost-game",
                cell,
                motive = motive.unwrap_or_else(|| why!("motive-none"))
            );
        }
        (Value::Win, length) => wins(length),
        (Value::Draw, _) => keeps_draw(),
        (Value::Unknown, _) => why!("outlook-looks-best", percent = percent(best)),
    };
    match motive {
        None => does(cell, outlook),
        Some(motive) => {
            why!("move-with-motive", cell, motive, outlook)
        }
    }
}

fn does(cell: Cell, outlook: Why) -> Why {
    why!("move-outlook", cell, outlook)
}

fn wins(length: Length) -> Why {
    match length {
        Length::Exactly(1) | Length::AtMost(1) => why!("outlook-wins-now"),
        Length::Exactly(2) | Length::AtMost(2) => {
            why!("outlook-wins-next")
        }
        Length::Exactly(plies) => {
            why!("outlook-wins-in", moves = moves_in(plies))
        }
        Length::AtMost(plies) => why!("outlook-wins-within", moves = moves_in(plies)),
        Length::Unknown => why!("outlook-wins"),
    }
}

fn keeps_draw() -> Why {
    why!("outlook-keeps-draw")
}

/// An estimate is never rounded to a certainty.
fn percent(finding: Finding) -> u32 {
    ((finding.per_mille + 5) / 10).clamp(1, 99)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn graded(best: Finding, played: Finding) -> Grade {
        let analysis = Analysis { asked: Some(played), ..Analysis::of(vec![best]) };
        grade(&analysis, played.cell, None, None).answer
    }

    fn estimated(cell: &str, per_mille: u32) -> Finding {
        Finding { per_mille, ..proved(cell, Value::Unknown) }
    }

    fn proved(cell: &str, value: Value) -> Finding {
        Finding::proved(cell.parse().unwrap(), value, Length::Unknown)
    }

    #[test]
    fn a_mistake_can_be_made_at_any_chance() {
        let is_mistake = |(best, played)| {
            graded(estimated("A1", best), estimated("B2", played)).verdict == Verdict::Mistake
        };
        assert_eq!([(900, 700), (400, 200), (150, 75), (30, 10)].map(is_mistake), [true; 4]);
        assert_eq!([(990, 800), (400, 210), (150, 80), (15, 1)].map(is_mistake), [false; 4]);
        assert_eq!(graded(estimated("A1", 1), proved("B2", Value::Loss)).verdict, Verdict::Mistake);
    }

    #[test]
    fn an_estimate_never_gives_a_game_away_or_beats_a_proof() {
        let comment = "B2 drops the estimate to 3%. A1 forces a win.";
        let graded = |best, per_mille| graded(proved("A1", best), estimated("B2", per_mille));
        let blunder = graded(Value::Win, 30);
        assert_eq!((blunder.verdict, blunder.comment.as_str()), (Verdict::Mistake, comment));
        assert_eq!(graded(Value::Win, 900).verdict, Verdict::Good);
        assert_eq!(graded(Value::Draw, 900).played.per_mille, 500);
        assert_eq!(graded(Value::Loss, 400).played.value, Value::Loss);
    }
}
