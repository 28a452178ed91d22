//! Makes the opening book: follows Clever's own play against every reply, until it is easy.

use std::collections::{HashMap, HashSet};
use std::fs::{self, File};
use std::io::Write;

use quadrille_engine::Game;
use quadrille_engine::four_in_a_row::GRID;
use quadrille_engine::four_in_a_row::bench::{self, Author};

use crate::Fallible;
use crate::games::Line;
use crate::measure::cpu_ms;

/// A position is easy if it takes less work than this. A move has seventy times as much, as a
/// margin for slow devices and for the positions after it, which are not checked.
const EASY_MS: u32 = 5;
const TABLE_MEGABYTES: usize = 1024;

/// For each position by its key, Clever's column and its score, or `None` if it is easy.
#[derive(Default)]
struct Notes(HashMap<u64, Option<(u8, i8)>>);

/// Notes hold a column as it is in the mirror image that gave the key.
fn oriented(column: u8, line: &Line) -> u8 {
    if bench::key(&line.game).1 { GRID.width - 1 - column } else { column }
}

fn key(line: &Line) -> u64 {
    bench::key(&line.game).0
}

/// Each move that does not end the game, with the position that it leads to.
fn replies(line: &Line) -> impl Iterator<Item = (u8, Line)> {
    let all = (0..GRID.width).filter_map(|column| Some((column, line.after(column)?)));
    all.filter(|(_, next)| next.game.outcome().is_none())
}

impl Notes {
    /// A line is a key, and then a column and a score unless the position is easy.
    fn read(text: &str) -> Fallible<Self> {
        let mut notes = Self::default();
        for line in text.lines() {
            match line.split(' ').collect::<Vec<_>>()[..] {
                [key] => notes.0.insert(key.parse()?, None),
                [key, column, score] => {
                    notes.0.insert(key.parse()?, Some((column.parse()?, score.parse()?)))
                }
                _ => return Err(format!("\"{line}\" is not a note").into()),
            };
        }
        Ok(notes)
    }

    fn study(&mut self, line: &Line, author: &mut Author, file: &mut File) -> Fallible {
        let key = key(line);
        let choice = bench::visits_to_decide(&line.game, EASY_MS).is_none().then(|| {
            let (cell, score) = author.choose(&line.game);
            (oriented(cell.column(), line), score)
        });
        self.0.insert(key, choice);
        let choice = choice.map(|(column, score)| format!(" {column} {score}"));
        Ok(file.write_all(format!("{key}{}\n", choice.unwrap_or_default()).as_bytes())?)
    }

    /// Clever's entry in the book, and the position after its move.
    fn entry(&self, line: &Line) -> Option<(u8, Line)> {
        let (column, score) = (*self.0.get(&key(line))?)?;
        let column = oriented(column, line);
        Some((bench::entry_byte(column, score), line.after(column)?))
    }

    /// The book as the engine's `book.rs` describes it.
    fn tree(&self) -> Vec<u8> {
        let (mut bytes, mut written) = (Vec::new(), HashSet::new());
        let (byte, opened) = self.entry(&Line::new()).expect("the empty board is hard");
        bytes.push(byte);
        for line in [opened, Line::new()] {
            self.write_replies(&line, &mut bytes, &mut written);
        }
        bytes
    }

    fn write_replies(&self, line: &Line, bytes: &mut Vec<u8>, written: &mut HashSet<u64>) {
        let columns = bytes.len();
        bytes.push(0);
        for (column, next) in replies(line) {
            if let Some((byte, answered)) = self.entry(&next)
                && written.insert(key(&next))
            {
                bytes[columns] |= 1 << column;
                bytes.push(byte);
                self.write_replies(&answered, bytes, written);
            }
        }
    }
}

/// Rewrites the tree after each ply. A run that was stopped goes on from its notes.
pub fn write(notes_path: &str, tree_path: &str) -> Fallible {
    let mut file = File::options().create(true).append(true).open(notes_path)?;
    let mut notes = Notes::read(&fs::read_to_string(notes_path)?)?;
    let mut author = Author::new(TABLE_MEGABYTES);
    // The positions of the coming ply, and of the one after it, when Clever has the other seat.
    let mut plies = [vec![Line::new()], replies(&Line::new()).map(|(_, next)| next).collect()];
    let mut discs = 0;
    while plies.iter().any(|lines| !lines.is_empty()) {
        let mut seen = HashSet::new();
        let mut lines = std::mem::take(&mut plies[discs % 2]);
        lines.retain(|line| seen.insert(key(line)));
        let mut hard = 0;
        for line in &lines {
            if !notes.0.contains_key(&key(line)) {
                notes.study(line, &mut author, &mut file)?;
            }
            if let Some((_, answered)) = notes.entry(line) {
                hard += 1;
                plies[discs % 2].extend(replies(&answered).map(|(_, next)| next));
            }
        }
        fs::write(tree_path, notes.tree())?;
        let (count, seconds) = (lines.len(), cpu_ms() / 1000.0);
        println!("{discs} discs: {hard} of {count} positions are hard ({seconds:.0} s so far)");
        discs += 1;
    }
    Ok(())
}
