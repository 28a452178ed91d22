use quadrille_engine::battleship::{Report, ShipKind, ShotResult};
use quadrille_engine::protocol::Ask;
use quadrille_engine::{Record, Seat};
use quadrille_table::Transcript;

use crate::browser::sound::Sound;
use crate::store::{Commentary, Headline};
use crate::words::{list, seat_name, t};

pub struct BattleCommentary;

impl Commentary for BattleCommentary {
    fn win(&self, game: &Transcript, winner: Seat) -> Headline {
        let shots = game.record.moves_by(winner);
        if game.is_solo() {
            Headline::new(t!("hunt-won", shots = shots), t!("hunt-won-detail"))
        } else {
            Headline::win(winner, t!("battle-won", shots = shots))
        }
    }

    fn mover(&self, _: &Transcript, seat: Seat) -> String {
        seat_name(seat)
    }

    fn moves(&self, game: &Transcript, known: usize) -> (String, Sound) {
        let shooter = game.record.movers().get(known).copied().unwrap_or_default();
        let reports = reports_of(&game.record, shooter);
        let fresh = &reports[reports.len().saturating_sub(game.record.moves().len() - known)..];
        let words = if game.is_solo() {
            t!("as-sentence", words = shots_words(fresh))
        } else {
            t!("shots-told", seat = seat_name(shooter), shots = shots_words(fresh))
        };
        (words, loudest(fresh))
    }
}

/// What a seat has been told of its own shots.
pub fn reports_of(record: &Record, shooter: Seat) -> Vec<Report> {
    record.question(Ask::Odds, shooter).shots
}

/// What identifies a ship in the catalogue and the stylesheet.
pub fn ship_id(kind: ShipKind) -> String {
    kind.name().to_ascii_lowercase()
}

pub fn ship_name(kind: ShipKind) -> String {
    t!("ship-name", ship = ship_id(kind))
}

/// "B7 miss", "C2 sank the Cruiser".
pub fn shot_words(report: Report) -> String {
    let cell = report.cell.to_string();
    match report.result {
        ShotResult::Miss => t!("shot-miss", cell = cell),
        ShotResult::Hit => t!("shot-hit", cell = cell),
        ShotResult::Sunk { kind, .. } => t!("shot-sunk", cell = cell, ship = ship_id(kind)),
    }
}

pub fn shots_words(reports: &[Report]) -> String {
    list(reports.iter().copied().map(shot_words))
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
