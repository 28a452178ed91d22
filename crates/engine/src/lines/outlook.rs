//! The lines of play in a piece of advice: each leading move, and how the game may go on from it.

use super::{Analysis, Budget, Finding, Player, Purpose};
use crate::Cell;
use crate::protocol::{Line, Value};

const LINES: usize = 3;
/// A line that the search leaves shorter than this is played on by Clever, if there is time.
const WANTED_MOVES: usize = 10;

/// The best moves, each with the replies that the search expects. `spare` is time to go further.
pub(super) fn lines<P: Player>(
    game: &P,
    analysis: &Analysis,
    mut spare: Option<&mut Budget>,
) -> Vec<Line> {
    let line = |(found, left): (&Finding, u32)| {
        let mut walk = Walk { game: game.clone(), moves: Vec::new() };
        let searched = analysis.variations.iter().find(|moves| moves[0] == found.cell);
        for &cell in searched.map_or(&[found.cell][..], Vec::as_slice) {
            walk.play(cell);
        }
        if let Some(budget) = spare.as_deref_mut() {
            budget.share(100 / left, |budget| walk.go_on(game, found.value, budget));
        }
        let mark = found.mark();
        let within = found.plies().filter(|_| mark.plies.is_none());
        Line {
            moves: walk.moves,
            value: mark.value,
            plies: mark.plies,
            within,
            per_mille: mark.per_mille,
        }
    };
    analysis.leading.iter().zip((1..=LINES as u32).rev()).map(line).collect()
}

struct Walk<P> {
    game: P,
    moves: Vec<Cell>,
}

impl<P: Player> Walk<P> {
    fn play(&mut self, cell: Cell) {
        self.game.play(cell).expect("the search keeps the rules");
        self.moves.push(cell);
    }

    /// The line of a proved move stops where a quick look no longer finds the proof.
    fn go_on(&mut self, start: &P, value: Value, budget: &mut Budget) {
        while self.moves.len() < WANTED_MOVES
            && self.game.turn().is_some()
            && budget.spend(0).is_ok()
        {
            let look = |budget: &mut Budget| self.game.analyse(Purpose::Play { seed: 0 }, budget);
            let best = budget.share(20, look).best();
            let is_winner = (value == Value::Win) == (self.game.turn() == start.turn());
            let needs_proof = is_winner && matches!(value, Value::Win | Value::Loss);
            if needs_proof && best.value != Value::Win {
                return;
            }
            self.play(best.cell);
        }
    }
}
