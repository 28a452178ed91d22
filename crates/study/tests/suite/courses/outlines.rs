//! What holds of every course, whatever its lessons are made of.

use std::collections::HashSet;

use quadrille_engine::GameId;
use quadrille_study::courses::{LineLesson, Outline};
use quadrille_study::puzzles::GAMES;
use quadrille_table::Course;

fn outlines() -> impl Iterator<Item = Outline> {
    Course::all().map(Outline::of)
}

#[test]
fn a_course_has_five_lessons_or_more_but_tic_tac_toe_needs_three() {
    for outline in outlines().filter(|outline| !outline.lessons.is_empty()) {
        let fewest = if outline.course == "tic-tac-toe" { 3 } else { 5 };
        assert!(outline.lessons.len() >= fewest, "courses/{}.toml", outline.course);
    }
}

#[test]
fn each_name_leads_to_one_lesson_and_fits_an_address() {
    for outline in outlines() {
        for (index, lesson) in outline.lessons.iter().enumerate() {
            for name in lesson.ideas.iter().chain([&lesson.slug]) {
                let place = format!("courses/{}.toml: \"{name}\"", outline.course);
                let is_plain = |mark| matches!(mark, 'a'..='z' | '0'..='9' | '-');
                assert!(name.chars().all(is_plain), "{place} may have only a-z, 0-9 and hyphens");
                assert!(outline.find(name) == Some(index), "{place} names two lessons");
            }
        }
    }
}

#[test]
fn a_games_course_teaches_just_the_ideas_that_its_puzzles_and_reviews_name() {
    for outline in outlines() {
        let Some(game) = GameId::from_slug(outline.course) else { continue };
        let named: HashSet<_> = game.ideas().iter().map(|idea| idea.name()).collect();
        let taught: HashSet<_> =
            outline.lessons.iter().flat_map(|it| it.ideas).map(ToString::to_string).collect();
        let odd: Vec<_> = named.symmetric_difference(&taught).collect();
        assert!(odd.is_empty(), "courses/{}.toml lacks or invents the ideas {odd:?}", game.slug());
    }
}

#[test]
fn each_line_game_has_lessons_of_three_to_five_positions_and_none_comes_twice() {
    let mut seen = HashSet::new();
    for game in GAMES {
        let outline = Outline::of(Course::Game(game));
        for (index, heading) in outline.lessons.iter().enumerate() {
            let place = format!("courses/{}.toml, {}", game.slug(), heading.slug);
            let tasks = LineLesson::of(game, index).tasks;
            assert_eq!(heading.tasks, tasks.len());
            assert!((3..=5).contains(&tasks.len()), "{place}: set three to five tasks");
            for (task, number) in tasks.into_iter().zip(1..) {
                let position =
                    (task.game.variant().size().area(), task.game.record.tokens(), game.slug());
                assert!(seen.insert(position), "{place}, task {number}: it was set before");
            }
        }
    }
}
