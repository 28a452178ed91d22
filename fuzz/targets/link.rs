//! Any address or game code is read without a panic, and what is read can be shared again.
#![no_main]

use quadrille_fuzz::{assert_sealed, resealed};
use quadrille_study::bots::Bot;
use quadrille_study::puzzles::Puzzle;
use quadrille_table::{Route, Transcript};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for bot in Bot::all_linked_in(text).into_iter().flatten() {
        assert_eq!(Bot::all_linked_in(&bot.route().fragment()), [Ok(bot)]);
    }
    for text in [text, &resealed(text)] {
        if let Ok(game) = Transcript::from_code(text) {
            let code = game.to_code();
            assert_sealed(&code);
            assert_eq!(Transcript::from_code(&code), Ok(game));
        }
        match Route::parse(text) {
            Route::Broken(_) | Route::Unknown => {}
            Route::Shared(game) | Route::Review(game) if game.holds_secrets() => {
                panic!("a link shows ships that are still hidden")
            }
            Route::Puzzles(Some(code)) => {
                if let Ok(puzzle) = Puzzle::from_code(&code) {
                    assert_eq!(Puzzle::from_code(&puzzle.to_code()), Ok(puzzle));
                }
            }
            route => assert_eq!(Route::parse(&route.fragment()), route),
        }
    }
});
