//! A lesson with a position to play out against the computer.

use leptos::prelude::*;
use quadrille_engine::protocol::{Advice, Ask, Level, Turn, Value};
use quadrille_engine::{BySeat, Cell, Seat, Setup};
use quadrille_table::{Controller, Profile, Transcript};

use super::{LineBoard, LineLegend, Look};
use crate::components::ui::{Button, Paragraphs};
use crate::components::{EngineFailure, MessageLine};
use crate::store::{
    Annotations, AppStore, EngineQuery, Feedback, Headline, Names, page_signal, schedule,
};
use crate::words::t;

const YOU: Seat = Seat::First;
const PLAYERS: BySeat<Controller> = BySeat([Controller::Person, Controller::CLEVER]);

#[component]
pub fn Exercise(
    look: &'static dyn Look,
    title: String,
    /// A paragraph on each line.
    text: String,
    /// The grid's accessible name.
    name: String,
    setup: Setup,
    /// The moves that lead to the position, which must leave Player 1 to move.
    moves: &'static str,
) -> impl IntoView {
    let announcer = AppStore::from_context().announcer.with_own_line();
    let start = StoredValue::new(position(setup, moves));
    let game = page_signal(&format!("exercise after {moves}"), start.get_value());
    let (feedback, is_hinting) = (Feedback::new(announcer), RwSignal::new(false));
    let is_your_turn = move || game.read().record.turn() == Some(YOU);
    let play = move |cell: Cell| {
        if let Some(after) = feedback.try_move(game.get_untracked(), cell) {
            feedback.tell(look.tell(&after, &names(), after.record.moves().len() - 1));
            game.set(after);
            is_hinting.set(false);
        }
    };
    let restart = move || {
        game.set(start.get_value());
        is_hinting.set(false);
        announcer.clear_message();
    };

    let reply = computers_reply(game, play);
    let advice: EngineQuery<Advice> = EngineQuery::new(move || {
        is_your_turn().then(|| game.read().record.question(Ask::Advise, YOU))
    });
    Effect::new(move || {
        if let Some(reason) = advice.explanation().filter(|_| is_hinting.get()) {
            announcer.hint(reason);
        }
    });
    let annotations = move || {
        let advice = advice.answer().filter(|_| is_hinting.get());
        Annotations::framing(advice.into_iter().flat_map(|advice| advice.best))
    };
    // It stands while the computer replies.
    let standing = Memo::new(move |before: Option<&String>| {
        let result = look.result(&game.read(), &names()).map(Headline::in_one_line);
        result.or_else(|| outlook(&advice.answer()?)).or(before.cloned()).unwrap_or_default()
    });
    view! {
        <section class="sheet-of-paper">
            <h2>{title}</h2>
            <Paragraphs words=text />
            <div class="lesson">
                <div class="lesson-board">
                    <LineBoard
                        look
                        game
                        name
                        annotations
                        shows_view=true
                        on_choose=move |cell| if is_your_turn() { play(cell) }
                        readonly=move || !is_your_turn()
                        refused=feedback.refused()
                    />
                    <LineLegend look game shows_view=true />
                </div>
                <div class="exercise">
                    <p class="figure">{standing}</p>
                    <div class="actions">
                        <Button disabled=move || !is_your_turn() on_press=move || is_hinting.set(true)>
                            {t!("hint")}
                        </Button>
                        <Button disabled=move || *game.read() == *start.read_value() on_press=restart>
                            {t!("exercise-restart")}
                        </Button>
                    </div>
                    <MessageLine announcer />
                    <EngineFailure failure=move || reply.failure().or_else(|| advice.failure()) />
                </div>
            </div>
        </section>
    }
}

fn position(setup: Setup, moves: &str) -> Transcript {
    let mut game = Transcript::new(setup, PLAYERS);
    for cell in moves.split(' ') {
        let cell = cell.parse().expect("a lesson names cells");
        game.record.play(cell).expect("a lesson keeps the rules");
    }
    game
}

fn names() -> Names {
    Names::here(PLAYERS, Some(YOU), &Profile::default())
}

/// Plays the computer's moves, each after a short pause.
fn computers_reply(
    game: RwSignal<Transcript>,
    play: impl Fn(Cell) + Copy + 'static,
) -> EngineQuery<Turn> {
    let reply: EngineQuery<Turn> = EngineQuery::new(move || {
        let record = &game.read().record;
        let mut question = record.question(Ask::Move, record.turn().filter(|&seat| seat != YOU)?);
        question.level = Some(Level::Clever);
        Some(question)
    });
    let pause_ms = AppStore::from_context().pace().pause_ms;
    schedule(move || {
        let cell = *reply.answer()?.cells.first()?;
        Some((pause_ms, move || play(cell)))
    });
    reply
}

fn outlook(advice: &Advice) -> Option<String> {
    let value = match advice.marks.iter().find(|mark| advice.best.contains(&mark.cell))?.value {
        Value::Win => "win",
        Value::Draw => "draw",
        Value::Loss => "loss",
        Value::Unknown => return None,
    };
    Some(t!("exercise-outlook", value = value))
}
