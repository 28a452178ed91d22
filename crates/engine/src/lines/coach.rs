//! Puts an analysis into words. Only what is proved is stated as fact.

use super::{Analysis, Finding, Length};
use crate::Cell;
use crate::protocol::{Advice, Explained, Grade, Mark, Sentence, Value, Verdict, sentence};

/// The drop in expected result, in thousandths, that makes a move a mistake.
const MISTAKE: u32 = 200;

/// `motive` is what the best move plainly does, here and in [`grade`].
pub(super) fn advice(analysis: &Analysis, motive: Option<Sentence>) -> Explained<Advice> {
    let best = analysis.best();
    let marks = marks(analysis);
    reason(best, motive).explains(|reason| Advice { best: vec![best.cell], reason, marks })
}

pub(super) fn grade(analysis: &Analysis, cell: Cell, motive: Option<Sentence>) -> Explained<Grade> {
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
    let comment = comment(verdict, played, best, reason(best, motive));
    // A closer look at the move played may have shown it to win.
    let is_found_best = cell == best.cell || played.value == Value::Win && best.value != Value::Win;
    let best = if is_found_best { played } else { best };
    let (played, best, marks) = (played.mark(), best.mark(), marks(analysis));
    comment.explains(|comment| Grade { verdict, comment, played, best, marks })
}

fn marks(analysis: &Analysis) -> Vec<Mark> {
    analysis.leading.iter().map(Finding::mark).collect()
}

/// `reason` is the one for the best move.
fn comment(verdict: Verdict, played: Finding, best: Finding, reason: Sentence) -> Sentence {
    let cell = played.cell;
    match (verdict, played.value) {
        _ if played == best => reason,
        (Verdict::GaveAwayWin, Value::Draw) => sentence!(
            "move-win-to-draw",
            "{cell} gives away a win, leaving a draw. {reason}",
            cell,
            reason
        ),
        (Verdict::GaveAwayWin, _) => {
            sentence!("move-win-to-loss", "{cell} turns a win into a loss. {reason}", cell, reason)
        }
        (Verdict::GaveAwayDraw, _) => {
            sentence!(
                "move-draw-to-loss",
                "{cell} turns a draw into a loss. {reason}",
                cell,
                reason
            )
        }
        (Verdict::Mistake, Value::Loss) => {
            sentence!(
                "move-allows-win",
                "{cell} lets the opponent force a win. {reason}",
                cell,
                reason
            )
        }
        (Verdict::Mistake, Value::Draw) => sentence!(
            "move-only-draws",
            "{cell} looks like a mistake: it only draws. {reason}",
            cell,
            reason
        ),
        (Verdict::Mistake, _) => sentence!(
            "move-looks-poor",
            "{cell} looks like a mistake: its estimated score is {percent}%. {reason}",
            cell,
            percent = percent(played),
            reason
        ),
        (_, Value::Win) if played.merit() < best.merit() => {
            sentence!("move-keeps-win", "{cell} keeps the win. {reason}", cell, reason)
        }
        (_, Value::Win) => does(cell, wins(played.length)),
        (_, Value::Loss) if best.value == Value::Loss => sentence!(
            "move-loses-like-all",
            "{cell} loses against best play, but so does every other move.",
            cell
        ),
        (_, Value::Loss) => sentence!(
            "move-loses-like-most",
            "{cell} loses against best play, but nothing looked much better.",
            cell
        ),
        (_, Value::Draw) => does(cell, keeps_draw()),
        (_, Value::Unknown) => sentence!(
            "move-looks-reasonable",
            "{cell} looks reasonable: its estimated score is {percent}%.",
            cell,
            percent = percent(played)
        ),
    }
}

fn reason(best: Finding, motive: Option<Sentence>) -> Sentence {
    let cell = best.cell;
    let outlook = match (best.value, best.length) {
        (Value::Win, Length::Exactly(1)) => return does(cell, wins(best.length)),
        (Value::Draw, Length::Exactly(1)) => {
            return does(cell, sentence!("outlook-draws-now", "ends the game in a draw"));
        }
        (Value::Loss, _) => {
            return sentence!(
                "move-in-lost-game",
                "{cell} {motive}, but every move loses against best play.",
                cell,
                motive = motive.unwrap_or_else(|| sentence!("motive-none", "is as good as any"))
            );
        }
        (Value::Win, length) => wins(length),
        (Value::Draw, _) => keeps_draw(),
        (Value::Unknown, _) => sentence!(
            "outlook-looks-best",
            "looks best: its estimated score is {percent}%",
            percent = percent(best)
        ),
    };
    match motive {
        None => does(cell, outlook),
        Some(motive) => {
            sentence!("move-with-motive", "{cell} {motive} and {outlook}.", cell, motive, outlook)
        }
    }
}

fn does(cell: Cell, outlook: Sentence) -> Sentence {
    sentence!("move-outlook", "{cell} {outlook}.", cell, outlook)
}

/// People count only the winner's moves, as in "mate in two".
fn wins(length: Length) -> Sentence {
    match length {
        Length::Exactly(1) | Length::AtMost(1) => sentence!("outlook-wins-now", "wins now"),
        Length::Exactly(2) | Length::AtMost(2) => {
            sentence!("outlook-wins-next", "forces a win on the opponent's next move")
        }
        Length::Exactly(plies) => {
            sentence!("outlook-wins-in", "forces a win in {moves} moves", moves = plies.div_ceil(2))
        }
        Length::AtMost(plies) => sentence!(
            "outlook-wins-within",
            "forces a win in at most {moves} moves",
            moves = plies.div_ceil(2)
        ),
        Length::Unknown => sentence!("outlook-wins", "forces a win"),
    }
}

fn keeps_draw() -> Sentence {
    sentence!("outlook-keeps-draw", "keeps the draw")
}

/// An estimate is never rounded to a certainty.
fn percent(finding: Finding) -> u32 {
    ((finding.per_mille + 5) / 10).clamp(1, 99)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn graded(best: Value, per_mille: u32) -> Grade {
        let cell = Cell::new(1, 1);
        let asked =
            Some(Finding { cell, value: Value::Unknown, length: Length::Unknown, per_mille });
        let leading = vec![Finding::proved(Cell::new(0, 0), best, Length::Unknown)];
        grade(&Analysis { leading, asked }, cell, None).answer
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
