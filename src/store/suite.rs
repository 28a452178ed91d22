use std::any::Any;
use std::rc::Rc;
use std::sync::OnceLock;

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use quadrille_table::{GameId, Part, Posting, Results, Route, Settings, Table};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::saved::Saved;
use super::shelf::Shelf;
use super::voice::Voice;
use super::{Computer, Pace, Storage};
use crate::browser;
use crate::browser::worker::WorkerComputer;

const RESULTS_DELAY_MS: u32 = 750;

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

/// What every page shares: tables, results, settings, the voice, and the computers.
pub struct Suite {
    pub(crate) shelf: Shelf,
    pub(crate) settings: Saved<Settings>,
    pub(crate) voice: Voice,
    pub(super) pace: Pace,
    pub(super) player: StoredValue<Rc<dyn Computer>, LocalStorage>,
    pub(super) coach: StoredValue<Rc<dyn Computer>, LocalStorage>,
    tables: [Saved<Table>; GameId::ALL.len()],
    results: OnceLock<Saved<Results>>,
    dice: Dice,
    /// The player has just asked for the game that opens next, so it does not come up paused.
    pub(super) is_expected: StoredValue<bool>,
    owner: Option<Owner>,
    pub(super) locker: OnceLock<Box<dyn Any + Send + Sync>>,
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
            results: OnceLock::new(),
            voice: Voice::new(settings),
            pace,
            player: StoredValue::new_local(player),
            coach: StoredValue::new_local(coach),
            tables: GameId::ALL.map(|game| {
                Saved::load(shelf, Part::Table(game), move || Table::new(game, dice.roll()))
            }),
            dice,
            is_expected: StoredValue::new(false),
            owner: Owner::current(),
            locker: OnceLock::new(),
        }));
        provide_context(suite);
        // Replaying 200 games would hold up the first paint, or else the first result.
        StoredValue::new_local(Timeout::new(RESULTS_DELAY_MS, || _ = suite.results()));
        suite
    }

    pub(crate) fn current() -> &'static Self {
        expect_context()
    }

    /// A fresh id or seed.
    pub(crate) fn roll(&self) -> u64 {
        self.dice.roll()
    }

    /// Makes signals that outlive the page which is asking for them.
    pub(super) fn for_good<T>(&self, make: impl FnOnce() -> T) -> T {
        self.owner.clone().unwrap_or_default().with(|| untrack(make))
    }

    pub(crate) fn results(&self) -> Saved<Results> {
        *self.results.get_or_init(|| {
            self.for_good(|| Saved::load(self.shelf, Part::Results, Results::default))
        })
    }

    pub(crate) fn table(&self, game: GameId) -> Saved<Table> {
        self.tables[game as usize]
    }

    /// Goes to a table that has just been set for a game.
    pub(crate) fn sit_at(&self, game: GameId) {
        self.is_expected.set_value(true);
        browser::address::go_to(&Route::Play(game));
    }

    /// Changes a table, and brings the results into line with it. Gives what it posted there.
    pub(crate) fn command(
        &self,
        game: GameId,
        command: &mut dyn FnMut(&mut Table),
    ) -> Vec<Posting> {
        let mut postings = Vec::new();
        self.table(game).change(&mut |table| {
            let before = table.clone();
            command(table);
            postings = Posting::between(&before, table, browser::clock::now());
        });
        postings
            .iter()
            .for_each(|posting| self.results().change(&mut |results| results.post(posting)));
        postings
    }
}
