use quadrille_distant::{Battle, Lie, Round};
use quadrille_engine::battleship::ShipKind;
use quadrille_engine::{Outcome, Seat};

use crate::browser::sound::Sound;
use crate::games::battleship::commentary::{loudest, shot_words, shots_words};
use crate::store::distant::Narrator;
use crate::store::{Headline, Names};
use crate::words::{sentences, t};

pub struct BattleNarrator;

impl Narrator for BattleNarrator {
    fn moves(&self, before: &Round, after: &Round, names: &Names) -> Option<(String, Sound)> {
        let (before, after) = (before.battle()?, after.battle()?);
        let volleys = [before.shooter(), before.shooter().other()].map(|shooter| {
            let known = before.reports(shooter.other()).len();
            (shooter, after.reports(shooter.other()).get(known..).unwrap_or_default())
        });
        let fired = volleys.iter().filter(|(_, reports)| !reports.is_empty());
        let sound = loudest(fired.clone().next_back()?.1);
        let told = fired.map(|&(shooter, reports)| {
            t!("shots-told", name = names.of(shooter), shots = shots_words(reports))
        });
        Some((sentences(told), sound))
    }

    fn result(&self, round: &Round, names: &Names) -> Option<Headline> {
        let battle = round.battle()?;
        let lies =
            sentences(Seat::BOTH.into_iter().filter_map(|seat| lie_words(battle, seat, names)));
        let Outcome::Won(winner) = round.outcome()? else {
            return Some(Headline::new(t!("result-draw"), lies));
        };
        let how = match round.resigned {
            _ if !lies.is_empty() => lies,
            Some(loser) => t!("result-resigned", name = names.of(loser)),
            None => {
                let lost = ShipKind::ALL.len() - battle.afloat(winner);
                t!("battle-won", shots = round.moves_by(winner), lost = lost)
            }
        };
        let caveat = (!battle.is_verified()).then(|| t!("distant-unverified"));
        Some(Headline::win(names, winner, sentences([how, caveat.unwrap_or_default()])))
    }
}

fn lie_words(battle: &Battle, seat: Seat, names: &Names) -> Option<String> {
    let name = names.of(seat);
    Some(match battle.lie(seat)? {
        Lie::Fleet => t!("distant-false-fleet", name = name),
        Lie::Report { told, truth } => {
            t!(
                "distant-false-report",
                name = name,
                told = shot_words(told),
                truth = shot_words(truth)
            )
        }
    })
}
