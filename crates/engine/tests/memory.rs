//! Every search keeps to the memory that it is given. One test, since the count is the process's.

use std::cell::Cell;

use peak_alloc::PeakAlloc;
use quadrille_engine::GameId;
use quadrille_engine::protocol::Thinker;
use serde_json::{Value, json};

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

const MEGABYTES: usize = 2;
/// Besides the start of each game.
const POSITIONS: [(&str, &str); 7] = [
    ("dots-5-5", ""),
    ("dots-4-3", ""),
    ("four-in-a-row", "A6 G6 B6 B5 F6"),
    ("gomoku", "H8 I9 F5"),
    ("gomoku-swap2", "H8 I9"),
    ("mnk-5-5-4", ""),
    ("ultimate", "E5"),
];

/// The most bytes that a new thinker holds while it answers some questions.
fn peak(questions: &[Value]) -> usize {
    let (mut thinker, now) = (Thinker::default(), Cell::new(0.0));
    let before = HEAP.current_usage();
    HEAP.reset_peak_usage();
    for question in questions {
        // The clock is read after each quarter of a millisecond's work.
        let answer = thinker.answer_line(&question.to_string(), &|| now.replace(now.get() + 0.25));
        assert!(!answer.contains("error"), "{question}: {answer}");
    }
    HEAP.peak_usage() - before
}

#[test]
fn every_search_keeps_to_its_megabytes() {
    let usual = GameId::ALL.iter().map(|game| game.default_variant());
    let starts = usual.filter(|game| !game.has_secrets()).map(|game| (game, ""));
    for (game, moves) in starts.chain(POSITIONS.map(|(game, moves)| (game.parse().unwrap(), moves)))
    {
        let moves: Vec<_> = moves.split_whitespace().collect();
        let ask = |ask: &str, limit: &str, ms: u32| json!({"ask": ask, "game": game, "moves": moves, "level": "clever", "megabytes": MEGABYTES, limit: ms});
        // Networks and tables of shapes are built once, and are no part of a search.
        peak(&[ask("advise", "think", 1)]);
        let analysis = vec![ask("advise", "think", 100); 3];
        for questions in [analysis, vec![ask("move", "think", 200)], vec![ask("value", "ms", 200)]]
        {
            let bytes = peak(&questions);
            assert!(bytes <= MEGABYTES << 20, "{}: {bytes} bytes", questions[0]);
        }
    }
    let solve =
        json!({"ask": "solve", "game": "dots-3-2", "goal": "most-boxes", "megabytes": MEGABYTES});
    let bytes = peak(&[solve]);
    assert!(bytes <= MEGABYTES << 20, "solve: {bytes} bytes");
}
