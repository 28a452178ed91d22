//! Clever's moves in the positions that its own play can reach and that are too hard for a budget.
//!
//! `book.bin` is a tree, written by `scripts/bench four-in-a-row book`. An *entry* is a byte for
//! Clever's move, and then the replies to it. *Replies* are a byte with a bit for each column that
//! leads to a new entry, and then those entries. The file is the empty board's entry, and then the
//! replies of an opponent who opens.

use super::bits::{self, COLUMNS};
use super::board::Board;
use super::bounds::Bounds;

const TREE: &[u8] = include_bytes!("book.bin");
/// An entry's byte has the column in these lowest bits, and 1 less the score above them.
pub(super) const COLUMN_BITS: u8 = 3;

#[derive(Clone, Copy)]
pub(super) struct Entry {
    /// The move, and its mirror image if the position is its own.
    pub(super) landings: u64,
    /// Exact, except that 1 stands for any win.
    score: i8,
}

impl Entry {
    pub(super) fn bounds(self) -> Bounds {
        if self.score > 0 {
            Bounds { least: 1, ..Bounds::ANY }
        } else {
            Bounds::exactly(self.score)
        }
    }
}

/// Each entry with its position's key.
pub(super) struct Book(Vec<(u64, Entry)>);

impl Book {
    pub(super) fn open() -> Self {
        let (mut book, bytes) = (Self(Vec::new()), &mut TREE.iter());
        book.read_entry(&Board::default(), bytes);
        book.read_replies(&Board::default(), bytes);
        book
    }

    fn read_entry(&mut self, board: &Board, bytes: &mut std::slice::Iter<u8>) {
        let &byte = bytes.next().expect("the book is whole");
        let landings = board.moves() & bits::column(byte % (1 << COLUMN_BITS));
        self.0.push((board.key(), Entry { landings, score: 1 - (byte >> COLUMN_BITS) as i8 }));
        self.read_replies(&board.after(landings), bytes);
    }

    fn read_replies(&mut self, board: &Board, bytes: &mut std::slice::Iter<u8>) {
        let &columns = bytes.next().expect("the book is whole");
        for column in (0..COLUMNS).filter(|column| columns >> column & 1 != 0) {
            self.read_entry(&board.after(board.moves() & bits::column(column)), bytes);
        }
    }

    pub(super) fn find(&self, board: &Board) -> Option<Entry> {
        let (key, image) = (board.key(), bits::mirror(board.key()));
        let &(held, entry) = self.0.iter().find(|&&(held, _)| held == key || held == image)?;
        let as_held = if held == key { entry.landings } else { 0 };
        let mirrored = if held == image { bits::mirror(entry.landings) } else { 0 };
        Some(Entry { landings: as_held | mirrored, ..entry })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::super::solver::Solver;
    use super::*;
    use crate::deadline::Deadline;
    use crate::lines::Budget;

    /// Each entry that the book's own moves lead to, by its symmetric key.
    fn walk(book: &Book) -> HashMap<u64, (Board, Entry)> {
        let start = Board::default();
        let mut open: Vec<_> = bits::each(start.moves()).map(|it| (start.after(it), -1)).collect();
        open.push((start, 1));
        let mut found = HashMap::new();
        while let Some((board, least)) = open.pop() {
            let Some(entry) = book.find(&board) else { continue };
            assert!(entry.score >= least, "no reply can spoil a perfect move: {board:?}");
            if found.insert(board.symmetric_key(), (board, entry)).is_none() {
                let landing = bits::each(entry.landings & board.safe_moves()).next().unwrap();
                let next = board.after(landing);
                open.extend(bits::each(next.moves()).map(|it| (next.after(it), entry.score)));
            }
        }
        found
    }

    #[test]
    fn the_book_holds_only_what_its_own_play_reaches_and_each_position_once() {
        let book = Book::open();
        assert_eq!(walk(&book).len(), book.0.len());
        assert_eq!(TREE.len(), 2 * book.0.len() + 1);
    }

    #[test]
    fn the_solver_confirms_the_latest_entries() {
        let mut entries: Vec<_> = walk(&Book::open()).into_values().collect();
        entries.sort_by_key(|(board, _)| (board.discs, board.key()));
        let budget = &mut Budget::new(u32::MAX, Deadline::after(None, &|| 0.0));
        let mut solver = Solver::new(16);
        for (board, entry) in entries.iter().rev().take(12) {
            let next = board.after(bits::each(entry.landings).next().unwrap());
            let bounds = &mut Bounds::at_a_glance(&next);
            assert_eq!(solver.reaches(&next, bounds, 1 - entry.score, budget), Ok(false));
        }
    }
}
