use std::rc::Rc;

use leptos::prelude::*;
use leptos::reactive::owner::WeakOwner;
use quadrille_engine::{BySeat, GameId, Seat};
use quadrille_table::battleship::Challenges;
use quadrille_table::format::Stored;
use quadrille_table::{
    Controller, Place, Posting, Profile, Results, Route, Settings, Table, Transcript,
};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use web_sys::Event;

use super::saved_data::SavedData;
use super::{Announcer, Names, Pace, Saved, page_memory};
use crate::browser::storage::{self, Storage};
use crate::browser::worker::{Computer, WorkerComputer};
use crate::browser::{self, address, clock, dom};
use crate::words::usual_rules;

const REPLAY_DELAY_MS: u32 = 750;

/// What the store takes from outside. Tests hand it their own.
pub struct Platform {
    /// Without it, nothing outlives the page.
    pub storage: Option<Rc<dyn Storage>>,
    /// Makes the computers' moves.
    pub player: Rc<dyn Computer>,
    /// Gives hints and reviews. It is apart from the player, so a move never waits behind one.
    pub coach: Rc<dyn Computer>,
    pub pace: Pace,
    pub seed: u64,
}

impl Platform {
    pub fn browser() -> Self {
        Self {
            storage: storage::open(),
            player: Rc::new(WorkerComputer::default()),
            coach: Rc::new(WorkerComputer::default()),
            pace: Pace::NATURAL,
            seed: browser::random_seed(),
        }
    }
}

/// What every page shares: tables, results, settings, the announcer and the computers.
#[derive(Clone, Copy)]
pub struct AppStore {
    pub saved_data: SavedData,
    pub settings: Saved<Settings>,
    pub profile: Saved<Profile>,
    pub announcer: Announcer,
    /// Asks again every question that the engine has failed to answer.
    pub retry: Trigger,
    pub(super) platform: StoredValue<Platform, LocalStorage>,
    tables: StoredValue<Vec<(GameId, Saved<Table>)>>,
    results: Saved<Results>,
    random: StoredValue<Xoshiro256PlusPlus>,
    owner: StoredValue<WeakOwner>,
    /// The player has just asked for the game that opens next, so it does not come up paused.
    pub(super) is_game_expected: StoredValue<bool>,
    /// The page has a game that is not paused.
    pub(super) is_game_running: StoredValue<bool>,
}

impl AppStore {
    /// Loads the settings and the profile, and makes the store the context of the current component.
    pub fn provide(platform: Platform) -> Self {
        page_memory::provide();
        let saved_data = SavedData::new(platform.storage.clone());
        let settings = Saved::new(saved_data, Settings::NAME, Settings::default()).loaded();
        let store = Self {
            saved_data,
            settings,
            profile: Saved::new(saved_data, Profile::NAME, Profile::default()).loaded(),
            announcer: Announcer::new(Signal::derive(move || settings.read().muted)),
            retry: Trigger::new(),
            tables: StoredValue::default(),
            results: Saved::new(saved_data, Results::NAME, Results::default()),
            random: StoredValue::new(Xoshiro256PlusPlus::seed_from_u64(platform.seed)),
            owner: StoredValue::new(Owner::current().unwrap_or_default().downgrade()),
            platform: StoredValue::new_local(platform),
            is_game_running: StoredValue::new(false),
            is_game_expected: StoredValue::new(false),
        };
        for &game in GameId::ALL {
            let table = Saved::new(saved_data, game.slug(), store.new_table(game));
            store.tables.write_value().push((game, table));
        }
        // Loading replays games, which would hold up the first paint, or else a later tap.
        clock::after(REPLAY_DELAY_MS, move || {
            store.fill_in_rungs();
            for &game in GameId::ALL {
                store.table(game);
                store.tend_clock(game);
            }
        });
        dom::on_window("visibilitychange", move |_: &Event| {
            GameId::ALL.iter().for_each(|&game| store.tend_clock(game));
        });
        provide_context(store);
        store
    }

    pub fn from_context() -> Self {
        expect_context()
    }

    /// A store that is made when a page first needs it, and then lasts as long as the app.
    pub fn lasting<T: Copy + Send + Sync + 'static>(self, make: impl FnOnce() -> T) -> T {
        let owner = self.owner.read_value().upgrade().expect("the app outlives its pages");
        owner.with(|| {
            use_context().unwrap_or_else(|| {
                let store = untrack(make);
                provide_context(store);
                store
            })
        })
    }

    pub fn pace(self) -> Pace {
        self.platform.read_value().pace
    }

    /// A random id or seed. It has 44 bits, so that it and the seeds made from it survive any
    /// program that reads JSON.
    pub fn fresh_id(self) -> u64 {
        self.random.write_value().next_u64() >> 20
    }

    /// Opens something that a game or a feature saves for itself, for the current component.
    pub fn open<T: Stored + Default + Send + Sync + 'static>(self, name: &'static str) -> Saved<T> {
        self.open_or(name, T::default())
    }

    /// The same, with the value for while nothing is saved.
    pub fn open_or<T: Stored + Send + Sync + 'static>(
        self,
        name: &'static str,
        new: T,
    ) -> Saved<T> {
        Saved::new(self.saved_data, name, new).loaded()
    }

    pub fn load_results(self) -> Saved<Results> {
        self.results.loaded()
    }

    /// For results that were saved or imported. A win that is posted here sets its own rung.
    pub fn fill_in_rungs(self) {
        let tallies = self.load_results().read_untracked().tallies();
        self.profile.update(|profile| profile.fill_in_rungs(&tallies));
    }

    pub fn table(self, game: GameId) -> Saved<Table> {
        let found = self.tables.read_value().iter().find(|(id, _)| *id == game).copied();
        found.expect("every game has a table").1.loaded_once()
    }

    /// Sets a table for a game that the player has asked for, and goes there.
    pub fn start_game(self, game: GameId, prepare: impl FnOnce(&mut Table, u64)) {
        self.update_table(game, |table| prepare(table, self.fresh_id()));
        // Even a table that was already so is now the player's choice, which its page must keep.
        self.table(game).save();
        let page = Route::Play(game);
        self.is_game_expected.set_value(address::place().route() != page);
        address::go_to(&page);
    }

    /// Leaves a game that is under way or two people's series, or else seats the computer at the
    /// player's rung.
    pub fn offer_game(self, game: GameId) {
        self.seat_rung_unless(game, Table::is_worth_continuing);
    }

    /// For a link that promises the computer. A series gives way to it, and can be taken back.
    pub fn offer_rung(self, game: GameId) {
        self.seat_rung_unless(game, Table::is_under_way);
    }

    fn seat_rung_unless(self, game: GameId, is_taken: fn(&Table) -> bool) {
        let (seated, _) =
            self.update_table(game, |table| (!is_taken(table)).then(|| self.seat_rung(table)));
        self.is_game_expected.set_value(seated.is_some());
    }

    /// Sets the table of a game's page for a player who has saved none, and saves nothing. A real
    /// page seats the computer, and a `#/` address the game's usual players.
    pub fn lay_table(self, place: &Place) {
        let Route::Play(game) = place.route() else { return };
        let mut table = self.new_table(game);
        if place.is_real_page() {
            self.seat_rung(&mut table);
        }
        self.table(game).set_initial(table);
        self.take_up_usual_rules(game);
    }

    fn new_table(self, game: GameId) -> Table {
        Table::for_newcomer(usual_rules(game), self.fresh_id())
    }

    /// For when the language has changed, and with it perhaps the usual fleet.
    pub(super) fn follow_language(self) {
        for &game in GameId::ALL.iter().filter(|game| game.default_variant().has_secrets()) {
            self.table(game).set_initial(self.new_table(game));
            self.take_up_usual_rules(game);
        }
    }

    fn take_up_usual_rules(self, game: GameId) {
        let usual = usual_rules(game);
        if self.table(game).read_untracked().would_follow_language(usual) {
            self.table(game).update(|table| table.follow_language(usual, self.fresh_id()));
        }
    }

    fn seat_rung(self, table: &mut Table) {
        table.play_against(self.profile.read_untracked().rung(table.game()), self.fresh_id());
    }

    /// Changes a table, and brings the results into line with it. Also gives what it posted there.
    pub(super) fn update_table<R>(
        self,
        game: GameId,
        change: impl FnOnce(&mut Table) -> R,
    ) -> (R, Vec<Posting>) {
        let (result, mut postings) = self.table(game).update(|table| {
            let (now, before) = (clock::moment(), table.clone());
            // A game whose time ran out unnoticed has its result, even if the change clears it.
            table.check_clock(now);
            let checked = table.clone();
            let result = table.timed(now, change);
            let steps = [(&before, &checked), (&checked, &*table)];
            (result, steps.map(|(from, to)| Posting::between(from, to, now.wall)).concat())
        });
        for posting in &mut postings {
            posting.name_people(self.profile.read_untracked().names());
            self.post(posting);
        }
        (result, postings)
    }

    /// Reads a table's clock, if it is running. That ends the game if the time is up.
    pub(super) fn read_clock(self, game: GameId) {
        let is_running = self.table(game).read_untracked().running_dial().is_some();
        if is_running {
            self.update_table(game, |_| ());
        }
    }

    /// The same, on any page. Another tab's clock is left alone until its time is up, since that
    /// tab would take the write for a change of game, and bring down its curtain.
    fn tend_clock(self, game: GameId) {
        let now = clock::moment();
        let dial = self.table(game).read_untracked().running_dial();
        if dial.is_some_and(|dial| dial.is_kept_by(now) || dial.left(now) == 0) {
            self.read_clock(game);
        }
    }

    pub fn post(self, posting: &Posting) {
        self.results.update(|results| results.post(posting));
        let Posting::Add(entry) = posting else { return };
        let earned = self.profile.read_untracked().rung_earned_by(entry);
        if let Some(rung) = earned {
            self.profile.update(|profile| profile.set_rung(GameId::of(entry.game.variant()), rung));
        }
    }

    /// The players of a game in a link are strangers, unless it names them or was played here.
    pub fn names_in(self, game: &Transcript) -> Names {
        let at_table = self.table(GameId::of(game.variant())).read_untracked().transcript();
        let (results, profile) =
            (self.load_results().read_untracked(), self.profile.read_untracked());
        let linked = address::names();
        let challenges = || self.open::<Challenges>(Challenges::NAME).read_untracked();
        if game.is_solo() && challenges().is_friends_reply(game) {
            let players = BySeat([Controller::Remote, Controller::Person]);
            Names::new(players, &linked.0, Some(Seat::Second))
        } else if !linked.is_empty() {
            Names::new(game.players, &linked.0, None)
        } else if at_table.as_ref() == Some(game) {
            Names::here(game.players, game.only_person(), &profile)
        } else if let Some(entry) = results.finished().find(|entry| entry.game == *game) {
            Names::of_entry(entry).read_by(&profile)
        } else {
            Names::of_strangers(game.players)
        }
    }

    /// Names are often typed only once a game is over, so its result takes them too.
    pub(super) fn rename_in_result(self, id: u64) {
        let entry = self.load_results().read_untracked().finished().find(|it| it.id == id).cloned();
        if let Some(entry) = entry {
            let mut posting = Posting::Add(Box::new(entry));
            posting.name_people(self.profile.read_untracked().names());
            self.results.update(|results| results.post(&posting));
        }
    }
}
