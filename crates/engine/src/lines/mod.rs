//! What the games without secrets share: their questions, their coach and a search.
//!
//! Such a game implements [`Player`] and hands its questions to [`answer`]. It gets most of a
//! `Player` by implementing [`Searchable`] and calling [`RootMoves::conclude`].

mod budget;
mod casual;
mod coach;
mod finding;
pub(crate) mod insight;
mod master;
pub(crate) mod network;
mod outlook;
mod policy;
pub(crate) mod puzzle;
mod questions;
pub(crate) mod race;
mod ranking;
mod root_moves;
mod score;
mod search;
mod shelf;
mod table;
#[cfg(feature = "bench")]
pub mod training;
mod turning_point;

pub(crate) use budget::{Budget, Spent};
pub(crate) use casual::{Lapses, Lookahead, Rung};
pub(crate) use finding::{Analysis, Finding, Length};
pub(crate) use master::Master;
pub(crate) use policy::Selectivity;
pub(crate) use questions::{Player, Purpose, answer};
pub(crate) use race::Racing;
pub(crate) use ranking::Ranking;
pub(crate) use root_moves::RootMoves;
pub(crate) use score::Score;
pub(crate) use search::{Candidate, Searchable, Step};
pub(crate) use shelf::Shelf;
pub(crate) use table::{Table, mix};
pub use turning_point::{turning_point, was_lost_from_start};

/// The places of the set bits, lowest first.
#[inline]
pub(crate) fn ones(bits: impl Into<u64>) -> impl Iterator<Item = usize> + Clone {
    let mut bits = bits.into();
    std::iter::from_fn(move || {
        let place = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        place
    })
}

/// A stable sort, highest key first. The lists are short, and the library's sort would add
/// kilobytes to the download for each type sorted.
pub(crate) fn sort_best_first<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    for next in 1..items.len() {
        let mut at = next;
        while at > 0 && key(&items[at - 1]) < key(&items[at]) {
            items.swap(at - 1, at);
            at -= 1;
        }
    }
}
