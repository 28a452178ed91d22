//! Moves as people paste them: `h8i9j10`, or with spaces, commas and move numbers.

use quadrille_engine::mnk::GOMOKU;
use quadrille_engine::{Cell, Choice, Seat, Setup, Variant};
use quadrille_table::narrowed;

use super::{BadRecord, excerpt, replay};
use crate::Analysis;

pub(super) fn read(text: &str, current: Variant) -> Result<Analysis, BadRecord> {
    let text: String = text.chars().map(|mark| narrowed(mark).to_ascii_lowercase()).collect();
    let (mut moves, mut rest) = (Vec::new(), text.as_str());
    // Whatever lies between the moves, their numbers included, is passed over.
    while let Some(start) = rest.find(char::is_alphabetic) {
        let cell;
        (cell, rest) = first_move(&rest[start..]).ok_or_else(|| {
            let word = rest[start..].split_whitespace().next().unwrap_or_default();
            BadRecord::NotAMove { number: moves.len() + 1, text: excerpt(word) }
        })?;
        moves.push(cell);
    }
    let setup = Setup::without_secrets(rules_for(&moves, current), Seat::First);
    replay(setup.expect("the analysis board has no game with secrets"), &moves)
}

/// The move that a text starts with, and what follows it.
fn first_move(text: &str) -> Option<(Cell, &str)> {
    let as_choice = |choice: Choice| Some((choice.into(), text.strip_prefix(choice.name())?));
    Choice::ALL.into_iter().find_map(as_choice).or_else(|| {
        let row = text.get(1..)?.trim_start_matches([' ', '-']);
        let rest = row.trim_start_matches(|mark: char| mark.is_ascii_digit());
        Some(([&text[..1], &row[..row.len() - rest.len()]].concat().parse().ok()?, rest))
    })
}

/// A list that starts off the present board is taken for Gomoku's, and one with a choice for Swap2.
fn rules_for(moves: &[Cell], current: Variant) -> Variant {
    let starts_here = moves.first().is_none_or(|&first| current.size().contains(first));
    let variant = if starts_here { current } else { GOMOKU.default_variant() };
    let Variant::Mnk(rules) = variant else { return variant };
    let has_choice = moves.iter().any(|cell| cell.choice().is_some());
    Variant::Mnk(rules.with_swap2(has_choice || rules.has_swap2() && moves.len() <= 3))
}

pub(super) fn write(moves: &[Cell]) -> String {
    moves.iter().map(|cell| cell.to_string().to_ascii_lowercase()).collect::<Vec<_>>().join(" ")
}
