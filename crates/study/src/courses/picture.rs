//! Reads a board that is drawn in letters. X started, so the picture tells whose turn it is.

use std::collections::HashSet;

use quadrille_engine::dots::{self, DOTS_AND_BOXES, Part};
use quadrille_engine::four_in_a_row::FOUR_IN_A_ROW;
use quadrille_engine::{Arrangement, Cell, GameId, Record, Seat, Setup, Size, Variant};

/// With no picture, the empty board. A picture of part of the board names its top left `corner`.
pub(super) fn read(
    game: GameId,
    picture: Option<&str>,
    corner: Option<Cell>,
) -> Result<Record, String> {
    let empty = start(game.default_variant());
    let Some(picture) = picture else { return Ok(empty) };
    if game == DOTS_AND_BOXES {
        return drawn_lines(picture);
    }
    let tokens = tokens(picture, game.default_variant().size(), corner)?;
    if game == FOUR_IN_A_ROW {
        let dropped = dropped(&empty, &tokens, &mut HashSet::new());
        return dropped.ok_or_else(|| "no game leads to these discs".into());
    }
    Record::arranged(empty.setup().clone(), tokens)
        .map_err(|_| "the board already holds a winning line".into())
}

fn start(variant: Variant) -> Record {
    Record::new(Setup::without_secrets(variant, Seat::First).expect("a line game has no secrets"))
}

/// Spaces and empty lines count for nothing, so they can set Ultimate's boards apart.
fn tokens(picture: &str, size: Size, corner: Option<Cell>) -> Result<Arrangement, String> {
    let rows: Vec<String> = picture.lines().map(|row| row.split_whitespace().collect()).collect();
    let rows: Vec<&String> = rows.iter().filter(|row| !row.is_empty()).collect();
    let (width, height) = match (corner, rows.first()) {
        (Some(_), Some(first)) => (first.chars().count(), rows.len()),
        _ => (size.width.into(), size.height.into()),
    };
    if rows.len() != height || rows.iter().any(|row| row.chars().count() != width) {
        return Err(format!("the board needs {height} rows of {width} cells"));
    }
    let mut tokens = Arrangement::default();
    for (row, down) in rows.into_iter().zip(0..) {
        for (mark, right) in row.chars().zip(0..) {
            let cell = size.step(corner.unwrap_or(Cell::new(0, 0)), (right, down));
            let cell = cell.ok_or("from that corner, the picture runs off the board")?;
            match mark {
                'X' | 'x' => tokens.first.push(cell),
                'O' | 'o' => tokens.second.push(cell),
                '.' => {}
                _ => return Err(format!("{cell} is \"{mark}\", but must be X, O or a full stop")),
            }
        }
    }
    let (x, o) = (tokens.first.len(), tokens.second.len());
    tokens.turn = match x.checked_sub(o) {
        Some(0) => Seat::First,
        Some(1) => Seat::Second,
        _ => return Err(format!("X has {x} and O has {o}, but they take turns and X starts")),
    };
    Ok(tokens)
}

/// Four in a row has no arrangements, so this looks for a game that drops just these discs.
fn dropped(
    record: &Record,
    discs: &Arrangement,
    dead_ends: &mut HashSet<Vec<Cell>>,
) -> Option<Record> {
    let mut filled = record.moves().to_vec();
    if filled.len() == discs.tokens().count() {
        return Some(record.clone());
    }
    filled.sort();
    if !dead_ends.insert(filled) {
        return None;
    }
    let own = if record.turn()? == Seat::First { &discs.first } else { &discs.second };
    // The lowest first, as in a real game.
    record.legal_moves().into_iter().rev().filter(|cell| own.contains(cell)).find_map(|cell| {
        let mut next = record.clone();
        next.play(cell).ok()?;
        dropped(&next, discs, dead_ends)
    })
}

/// Dots and Boxes has a mark for each cell: `+` for a dot, and `-` or `|` for a line.
fn drawn_lines(picture: &str) -> Result<Record, String> {
    let margin = picture.lines().find_map(|row| row.find('+')).unwrap_or_default();
    let rows: Vec<&str> = picture.trim_end().lines().skip_while(|row| !row.contains('+')).collect();
    let boxes = |marks: usize| u8::try_from(marks / 2).unwrap_or(u8::MAX);
    let width = rows.first().map_or(0, |row| row.trim().len());
    let rules = dots::Rules::new(boxes(width), boxes(rows.len()))
        .map_err(|_| "the game has no board of that size")?;
    let mut record = start(Variant::Dots(rules));
    for (row, down) in rows.into_iter().zip(0..) {
        for (mark, right) in row.chars().skip(margin).zip(0..u8::MAX) {
            let (cell, mover) = (Cell::new(right, down), record.turn());
            match (mark, Part::of(cell)) {
                ('+', Part::Dot) | (' ', Part::Box | Part::LineAcross | Part::LineDown) => {}
                ('-', Part::LineAcross) | ('|', Part::LineDown) => {
                    record.play(cell).map_err(|_| format!("{cell} is not on the board"))?;
                    if record.turn() != mover.map(Seat::other) {
                        return Err(format!("{cell} closes a box, so it belongs in `moves`"));
                    }
                }
                _ => return Err(format!("\"{mark}\" cannot stand at {cell}")),
            }
        }
    }
    Ok(record)
}
