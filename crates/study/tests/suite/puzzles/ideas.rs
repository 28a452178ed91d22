//! Puzzles by idea.

use std::collections::BTreeSet;

use quadrille_engine::GameId;
use quadrille_engine::protocol::Idea;
use quadrille_study::puzzles::{DailyLevel, Ending, Event, GAMES, Progress, Topic, ideas};
use quadrille_table::Route;

use crate::puzzles::support::{finish, puzzles_of, set_of, today};

const GAME: GameId = GAMES[1];

#[test]
fn the_ideas_on_offer_are_those_of_the_set() {
    for game in GAMES {
        let in_set: BTreeSet<_> = set_of(game).entries().map(|listed| listed.idea).collect();
        assert_eq!(ideas(game).collect::<BTreeSet<_>>(), in_set, "{game:?}");
    }
}

#[test]
fn an_ideas_puzzles_all_come_before_any_comes_again() {
    let (progress, set, idea) = (&mut Progress::default(), set_of(GAME), Idea::BlockAndFork);
    let count = set.entries().filter(|listed| listed.idea == idea).count();
    let mut dealt = Vec::new();
    for _ in 0..=count {
        let puzzle = progress.deal(GAME, set, Topic::Idea(idea), today());
        assert_eq!(set.find(&puzzle).unwrap().idea, idea);
        assert_eq!(progress.attempt(&puzzle, None).ending, None);
        finish(progress, &puzzle, Ending::Solved, 1);
        dealt.push(puzzle);
    }
    assert_eq!((progress.solved(), &dealt[count]), (count, &dealt[0]));
}

#[test]
fn an_unfinished_puzzle_is_taken_up_again_unless_another_idea_is_asked_for() {
    let (mut progress, set) = (Progress::default(), set_of(GAME));
    let begun = progress.deal(GAME, set, Topic::Idea(Idea::Stack), today());
    progress.record(&progress.attempt(&begun, None), Event::Hint, set.find(&begun), today());
    let topics = [Topic::Any, Topic::Idea(Idea::Stack), Topic::Idea(Idea::Fork)];
    let is_same = topics.map(|topic| progress.deal(GAME, set, topic, today()) == begun);
    assert_eq!(is_same, [true, true, false]);
}

#[test]
fn a_puzzle_that_was_ended_as_todays_is_not_dealt_again_today() {
    let (progress, set) = (&mut Progress::default(), set_of(GAME));
    let topic = Topic::Idea(Idea::BlockAndFork);
    let puzzle = progress.deal(GAME, set, topic, today());
    let (listed, day) = (set.find(&puzzle), DailyLevel::Easy.on(today()));
    progress.record(&progress.attempt(&puzzle, None), Event::Hint, listed, today());
    let solved = Event::End(Ending::Solved, Vec::new());
    progress.record(&progress.attempt(&puzzle, Some(day)), solved, listed, today());
    for _ in set.entries().filter(|listed| Some(listed.idea) == topic.idea()) {
        let next = progress.deal(GAME, set, topic, today());
        assert_ne!(next, puzzle);
        finish(progress, &next, Ending::Solved, 1);
    }
}

#[test]
fn a_topic_survives_its_address() {
    let puzzle = puzzles_of(GAME).remove(0).1;
    for topic in [Topic::Any, Topic::Missed, Topic::Idea(Idea::QuietMove)] {
        for (route, start) in [
            (topic.route(GAME), GAME.slug().to_owned()),
            (topic.route_of(&puzzle), puzzle.to_code()),
        ] {
            let Route::Puzzles(Some(path)) = Route::parse(&route.fragment()) else { panic!() };
            assert_eq!(Topic::split(&path), (start.as_str(), topic));
        }
    }
}
