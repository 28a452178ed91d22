//! A lesson in Battleship. A poor choice is not played, but answered with the odds on the board.

use leptos::prelude::*;
use quadrille_engine::Cell;
use quadrille_engine::protocol::{Advice, Mark};
use quadrille_study::courses::battleship::{Chase, SeaGoal, SeaLesson, SeaTask, Shown, is_good};

use super::lesson::{IdeaControls, Lesson, LessonPage, TaskControls};
use crate::browser::sound::Sound;
use crate::components::{EngineFailure, Loader, TurnWords, on_demand};
use crate::games::battleship::{
    BattleCommentary, BattleshipFleet, HeatLegend, Scene, Sea, Waters, shot_words,
};
use crate::store::{Annotations, AppStore, Commentary, EngineQuery, Feedback, Headline, Names};
use crate::words::{percent, sentence, sentences, t};

pub const LESSON: Loader<Lesson> =
    on_demand!(course_battleship, |lesson: Lesson| view! { <BattleshipLesson lesson /> });

#[component]
fn BattleshipLesson(lesson: Lesson) -> impl IntoView {
    let written = SeaLesson::all().swap_remove(lesson.index);
    let part = move |task: Option<usize>| match task {
        None => view! { <Idea lesson written=written.clone() /> }.into_any(),
        Some(task) => {
            let (written, good_from) = (written.tasks[task].clone(), written.good_from);
            view! { <Task lesson task written good_from /> }.into_any()
        }
    };
    view! { <LessonPage lesson part /> }
}

#[component]
fn Idea(lesson: Lesson, written: SeaLesson) -> impl IntoView {
    let (is_own, steps) = (written.is_about_hiding(), written.steps.len());
    let (step, written) = (lesson.signal("step", 0_usize), StoredValue::new(written));
    let current = move || written.read_value().steps[step.get()].clone();
    let shows = move |what| current().shows == Some(what);
    let sea = Memo::new(move |_| {
        written.read_value().sea_at(step.get()).expect("the tests fire every step's shots")
    });
    let odds =
        EngineQuery::<Advice>::new(move || shows(Shown::Odds).then(|| sea.read().question()));
    let scene = Memo::new(move |_| {
        let marks = odds.answer().map(|odds| odds.marks).unwrap_or_default();
        Scene {
            chart: sea.read().chart(is_own || shows(Shown::Fleet)),
            latest: current().fire.len().min(1),
            annotations: Annotations { marks, best: current().framed.to_vec() },
            ..Scene::default()
        }
    });
    let feedback = Feedback::new(AppStore::from_context().announcer);
    let tell = move |_: &_, _: Option<&_>, _| match untrack(current).fire.len() {
        0 => {}
        shots => feedback.tell(last_shots(&sea.read_untracked(), shots)),
    };
    Effect::watch(move || step.get(), tell, false);

    let shows_all_chances = RwSignal::new(false);
    let words = Memo::new(move |_| {
        let scene = scene.read();
        let shot = scene.chart.reports.last().copied().filter(|_| scene.latest > 0);
        current().says.map(|caption| t!(&caption.id())).or(shot.map(shot_words))
    });
    Effect::new(move || {
        if let Some(caption) = current().says {
            feedback.announcer.say(t!(&caption.id()));
        }
    });
    let caption = move || {
        view! {
            <Show when=move || shows(Shown::Odds) fallback=move || view! { <p class="lesson-caption">{words}</p> }>
                <HeatLegend words=t!("legend-battle") shows_all_chances />
            </Show>
        }
    };
    let on_choose = move |_| feedback.announcer.inform(t!("lesson-only-shown"));
    view! {
        <div class="stage">
            <Sea waters=whose(is_own) scene on_choose readonly=true shows_all_chances />
            <Roll scene is_own />
            <EngineFailure failure=move || odds.failure() />
        </div>
        <IdeaControls lesson step steps caption />
    }
}

/// Where a position stands.
#[derive(Clone, PartialEq)]
struct Attempt {
    sea: Chase,
    annotations: Annotations,
    /// What the last right choice was worth, in words.
    praise: String,
    is_solved: bool,
}

/// What the player has asked for, which may have to wait for the odds.
#[derive(Clone, Copy)]
enum Request {
    Choose(Cell),
    Hint,
}

#[derive(Clone, Copy)]
struct Judge {
    goal: SeaGoal,
    good_from: u32,
    attempt: RwSignal<Attempt>,
    feedback: Feedback,
}

impl Judge {
    fn answer(self, request: Request, odds: Vec<Mark>) {
        let sea = self.attempt.get_untracked().sea;
        let choices = self.goal.choices(&sea, &odds);
        let best = choices[0];
        match request {
            Request::Hint => {
                self.attempt.write().annotations.best = vec![best.cell];
                self.feedback.announcer.hint(t!("puzzle-hint", cell = best.cell.to_string()));
            }
            Request::Choose(cell) if self.goal.is_hiding() => {
                self.choose_ship(&sea, cell, &choices, odds);
            }
            Request::Choose(cell) => self.fire(sea, cell, best, odds),
        }
    }

    fn fire(self, sea: Chase, cell: Cell, best: Mark, odds: Vec<Mark>) {
        let Some(sea) = self.feedback.try_move(sea.0, cell).map(Chase) else { return };
        let Some(&shot) = odds.iter().find(|mark| mark.cell == cell) else { return };
        let (name, chance) = (cell.to_string(), percent(shot.per_mille));
        if !is_good(shot, best, self.good_from) {
            self.attempt.write().annotations.marks = odds;
            let fault = match chance {
                0 => t!("sea-no-room", cell = name),
                _ => t!("sea-poor-shot", cell = name, percent = chance),
            };
            let better = t!("sea-best-shot", percent = percent(best.per_mille));
            return self.feedback.refuse(cell, sentences([fault, better]));
        }
        self.feedback.tell(last_shots(&sea, 1));
        let result = sea.chart(false).reports.pop().map(shot_words).unwrap_or_default();
        let praise = sentences([sentence(result), t!("sea-good-shot", percent = chance)]);
        let is_solved = self.goal.is_met(&sea);
        // A single shot may well miss, so the odds stay to show that it was good.
        let marks = if self.goal == SeaGoal::Aim { odds } else { Vec::new() };
        let annotations = Annotations { marks, best: Vec::new() };
        self.attempt.set(Attempt { sea, annotations, praise, is_solved });
    }

    fn choose_ship(self, sea: &Chase, cell: Cell, choices: &[Mark], odds: Vec<Mark>) {
        let ship = sea.unharmed_ships().into_iter().find(|ship| ship.covers(cell));
        let choice = ship.and_then(|ship| choices.iter().find(|mark| ship.covers(mark.cell)));
        let Some((ship, &choice)) = ship.zip(choice) else {
            return self.feedback.refuse(cell, t!("sea-choose-a-ship"));
        };
        let exposure = t!("sea-exposure", percent = percent(choice.per_mille));
        if is_good(choice, choices[0], self.good_from) {
            self.feedback.announcer.clear_message();
            let annotations = Annotations { marks: odds, best: ship.cells().collect() };
            let sea = sea.clone();
            self.attempt.set(Attempt { sea, annotations, praise: exposure, is_solved: true });
        } else {
            self.attempt.write().annotations.marks = odds;
            let other =
                if self.goal == SeaGoal::Safest { t!("sea-safer") } else { t!("sea-riskier") };
            self.feedback.refuse(cell, sentences([exposure, other]));
        }
    }
}

#[component]
fn Task(lesson: Lesson, task: usize, written: SeaTask, good_from: u32) -> impl IntoView {
    let SeaTask { goal, sea } = written;
    let (is_own, known) = (goal.is_hiding(), sea.0.record.moves().len());
    let fresh = Attempt {
        sea,
        annotations: Annotations::default(),
        praise: String::new(),
        is_solved: false,
    };
    let (attempt, announcer) = (lesson.signal("sea", fresh), AppStore::from_context().announcer);
    let judge = Judge { goal, good_from, attempt, feedback: Feedback::new(announcer) };
    let is_solved = Memo::new(move |_| attempt.read().is_solved);
    let odds = EngineQuery::<Advice>::new(move || {
        attempt.with(|attempt| (!attempt.is_solved).then(|| attempt.sea.question()))
    });

    let request = RwSignal::new(None::<Request>);
    Effect::new(move || {
        if let Some((asked, odds)) = request.get().zip(odds.answer()) {
            request.set(None);
            untrack(|| judge.answer(asked, odds.marks));
        }
    });
    let finish = move |&is_solved: &bool, _: Option<&_>, _| {
        if is_solved {
            lesson.finish_task(task);
            announcer.sound(Sound::Win);
        }
    };
    Effect::watch(move || is_solved.get(), finish, false);

    let headline = Memo::new(move |_| {
        let title = if is_solved.get() { t!("puzzle-solved") } else { goal_words(goal) };
        Headline::new(title, attempt.read().praise.clone())
    });
    Effect::new(move || announcer.say(headline.get().in_one_line()));
    let scene = Memo::new(move |_| {
        let Attempt { sea, annotations, .. } = attempt.get();
        let latest = usize::from(sea.0.record.moves().len() > known);
        Scene { chart: sea.chart(is_own), latest, annotations, ..Scene::default() }
    });
    view! {
        <div class="turn-line" class:solved=is_solved><TurnWords headline /></div>
        <div class="stage active">
            <Sea
                waters=whose(is_own)
                scene
                on_choose=move |cell| request.set(Some(Request::Choose(cell)))
                readonly=is_solved
                refused=judge.feedback.refused()
            />
            <Roll scene is_own />
        </div>
        <TaskControls lesson task is_solved is_busy=false on_hint=move || request.set(Some(Request::Hint))>
            <EngineFailure failure=move || odds.failure() />
        </TaskControls>
    }
}

/// Which ships are still afloat.
#[component]
fn Roll(scene: Memo<Scene>, is_own: bool) -> impl IntoView {
    (!is_own).then(|| {
        view! { <BattleshipFleet name=t!("enemy-fleet") sunk=move || scene.read().sunk() /> }
    })
}

fn whose(is_own: bool) -> Waters {
    if is_own { Waters::Own } else { Waters::Enemy }
}

fn last_shots(Chase(game): &Chase, count: usize) -> (String, Sound) {
    BattleCommentary.moves(game, &Names::default(), game.record.moves().len() - count)
}

fn goal_words(goal: SeaGoal) -> String {
    match goal {
        SeaGoal::Aim => t!("sea-goal-aim"),
        SeaGoal::Find => t!("sea-goal-find"),
        SeaGoal::Sink => t!("sea-goal-sink"),
        SeaGoal::Safest => t!("sea-goal-safest"),
        SeaGoal::Riskiest => t!("sea-goal-riskiest"),
    }
}
