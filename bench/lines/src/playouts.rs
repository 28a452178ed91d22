//! Ultimate's bitboards: their move counts, and their speed beside the crate `board-game`.

use board_game::board::{Board, Outcome, Player};
use board_game::games::sttt::STTTBoard;
use quadrille_engine::ultimate::bench;
use rand::SeedableRng;
use rand::rngs::SmallRng;

use crate::measure::{Mean, timed};

const SEQUENCES: [u64; 8] = [81, 720, 6336, 55_080, 473_256, 4_020_960, 33_782_544, 281_067_408];
const ROUNDS: u64 = 10;
const GAMES: u32 = 100_000;

pub fn count_sequences() {
    for (length, expected) in (1..).zip(SEQUENCES) {
        let counted = bench::sequences(length);
        println!("Ultimate, move sequences of length {length}: {counted}");
        assert_eq!(counted, expected);
    }
}

pub fn race() {
    let sides = [("Quadrille", bench::playouts as fn(_, _) -> _), ("board-game", peer_playouts)];
    let (mut rates, mut results) = ([const { Vec::new() }; 2], [[0; 3]; 2]);
    // Short rounds in turn, so that a change in the machine's load falls on both.
    for round in 0..ROUNDS {
        for (side, (_, playouts)) in sides.iter().enumerate() {
            let (counts, ms) = timed(|| playouts(GAMES, round));
            rates[side].push(f64::from(GAMES) / ms);
            results[side] = std::array::from_fn(|result| results[side][result] + counts[result]);
        }
    }
    for (side, (name, _)) in sides.iter().enumerate() {
        let [won, drawn, lost] =
            results[side].map(|count| 100.0 * f64::from(count) / f64::from(GAMES) / ROUNDS as f64);
        println!(
            "Ultimate playouts, {name}: {:.0} thousand a second \
             (first {won:.1}%, second {lost:.1}%, drawn {drawn:.1}%)",
            Mean(&rates[side])
        );
    }
    let ratios: Vec<f64> = rates[0].iter().zip(&rates[1]).map(|(own, peer)| own / peer).collect();
    println!("Ultimate playouts, ratio: {:.2}", Mean(&ratios));
}

fn peer_playouts(games: u32, seed: u64) -> [u32; 3] {
    let (mut rng, mut results) = (SmallRng::seed_from_u64(seed), [0; 3]);
    for _ in 0..games {
        let mut board = STTTBoard::default();
        while board.play_random_available_move(&mut rng).is_ok() {}
        results[match board.outcome() {
            Some(Outcome::WonBy(Player::A)) => 0,
            Some(Outcome::WonBy(Player::B)) => 2,
            Some(Outcome::Draw) | None => 1,
        }] += 1;
    }
    results
}
