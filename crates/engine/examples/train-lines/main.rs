//! Trains the networks of Gomoku and Ultimate on their own games. `scripts/make weights` explains it.

mod adam;
mod gomoku;
mod pupil;
mod rows;
mod self_play;
mod ultimate;

use std::error::Error;
use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus as Rng;
use rand::seq::IndexedRandom;

use crate::adam::Adam;
use crate::pupil::{Losses, Pupil};
use crate::self_play::Lesson;

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

const BATCH: usize = 256;
/// One lesson in so many is held out, to show whether the network is learning by rote.
const HELD_OUT: usize = 50;

/// What a round of training does.
struct Round {
    /// How many new positions come from self-play, and the work on each, in microseconds.
    positions: usize,
    micros: u32,
    /// How many of the latest positions are studied, and how many times each.
    window: usize,
    epochs: usize,
}

fn main() -> Outcome {
    let words: Vec<String> = std::env::args().skip(1).collect();
    let [game, folder, rest @ ..] = &words[..] else {
        return Err("run scripts/make weights --help".into());
    };
    let numbers = rest.iter().map(|word| word.parse()).collect::<Result<Vec<usize>, _>>()?;
    let [positions, micros, window, epochs] = numbers[..] else {
        return Err("a round takes four numbers".into());
    };
    let round = Round { positions, micros: micros as u32, window, epochs };
    match game.as_str() {
        "gomoku" => run::<gomoku::Gomoku>(Path::new(folder), &round),
        "ultimate" => run::<ultimate::Ultimate>(Path::new(folder), &round),
        _ => Err(format!("there is no network for {game}").into()),
    }
}

/// Adds to the folder's lessons by playing its network, then trains that network further.
fn run<P: Pupil>(folder: &Path, round: &Round) -> Outcome {
    fs::create_dir_all(folder)?;
    let (lessons_path, network_path) = (folder.join("lessons.txt"), folder.join("network.bin"));
    let mut lessons_file = File::options().create(true).append(true).open(&lessons_path)?;
    let rng = &mut Rng::seed_from_u64(lessons_file.metadata()?.len());
    let saved = network_path.exists().then(|| fs::read(&network_path)).transpose()?;
    let mut adam = Adam::new(P::parts(), saved.as_deref(), rng);

    let teacher = P::teacher(&adam.to_bytes(), saved.is_none());
    let mut made = 0;
    while made < round.positions {
        let lessons = self_play::game::<P>(teacher, round.micros, rng);
        made += lessons.len();
        lessons_file.write_all(
            lessons.iter().map(|lesson| format!("{lesson}\n")).collect::<String>().as_bytes(),
        )?;
    }

    let text = fs::read_to_string(&lessons_path)?;
    let lines: Vec<&str> = text.lines().rev().take(round.window).collect();
    // Neighbours come from one game, so they are held out together.
    let (held_out, studied) = lines.split_at(lines.len() / HELD_OUT);
    let [held_out, studied] = [held_out, studied].map(examples::<P>);
    let (held_out, studied) = (held_out?, studied?);
    let studying = study::<P>(&mut adam, &studied, round.epochs, rng);
    let mut testing = Losses::default();
    held_out
        .iter()
        .for_each(|example| testing += P::learn(example, &adam.rounded, &mut adam.slopes, rng));
    println!("{} positions. Studied: {studying}. Held out: {testing}", studied.len());

    let bytes = adam.to_bytes();
    check_agreement::<P>(&adam, &bytes, &lines, rng)?;
    Ok(fs::write(network_path, bytes)?)
}

fn examples<P: Pupil>(lines: &[&str]) -> Outcome<Vec<P::Example>> {
    let example = |line: &&str| line.parse().map(|lesson: Lesson| P::example(&lesson)).transpose();
    lines.iter().filter_map(example).collect()
}

/// Gives the losses over the last tenth of the steps.
fn study<P: Pupil>(
    adam: &mut Adam,
    examples: &[P::Example],
    epochs: usize,
    rng: &mut Rng,
) -> Losses {
    let (steps, mut losses) = (epochs * examples.len() / BATCH, Losses::default());
    for step in 0..steps {
        if step == steps * 9 / 10 {
            losses = Losses::default();
        }
        for _ in 0..BATCH {
            let example = examples.choose(rng).expect("there are examples");
            losses += P::learn(example, &adam.rounded, &mut adam.slopes, rng);
        }
        let progress = step as f32 / steps as f32;
        adam.step(P::RATE * (1.0 - progress).min(50.0 * progress));
    }
    losses
}

/// The trainer and the engine each have their own arithmetic, which must give the same values.
fn check_agreement<P: Pupil>(adam: &Adam, bytes: &[u8], lines: &[&str], rng: &mut Rng) -> Outcome {
    let teacher = P::teacher(bytes, false);
    for line in lines.choose_iter(rng).into_iter().flatten().take(200) {
        let lesson: Lesson = line.parse()?;
        if let Some([trainers, engines]) = P::both_values(&lesson, &adam.rounded, teacher)
            && (trainers - engines).abs() > 0.02
        {
            return Err(format!(
                "the trainer values {line} at {trainers}, and the engine at {engines}"
            )
            .into());
        }
    }
    Ok(())
}
