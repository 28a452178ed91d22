use super::coach::{self, Coach};
use super::layouts::Evidence;
use super::learning::{self, Belief, History, OpponentModel};
use super::waters::Waters;
use super::{Draft, Fleet, GRID, hiding, insight, players};
use crate::chance::Chance;
use crate::deadline::Deadline;
use crate::protocol::{Answer, Ask, BadQuestion, Explained, Grade, Legal, Level, Question, why};
use crate::{Outcome, Seat};

pub(crate) fn answer(
    question: &Question,
    deadline: Deadline,
) -> Result<Explained<Answer>, BadQuestion> {
    let touching = question.touching;
    Ok(match question.ask {
        Ask::Legal => Explained::plain(Answer::Legal(legal(&evidence(question)?))),
        Ask::Move => Explained::plain(aim(question, deadline)?),
        Ask::Fleet => Explained::plain(Answer::Fleet { fleet: fleet(question)? }),
        Ask::Odds => Explained::plain(Answer::Odds(evidence(question)?.odds())),
        Ask::Advise => {
            let evidence = unfinished(question)?;
            let count = salvo_size(question, &evidence)?;
            Coach::new(&evidence).advise(count).map(Answer::Advice)
        }
        Ask::Grade => grade(question)?.map(Answer::Grade),
        Ask::Belief => {
            let evidence = evidence(question)?;
            let model = OpponentModel::new(&history(question)?.fleets, touching);
            let belief = model.belief(&question.shots, &evidence, deadline);
            Explained::plain(Answer::Belief { marks: coach::believed_marks(&belief, &evidence) })
        }
        Ask::Habits => learning::noticed(&history(question)?, touching)
            .explains(|noticed| Answer::Habits { noticed }),
        Ask::Par => Explained::plain(Answer::Par { shots: par(question)? }),
        Ask::Value | Ask::Tree | Ask::Solve | Ask::Try => return Err(question.does_not_apply()),
    })
}

fn legal(evidence: &Evidence) -> Legal {
    if evidence.is_over() {
        Legal { legal: Vec::new(), outcome: Some(Outcome::Won(Seat::First)) }
    } else {
        Legal { legal: evidence.untried_cells().collect(), outcome: None }
    }
}

fn aim(question: &Question, deadline: Deadline) -> Result<Answer, BadQuestion> {
    let level = question.required_level()?;
    let (evidence, history) = (unfinished(question)?, history(question)?);
    let count = salvo_size(question, &evidence)?;
    let belief = || {
        OpponentModel::new(&history.fleets, question.touching).belief(
            &question.shots,
            &evidence,
            deadline,
        )
    };
    let cells = players::aim(level, &evidence, &question.shots, &belief, count, question.seed);
    let moves: Vec<_> = cells.into_iter().map(|cell| GRID.cell(cell)).collect();
    Ok(match question.count {
        Some(_) => Answer::Salvo { moves },
        None => Answer::Move { cell: moves[0] },
    })
}

fn fleet(question: &Question) -> Result<Draft, BadQuestion> {
    let (level, history) = (question.required_level()?, history(question)?);
    let (chance, touching) = (&mut Chance::new(question.seed), question.touching);
    Ok(match level {
        Level::Hopeless => Fleet::draw(chance, touching).into(),
        Level::Beginner => hiding::hide(&[], -4.0, touching, chance),
        Level::Easy => hiding::hide(&[], -1.5, touching, chance),
        Level::Medium => hiding::hide(&[], 0.0, touching, chance),
        Level::Hard => hiding::hide(&[], 0.5, touching, chance),
        Level::Expert => hiding::hide(&[], 1.0, touching, chance),
        Level::Master | Level::Grandmaster | Level::Clever => {
            hiding::hide(&history.hunts, 1.0, touching, chance)
        }
    })
}

fn grade(question: &Question) -> Result<Explained<Grade>, BadQuestion> {
    let Some((judged, earlier)) = question.shots.split_last() else {
        return Err(BadQuestion::malformed("\"grade\" needs a shot to judge"));
    };
    let known = question.known.map_or(earlier.len(), |known| known as usize);
    let Some((heard, in_salvo)) = earlier.split_at_checked(known) else {
        let most = earlier.len();
        return Err(BadQuestion::malformed(format!(
            "\"known\" can be at most {most}, the shots before the last"
        )));
    };
    evidence(question)?;
    let evidence = Evidence::of(heard, question.touching);
    let count = salvo_size(question, &evidence)?.max(question.shots.len() - known);
    let in_salvo: Vec<_> = in_salvo.iter().map(|shot| shot.cell).collect();
    let grade = Coach::new(&evidence).grade(judged.cell, &in_salvo, count);
    Ok(grade.map(|grade| Grade { insight: insight::of(&evidence, &grade), ..grade }))
}

fn par(question: &Question) -> Result<u32, BadQuestion> {
    let draft =
        question.fleet.ok_or_else(|| BadQuestion::malformed("\"par\" needs a \"fleet\""))?;
    let fleet = draft.finish(question.touching).map_err(|fault| BadQuestion::new(fault.why()))?;
    let (mut waters, mut evidence) = (Waters::new(fleet), Evidence::new(question.touching));
    if question.counts.contains(&0) {
        return Err(BadQuestion::malformed("each of \"counts\" must be at least 1"));
    }
    let (mut counts, mut count) = (question.counts.iter(), 1);
    while !evidence.is_over() {
        count = counts.next().map_or(count, |&next| next as usize).min(evidence.untried.len());
        let belief = || Belief::plain(&evidence);
        for cell in players::aim(Level::Clever, &evidence, &[], &belief, count, question.seed) {
            // A salvo that sinks the last ship ends there.
            if !evidence.is_over() {
                evidence.add_report(
                    waters.take_shot(GRID.cell(cell)).expect("Clever aims at untried cells"),
                );
            }
        }
    }
    Ok((GRID.area() - evidence.untried.len()) as u32)
}

fn evidence(question: &Question) -> Result<Evidence, BadQuestion> {
    Evidence::checked(&question.shots, question.touching)
}

fn history(question: &Question) -> Result<History, BadQuestion> {
    History::new(&question.history, question.touching)
}

/// The evidence of a hunt that has a shot still to come.
fn unfinished(question: &Question) -> Result<Evidence, BadQuestion> {
    let evidence = evidence(question)?;
    if evidence.is_over() {
        return Err(BadQuestion::new(why!("all-sunk")));
    }
    Ok(evidence)
}

fn salvo_size(question: &Question, evidence: &Evidence) -> Result<usize, BadQuestion> {
    let (count, most) = (question.count.unwrap_or(1), evidence.untried.len());
    if (1..=most).contains(&(count as usize)) {
        Ok(count as usize)
    } else {
        Err(BadQuestion::malformed(format!(
            "\"count\" must be from 1 to {most}, the untried cells, not {count}"
        )))
    }
}
