//! What the Progress page says of a game.

use quadrille_engine::GameId;
use quadrille_engine::mnk::TIC_TAC_TOE;
use quadrille_engine::protocol::{Idea, Level};
use quadrille_study::courses::{CourseProgress, Outline};
use quadrille_study::overview::{NextStep, Overview, Sources};
use quadrille_study::puzzles::{Attempt, Ending, Progress, ReviewMisses};
use quadrille_table::{Controller, Course, Entry, Posting, Profile, Results};

use crate::puzzles::support::{finish, january, set_of, solution};

const GAME: GameId = TIC_TAC_TOE;

#[derive(Default)]
struct Player {
    results: Results,
    profile: Profile,
    puzzles: Progress,
    reviews: ReviewMisses,
    courses: CourseProgress,
}

impl Player {
    fn overview(&self, game: GameId, day: u32) -> Overview {
        let Self { results, profile, puzzles, reviews, courses } = self;
        let (tallies, today) = (&results.tallies(), january(day));
        Overview::of(game, Sources { results, tallies, profile, puzzles, reviews, courses, today })
    }

    fn miss(&mut self, idea: Idea, times: usize) {
        for listed in set_of(GAME).entries().filter(|listed| listed.idea == idea).take(times) {
            finish(&mut self.puzzles, &listed.puzzle(), Ending::Shown, 1);
        }
    }

    fn beat_full(&mut self) {
        let attempt = Attempt::new(set_of(GAME).entries().next().unwrap().puzzle(), None);
        let game = attempt.game_after(&solution(&attempt).line);
        self.results.post(&Posting::Add(Box::new(Entry::new(1, 1, false, game))));
    }
}

fn outline() -> Outline {
    Outline::of(Course::Game(GAME))
}

#[test]
fn a_newcomer_has_begun_nothing_and_is_led_to_each_first_lesson() {
    for &game in GameId::ALL {
        let overview = Player::default().overview(game, 1);
        assert_eq!((overview.is_begun, overview.next_step), (false, NextStep::Lesson(0)));
    }
}

#[test]
fn puzzles_and_reviews_add_up_to_the_three_ideas_most_often_missed() {
    let mut player = Player::default();
    for (idea, times) in [(Idea::Line, 1), (Idea::Fork, 2), (Idea::ChainOfThreats, 3)] {
        player.miss(idea, times);
    }
    let game = set_of(GAME).entries().next().unwrap().puzzle().game;
    for (index, idea) in [Idea::Fork, Idea::Fork, Idea::Block, Idea::Block].into_iter().enumerate()
    {
        player.reviews.note(&game, index, idea, january(1));
    }
    let missed = player.overview(GAME, 1).missed;
    assert_eq!(missed, [(Idea::Fork, 4), (Idea::ChainOfThreats, 3), (Idea::Block, 2)]);
}

#[test]
fn the_next_step_is_what_is_due_then_a_missed_ideas_lesson_then_the_course_then_a_game() {
    let (mut player, forks) = (Player::default(), outline().find("fork").unwrap());
    player.miss(Idea::Fork, 2);
    assert_eq!(player.overview(GAME, 4).next_step, NextStep::Repeat(2));
    assert_eq!(player.overview(GAME, 1).next_step, NextStep::Lesson(forks));
    player.courses.finish(outline(), forks);
    assert_eq!(player.overview(GAME, 1).next_step, NextStep::Lesson(0));
    (0..outline().lessons.len()).for_each(|lesson| player.courses.finish(outline(), lesson));
    assert_eq!(player.overview(GAME, 1).next_step, NextStep::Play(Controller::FIRST_RUNG));
}

#[test]
fn a_winner_is_led_up_the_ladder_and_from_its_top_to_puzzles() {
    let (mut player, hard) = (Player::default(), Controller::Computer(Level::Hard));
    player.beat_full();
    player.profile.set_rung(GAME, hard);
    assert_eq!(player.overview(GAME, 1).next_step, NextStep::Play(hard));
    player.profile.set_rung(GAME, Controller::CLEVER);
    let overview = player.overview(GAME, 1);
    assert_eq!(
        (overview.best_win, overview.next_step),
        (Some(Controller::CLEVER), NextStep::Puzzles)
    );
}
