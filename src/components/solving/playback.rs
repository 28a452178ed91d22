//! Brings a board to a position one move at a time, so that each can be seen and heard.

use leptos::prelude::*;
use quadrille_engine::Cell;
use quadrille_table::{Profile, Transcript};

use crate::components::lines::Look;
use crate::store::{AppStore, Feedback, Names, schedule};

/// The moves on show, which follow the `wanted` ones. Moves that are no longer wanted go at once.
#[derive(Clone, Copy)]
pub struct Playback {
    pub shown: ReadSignal<Vec<Cell>>,
    pub is_caught_up: Memo<bool>,
    set_shown: WriteSignal<Vec<Cell>>,
    on_move: Callback<Vec<Cell>>,
}

impl Playback {
    /// Each move is told as it is added. `game_after` gives the game with some moves on show.
    pub fn new(
        wanted: Memo<Vec<Cell>>,
        look: &'static dyn Look,
        feedback: Feedback,
        game_after: impl Fn(&[Cell]) -> Transcript + Send + Sync + 'static,
    ) -> Self {
        let on_move = Callback::new(move |moves: Vec<Cell>| {
            let game = game_after(&moves);
            let names = Names::here(game.players, game.only_person(), &Profile::default());
            feedback.tell(look.moves(&game, &names, game.record.moves().len() - 1));
        });
        let (shown, set_shown) = signal(wanted.get_untracked());
        let is_caught_up = Memo::new(move |_| *shown.read() == *wanted.read());
        let playback = Self { shown, is_caught_up, set_shown, on_move };
        let pause_ms = AppStore::from_context().pace().pause_ms;
        schedule(move || {
            let (shown, wanted) = (shown.get(), wanted.get());
            let shared = shown.iter().zip(&wanted).take_while(|(one, other)| one == other).count();
            if shared < shown.len() {
                set_shown.write().truncate(shared);
            }
            let next = *wanted.get(shared)?;
            Some((pause_ms, move || playback.show(next)))
        });
        playback
    }

    /// Adds the next wanted move without a pause.
    pub fn show(self, cell: Cell) {
        self.set_shown.write().push(cell);
        self.on_move.run(self.shown.get_untracked());
    }
}
