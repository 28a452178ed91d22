use std::ops::Deref;

use leptos::prelude::*;
use quadrille_engine::hosting::Secret;
use quadrille_engine::protocol::PastGame;
use quadrille_engine::{BySeat, Cell, GameId, Seat};
use quadrille_table::{Controller, Objection, Posting, Setting, Table, Task, Transcript};

use super::computer_turn::ComputerTurn;
use super::table_clock::watch_clock;
use super::{
    AppStore, Commentary, Feedback, Headline, LiveGame, Message, Names, Player, Saved, Standing,
    page_signal,
};
use crate::words::t;

/// What a game's computers carry from one game to the next.
#[derive(Clone, Copy)]
pub struct Experience {
    /// What they may know of the person's earlier games.
    pub history: Signal<Vec<PastGame>>,
    pub learn_from: Callback<Posting>,
}

/// The game-state store of one page: its table, the commands that change it, and its computers.
#[derive(Clone, Copy)]
pub struct GameStore {
    pub app: AppStore,
    pub game: GameId,
    pub commentary: &'static dyn Commentary,
    pub names: Memo<Names>,
    pub computer: ComputerTurn,
    pub feedback: Feedback,
    /// Whether the computer's view is on.
    pub shows_view: RwSignal<bool>,
    /// The seats' dropdowns and `Reset Game` stay in sight all through a game.
    pub has_settings_in_sight: bool,
    table: Saved<Table>,
    standing: Memo<Standing>,
    on_change: Option<Callback<Setting>>,
    experience: Option<Experience>,
    clearings: RwSignal<u32>,
    /// A first move made before the computer had hidden its secret, with the id of its game.
    early_move: StoredValue<Option<(u64, Vec<Cell>)>>,
}

impl GameStore {
    /// Opens a game's table. An [`AppStore`] must have been provided.
    pub fn new(
        game: GameId,
        commentary: &'static dyn Commentary,
        experience: Option<Experience>,
    ) -> Self {
        let app = AppStore::from_context();
        let table = app.table(game);
        let history = experience.map(|experience| experience.history).unwrap_or_default();
        let names = Memo::new(move |_| {
            let table = table.read();
            Names::here(table.players(), table.only_person(), &app.profile.read())
        });
        let store = Self {
            app,
            game,
            commentary,
            names,
            computer: ComputerTurn::new(app, table, history),
            feedback: Feedback::new(app.announcer),
            shows_view: page_signal("view", false),
            has_settings_in_sight: false,
            table,
            standing: Memo::new(move |_| standing(app, &table.read(), commentary, names.get())),
            on_change: None,
            experience,
            clearings: RwSignal::new(0),
            early_move: StoredValue::new(None),
        };
        store.follow_computer();
        watch_clock(store);
        store
    }

    pub fn table(&self) -> impl Deref<Target = Table> + use<> {
        self.table.read()
    }

    pub fn table_untracked(&self) -> impl Deref<Target = Table> + use<> {
        self.table.read_untracked()
    }

    /// A number that changes whenever the game is swapped for another, here or in another tab.
    pub fn epoch(&self) -> u32 {
        self.clearings.get() + self.table.replacements()
    }

    pub fn update<R>(&self, change: impl FnOnce(&mut Table) -> R) -> R {
        let (result, postings) = self.app.update_table(self.game, change);
        if let Some(experience) = self.experience {
            for posting in postings {
                experience.learn_from.run(posting);
            }
        }
        result
    }

    /// Plays a person's turn. It is ignored while a computer is to move, and once the game is over.
    pub fn play(&self, cells: &[Cell]) {
        let objection = match self.try_turn(cells, None) {
            Some(played) => played.err(),
            // Even out of turn, a player whose secret is not ready should hear so.
            None => self
                .table_untracked()
                .current()
                .err()
                .filter(|&objection| objection != Objection::OtherSecret),
        };
        match objection {
            None => {}
            Some(Objection::OtherSecret) => {
                self.early_move.set_value(Some((self.table_untracked().id(), cells.to_vec())));
                self.app.announcer.show(Message::News(t!("thinking")));
                self.app.retry.notify();
            }
            Some(objection) => {
                let lone_cell = cells.first().copied().filter(|_| cells.len() == 1);
                self.feedback.refuse(lone_cell, self.commentary.objection(self.game, objection));
            }
        }
    }

    /// The one way in for a move: a person's, or a computer's answer to a task. `None` if it is not
    /// theirs to make.
    fn try_turn(&self, cells: &[Cell], task: Option<&Task>) -> Option<Result<(), Objection>> {
        let (known, played) = self.update(|table| {
            let may_move = match task {
                Some(task) => table.task().as_ref() == Some(task),
                None => table.is_persons_turn(),
            };
            (table.moves().len(), may_move.then(|| table.play(cells)))
        });
        if played == Some(Ok(())) {
            self.tell_moves_from(known);
        }
        played
    }

    fn tell_moves_from(&self, known: usize) {
        let game = self.table_untracked().transcript();
        if let Some(game) = game {
            self.feedback.tell(self.commentary.tell(&game, &self.names.read_untracked(), known));
        }
    }

    fn follow_computer(self) {
        let computer = self.computer;
        let ready_secret = Memo::new(move |_| computer.ready_secret());
        Effect::new(move || {
            if let Some((task, secret)) = ready_secret.get() {
                untrack(|| self.take_secret(&task, secret));
            }
        });
        let ready_move = Memo::new(move |_| computer.ready_move());
        Effect::new(move || {
            if let Some((task, cells)) = ready_move.get() {
                untrack(|| self.take_move(&task, &cells));
            }
        });
        let failure = Memo::new(move |_| computer.failure());
        Effect::new(move || {
            if let Some(reason) = failure.get() {
                self.app.announcer.refuse(reason);
            }
        });
    }

    fn take_secret(&self, task: &Task, secret: Secret) {
        self.update(|table| {
            if table.task().as_ref() == Some(task) {
                table.hide(task.seat, secret);
            }
        });
        let early_move = self.early_move.write_value().take();
        if let Some((_, cells)) = early_move.filter(|(id, _)| *id == self.table_untracked().id()) {
            self.play(&cells);
        }
    }

    fn take_move(&self, task: &Task, cells: &[Cell]) {
        if let Some(Err(objection)) = self.try_turn(cells, Some(task)) {
            let reason = self.commentary.objection(self.game, objection);
            self.app.announcer.refuse(t!("computer-broke-rules", reason = reason));
        }
    }

    /// The same store, for a page that has a say in how a setting changes.
    #[must_use]
    pub fn changing_through(self, on_change: impl Fn(Setting) + Send + Sync + 'static) -> Self {
        Self { on_change: Some(Callback::new(on_change)), ..self }
    }

    /// Dropdowns that stay in sight describe the game on the board, until it is cleared.
    pub fn are_seats_locked(&self) -> bool {
        let table = self.table();
        if self.has_settings_in_sight { table.has_started() } else { table.is_in_progress() }
    }

    /// Changes a seat, a token or the rules, for this game if it has not started, or for the next
    /// if it is over.
    pub fn change(&self, setting: Setting) {
        if self.table_untracked().outcome().is_some() {
            self.new_game();
        }
        if let Some(on_change) = self.on_change {
            return on_change.run(setting);
        }
        self.app.announcer.clear_message();
        // A pause that is no longer on show must not come back with the next computer.
        self.computer.set_paused(untrack(|| self.computer.is_paused()));
        self.update(|table| table.change(setting, self.app.fresh_id()));
    }

    pub fn new_game(&self) {
        self.update(|table| table.new_game(self.app.fresh_id()));
        self.computer.set_paused(false);
        self.start_afresh(t!("news-new-game"));
    }

    /// Starts the next game with the person's opponent at another strength.
    pub fn play_again_at(&self, strength: Controller) {
        self.update(|table| {
            let players = BySeat(
                table.players().0.map(|player| if player.is_person() { player } else { strength }),
            );
            table.start_between(players, self.app.fresh_id());
        });
        self.take_rung(strength);
        self.computer.set_paused(false);
        self.start_afresh(t!("news-new-game"));
    }

    /// A strength that a person has chosen to face is where they start next time.
    pub fn take_rung(&self, strength: Controller) {
        if self.table_untracked().only_person().is_some() {
            self.app.profile.update(|profile| profile.set_rung(self.game, strength));
        }
    }

    pub fn reset(&self) {
        self.update(|table| table.reset(self.app.fresh_id()));
        self.computer.set_paused(false);
        self.start_afresh(t!("news-reset"));
    }

    pub fn take_back(&self) {
        self.update(Table::take_back);
        self.computer.pause_if_possible();
        self.start_afresh(t!("news-taken-back"));
    }

    pub fn undo(&self) {
        self.update(Table::undo);
        self.start_afresh(t!("news-undone", moves = self.table_untracked().moves().len()));
    }

    pub fn redo(&self) {
        let known = self.table_untracked().moves().len();
        self.update(Table::redo);
        self.tell_moves_from(known);
    }

    fn start_afresh(&self, news: String) {
        *self.clearings.write() += 1;
        self.feedback.stop_flashing();
        self.app.announcer.forget_all();
        self.app.announcer.say(news);
    }

    /// The game as a link may show it: not while it holds secrets.
    pub fn shareable(&self) -> Option<Transcript> {
        self.table().transcript().filter(|game| !game.holds_secrets())
    }

    pub fn share(&self) {
        if let Some(game) = self.shareable() {
            self.app.announcer.share_game(game, &self.names.read_untracked());
        }
    }
}

impl LiveGame for GameStore {
    fn standing(self) -> Memo<Standing> {
        self.standing
    }

    fn feedback(self) -> Feedback {
        self.feedback
    }

    fn play_turn(self, cells: &[Cell]) {
        self.play(cells);
    }

    fn rename(self, seat: Seat, typed: &str) {
        let place = place_in_profile(&self.table_untracked(), seat);
        self.app.profile.update(|profile| profile.set_name(place, typed));
        self.app.rename_in_result(self.table_untracked().id());
    }

    fn at_table(self) -> Option<GameStore> {
        Some(self)
    }
}

/// Someone who plays alone keeps their name in either seat.
fn place_in_profile(table: &Table, seat: Seat) -> Seat {
    if table.only_person().is_some() { Seat::First } else { seat }
}

fn standing(app: AppStore, table: &Table, commentary: &dyn Commentary, names: Names) -> Standing {
    let transcript = table.transcript();
    // Time can run out before there is a transcript, while a secret is being hidden.
    let on_time = Headline::on_time(&names, BySeat::from_fn(|it| table.out_of_time() == Some(it)));
    Standing {
        variant: table.variant(),
        players: BySeat::from_fn(|seat| Player {
            is_here: table.players()[seat].is_person(),
            is_awaited: table.awaited() == Some(seat),
            typed_name: app.profile.read().name(place_in_profile(table, seat)).to_owned(),
            token: table.token(seat),
            moves: table.moves_by(seat),
            score: table.score(seat) as usize,
            dial: table.dial(seat),
        }),
        outcome: table.outcome(),
        result: on_time.or_else(|| commentary.result(transcript.as_ref()?, &names)),
        is_assisted: table.is_assisted(),
        transcript,
        names,
    }
}
