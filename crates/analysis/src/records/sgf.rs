//! The Smart Game Format, with variations and set-up stones. Comments and marks are not kept.

#![expect(clippy::wildcard_enum_match_arm, reason = "SGF has some seventy properties")]

use quadrille_engine::mnk::{Overline, Rules};
use quadrille_engine::{Arrangement, Cell, Record, Seat};
use sgf_parse::go::{self, Move, Point, Prop};
use sgf_parse::{Color, SgfNode};

use super::{BadRecord, DEEPEST, excerpt, gomoku, named_rules};
use crate::{Analysis, NodeId};

/// The text from where its first game starts, if it has one.
pub(super) fn find(text: &str) -> Option<&str> {
    let is_start = |&at: &usize| text[at + 1..].trim_start().starts_with(';');
    text.match_indices('(').map(|(at, _)| at).find(is_start).map(|at| &text[at..])
}

pub(super) fn read(text: &str, usual: Rules) -> Result<Analysis, BadRecord> {
    // Gomoku programs write all sorts of game numbers, and Go's points are the ones they all use.
    let games =
        go::parse(&first_game(text)?.replace("GM[", "XX[")).map_err(|_| BadRecord::NotSgf)?;
    let root = games.first().ok_or(BadRecord::NotSgf)?;
    match root.get_property("SZ") {
        None | Some(Prop::SZ((15, 15))) => {}
        Some(Prop::SZ((width, height))) => {
            return Err(BadRecord::OtherSize(format!("{width}×{height}")));
        }
        Some(other) => return Err(BadRecord::OtherSize(excerpt(&other.to_string()))),
    }
    let named = root.get_property("RU").and_then(|rules| named_rules(&rules.to_string()));
    let start = start(root, named.unwrap_or(usual))?;
    let mut analysis = Analysis::of(&start);
    add(root, start, true, &mut analysis)?;
    analysis.go_to(analysis.end_of_line(0));
    if analysis.is_blank() { Err(BadRecord::NoMoves) } else { Ok(analysis) }
}

/// The first game, with no white space and with its properties' names in capitals. The parser
/// recurses, so the depth is checked here.
fn first_game(text: &str) -> Result<String, BadRecord> {
    let (mut game, mut depth, mut depths_at_forks) = (String::new(), 0, Vec::new());
    let mut marks = text.chars().filter(|mark| !mark.is_whitespace());
    while let Some(mark) = marks.next() {
        game.push(mark.to_ascii_uppercase());
        match mark {
            '[' => copy_value(&mut marks, &mut game).ok_or(BadRecord::CutOff)?,
            ';' => depth += 1,
            '(' => depths_at_forks.push(depth),
            ')' => depth = depths_at_forks.pop().unwrap_or_default(),
            _ => {}
        }
        if depth.max(depths_at_forks.len()) > DEEPEST {
            return Err(BadRecord::TooDeep);
        }
        if depths_at_forks.is_empty() {
            return Ok(game);
        }
    }
    Err(BadRecord::CutOff)
}

fn copy_value(marks: &mut impl Iterator<Item = char>, game: &mut String) -> Option<()> {
    loop {
        let mark = marks.next()?;
        game.push(mark);
        match mark {
            '\\' => game.push(marks.next()?),
            ']' => return Some(()),
            _ => {}
        }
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
        if let Some((seat, _)) = node.properties().find_map(played) {
            arrangement.turn = seat;
            break;
        }
    }
    if arrangement == Arrangement::default() {
        return Ok(Record::new(gomoku(rules)));
    }
    Record::arranged(gomoku(rules), arrangement).map_err(BadRecord::BadSetUp)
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

/// Who moves, and where, unless the property is no move or names no point.
fn played(property: &Prop) -> Option<(Seat, Option<Cell>)> {
    let place =
        |played: &Move| if let Move::Move(point) = played { Some(cell(*point)) } else { None };
    match property {
        Prop::B(played) => Some((Seat::First, place(played))),
        Prop::W(played) => Some((Seat::Second, place(played))),
        Prop::Invalid(name, _) if name == "B" => Some((Seat::First, None)),
        Prop::Invalid(name, _) if name == "W" => Some((Seat::Second, None)),
        _ => None,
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
    analysis: &mut Analysis,
) -> Result<(), BadRecord> {
    let is_before_play = is_main && record.moves().is_empty();
    if !is_before_play && node.properties().any(|property| set_up(property).is_some()) {
        return Err(BadRecord::LateSetUp);
    }
    for property in node.properties() {
        let Some((seat, cell)) = played(property) else { continue };
        let number = record.moves().len() + 1;
        let cell = cell
            .ok_or_else(|| BadRecord::NotAMove { number, text: excerpt(&property.to_string()) })?;
        if record.turn() == Some(seat.other()) {
            return Err(BadRecord::OutOfTurn { number, cell });
        }
        record.play(cell).map_err(|refusal| BadRecord::Illegal { number, refusal })?;
        analysis.follow(cell).map_err(|_| BadRecord::TooManyMoves)?;
    }
    // What is added below a position never moves that position in the tree.
    let here = analysis.current();
    for (index, child) in node.children().enumerate() {
        analysis.go_to(here);
        add(child, record.clone(), is_main && index == 0, analysis)?;
    }
    Ok(())
}

pub(super) fn write(analysis: &Analysis, rules: Rules) -> String {
    let name = match rules.overline() {
        Overline::Nothing => "standard",
        Overline::Renju => "renju",
        _ => "freestyle",
    };
    let mut text = format!("(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[{name}]");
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
