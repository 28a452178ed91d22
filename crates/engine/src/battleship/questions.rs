use super::coach::Coach;
use super::layouts::Evidence;
use super::waters::Waters;
use super::{Fleet, GRID, players};
use crate::chance::Chance;
use crate::deadline::Deadline;
use crate::protocol::{Answer, Ask, BadQuestion, Legal, Level, Question};
use crate::{Outcome, Seat};

/// Every answer takes a small, fixed amount of work, so none has a use for the deadline.
pub(crate) fn answer(question: &Question, _: Deadline) -> Result<Answer, BadQuestion> {
    let Question { shots, touching, .. } = question;
    match question.ask {
        Ask::Legal => legal(question),
        Ask::Move => aim(question),
        Ask::Fleet => {
            question.required_level()?;
            Ok(Answer::Fleet { fleet: Fleet::random(question.seed, *touching).into() })
        }
        Ask::Odds => Ok(Answer::Odds(Evidence::checked(shots, *touching)?.odds())),
        Ask::Advise => {
            let evidence = unfinished(question)?;
            let count = salvo_size(question, &evidence)?;
            Ok(Answer::Advice(Coach::new(&evidence).advise(count)))
        }
        Ask::Grade => grade(question),
        Ask::Belief => {
            Ok(Answer::Belief { marks: Coach::new(&Evidence::checked(shots, *touching)?).marks() })
        }
        Ask::Habits => {
            Ok(Answer::Habits { noticed: "Clever has not noticed any habit of yours yet.".into() })
        }
        Ask::Par => par(question),
        Ask::Value | Ask::Tree => Err(question.does_not_apply()),
    }
}

fn legal(question: &Question) -> Result<Answer, BadQuestion> {
    let evidence = Evidence::checked(&question.shots, question.touching)?;
    Ok(Answer::Legal(if evidence.is_over() {
        Legal { legal: Vec::new(), outcome: Some(Outcome::Won(Seat::First)) }
    } else {
        Legal { legal: evidence.untried_cells().collect(), outcome: None }
    }))
}

fn aim(question: &Question) -> Result<Answer, BadQuestion> {
    let level = question.required_level()?;
    let evidence = unfinished(question)?;
    let count = salvo_size(question, &evidence)?;
    let cells = players::aim(level, &evidence, count, &mut chance_for(question.seed, &evidence));
    let moves: Vec<_> = cells.into_iter().map(|cell| GRID.cell(cell)).collect();
    Ok(if question.count.is_some() {
        Answer::Salvo { moves }
    } else {
        Answer::Move { cell: moves[0] }
    })
}

/// Differs from shot to shot even if the asker keeps one seed for a whole game, and from the
/// chance that hides a fleet with that seed.
fn chance_for(seed: u64, evidence: &Evidence) -> Chance {
    Chance::new(Chance::new(seed).bits() ^ evidence.untried.len() as u64)
}

fn grade(question: &Question) -> Result<Answer, BadQuestion> {
    let Some((judged, earlier)) = question.shots.split_last() else {
        return Err(BadQuestion("\"grade\" needs a shot to judge".into()));
    };
    let known = question.known.map_or(earlier.len(), |known| known as usize);
    let Some(heard) = earlier.get(..known) else {
        let most = earlier.len();
        return Err(BadQuestion(format!(
            "\"known\" can be at most {most}, the shots before the last"
        )));
    };
    Evidence::checked(&question.shots, question.touching)?;
    let evidence = Evidence::unchecked(heard, question.touching)?;
    let count = salvo_size(question, &evidence)?.max(question.shots.len() - known);
    Ok(Answer::Grade(Coach::new(&evidence).grade(judged.cell, count)))
}

fn par(question: &Question) -> Result<Answer, BadQuestion> {
    let draft = question.fleet.ok_or_else(|| BadQuestion("\"par\" needs a \"fleet\"".into()))?;
    let fleet = draft.finish(question.touching).map_err(|fault| BadQuestion(fault.to_string()))?;
    let (mut waters, mut evidence) = (Waters::new(fleet), Evidence::new(question.touching));
    let mut shots = 0;
    while !evidence.is_over() {
        let aimed =
            players::aim(Level::Clever, &evidence, 1, &mut chance_for(question.seed, &evidence));
        evidence.hear(waters.take_shot(GRID.cell(aimed[0])).expect("Clever aims at untried cells"));
        shots += 1;
    }
    Ok(Answer::Par { shots })
}

/// The evidence of a hunt that has a shot still to come.
fn unfinished(question: &Question) -> Result<Evidence, BadQuestion> {
    let evidence = Evidence::checked(&question.shots, question.touching)?;
    if evidence.is_over() {
        return Err(BadQuestion("All five ships are sunk, so the game is over.".into()));
    }
    Ok(evidence)
}

fn salvo_size(question: &Question, evidence: &Evidence) -> Result<usize, BadQuestion> {
    let (count, most) = (question.count.unwrap_or(1), evidence.untried.len());
    if (1..=most).contains(&(count as usize)) {
        Ok(count as usize)
    } else {
        Err(BadQuestion(format!(
            "\"count\" must be from 1 to {most}, the untried cells, not {count}"
        )))
    }
}
