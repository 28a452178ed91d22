//! Who is entered, and how their games went. It lasts as long as the app.

use leptos::prelude::*;
use quadrille_engine::GameId;
use quadrille_engine::mnk::TIC_TAC_TOE;
use quadrille_study::bots::Bot;

use super::round_robin::{self, Played};
use crate::features::bots::task::Task;
use crate::features::bots::wording;
use crate::store::AppStore;
use crate::words::t;

pub const MOST_ENTRANTS: usize = 40;
const USUAL_GAMES: usize = 10;

#[derive(Clone)]
pub struct Entrant {
    /// No two are alike.
    pub name: String,
    pub bot: Bot,
}

#[derive(Clone, Copy)]
pub struct Tournament {
    app: AppStore,
    /// Links that have not been added yet.
    pub pasted: RwSignal<String>,
    pub entrants: RwSignal<Vec<Entrant>>,
    pub game: RwSignal<GameId>,
    pub games_each: RwSignal<usize>,
    pub played: RwSignal<Played>,
    pub is_running: RwSignal<bool>,
    /// The place of the player whose games are listed.
    pub listed: RwSignal<Option<usize>>,
    task: Task,
}

impl Tournament {
    pub fn of(app: AppStore) -> Self {
        app.lasting(|| Self {
            app,
            pasted: RwSignal::default(),
            entrants: RwSignal::default(),
            game: RwSignal::new(TIC_TAC_TOE),
            games_each: RwSignal::new(USUAL_GAMES),
            played: RwSignal::default(),
            is_running: RwSignal::new(false),
            listed: RwSignal::new(None),
            task: Task::default(),
        })
    }

    /// `None` if there is no room. The first to be entered sets the game.
    pub fn enter(self, Entrant { name, bot }: Entrant) -> Option<()> {
        let mut entrants = self.entrants.write();
        if entrants.is_empty() {
            self.game.set(bot.game);
        }
        let name = wording::unique(&name, |name| entrants.iter().any(|it| it.name == name));
        (entrants.len() < MOST_ENTRANTS).then(|| entrants.push(Entrant { name, bot }))
    }

    pub fn start(self) {
        let (entrants, game) = (self.entrants.get_untracked(), self.game.get_untracked());
        let names = entrants.iter().map(|entrant| entrant.name.clone()).collect();
        self.played.set(Played::new(names, self.games_each.get_untracked()));
        self.listed.set(None);
        self.is_running.set(true);
        self.app.announcer.clear_message();
        self.task.start(async move {
            let bots = entrants.into_iter().map(|entrant| entrant.bot).collect();
            round_robin::play(bots, game.default_variant(), self.played).await;
            self.is_running.set(false);
            let (played, games) = untrack(|| self.progress());
            self.app.announcer.say(t!("bots-progress", played = played, games = games));
        });
    }

    pub fn stop(self) {
        self.task.stop();
        self.is_running.set(false);
    }

    /// The games played, and those wanted.
    pub fn progress(self) -> (usize, usize) {
        self.played.with(|it| (it.games.len(), it.pairings.len() * it.games_each))
    }
}
