//! Whatever a Gomocup manager sends gets brief answers without a panic.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // With no time to think, and no way to be given any, the run is spent on reading.
    let gives_time = |word: &[u8]| word.eq_ignore_ascii_case(b"_turn");
    if bytes.windows(5).any(gives_time) {
        return;
    }
    let mut answers = Vec::new();
    quadrille_arena::run_brain(&[b"INFO timeout_turn 0\n", bytes].concat()[..], &mut answers)
        .unwrap();
    let answers = String::from_utf8(answers).unwrap();
    assert!(answers.lines().all(|answer| (1..300).contains(&answer.chars().count())));
});
