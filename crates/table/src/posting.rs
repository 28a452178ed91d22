//! How what happens at a table reaches the results.

use quadrille_engine::BySeat;

use crate::{Entry, Summary, Table};

/// A change to the results.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Posting {
    Add(Box<Entry>),
    /// A game has ended with no record to keep.
    Count(Summary),
    /// The game with this id is in progress again.
    Withdraw(u64),
}

impl Posting {
    /// What one command at a table means for the results.
    pub fn between(before: &Table, after: &Table, now: u64) -> Vec<Self> {
        let add = |table: &Table| {
            let entry = |game| Entry::new(table.id(), now, table.is_assisted(), game);
            table.transcript().map(|game| Self::Add(Box::new(entry(game))))
        };
        let count = || Summary::of_loss_while_hiding(after, now).map(Self::Count);
        let withdraw = Some(Self::Withdraw(after.id()));
        // A game that is undone to its start has still been played.
        let is_unfinished = |table: &Table| table.is_in_progress() || table.can_redo();
        let postings = match (before.id() == after.id(), before.outcome(), after.outcome()) {
            (true, None, Some(_)) => [add(after).or_else(count), None],
            (true, Some(_), None) => [withdraw, None],
            (true, ..) => [None, None],
            (false, ..) => {
                // While a game can be taken back, no person has made a move in it.
                let was_left = is_unfinished(before) && !before.can_take_back();
                [was_left.then(|| add(before)).flatten(), withdraw.filter(|_| is_unfinished(after))]
            }
        };
        postings.into_iter().flatten().collect()
    }

    /// Notes what the players go by, if two people played.
    pub fn name_people(&mut self, names: &BySeat<String>) {
        if let Self::Add(entry) = self
            && entry.game.players.0.iter().all(|player| player.is_person())
        {
            entry.names.clone_from(names);
        } else if let Self::Count(game) = self {
            game.kind.names.clone_from(names);
        }
    }
}
