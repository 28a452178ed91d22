use quadrille_study::puzzles::{Attempt, Ending, PuzzleOfDay};

use super::levels::level_name;
use crate::browser::address;
use crate::words::{self, game_title, t};

const MOST_SQUARES: u8 = 9;

/// A finished daily puzzle as text for a chat. It tells how it went, but no move and no idea.
pub fn result_text(attempt: &Attempt, day: PuzzleOfDay, streak: usize) -> String {
    let is_solved = attempt.ending == Some(Ending::Solved);
    let squares = |square: &str, count: u8| square.repeat(count.min(MOST_SQUARES).into());
    let (game, level) = (game_title(attempt.puzzle.game_id()), level_name(day.level));
    let heading = t!("puzzle-share", date = words::date(day.date), game = game, level = level);
    let result = if is_solved {
        t!("puzzle-share-solved", streak = streak)
    } else {
        t!("puzzle-share-unsolved")
    };
    let story = squares("🟥", attempt.wrong_moves)
        + &squares("💡", attempt.hints)
        + if is_solved { "🟩" } else { "⬛" };
    [heading, result, story, address::href(&day.level.route())].join("\n")
}
