//! The Smart Game Format, with variations and set-up stones. Comments and marks are not kept.

#![expect(clippy::wildcard_enum_match_arm, reason = "SGF has some seventy properties")]

use std::collections::BTreeSet;

use quadrille_engine::mnk::Rules;
use quadrille_engine::{Arrangement, Cell, Record, Seat, Variant};
use sgf_parse::go::{self, Move, Point, Prop};
use sgf_parse::{Color, PropertyType, SgfNode, SgfProp};

use super::{
    BadRecord, DEEPEST, LeftOut, Reading, excerpt, named_rules, rules_name, rules_on, setup,
};
use crate::analysis::{Analysis, NodeId};

/// What `GM` is renamed to. Gomoku programs write all sorts of game numbers, and the parser would
/// read points only in Go's.
const GAME: &str = "XX";
/// Gomoku Quest's properties for the first three stones, and for White's reply to them.
const OPENING: &str = "QPR";
const REPLY: &str = "QSLW";
/// Before FF[4], this point was a pass, on a board that lacks it.
const OLD_PASS: Point = Point { x: 19, y: 19 };

/// The encoding that an SGF names in `CA`, or else UTF-8. In Shift_JIS, Big5 and GBK a character
/// may end in the byte of `\` or `]`, so the file must be decoded before it is parsed.
pub fn encoding_label(file: &[u8]) -> String {
    let text = String::from_utf8_lossy(file).to_ascii_lowercase();
    let label = find(&text).and_then(|game| game.split_once("ca[")?.1.split_once(']'));
    // A label that can be read byte by byte is not in UTF-16, whatever it says.
    let label = label.map(|(label, _)| label.trim()).filter(|label| !label.starts_with("utf"));
    label.unwrap_or("utf-8").to_owned()
}

/// The text from where its first game starts, if it has one.
pub(super) fn find(text: &str) -> Option<&str> {
    let is_start = |&at: &usize| text[at + 1..].trim_start().starts_with(';');
    text.match_indices('(').map(|(at, _)| at).find(is_start).map(|at| &text[at..])
}

pub(super) fn read(text: &str, usual: Rules) -> Result<Reading, BadRecord> {
    let (game, rest) = first_game(text)?;
    let games = go::parse(&game).map_err(|_| BadRecord::NotSgf)?;
    let root = games.first().ok_or(BadRecord::NotSgf)?;
    let size = match root.get_property("SZ") {
        None => "15×15".to_owned(),
        Some(Prop::SZ((width, height))) => format!("{width}×{height}"),
        Some(other) => excerpt(&other.to_string()),
    };
    let rule = root.get_property("RU").and_then(|rule| {
        if let Prop::RU(rule) = rule {
            Some(rule.text.as_str()).filter(|it| !it.is_empty())
        } else {
            None
        }
    });
    let named = rule.and_then(rules);
    let start = start(root, rules_on(&size, named, usual)?)?;
    let mut reading = Reading::of(&start);
    add(root, start, true, &mut reading)?;
    reading.analysis.go_to(reading.analysis.end_of_line(0));
    if reading.analysis.is_blank() {
        return Err(BadRecord::NoMoves);
    }
    if find(rest).is_some() {
        reading.leave_out(LeftOut::FurtherGames);
    } else if rest.contains('[') {
        // A stray bracket has closed the game too soon.
        return Err(BadRecord::NotSgf);
    }
    if let Some(unknown) = rule.filter(|_| named.is_none()) {
        reading.leave_out(LeftOut::Rule(excerpt(unknown)));
    }
    note_what_is_not_kept(root, &mut reading);
    Ok(reading)
}

/// c-gomoku-cli writes a rule as its number in the Gomocup protocol.
fn rules(name: &str) -> Option<Rules> {
    match name {
        "0" => Some(Rules::GOMOKU),
        "1" => Some(Rules::GOMOKU_EXACT),
        "4" => Some(Rules::RENJU),
        _ => named_rules(name),
    }
}

/// The first game, with no white space, with names in capitals and values in lower case; and what
/// follows it. The parser recurses, so the depth is checked here.
fn first_game(text: &str) -> Result<(String, &str), BadRecord> {
    let (mut game, mut depth, mut depths_at_forks) = (String::new(), 0, Vec::new());
    let (mut marks, mut name) = (text.chars(), String::new());
    while let Some(mark) = marks.next() {
        match mark {
            '[' => {
                game += &short_name(&std::mem::take(&mut name));
                game += &format!("[{}]", read_value(&mut marks)?);
                continue;
            }
            _ if mark.is_whitespace() => continue,
            // A move that has lost its bracket.
            ';' | '(' | ')' if !name.is_empty() => return Err(BadRecord::NotSgf),
            ';' => depth += 1,
            '(' => depths_at_forks.push(depth),
            ')' => depth = depths_at_forks.pop().unwrap_or_default(),
            _ => {
                name.push(mark);
                continue;
            }
        }
        game.push(mark);
        if depth.max(depths_at_forks.len()) > DEEPEST {
            return Err(BadRecord::TooDeep);
        }
        if depths_at_forks.is_empty() {
            return Ok((game, marks.as_str()));
        }
    }
    Err(BadRecord::CutOff)
}

/// Before FF[4], `B` could be written `Black`.
fn short_name(name: &str) -> String {
    let short = match name.contains(char::is_uppercase) {
        true => name.replace(char::is_lowercase, ""),
        false => name.to_ascii_uppercase(),
    };
    if short == "GM" { GAME.to_owned() } else { short }
}

fn read_value(marks: &mut impl Iterator<Item = char>) -> Result<String, BadRecord> {
    let mut value = String::new();
    loop {
        match marks.next().ok_or(BadRecord::CutOff)? {
            ']' if has_swallowed_a_stone(&value) => return Err(BadRecord::WrongEncoding),
            ']' => return Ok(value),
            '\\' => value.extend(['\\', marks.next().ok_or(BadRecord::CutOff)?]),
            mark if mark.is_whitespace() => {}
            mark => value.push(mark.to_ascii_lowercase()),
        }
    }
}

/// A text that was wrongly decoded may lose its closing bracket, and end with the next property's.
fn has_swallowed_a_stone(value: &str) -> bool {
    let is_stone = |(name, point): (&str, &str)| name.ends_with(['b', 'w']) && point.len() == 2;
    !value.is_ascii() && value.rsplit_once('[').is_some_and(is_stone)
}

fn note_what_is_not_kept(root: &SgfNode<Prop>, reading: &mut Reading) {
    let (mut nodes, mut unread) = (vec![root], BTreeSet::new());
    while let Some(node) = nodes.pop() {
        nodes.extend(node.children());
        for property in node.properties() {
            match (property.identifier().as_str(), property) {
                ("B" | "W" | "RU" | GAME | OPENING | REPLY, _) => {}
                // Times that are left, and c-gomoku-cli's reason for the result.
                ("BL" | "WL" | "TE", _) => reading.leave_out(LeftOut::Details),
                _ if property.property_type() == Some(PropertyType::Root) => {}
                _ if property.property_type() == Some(PropertyType::GameInfo) => {
                    reading.leave_out(LeftOut::Details);
                }
                (name, Prop::Unknown(..) | Prop::Invalid(..)) => _ = unread.insert(excerpt(name)),
                ("AB" | "AW" | "AE" | "PL", _) => {}
                _ => reading.leave_out(LeftOut::Comments),
            }
        }
    }
    if !unread.is_empty() {
        let names: Vec<String> = unread.into_iter().take(8).collect();
        reading.leave_out(LeftOut::Properties(names.join(", ")));
    }
}

/// The board before the first move. Black is the first seat.
fn start(root: &SgfNode<Prop>, rules: Rules) -> Result<Record, BadRecord> {
    let mut arrangement = Arrangement::default();
    for node in root.main_variation() {
        for property in node.properties() {
            if let Some((points, owner)) = set_up(property) {
                points.for_each(|point| arrangement.set(cell(point), owner));
            } else if let Prop::PL(colour) = property {
                arrangement.turn = if *colour == Color::Black { Seat::First } else { Seat::Second };
            }
        }
        if let Some((seat, _)) = node.properties().flat_map(played).next() {
            arrangement.turn = seat;
            break;
        }
    }
    let setup = setup(Variant::Mnk(rules))?;
    if arrangement == Arrangement::default() {
        return Ok(Record::new(setup));
    }
    Record::arranged(setup, arrangement).map_err(BadRecord::BadSetUp)
}

fn set_up(property: &Prop) -> Option<(impl Iterator<Item = Point>, Option<Seat>)> {
    let (points, owner) = match property {
        Prop::AB(points) => (points, Some(Seat::First)),
        Prop::AW(points) => (points, Some(Seat::Second)),
        Prop::AE(points) => (points, None),
        _ => return None,
    };
    Some((points.iter().copied(), owner))
}

/// Who makes each of a property's moves, and the move unless it cannot be read.
fn played(property: &Prop) -> Vec<(Seat, Option<Move>)> {
    match property {
        Prop::B(played) => vec![(Seat::First, Some(*played))],
        Prop::W(played) => vec![(Seat::Second, Some(*played))],
        Prop::Invalid(name, _) if name == "B" => vec![(Seat::First, None)],
        Prop::Invalid(name, _) if name == "W" => vec![(Seat::Second, None)],
        Prop::Unknown(name, values) if name == OPENING || name == REPLY => {
            let seats = Seat::BOTH.into_iter().cycle().skip(usize::from(name == REPLY));
            let points = values.iter().flat_map(|value| value.split(','));
            seats.zip(points.map(|point| point.parse().ok())).collect()
        }
        _ => Vec::new(),
    }
}

fn cell(point: Point) -> Cell {
    Cell::new(point.x, point.y)
}

/// Adds a node's move and all that follow it to the position on show, which `record` holds.
fn add(
    node: &SgfNode<Prop>,
    mut record: Record,
    is_main: bool,
    reading: &mut Reading,
) -> Result<(), BadRecord> {
    let is_before_play = is_main && record.moves().is_empty();
    if !is_before_play && node.properties().any(|property| set_up(property).is_some()) {
        return Err(BadRecord::LateSetUp);
    }
    let in_this_line = |cut| if is_main { cut } else { LeftOut::EndsOfVariations };
    for property in node.properties() {
        for (seat, played) in played(property) {
            let number = record.moves().len() + 1;
            let has_old_pass = !record.setup().variant().size().contains(cell(OLD_PASS));
            let is_old_pass = has_old_pass && played == Some(Move::Move(OLD_PASS));
            let cell = match if is_old_pass { Some(Move::Pass) } else { played } {
                Some(Move::Pass) => {
                    reading.leave_out(in_this_line(LeftOut::Pass(number)));
                    return Ok(());
                }
                Some(Move::Move(point)) => cell(point),
                None => {
                    return Err(BadRecord::NotAMove {
                        number,
                        text: excerpt(&property.to_string()),
                    });
                }
            };
            if record.turn() == Some(seat.other()) {
                return Err(BadRecord::OutOfTurn { number, cell });
            }
            if let Some(foul) = reading.play(&mut record, cell)? {
                reading.leave_out(in_this_line(foul));
                return Ok(());
            }
        }
    }
    // What is added below a position never moves that position in the tree.
    let (here, moves_before) = (reading.analysis.current(), reading.analysis.move_count());
    for (index, child) in node.children().enumerate() {
        reading.analysis.go_to(here);
        let takes_over = is_main && index > 0 && reading.analysis.move_count() == moves_before;
        add(child, record.clone(), is_main && index == 0, reading)?;
        if takes_over && reading.analysis.move_count() > moves_before {
            reading.leave_out(LeftOut::MainLine);
        }
    }
    Ok(())
}

pub(super) fn write(analysis: &Analysis, rules: Rules) -> String {
    let (name, side) = (rules_name(rules), rules.size().width);
    let mut text = format!("(;FF[4]GM[4]CA[UTF-8]SZ[{side}]RU[{name}]");
    let mut is_blacks_turn = true;
    if let Some(Arrangement { first, second, turn }) = analysis.start().arrangement() {
        let opener = Record::new(analysis.start().setup().clone()).turn();
        let (black, white) =
            if opener == Some(Seat::First) { (first, second) } else { (second, first) };
        for (name, cells) in
            [("AB", black), ("AW", white)].into_iter().filter(|(_, it)| !it.is_empty())
        {
            text += name;
            text.extend(cells.iter().map(|&cell| value(cell)));
        }
        is_blacks_turn = Some(*turn) == opener;
        text += if is_blacks_turn { "PL[B]" } else { "PL[W]" };
    }
    write_after(analysis, 0, is_blacks_turn, &mut text);
    text + ")\n"
}

fn write_after(analysis: &Analysis, id: NodeId, is_blacks_turn: bool, text: &mut String) {
    let children = analysis.children(id);
    let (open, close) = if children.len() > 1 { ("\n(", ")") } else { ("", "") };
    for child in children {
        let stone =
            analysis.move_to(child).map(|(_, cell)| cell).filter(|cell| cell.choice().is_none());
        // One of Swap2's choices is a node with no move.
        let played =
            stone.map(|cell| format!("{}{}", if is_blacks_turn { 'B' } else { 'W' }, value(cell)));
        *text += &format!("{open};{}", played.unwrap_or_default());
        write_after(analysis, child, is_blacks_turn != stone.is_some(), text);
        *text += close;
    }
}

fn value(cell: Cell) -> String {
    format!("[{}{}]", char::from(b'a' + cell.column()), char::from(b'a' + cell.row()))
}
