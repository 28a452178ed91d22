//! Stepping through a game, while the coach judges it one move at a time.

use leptos::prelude::*;
use quadrille_engine::battleship::{Fleet, Turns};
use quadrille_engine::protocol::{Ask, Grade, Question, Verdict};
use quadrille_engine::{Cell, Record, Seat, Setup, Variant};
use quadrille_table::Transcript;

use super::commentary::reports_of;
use super::inquiry::{Consultation, THINKING_MS, read};
use crate::reactive::effect;

#[derive(Clone, Copy)]
pub(crate) struct Review {
    pub(crate) game: StoredValue<Transcript>,
    /// In Battleship, the seat whose shots are stepped through. Elsewhere every move is a step.
    pub(crate) shooter: Option<Seat>,
    /// Each step's place among the record's moves.
    steps: StoredValue<Vec<usize>>,
    /// How many steps have been played on the board.
    pub(crate) step: RwSignal<usize>,
    /// One for each step, as far as the coach has got.
    pub(crate) grades: RwSignal<Vec<Grade>>,
    grading: Consultation,
}

impl Review {
    pub(crate) fn new(game: Transcript, shooter: Option<Seat>, is_judged: bool) -> Self {
        let is_step =
            |(_, mover): &(usize, &Seat)| shooter.is_none_or(|shooter| shooter == **mover);
        let steps: Vec<usize> = game
            .record
            .movers()
            .iter()
            .enumerate()
            .filter(is_step)
            .map(|(index, _)| index)
            .collect();
        // A review starts where its first judgement will appear; a shared game where it stands.
        let step = RwSignal::new(if is_judged { steps.len().min(1) } else { steps.len() });
        let (game, steps, grades) =
            (StoredValue::new(game), StoredValue::new(steps), RwSignal::new(Vec::new()));
        let grading = Consultation::new(move || {
            let index = *steps.read_value().get(grades.read().len()).filter(|_| is_judged)?;
            Some(grade_question(&game.read_value().record, index))
        });
        effect(move || {
            if let Some(grade) = grading.value().and_then(|value| read(&value)) {
                grades.write().push(grade);
            }
        });
        Self { game, shooter, steps, step, grades, grading }
    }

    pub(crate) fn len(&self) -> usize {
        self.steps.read_value().len()
    }

    pub(crate) fn is_graded(&self) -> bool {
        self.grades.read().len() == self.len()
    }

    pub(crate) fn failure(&self) -> Option<String> {
        self.grading.failure()
    }

    pub(crate) fn go_to(&self, step: usize) {
        self.step.set(step.min(self.len()));
    }

    /// The mover and the move of a step, counted from 1.
    pub(crate) fn move_at(&self, step: usize) -> Option<(Seat, Cell)> {
        let index = *self.steps.read_value().get(step.checked_sub(1)?)?;
        let record = &self.game.read_value().record;
        Some((record.movers()[index], record.moves()[index]))
    }

    pub(crate) fn grade_at(&self, step: usize) -> Option<Grade> {
        self.grades.read().get(step.checked_sub(1)?).cloned()
    }

    pub(crate) fn is_faulted(&self, step: usize) -> bool {
        let grades = self.grades.read();
        step.checked_sub(1)
            .and_then(|index| grades.get(index))
            .is_some_and(|grade| grade.verdict != Verdict::Good)
    }

    /// The game after some steps. The last step also shows whatever the opponent did after it.
    pub(crate) fn record_at(&self, step: usize) -> Record {
        let moves = match step {
            0 => 0,
            step if step >= self.len() => usize::MAX,
            step => self.steps.read_value()[step - 1] + 1,
        };
        self.game.read_value().record.after(moves)
    }

    /// Whether each of the shooter's shots hit.
    pub(crate) fn hits(&self) -> Vec<bool> {
        let reports =
            reports_of(self.game.read_value().record.position(), self.shooter.unwrap_or_default());
        reports.into_iter().map(|report| report.is_hit()).collect()
    }

    /// The fleet that the shooter was hunting.
    pub(crate) fn quarry(&self) -> Option<Fleet> {
        match self.game.read_value().record.setup() {
            Setup::Battleship(setup) => Some(setup.fleet(self.shooter?.other())),
            Setup::Hunt(fleet) => Some(*fleet),
            _ => None,
        }
    }
}

/// Asks about one move, giving only what its player knew.
fn grade_question(record: &Record, index: usize) -> Question {
    let mut question = Question::new(Ask::Grade, record.setup().variant());
    let Variant::Battleship(rules) = question.game else {
        question.moves = record.moves()[..=index].to_vec();
        question.ms = Some(THINKING_MS);
        return question;
    };
    let shooter = record.movers()[index];
    question.shots = reports_of(record.after(index + 1).position(), shooter);
    if rules.turns == Turns::Salvo {
        let earlier =
            record.movers()[..index].iter().rev().take_while(|&&mover| mover == shooter).count();
        question.known = Some((question.shots.len() - 1 - earlier) as u32);
        if let quadrille_engine::Position::Battleship(before) =
            record.after(index - earlier).position()
        {
            question.count = Some(before.shots_to_aim() as u32);
        }
    }
    question
}

/// How many shots Clever takes to sink a fleet, over more and more games.
#[derive(Clone, Copy)]
pub(crate) struct Par {
    counts: RwSignal<Vec<u32>>,
    next: Consultation,
}

impl Par {
    const GAMES: usize = 20;

    /// It plays only while `may_run`, so that more urgent answers come first.
    pub(crate) fn new(fleet: Fleet, may_run: Signal<bool>) -> Self {
        let counts = RwSignal::new(Vec::new());
        let next = Consultation::new(move || {
            let mut question = Question::new(Ask::Par, Setup::Hunt(fleet).variant());
            (question.fleet, question.seed) = (Some(fleet.into()), counts.read().len() as u64);
            (may_run.get() && counts.read().len() < Self::GAMES).then_some(question)
        });
        effect(move || {
            if let Some(shots) = next.value().and_then(|value| value["shots"].as_u64()) {
                counts.write().push(shots as u32);
            }
        });
        Self { counts, next }
    }

    pub(crate) fn in_words(self) -> String {
        let counts = self.counts.read();
        let Some(tenths) = (counts.iter().sum::<u32>() * 10 + counts.len() as u32 / 2)
            .checked_div(counts.len() as u32)
        else {
            return self
                .next
                .failure()
                .unwrap_or("Clever will hunt the same fleet in a moment…".into());
        };
        let games = quadrille_table::counted(counts.len(), "game");
        let so_far = if counts.len() < Self::GAMES { " so far" } else { "" };
        format!(
            "Clever needs {}.{} shots on average for this fleet, over {games}{so_far}.",
            tenths / 10,
            tenths % 10
        )
    }
}
