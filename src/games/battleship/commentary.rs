use quadrille_distant::{Battle, Lie, Round};
use quadrille_engine::battleship::{BATTLESHIP, Report, ShipKind, ShotResult};
use quadrille_engine::protocol::Ask;
use quadrille_engine::{Cell, Outcome, Record, Seat};
use quadrille_table::Transcript;

use super::house_rules;
use crate::browser::sound::Sound;
use crate::store::{Commentary, Headline, Names};
use crate::words::{columns, list, sentence, sentences, t};

pub struct BattleCommentary;

impl Commentary for BattleCommentary {
    fn win(&self, game: &Transcript, names: &Names, winner: Seat) -> Headline {
        let (shots, ships) =
            (game.record.moves_by(winner), house_rules(game.variant()).ships.total());
        if game.is_solo() {
            let title = match names.you {
                Some(Seat::Second) => t!("challenge-sunk-by-friend", shots = shots),
                Some(Seat::First) | None => t!("hunt-won", shots = shots),
            };
            return Headline::new(title, t!("hunt-won-detail", ships = ships));
        }
        let lost =
            reports_of(&game.record, winner.other()).into_iter().filter_map(Report::sunk).count();
        Headline::win(names, winner, t!("battle-won", ships = ships, shots = shots, lost = lost))
    }

    fn mover(&self, _: &Transcript, names: &Names, seat: Seat) -> String {
        names.of(seat)
    }

    fn moves(&self, game: &Transcript, names: &Names, known: usize) -> (String, Sound) {
        let shooter = game.record.movers().get(known).copied().unwrap_or_default();
        let reports = reports_of(&game.record, shooter);
        let fresh = &reports[reports.len().saturating_sub(game.record.moves().len() - known)..];
        let words = if game.is_solo() {
            sentence(shots_words(fresh))
        } else {
            t!("shots-told", about = names.subject(shooter), shots = shots_words(fresh))
        };
        (words, loudest(fresh))
    }

    fn distant_moves(&self, from: &Round, to: &Round, names: &Names) -> Option<(String, Sound)> {
        let (before, after) = (from.battle()?, to.battle()?);
        let volleys = [before.shooter(), before.shooter().other()].map(|shooter| {
            let known = before.reports(shooter.other()).len();
            (shooter, after.reports(shooter.other()).get(known..).unwrap_or_default())
        });
        let fired = volleys.iter().filter(|(_, reports)| !reports.is_empty());
        let sound = loudest(fired.clone().next_back()?.1);
        let told = fired.map(|&(shooter, reports)| {
            t!("shots-told", about = names.subject(shooter), shots = shots_words(reports))
        });
        Some((sentences(told), sound))
    }

    fn distant_result(&self, round: &Round, names: &Names) -> Option<Headline> {
        let battle = round.battle()?;
        let lies =
            sentences(Seat::BOTH.into_iter().filter_map(|seat| lie_words(battle, seat, names)));
        let caveat = if battle.is_verified() { String::new() } else { t!("distant-unverified") };
        let on_time = Headline::on_time(names, round.out_of_time()).filter(|_| lies.is_empty());
        if let Some(Headline { title, detail }) = on_time {
            return Some(Headline::new(title, sentences([detail, caveat])));
        }
        let Outcome::Won(winner) = round.outcome()? else {
            return Some(Headline::new(t!("result-draw"), lies));
        };
        let how = match round.resigned {
            _ if !lies.is_empty() => lies,
            Some(loser) => t!("result-resigned", about = names.subject(loser)),
            None => {
                let ships = battle.rules().ships.total();
                let lost = ships - battle.afloat(winner);
                t!("battle-won", ships = ships, shots = round.moves_by(winner), lost = lost)
            }
        };
        Some(Headline::win(names, winner, sentences([how, caveat])))
    }
}

fn lie_words(battle: &Battle, seat: Seat, names: &Names) -> Option<String> {
    let liar = names.subject(seat);
    Some(match battle.lie(seat)? {
        Lie::Fleet => t!("distant-false-fleet", about = liar),
        Lie::Report { told, truth } => {
            let (told, truth) = (shot_words(told), shot_words(truth));
            t!("distant-false-report", about = liar, told = told, truth = truth)
        }
    })
}

/// What a seat has been told of its own shots.
pub fn reports_of(record: &Record, shooter: Seat) -> Vec<Report> {
    record.question(Ask::Odds, shooter).shots
}

/// A cell as the player knows it.
pub fn cell_name(cell: Cell) -> String {
    columns(BATTLESHIP).name(cell)
}

pub fn ship_name(kind: ShipKind) -> String {
    t!("ship-name", ship = kind.id())
}

/// "B7 miss", "C2 sank the Cruiser".
pub fn shot_words(report: Report) -> String {
    let cell = cell_name(report.cell);
    match report.result {
        ShotResult::Miss => t!("shot-miss", cell = cell),
        ShotResult::Hit => t!("shot-hit", cell = cell),
        ShotResult::Sunk { kind, .. } => t!("shot-sunk", cell = cell, ship = kind.id()),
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
