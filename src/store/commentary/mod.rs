//! A game in words, for the page and for screen readers.

mod ultimate;

use quadrille_engine::battleship::{Report, ShotResult};
use quadrille_engine::{Cell, Game, Outcome, Position, Record, Seat};
use quadrille_table::{Transcript, counted};

use crate::browser::sound::Sound;

pub(crate) fn seat_name(seat: Seat) -> &'static str {
    match seat {
        Seat::First => "Player 1",
        Seat::Second => "Player 2",
    }
}

pub(crate) fn cell_list(cells: &[Cell]) -> String {
    cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(", ")
}

/// "B7 miss", "C2 sank the Cruiser".
pub(crate) fn shot(report: Report) -> String {
    match report.result {
        ShotResult::Miss => format!("{} miss", report.cell),
        ShotResult::Hit => format!("{} hit", report.cell),
        ShotResult::Sunk { kind, .. } => format!("{} sank the {kind}", report.cell),
    }
}

pub(crate) fn shots(reports: &[Report]) -> String {
    reports.iter().copied().map(shot).collect::<Vec<_>>().join(", ")
}

/// The reports of one seat's shots; none outside Battleship.
pub(crate) fn reports_of(position: &Position, shooter: Seat) -> Vec<Report> {
    match position {
        Position::Battleship(battle) => battle.view(shooter)[shooter.other()].reports.clone(),
        Position::Hunt(hunt) if shooter == Seat::First => hunt.view(shooter).reports,
        _ => Vec::new(),
    }
}

/// A seat, with its token where the game has tokens.
pub(crate) fn mover(game: &Transcript, seat: Seat) -> String {
    match game.record.position() {
        Position::Battleship(_) | Position::Hunt(_) => seat_name(seat).to_owned(),
        _ => format!("{} ({})", seat_name(seat), game.first_token.for_seat(seat).name()),
    }
}

/// A headline and a detail, once the game is over.
pub(crate) fn result(game: &Transcript) -> Option<(String, String)> {
    let record = &game.record;
    let Outcome::Won(winner) = record.outcome()? else {
        return Some(("It’s a tie!".into(), "Neither side wins.".into()));
    };
    let [token, other_token] =
        [winner, winner.other()].map(|seat| game.first_token.for_seat(seat).name());
    let moves = record.moves_by(winner);
    let detail = match record.position() {
        Position::Hunt(_) => {
            return Some((
                format!("Sunk in {}!", counted(moves, "shot")),
                "All five ships are down.".into(),
            ));
        }
        Position::Battleship(_) => format!("Fleet sunk in {}.", counted(moves, "shot")),
        Position::Mnk(board) if board.rules().is_misere() => format!("{other_token} made a line."),
        Position::Ultimate(boards) if boards.lines().is_empty() => {
            format!(
                "{token} won more boards, {} to {}.",
                boards.boards_won(winner),
                boards.boards_won(winner.other())
            )
        }
        _ => format!("{token} made a line in {}.", counted(moves, "move")),
    };
    Some((format!("{} wins!", seat_name(winner)), detail))
}

/// The words and the sound for the moves that follow the first `known`.
pub(super) fn tell(game: &Transcript, known: usize) -> (String, Sound) {
    let record = &game.record;
    let Some(&seat) = record.movers().get(known) else { return (String::new(), Sound::Move) };
    let reports = reports_of(record.position(), seat);
    let fresh = &reports[reports.len().saturating_sub(record.moves().len() - known)..];
    let (mut words, sound) = match fresh {
        [] => {
            let played = record.movers().iter().zip(record.moves()).skip(known);
            let words =
                played.map(|(&seat, cell)| format!("{} played {cell}. ", mover(game, seat)));
            (words.collect::<String>() + &consequences(record), Sound::Move)
        }
        _ if matches!(record.position(), Position::Hunt(_)) => {
            (shots(fresh) + ". ", loudest(fresh))
        }
        _ => (format!("{} fired: {}. ", seat_name(seat), shots(fresh)), loudest(fresh)),
    };
    let Some((headline, detail)) = result(game) else {
        if record.turn() == game.only_person() && !game.players[seat].is_human() {
            words += "Your turn.";
        }
        return (words, sound);
    };
    let winner = record.outcome().and_then(Outcome::winner);
    let is_glad =
        winner.is_some() && game.only_person().is_none_or(|person| winner == Some(person));
    (format!("{words}{headline} {detail}"), if is_glad { Sound::Win } else { Sound::End })
}

fn loudest(reports: &[Report]) -> Sound {
    if reports.iter().any(|report| report.sunk().is_some()) {
        Sound::Sinking
    } else if reports.iter().any(|report| report.is_hit()) {
        Sound::Hit
    } else {
        Sound::Miss
    }
}

/// What the last move did beyond placing a token.
fn consequences(record: &Record) -> String {
    match (record.position(), record.moves().last()) {
        (Position::Ultimate(boards), Some(&last)) => ultimate::consequences(boards, last),
        _ => String::new(),
    }
}

/// Where the next move must go, in a game that limits it.
pub(crate) fn instruction(position: &Position) -> Option<String> {
    match position {
        Position::Ultimate(boards) => ultimate::next_board(boards),
        _ => None,
    }
}
