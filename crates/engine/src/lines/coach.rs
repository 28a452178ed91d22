//! Puts an analysis into words. Only what is proved is stated as fact.

use super::{Analysis, Finding, Length};
use crate::Cell;
use crate::protocol::{Advice, Grade, Mark, Value, Verdict};

/// The drop in expected result, in thousandths, that makes a move a mistake.
const MISTAKE: u32 = 200;

/// `motive` is what the best move plainly does, here and in [`grade`].
pub(super) fn advice(analysis: &Analysis, motive: Option<String>) -> Advice {
    let best = analysis.best();
    Advice { best: vec![best.cell], reason: reason(analysis, motive), marks: marks(analysis) }
}

pub(super) fn grade(analysis: &Analysis, cell: Cell, motive: Option<String>) -> Grade {
    let played = analysis.about(cell).expect("an analysis covers the move that it was asked about");
    let best = analysis.best();
    // A move that was only estimated can be no better than the proved best.
    let played = match (best.value, played.value) {
        (Value::Loss, Value::Unknown) => Finding::proved(cell, Value::Loss, Length::Unknown),
        (Value::Draw, Value::Unknown) => Finding { per_mille: played.per_mille.min(500), ..played },
        _ => played,
    };
    let verdict = match (best.value, played.value) {
        _ if cell == best.cell => Verdict::Good,
        (Value::Win, Value::Draw | Value::Loss) => Verdict::GaveAwayWin,
        (Value::Draw, Value::Loss) => Verdict::GaveAwayDraw,
        _ if best.per_mille >= played.per_mille + MISTAKE => Verdict::Mistake,
        _ => Verdict::Good,
    };
    let better = best.cell;
    let reason = reason(analysis, motive);
    let comment = match (verdict, played.value) {
        _ if played == best => reason,
        (Verdict::GaveAwayWin, Value::Draw) => {
            format!("{cell} gives away a win, leaving a draw. {reason}")
        }
        (Verdict::GaveAwayWin, _) => format!("{cell} turns a win into a loss. {reason}"),
        (Verdict::GaveAwayDraw, _) => format!("{cell} turns a draw into a loss. {reason}"),
        (Verdict::Mistake, Value::Loss) => {
            format!("{cell} lets the opponent force a win. {reason}")
        }
        (Verdict::Mistake, _) => {
            format!("{cell} looks like a mistake: {}. {reason}", worth(played))
        }
        (_, Value::Win) if played.merit() < best.merit() => {
            format!("{cell} keeps the win. {reason}")
        }
        (_, Value::Win) => format!("{cell} {}.", wins(played)),
        (_, Value::Loss) if best.value == Value::Loss => {
            format!("{cell} loses against best play, but so does every other move.")
        }
        (_, Value::Loss) => {
            format!("{cell} loses against best play, but nothing looked much better.")
        }
        (_, Value::Draw) => format!("{cell} keeps the draw."),
        (_, Value::Unknown) => format!("{cell} looks reasonable: {}.", worth(played)),
    };
    // A closer look at the move played may have shown it to win.
    let is_found_best = cell == better || played.value == Value::Win && best.value != Value::Win;
    let best = if is_found_best { played } else { best };
    Grade { verdict, comment, played: played.mark(), best: best.mark(), marks: marks(analysis) }
}

fn marks(analysis: &Analysis) -> Vec<Mark> {
    analysis.leading.iter().map(Finding::mark).collect()
}

fn reason(analysis: &Analysis, motive: Option<String>) -> String {
    let best = analysis.best();
    let cell = best.cell;
    let and = motive.as_ref().map_or(String::new(), |motive| format!("{motive} and "));
    match (best.value, best.length) {
        (Value::Win, Length::Exactly(1)) => format!("{cell} wins now."),
        (Value::Win, _) => format!("{cell} {and}{}.", wins(best)),
        (Value::Draw, Length::Exactly(1)) => format!("{cell} ends the game in a draw."),
        (Value::Draw, _) => format!("{cell} {and}keeps the draw."),
        (Value::Loss, _) => {
            let does = motive.as_deref().unwrap_or("is as good as any");
            format!("{cell} {does}, but every move loses against best play.")
        }
        (Value::Unknown, _) => format!("{cell} {and}looks best: {}.", worth(best)),
    }
}

/// People count only the winner's moves, as in "mate in two".
fn wins(finding: Finding) -> String {
    match finding.length {
        Length::Exactly(1) => "wins now".into(),
        Length::Exactly(2) => "forces a win on the opponent's next move".into(),
        Length::Exactly(plies) => format!("forces a win in {} moves", plies.div_ceil(2)),
        Length::AtMost(plies) => format!("forces a win in at most {} moves", plies.div_ceil(2)),
        Length::Unknown => "forces a win".into(),
    }
}

fn worth(finding: Finding) -> String {
    match finding.value {
        Value::Draw => "it only draws".into(),
        _ => format!("its estimated score is {}%", ((finding.per_mille + 5) / 10).clamp(1, 99)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn graded(best: Value, per_mille: u32) -> Grade {
        let cell = Cell::new(1, 1);
        let asked =
            Some(Finding { cell, value: Value::Unknown, length: Length::Unknown, per_mille });
        let leading = vec![Finding::proved(Cell::new(0, 0), best, Length::Unknown)];
        grade(&Analysis { leading, asked }, cell, None)
    }

    #[test]
    fn an_estimate_never_gives_a_game_away_or_beats_a_proof() {
        let comment = "B2 looks like a mistake: its estimated score is 3%. A1 forces a win.";
        let blunder = graded(Value::Win, 30);
        assert_eq!((blunder.verdict, blunder.comment.as_str()), (Verdict::Mistake, comment));
        assert_eq!(graded(Value::Win, 900).verdict, Verdict::Good);
        assert_eq!(graded(Value::Draw, 900).played.per_mille, 500);
        assert_eq!(graded(Value::Loss, 400).played.value, Value::Loss);
    }
}
