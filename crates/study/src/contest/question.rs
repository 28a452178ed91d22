//! What a player is asked, and what a bot is told besides, so that it need not know the rules.

use quadrille_engine::protocol::{Ask, Level, Question};
use quadrille_engine::{Cell, Position, Record, Seat, Variant};
use serde::Serialize;

use crate::contest::Seed;

/// A question as a bot gets it.
#[derive(Debug, Serialize)]
pub struct Posed {
    #[serde(flatten)]
    pub question: Question,
    #[serde(flatten)]
    view: Option<TableView>,
}

#[derive(Debug, Serialize)]
struct TableView {
    /// A string for each row, with a letter for each cell.
    board: Vec<String>,
    legal: Vec<Cell>,
    /// The bot's letter, in a game that has them.
    #[serde(skip_serializing_if = "Option::is_none")]
    you: Option<char>,
}

/// Asks for a fleet. `seed` is that of all that the seat does in this game.
pub fn fleet_question(game: Variant, seed: Seed) -> Question {
    let mut question = Question::new(Ask::Fleet, game);
    question.seed = seed.branch(0).number();
    question
}

/// Asks for the move, or the salvo, that is due. It holds only what that seat may see.
pub fn move_question(record: &Record, seed: Seed, outlines: bool) -> Question {
    let mut question = record.question(Ask::Move, record.turn().expect("the game goes on"));
    question.seed = seed.branch(record.moves().len() + 1).number();
    // Other fleets' ships are told apart only by where they lay.
    if !outlines && question.ships.is_none() {
        question.shots.iter_mut().for_each(|shot| *shot = shot.without_outline());
    }
    // Once turns are salvos they stay so, even when one shot is left.
    let is_salvo = question.game.first_turn_length() > 1;
    question.count = is_salvo.then(|| record.turn_length() as u32);
    question
}

impl Posed {
    /// With the board of `record`, if one is given. A player with no level is asked for its best.
    pub fn new(mut question: Question, record: Option<&Record>) -> Self {
        question.level.get_or_insert(Level::Clever);
        Self { view: record.map(|record| TableView::new(record, &question)), question }
    }
}

impl TableView {
    /// For the seat to move. Battleship's board is drawn from the question's own reports.
    fn new(record: &Record, question: &Question) -> Self {
        let (size, has_secrets) = (question.game.size(), question.game.has_secrets());
        // X is whoever has the stones that were placed first.
        let letter =
            |seat| if (seat == Seat::First) != record.has_swapped_sides() { 'X' } else { 'O' };
        let mut letters = vec!['.'; size.area()];
        if has_secrets {
            for shot in &question.shots {
                letters[size.index(shot.cell)] = if shot.is_hit() { 'H' } else { 'M' };
            }
        } else {
            for (cell, seat) in record.tokens() {
                letters[size.index(cell)] = letter(seat);
            }
        }
        if let Position::Dots(sheet) = record.position() {
            for (cell, held) in size.cells().zip(&mut letters) {
                *held = match (cell.column() % 2, cell.row() % 2, *held) {
                    (0, 0, _) => '+',
                    (1, 1, _) => sheet.owner(cell).map_or('.', letter),
                    (_, _, '.') => '.',
                    (_, 0, _) => '-',
                    _ => '|',
                };
            }
        }
        Self {
            board: letters.chunks(size.width.into()).map(String::from_iter).collect(),
            legal: record.legal_moves(),
            you: record.turn().filter(|_| !has_secrets).map(letter),
        }
    }
}
