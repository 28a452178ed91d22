use crate::format::{Fields, Stored};
use crate::{Entry, Posting};
use quadrille_engine::Setup;
use quadrille_engine::battleship::{Rules, Turns};
use quadrille_engine::protocol::PastGame;
use serde::Serialize;

/// The games that Clever learns from: finished games between a person and a computer.
///
/// It is apart from the results, so that either can be erased without the other.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Memory {
    games: Vec<Entry>,
}

/// The rules that decide where ships can lie.
fn placing(rules: Rules) -> Rules {
    Rules { turns: Turns::OneShot, ..rules }
}

/// Those of a game that Clever may learn from.
fn placing_rules(entry: &Entry) -> Option<Rules> {
    let Setup::Battleship(setup) = entry.game.record.setup() else { return None };
    (entry.is_finished() && entry.game.only_person().is_some()).then_some(placing(setup.rules()))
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
    /// How many games are kept for each touching rule and named set, and for all other fleets together.
    pub const KEPT: usize = 30;

    pub fn learns_from(posting: &Posting) -> bool {
        matches!(posting, Posting::Add(entry) if placing_rules(entry).is_some())
    }

    pub fn post(&mut self, posting: &Posting) {
        let Posting::Add(added) = posting else { return };
        let Some(rules) = placing_rules(added) else { return };
        let games = &mut self.games;
        games.retain(|entry| entry.id != added.id);
        games.push((**added).clone());
        let shelf = |rules: Rules| rules.has_named_ships().then_some(rules);
        let is_alike = |entry: &Entry| placing_rules(entry).map(shelf) == Some(shelf(rules));
        if games.iter().filter(|entry| is_alike(entry)).count() > Self::KEPT
            && let Some(oldest) = games.iter().position(is_alike)
        {
            games.remove(oldest);
        }
    }

    pub fn games(&self) -> usize {
        self.games.len()
    }

    /// The person's revealed fleets and fired shots with the same ships and touching rule, oldest first.
    pub fn history(&self, rules: Rules) -> Vec<PastGame> {
        let alike = self.games.iter().filter(|entry| placing_rules(entry) == Some(placing(rules)));
        alike.filter_map(past_game).collect()
    }
}

impl Stored for Memory {
    fn read(fields: Fields) -> Option<Self> {
        Some(Self { games: fields.items("games", Entry::read) })
    }

    fn merge(&mut self, mut other: Self) {
        other.games.retain(|entry| self.games.iter().all(|known| known.id != entry.id));
        if other.games.is_empty() {
            return;
        }
        other.games.append(&mut self.games);
        other.games.sort_by_key(|entry| entry.at);
        other.games.into_iter().for_each(|entry| self.post(&Posting::Add(Box::new(entry))));
    }
}
