//! Piskvork's records: a heading, a line of `x,y,milliseconds` for each move, and then notes.

use quadrille_engine::Cell;
use quadrille_engine::mnk::Rules;

use super::{BadRecord, excerpt, gomoku, named_rules, replay};
use crate::Analysis;

pub(super) const HEADING: &str = "piskvork";

pub(super) fn read(text: &str, usual: Rules) -> Result<Analysis, BadRecord> {
    let mut lines = text.split(['\r', '\n']).map(str::trim).filter(|line| !line.is_empty());
    let heading = lines.next().unwrap_or_default().trim_start_matches(char::is_alphabetic);
    let size = heading.split(',').next().unwrap_or_default().replace(char::is_whitespace, "");
    if size != "15x15" {
        return Err(BadRecord::OtherSize(excerpt(&size).replace('x', "×")));
    }
    // A damaged line among the moves must not pass for their end.
    let lines: Vec<&str> = lines.collect();
    let is_like_move = |line: &&str| line.contains(',') && !line.contains(char::is_alphabetic);
    let (moves, notes) =
        lines.split_at(lines.iter().rposition(is_like_move).map_or(0, |last| last + 1));
    let read_move = |(line, number): (&&str, usize)| {
        cell(line).ok_or_else(|| BadRecord::NotAMove { number, text: excerpt(line) })
    };
    let moves: Vec<Cell> = moves.iter().zip(1..).map(read_move).collect::<Result<_, _>>()?;
    // Gomocup ends with the winner and the league, as in `1,Freestyle15_1`.
    let league = notes.iter().find_map(|note| named_rules(note.split_once(',')?.1));
    replay(gomoku(league.unwrap_or(usual)), &moves)
}

fn cell(line: &str) -> Option<Cell> {
    let mut numbers =
        line.split(',').map(|number| number.trim().parse::<u8>().ok()?.checked_sub(1));
    Some(Cell::new(numbers.next()??, numbers.next()??))
}

pub(super) fn write(moves: &[Cell]) -> String {
    let stones = moves.iter().filter(|cell| cell.choice().is_none());
    let lines: String =
        stones.map(|cell| format!("{},{},0\r\n", cell.column() + 1, cell.row() + 1)).collect();
    format!("Piskvorky 15x15, 11:11, 0\r\n{lines}-1\r\n")
}
