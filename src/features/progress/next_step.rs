use quadrille_study::overview::{NextStep, Overview};
use quadrille_study::puzzles::Topic;
use quadrille_table::{Course, Route};

use crate::components::ui::icons;
use crate::store::AppStore;
use crate::words::{strength_name, t};

/// A game's next step, as a link shows it.
pub struct Step {
    pub route: Route,
    pub icon: &'static str,
    pub words: String,
}

impl Step {
    pub fn of(overview: &Overview) -> Self {
        let (app, game) = (AppStore::from_context(), overview.game);
        let (route, icon, words) = match overview.next_step {
            NextStep::Repeat(count) => {
                (Topic::Missed.route(game), icons::AGAIN, t!("puzzles-due", count = count))
            }
            NextStep::Lesson(lesson) => {
                let syllabus = app.syllabus(Course::Game(game));
                let words = t!("next-step-lesson", title = syllabus.title(lesson));
                (syllabus.route(lesson), icons::BOOK, words)
            }
            // The link leaves such a game on the table, whoever its opponent is.
            NextStep::Play(_) if app.table(game).read_untracked().is_worth_continuing() => {
                (Route::Play(game), icons::AGAIN, t!("continue"))
            }
            NextStep::Play(rung) => {
                let words = t!("next-step-game", strength = strength_name(rung));
                (Route::Play(game), icons::COMPUTER, words)
            }
            NextStep::Puzzles => (Topic::Any.route(game), icons::PUZZLE, t!("next-step-puzzle")),
            NextStep::DailyFleet => (Route::Daily, icons::CALENDAR, t!("daily-today")),
        };
        Self { route, icon, words }
    }
}
