//! Moves as people paste them, and the game that they are of.

use std::iter::once;

use quadrille_engine::four_in_a_row::FOUR_IN_A_ROW;
use quadrille_engine::mnk::Rules;
use quadrille_engine::notation::{BadList, MoveList, Source, from_the_bottom};
use quadrille_engine::{Cell, Record, Variant};

use super::{BadRecord, Reading, gomoku_rules, replay, setup};

pub(super) fn read(text: &str, current: Variant) -> Result<Reading, BadRecord> {
    let list = MoveList::new(text);
    let game = match list.source {
        Source::Named(game) => game,
        Source::Site => Variant::Mnk(gomoku_rules(current).on_usual_board()),
        // No other game is written in digits alone.
        Source::Unknown if !text.contains(char::is_alphabetic) => FOUR_IN_A_ROW.default_variant(),
        Source::Unknown => likeliest_game(&list, current),
    };
    let moves = cells(&list, game)?;
    if list.source != Source::Unknown {
        return replay(game, &moves);
    }
    let game = with_swap2_if_chosen(with_room_for(game, &moves), &moves);
    let mut reading = replay(game, &moves)?;
    // Nothing in a bare list of Gomoku tells from which end its rows are counted.
    if matches!(game, Variant::Mnk(rules) if rules.is_gomoku()) {
        let turned: Vec<Cell> =
            moves.iter().map(|&cell| from_the_bottom(cell, game.size())).collect();
        reading.other_way_up =
            replay(game, &turned).ok().filter(|_| turned != moves).map(|it| it.analysis);
    }
    Ok(reading)
}

pub(super) fn cells(list: &MoveList, game: Variant) -> Result<Vec<Cell>, BadRecord> {
    list.cells(game).map_err(|fault| match fault {
        BadList::NotAMove { number, text } => BadRecord::NotAMove { number, text },
        BadList::OtherGame(_) => BadRecord::NoMoves,
    })
}

/// The game on the board if the list starts there, or else Four in a row or Gomoku.
fn likeliest_game(list: &MoveList, current: Variant) -> Variant {
    let (four, gomoku) = (FOUR_IN_A_ROW.default_variant(), Variant::Mnk(gomoku_rules(current)));
    let gomoku = list.cells(gomoku).map_or(gomoku, |moves| with_room_for(gomoku, &moves));
    let starts_on = |game: Variant| {
        list.cells(game).is_ok_and(|moves| moves.first().is_none_or(|&it| game.size().contains(it)))
    };
    let is_legal_in = |game| {
        let replayed = list.cells(game).ok().zip(setup(game).ok());
        replayed.is_some_and(|(moves, setup)| Record::replay(setup, &moves).is_ok())
    };
    if starts_on(current) {
        current
    } else if is_legal_in(four) {
        four
    } else if starts_on(gomoku) {
        gomoku
    } else {
        current
    }
}

/// Gomoku moves to the smallest board that holds every stone, if its own does not.
fn with_room_for(game: Variant, moves: &[Cell]) -> Variant {
    let Variant::Mnk(rules) = game else { return game };
    let has_room = |board: &Rules| {
        moves.iter().all(|&cell| cell.choice().is_some() || board.size().contains(cell))
    };
    let others = Rules::GOMOKU_SIDES.into_iter().filter_map(|side| rules.on_side(side));
    once(rules).chain(others).find(has_room).map_or(game, Variant::Mnk)
}

fn with_swap2_if_chosen(game: Variant, moves: &[Cell]) -> Variant {
    let Variant::Mnk(rules) = game else { return game };
    let has_choice = moves.iter().any(|cell| cell.choice().is_some());
    Variant::Mnk(rules.with_swap2(has_choice || rules.has_swap2() && moves.len() <= 3))
}
