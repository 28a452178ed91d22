use std::ops::Deref;

use leptos::prelude::*;
use quadrille_engine::protocol::Ask;
use quadrille_engine::{Cell, Refusal};
use quadrille_table::{GameId, Objection, Route, Setting, Table, Task, Transcript};
use serde_json::Value;

use super::inquiry::read;
use super::pacer::Pacer;
use super::{Experience, Flash, Message, Suite, commentary};
use crate::browser::address;

/// The game-state store of one page: its table, the commands that change it, and the timer that
/// moves its computers.
#[derive(Clone, Copy)]
pub struct GameStore {
    pub(crate) suite: &'static Suite,
    game: GameId,
    pub(crate) pacer: Pacer,
    pub(crate) refused: Flash,
    /// A first shot made before the computer had hidden its fleet, with the id of its game.
    early_shot: StoredValue<Option<(u64, Vec<Cell>)>>,
}

impl GameStore {
    /// Opens a game's table. A [`Suite`] must have been provided.
    pub fn new(game: GameId) -> Self {
        Self::with_experience(game, None)
    }

    pub(super) fn with_experience(
        game: GameId,
        experience: Option<&'static dyn Experience>,
    ) -> Self {
        let suite = Suite::current();
        let this = StoredValue::new(None::<Self>);
        let on_answer = Callback::new(move |(task, answer)| {
            if let Some(store) = this.get_value() {
                store.take_answer(&task, &answer);
            }
        });
        let pacer = Pacer::new(suite, suite.table(game), experience, on_answer);
        let store =
            Self { suite, game, pacer, refused: Flash::new(), early_shot: StoredValue::new(None) };
        this.set_value(Some(store));
        store
    }

    /// The table, for reading. A view that reads it follows it.
    pub fn table(&self) -> impl Deref<Target = Table> + use<> {
        self.suite.table(self.game).read()
    }

    pub(crate) fn peek(&self) -> impl Deref<Target = Table> + use<> {
        self.suite.table(self.game).peek()
    }

    pub(crate) fn command(&self, command: &mut dyn FnMut(&mut Table)) {
        let postings = self.suite.command(self.game, command);
        if let Some(experience) = self.pacer.experience {
            postings.iter().for_each(|posting| experience.learn_from(posting));
        }
    }

    /// Plays a person's turn. It is ignored while a computer is to move, and once the game is over.
    pub fn play(&self, cells: &[Cell]) {
        let played = self.try_turn(cells, &|table| table.is_persons_turn());
        // Even out of turn, a player who fires with ships still to place should hear why not.
        let objection = played.map_or_else(|| self.peek().current().err(), Result::err);
        match objection {
            None => {}
            Some(Objection::OtherFleet) if self.peek().people() < 2 => {
                self.early_shot.set_value(played.map(|_| (self.peek().id(), cells.to_vec())));
                if self.pacer.is_stalled.get_untracked() {
                    self.pacer.begin();
                }
            }
            Some(objection) => self.refuse(objection, cells),
        }
    }

    pub(super) fn refuse(&self, objection: Objection, cells: &[Cell]) {
        match (objection, cells) {
            (Objection::Refused(Refusal::AlreadyFired(cell)), _) | (_, &[cell]) => {
                self.refused.show(cell)
            }
            _ => {}
        }
        self.suite.voice.refuse(objection.to_string());
    }

    /// The one way in for a move, a person's or a computer's. `None` if it is not theirs to make.
    fn try_turn(
        &self,
        cells: &[Cell],
        may_move: &dyn Fn(&Table) -> bool,
    ) -> Option<Result<(), Objection>> {
        let (mut played, mut known) = (None, 0);
        self.command(&mut |table| {
            known = table.moves().len();
            played = may_move(table).then(|| table.play(cells));
        });
        if played == Some(Ok(())) {
            self.refused.clear();
            self.tell_moves_from(known);
        }
        played
    }

    fn tell_moves_from(&self, known: usize) {
        let game = self.peek().transcript();
        if let Some(game) = game {
            let (words, sound) = commentary::tell(&game, known);
            self.suite.voice.tell_move(words, sound);
        }
    }

    fn take_answer(&self, task: &Task, answer: &Value) {
        let is_current = |table: &Table| table.task().as_ref() == Some(task);
        if task.question.ask == Ask::Fleet {
            let fleet = read(&answer["fleet"]).unwrap_or_default();
            self.command(&mut |table| {
                if is_current(table) {
                    table.hide(task.seat, fleet);
                }
            });
            let early_shot = self.early_shot.write_value().take();
            if let Some((_, cells)) = early_shot.filter(|(id, _)| *id == self.peek().id()) {
                self.play(&cells);
            }
            return;
        }
        let cells: Vec<Cell> =
            read(&answer["moves"]).unwrap_or_else(|| Vec::from_iter(read(&answer["move"])));
        if let Some(Err(objection)) = self.try_turn(&cells, &is_current) {
            self.pacer.stall(format!("The computer chose a move that is not allowed. {objection}"));
        }
    }

    /// Changes a seat, a token or the rules, unless the game has started.
    pub fn change(&self, setting: Setting) {
        self.suite.voice.message.set(Message::None);
        // A pause that is no longer on show must not come back with the next computer.
        self.pacer.set_paused(untrack(|| self.pacer.is_paused()));
        self.command(&mut |table| table.change(setting, self.suite.roll()));
    }

    pub(crate) fn new_game(&self) {
        self.clear(Table::new_game, "New game.");
    }

    pub(crate) fn reset(&self) {
        self.clear(Table::reset, "The game, the players and the scores are reset.");
    }

    fn clear(&self, clear: fn(&mut Table, u64), news: &str) {
        self.command(&mut |table| clear(table, self.suite.roll()));
        self.pacer.set_paused(false);
        self.start_afresh(news);
    }

    pub(crate) fn take_back(&self) {
        self.command(&mut Table::take_back);
        self.pacer.pause_if_possible();
        self.start_afresh("The last game is back.");
    }

    pub(crate) fn undo(&self) {
        self.command(&mut Table::undo);
        let count = quadrille_table::counted(self.peek().moves().len(), "move");
        self.start_afresh(&format!("Undone. {count} on the board."));
    }

    pub(crate) fn redo(&self) {
        let known = self.peek().moves().len();
        self.command(&mut Table::redo);
        self.tell_moves_from(known);
    }

    fn start_afresh(&self, news: &str) {
        self.refused.clear();
        self.suite.voice.hush();
        self.suite.voice.say(news.to_owned());
    }

    /// The game as a link may show it. An unfinished Battleship game would give its fleets away.
    pub(crate) fn shareable(&self) -> Option<Transcript> {
        self.table().transcript().filter(|game| !game.holds_secrets())
    }

    pub(crate) fn share(&self) {
        if let Some(game) = self.shareable() {
            self.suite.voice.share(address::link_to(&Route::Shared(game)), "Link copied.");
        }
    }

    pub(crate) fn review(&self) {
        if let Some(game) = self.shareable() {
            address::go_to(&Route::Review(game));
        }
    }
}
