//! The tally of the ideas that reviews find missed.

use quadrille_engine::protocol::Idea;
use quadrille_study::puzzles::{GAMES, ReviewMisses};
use quadrille_table::format::{self, Reading, Stored};

use crate::puzzles::support::{january, puzzles_of};

#[test]
fn a_move_counts_once_however_often_and_wherever_it_is_reviewed() {
    let game = puzzles_of(GAMES[1]).remove(0).1.game;
    let (mut here, mut there) = (ReviewMisses::default(), ReviewMisses::default());
    here.note(&game, 4, Idea::Fork, january(1));
    here.note(&game, 4, Idea::Fork, january(2));
    there.note(&game.after(7), 4, Idea::Fork, january(3));
    there.note(&game, 6, Idea::Stack, january(4));
    here.merge(there);
    assert_eq!(Vec::from_iter(here.ideas(GAMES[1])), [Idea::Fork, Idea::Stack]);
    assert_eq!(format::read(ReviewMisses::NAME, &format::write(&here)), Reading::Whole(here));
}

#[test]
fn one_games_misses_never_push_out_anothers() {
    let mut misses = ReviewMisses::default();
    misses.note(&puzzles_of(GAMES[0])[0].1.game, 1, Idea::Block, january(1));
    for (_, puzzle) in &puzzles_of(GAMES[1])[..ReviewMisses::KEPT + 5] {
        misses.note(&puzzle.game, puzzle.game.record.moves().len() - 1, Idea::Fork, january(2));
    }
    assert_eq!([0, 1].map(|game| misses.ideas(GAMES[game]).count()), [1, ReviewMisses::KEPT]);
}
