use quadrille_engine::Setup;
use quadrille_engine::protocol::PastGame;
use quadrille_table::format::{Fields, List, Stored};
use quadrille_table::{Entry, Posting};
use serde::Serialize;

/// The games that Clever learns from: finished games between a person and a computer.
///
/// It is apart from the results, so that either can be erased without the other.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Memory {
    games: List<Entry>,
}

/// The touching rule of a game that Clever may learn from.
fn touching_rule(entry: &Entry) -> Option<bool> {
    let Setup::Battleship(setup) = entry.game.record.setup() else { return None };
    (entry.is_finished() && entry.game.only_person().is_some()).then_some(setup.rules().touching)
}

/// What the person showed in a game.
fn past_game(Entry { game, .. }: &Entry) -> Option<PastGame> {
    let (record, person) = (&game.record, game.only_person()?);
    let moves = record.moves().iter().zip(record.movers());
    let fired = moves.filter(|&(_, &mover)| mover == person).map(|(&cell, _)| cell).collect();
    Some(PastGame { fleet: Some(record.setup().secret(person)), fired })
}

impl Memory {
    pub const NAME: &str = "memory";
    /// How many games are kept for each touching rule.
    pub const KEPT: usize = 30;

    pub fn learns_from(posting: &Posting) -> bool {
        matches!(posting, Posting::Add(entry) if touching_rule(entry).is_some())
    }

    pub fn post(&mut self, posting: &Posting) {
        let Posting::Add(added) = posting else { return };
        let Some(touching) = touching_rule(added) else { return };
        let games = &mut self.games.items;
        games.retain(|entry| entry.id != added.id);
        games.push((**added).clone());
        let is_alike = |entry: &Entry| touching_rule(entry) == Some(touching);
        if games.iter().filter(|entry| is_alike(entry)).count() > Self::KEPT
            && let Some(oldest) = games.iter().position(is_alike)
        {
            games.remove(oldest);
        }
    }

    pub fn games(&self) -> usize {
        self.games.items.len()
    }

    /// The person's revealed fleets and fired shots under one touching rule, oldest first.
    pub fn history(&self, touching: bool) -> Vec<PastGame> {
        let alike = self.games.items.iter().filter(|entry| touching_rule(entry) == Some(touching));
        alike.filter_map(past_game).collect()
    }
}

impl Stored for Memory {
    fn read(fields: Fields) -> Option<Self> {
        Some(Self { games: List::read(fields, "games", Entry::read) })
    }

    fn split(&self) -> [Option<Self>; 2] {
        let [games, later] = self.games.split(Entry::fits_version_1);
        [Some(Self { games }), (!later.is_empty()).then_some(Self { games: later })]
    }

    fn join(self, later: Self) -> Self {
        Self { games: self.games.merge(later.games, |entry| entry.at) }
    }
}
