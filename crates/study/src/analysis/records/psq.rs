//! Piskvork's records: a heading, a line of `x,y,milliseconds` for each move, and then notes.

use quadrille_engine::mnk::Rules;
use quadrille_engine::{Cell, Variant};

use super::{BadRecord, LeftOut, Reading, excerpt, named_rules, replay, rules_name, rules_on};

pub(super) const HEADING: &str = "piskvork";

pub(super) fn read(text: &str, usual: Rules) -> Result<Reading, BadRecord> {
    let text = text.replace("\r\n", "\n");
    let lines = text.split(['\r', '\n']).map(str::trim).zip(1..);
    let mut lines = lines.filter(|(line, _)| line.contains(char::is_alphanumeric));
    let heading = lines.next().unwrap_or_default().0.trim_start_matches(char::is_alphabetic);
    let size = heading.split(',').next().unwrap_or_default().replace(char::is_whitespace, "");
    let game: Vec<_> = lines.by_ref().take_while(|(line, _)| !line.starts_with(HEADING)).collect();
    // A damaged line among the moves must not pass for their end.
    let (moves, notes) =
        game.split_at(game.iter().rposition(|(line, _)| !is_note(line)).map_or(0, |last| last + 1));
    let named = notes.iter().find_map(|(note, _)| rules_in(note));
    let rules = rules_on(&excerpt(&size).replace('x', "×"), named, usual)?;
    let read_move = |&(text, line): &(&str, usize)| {
        cell(text).ok_or_else(|| BadRecord::BadLine { line, text: excerpt(text) })
    };
    let moves: Vec<Cell> = moves.iter().map(read_move).collect::<Result<_, _>>()?;
    let mut reading = replay(Variant::Mnk(rules), &moves)?;
    if notes.iter().any(|(note, _)| note.contains(char::is_alphabetic) && rules_in(note).is_none())
    {
        reading.leave_out(LeftOut::Details);
    }
    if lines.next().is_some() {
        reading.leave_out(LeftOut::FurtherGames);
    }
    Ok(reading)
}

/// A player's name, a code for how the game ended, or a league.
fn is_note(line: &str) -> bool {
    let has_word = line.matches(char::is_alphabetic).count() > 1;
    let has_row = line.split(',').nth(1).is_some_and(|row| row.trim().parse::<u8>().is_ok());
    let is_name = line.starts_with(char::is_alphabetic) && !line.contains(',');
    let is_like_a_move = line.starts_with(char::is_numeric) && line.matches(',').count() > 1;
    is_name
        || has_word && !has_row && !is_like_a_move
        || line.trim_end_matches(',') == "-1"
        || line.parse::<i32>().is_ok()
}

/// Gomocup ends with the winner and the league, as in `1,Freestyle15_1`. We write the rule alone.
fn rules_in(note: &str) -> Option<Rules> {
    match note.split_once(',') {
        Some((_, league)) => named_rules(league),
        None => named_rules(note).filter(|&rules| note == rules_name(rules)),
    }
}

fn cell(line: &str) -> Option<Cell> {
    let fields = line.trim_end_matches(',').split(',').map(|field| field.trim().parse().ok());
    let numbers: Vec<i64> = fields.collect::<Option<_>>()?;
    let place = |index: usize| u8::try_from(*numbers.get(index)?).ok()?.checked_sub(1);
    Some(Cell::new(place(0)?, place(1)?))
}

/// Piskvork reads no further than the `-1`.
pub(super) fn write(moves: &[Cell], rules: Rules) -> String {
    let stones = moves.iter().filter(|cell| cell.choice().is_none());
    let lines: String =
        stones.map(|cell| format!("{},{},0\r\n", cell.column() + 1, cell.row() + 1)).collect();
    let side = rules.size().width;
    format!("Piskvorky {side}x{side}, 11:11, 0\r\n{lines}-1\r\n{}\r\n", rules_name(rules))
}
