use quadrille_engine::protocol::PastGame;
use quadrille_engine::{Game, Position, Setup};
use serde::Serialize;

use crate::format::{Fields, Stored};
use crate::{Entry, Posting};

/// The games that Clever learns from: finished Battleship games between a person and a computer.
///
/// It is apart from the results, so that either can be erased without the other.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Memory {
    games: Vec<Entry>,
}

/// The touching rule of a game that Clever may learn from.
fn touching_rule(entry: &Entry) -> Option<bool> {
    match entry.game.record.setup() {
        Setup::Battleship(setup) if entry.is_finished() && entry.game.only_person().is_some() => {
            Some(setup.rules().touching)
        }
        _ => None,
    }
}

impl Memory {
    /// How many games are kept for each touching rule.
    pub const KEPT: usize = 30;

    pub fn learns_from(posting: &Posting) -> bool {
        matches!(posting, Posting::Add(entry) if touching_rule(entry).is_some())
    }

    pub fn post(&mut self, posting: &Posting) {
        let Posting::Add(added) = posting else { return };
        let Some(touching) = touching_rule(added) else { return };
        self.games.retain(|entry| entry.id != added.id);
        self.games.push((**added).clone());
        let is_alike = |entry: &Entry| touching_rule(entry) == Some(touching);
        if self.games.iter().filter(|entry| is_alike(entry)).count() > Self::KEPT
            && let Some(oldest) = self.games.iter().position(is_alike)
        {
            self.games.remove(oldest);
        }
    }

    pub fn games(&self) -> usize {
        self.games.len()
    }

    /// The person's revealed fleets and fired shots under one touching rule, oldest first.
    pub fn history(&self, touching: bool) -> Vec<PastGame> {
        let past_game = |Entry { game, .. }: &Entry| {
            let (Setup::Battleship(setup), Position::Battleship(battle)) =
                (game.record.setup(), game.record.position())
            else {
                return None;
            };
            let person = game.only_person()?;
            let fired = battle.view(person)[person.other()]
                .reports
                .iter()
                .map(|report| report.cell)
                .collect();
            Some(PastGame { fleet: Some(setup.fleet(person).into()), fired })
        };
        self.games
            .iter()
            .filter(|entry| touching_rule(entry) == Some(touching))
            .filter_map(past_game)
            .collect()
    }
}

impl Stored for Memory {
    fn read(fields: Fields) -> Option<Self> {
        Some(Self { games: fields.list("games", Entry::read) })
    }
}
