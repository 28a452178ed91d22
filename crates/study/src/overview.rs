//! How a player is getting on in one game, and what they might best do next.

use std::cmp::Reverse;

use quadrille_engine::GameId;
use quadrille_engine::protocol::Idea;
use quadrille_table::{Climb, Controller, Course, Date, Profile, Results, Tally, best_beaten};

use crate::courses::{CourseProgress, Outline};
use crate::puzzles::{GAMES, Progress, ReviewMisses, Standing};

const MOST_IDEAS: usize = 3;

/// All that an overview is drawn from.
#[derive(Clone, Copy)]
pub struct Sources<'a> {
    pub results: &'a Results,
    /// Those of the results, which are slow to work out.
    pub tallies: &'a [Tally],
    pub profile: &'a Profile,
    pub puzzles: &'a Progress,
    pub reviews: &'a ReviewMisses,
    pub courses: &'a CourseProgress,
    pub today: Date,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Overview {
    pub game: GameId,
    /// Whether the player has anything to show in it.
    pub is_begun: bool,
    pub best_win: Option<Controller>,
    pub climb: Climb,
    /// `None` in a game that has no puzzles.
    pub puzzles: Option<Standing>,
    /// The few ideas most often missed in puzzles and reviewed games, and how often.
    pub missed: Vec<(Idea, usize)>,
    pub next_step: NextStep,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextStep {
    /// So many missed puzzles are due.
    Repeat(usize),
    /// By its place in the course.
    Lesson(usize),
    /// A game against the player's rung.
    Play(Controller),
    Puzzles,
    DailyFleet,
}

impl Overview {
    pub fn of(game: GameId, sources: Sources) -> Self {
        let Sources { results, tallies, courses, .. } = sources;
        let (standing, outline) = (sources.puzzles.standing(game), Outline::of(Course::Game(game)));
        let rung = sources.profile.rung(game);
        let climb = Climb::at(rung, tallies, game);
        let missed = most_missed(game, standing.missed.ideas().chain(sources.reviews.ideas(game)));

        let due = standing.missed.due(sources.today).count();
        let needed_lesson = missed
            .iter()
            .filter_map(|(idea, _)| outline.find(&idea.name()))
            .find(|&lesson| !courses.is_done(outline, lesson));
        // Someone who is winning is not sent back to the rules.
        let is_winning = results.winning_streak(game).now > 0;
        let lesson = needed_lesson.or(courses.next_lesson(outline).filter(|_| !is_winning));
        let next_step = match (due, lesson, climb) {
            (1.., _, _) => NextStep::Repeat(due),
            (_, Some(lesson), _) => NextStep::Lesson(lesson),
            (_, _, Climb::ToBeat(_) | Climb::ToTie) => NextStep::Play(rung),
            _ if GAMES.contains(&game) => NextStep::Puzzles,
            _ => NextStep::DailyFleet,
        };

        let is_begun = tallies.iter().any(|tally| GameId::of(tally.kind.rules) == game)
            || standing.is_rated()
            || courses.lessons_done(outline) > 0
            || !missed.is_empty();
        let puzzles = GAMES.contains(&game).then_some(standing);
        Self {
            game,
            is_begun,
            best_win: best_beaten(tallies, game),
            climb,
            puzzles,
            missed,
            next_step,
        }
    }
}

/// Of two that were missed as often, the one that is taught first leads.
fn most_missed(game: GameId, misses: impl Iterator<Item = Idea>) -> Vec<(Idea, usize)> {
    let misses: Vec<_> = misses.collect();
    let count = |&idea| (idea, misses.iter().filter(|&&missed| missed == idea).count());
    let mut counts: Vec<_> =
        game.ideas().iter().map(count).filter(|&(_, times)| times > 0).collect();
    counts.sort_by_key(|&(_, times)| Reverse(times));
    counts.truncate(MOST_IDEAS);
    counts
}
