//! A lesson with a position to play out against the computer.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use quadrille_engine::protocol::{Advice, Ask, Level, Turn, Value};
use quadrille_engine::{BySeat, Cell, Seat, Setup};
use quadrille_table::{Controller, Profile, Transcript};

use super::{LineBoard, Look};
use crate::components::ui::Button;
use crate::components::{EngineFailure, MessageLine};
use crate::store::{Annotations, AppStore, EngineQuery, Flash, Headline, Names};
use crate::words::{explain, t};

const YOU: Seat = Seat::First;
const PLAYERS: BySeat<Controller> = BySeat([Controller::Person, Controller::CLEVER]);
const REPLY_MS: u32 = 350;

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
    let game = RwSignal::new(start.get_value());
    let (refused, is_hinting) = (Flash::new(), RwSignal::new(false));
    let is_your_turn = move || game.read().record.turn() == Some(YOU);
    let play = move |cell: Cell| {
        let known = game.read_untracked().record.moves().len();
        let played = game.write().record.play(cell);
        if let Err(refusal) = played {
            refused.show(cell);
            return announcer.refuse(explain(&refusal.why()));
        }
        is_hinting.set(false);
        let (words, sound) = look.tell(&game.read_untracked(), &names(), known);
        announcer.tell_move(words, sound);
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
            announcer.inform(reason);
        }
    });
    let annotations = move || {
        let advice = advice.answer().filter(|_| is_hinting.get());
        Annotations {
            marks: Vec::new(),
            best: advice.map(|advice| advice.best).unwrap_or_default(),
        }
    };
    // It stands while the computer replies.
    let standing = Memo::new(move |before: Option<&String>| {
        let result = look.result(&game.read(), &names()).map(Headline::in_one_line);
        result.or_else(|| outlook(&advice.answer()?)).or(before.cloned()).unwrap_or_default()
    });
    let retry = move || {
        reply.retry();
        advice.retry();
    };
    view! {
        <section class="sheet-of-paper">
            <h2>{title}</h2>
            {text.lines().map(|words| view! { <p>{words.to_owned()}</p> }).collect_view()}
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
                        refused=refused.cell()
                    />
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
                    <ShowLet some=move || reply.failure().or_else(|| advice.failure()) let:failure>
                        <EngineFailure failure on_retry=retry />
                    </ShowLet>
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
    let timer = StoredValue::new_local(None);
    Effect::new(move || {
        let cell = reply.answer().and_then(|turn| turn.cells.first().copied());
        timer.set_value(cell.map(|cell| Timeout::new(REPLY_MS, move || play(cell))));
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
