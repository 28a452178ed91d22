use std::rc::Rc;

use leptos::prelude::*;
use quadrille_engine::protocol::PastGame;
use quadrille_table::{
    Challenges, Daily, GameId, Memory, PaperGame, Part, Posting, Results, Settings, Table,
};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::saved::Saved;
use super::shelf::Shelf;
use super::voice::Voice;
use super::{Computer, Pace, Storage};
use crate::browser;
use crate::browser::worker::WorkerComputer;

/// What the store takes from outside. Tests hand it their own.
pub struct Surroundings {
    /// Without it, nothing outlives the page.
    pub storage: Option<Storage>,
    /// Makes the computers' moves.
    pub player: Rc<dyn Computer>,
    /// Gives hints and reviews. It is apart from the player, so a move never waits behind one.
    pub coach: Rc<dyn Computer>,
    pub pace: Pace,
    pub seed: u64,
}

impl Surroundings {
    pub(crate) fn of_browser() -> Self {
        Self {
            storage: Storage::open(),
            player: Rc::new(WorkerComputer::default()),
            coach: Rc::new(WorkerComputer::default()),
            pace: Pace::NATURAL,
            seed: browser::random_seed(),
        }
    }
}

/// What every page shares: all that is saved, the voice, and the computers.
pub struct Suite {
    pub(crate) shelf: Shelf,
    pub(crate) settings: Saved<Settings>,
    pub(crate) results: Saved<Results>,
    pub(crate) memory: Saved<Memory>,
    pub(crate) daily: Saved<Daily>,
    pub(crate) challenges: Saved<Challenges>,
    pub(crate) paper_game: Saved<PaperGame>,
    pub(crate) voice: Voice,
    pub(super) pace: Pace,
    pub(super) player: StoredValue<Rc<dyn Computer>, LocalStorage>,
    pub(super) coach: StoredValue<Rc<dyn Computer>, LocalStorage>,
    tables: [Saved<Table>; GameId::ALL.len()],
    dice: Dice,
}

#[derive(Clone, Copy)]
struct Dice(StoredValue<Xoshiro256PlusPlus>);

impl Dice {
    /// 44 bits, so that an id and the seeds made from it survive any program that reads JSON.
    fn roll(self) -> u64 {
        self.0.write_value().next_u64() >> 20
    }
}

impl Suite {
    /// Loads what is saved, and makes the suite the context of the current component.
    ///
    /// It lasts as long as the page, so it is leaked for the sake of a handle that is `Copy`.
    pub fn provide(
        Surroundings { storage, player, coach, pace, seed }: Surroundings,
    ) -> &'static Self {
        let shelf = Shelf::new(storage);
        let dice = Dice(StoredValue::new(Xoshiro256PlusPlus::seed_from_u64(seed)));
        let settings = Saved::load(shelf, Part::Settings, Settings::default);
        let suite = &*Box::leak(Box::new(Self {
            shelf,
            settings,
            results: Saved::load(shelf, Part::Results, Results::default),
            memory: Saved::load(shelf, Part::Memory, Memory::default),
            daily: Saved::load(shelf, Part::Daily, Daily::default),
            challenges: Saved::load(shelf, Part::Challenges, Challenges::default),
            paper_game: Saved::load(shelf, Part::PaperGame, PaperGame::default),
            voice: Voice::new(settings),
            pace,
            player: StoredValue::new_local(player),
            coach: StoredValue::new_local(coach),
            tables: GameId::ALL.map(|game| {
                Saved::load(shelf, Part::Table(game), move || Table::new(game, dice.roll()))
            }),
            dice,
        }));
        provide_context(suite);
        suite
    }

    pub(crate) fn current() -> &'static Self {
        expect_context()
    }

    /// A fresh id or seed.
    pub(crate) fn roll(&self) -> u64 {
        self.dice.roll()
    }

    pub(crate) fn table(&self, game: GameId) -> Saved<Table> {
        self.tables[game as usize]
    }

    /// Changes a table, and brings the results into line with it.
    pub(crate) fn command(&self, game: GameId, command: &mut dyn FnMut(&mut Table)) {
        let mut postings = Vec::new();
        self.table(game).change(&mut |table| {
            let before = table.clone();
            command(table);
            postings = Posting::between(&before, table, browser::clock::now());
        });
        postings.iter().for_each(|posting| self.post(posting));
    }

    pub(super) fn post(&self, posting: &Posting) {
        self.results.change(&mut |results| results.post(posting));
        if self.settings.peek().learning && Memory::learns_from(posting) {
            self.memory.change(&mut |memory| memory.post(posting));
        }
    }

    /// What Clever may know of the person's earlier games under a touching rule.
    pub(crate) fn history(&self, touching: bool) -> Vec<PastGame> {
        if self.settings.read().learning {
            self.memory.read().history(touching)
        } else {
            Vec::new()
        }
    }
}
