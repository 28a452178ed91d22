//! The players' plates, and the folds of a distant game.

use leptos::prelude::*;
use quadrille_distant::{Command, Greeting};
use quadrille_engine::Seat;
use quadrille_table::{Profile, Token};

use super::controls::MoveLink;
use crate::components::plate::Counters;
use crate::components::ui::{Button, Confirmed, Fold};
use crate::components::{HowToPlay, MessageLine};
use crate::store::distant::DistantGame;
use crate::words::{seat_name, t};

#[component]
pub fn DistantPanel(
    game: DistantGame,
    rule_pictures: &'static [&'static str],
    /// The game's own options.
    #[prop(into)]
    options: ViewFn,
) -> impl IntoView {
    let options = StoredValue::new(options);
    view! {
        <section class="settings-panel" aria-label=t!("settings")>
            <div class="plates">
                <Plate game seat=Seat::First />
                <Plate game seat=Seat::Second />
            </div>
            <div class="folds">
                <HowToPlay game=game.invitation.game() pictures=rule_pictures />
                <Show when=move || game.seat.get().is_some()>
                    <Greetings game />
                    <Fold title=t!("more")>
                        {options.read_value().run()}
                        <SeatTools game />
                    </Fold>
                </Show>
            </div>
        </section>
    }
}

#[component]
fn Plate(game: DistantGame, seat: Seat) -> impl IntoView {
    let token = (!game.invitation.rules.has_secrets()).then_some(Token::BOTH[seat as usize]);
    let typed_name = move || game.correspondence().name(seat);
    let friends_name = move || view! { <p class="name">{move || game.name(seat)}</p> };
    let remark = move || match game.correspondence().greeting(seat) {
        Some(greeting) => {
            Some(t!("greeting-quoted", greeting = DistantGame::greeting_words(greeting)))
        }
        None if seat == Seat::Second && !game.correspondence().has_guest() => {
            Some(t!("distant-not-here-yet"))
        }
        None => None,
    };
    view! {
        <div
            class="plate"
            class:to-move=move || game.series().round.awaits(seat)
            class:plays-o=token == Some(Token::O)
        >
            <p class="seat">
                {seat_name(seat)} " " {token.map(|token| view! { <b>{token.to_string()}</b> })}
            </p>
            <Show when=move || game.seat.get() == Some(seat) fallback=friends_name>
                <input
                    type="text"
                    class="name"
                    aria-label=t!("seat-own-name", seat = seat_name(seat))
                    placeholder=t!("you")
                    maxlength=Profile::LONGEST_NAME
                    autocomplete="off"
                    spellcheck="false"
                    prop:value=Memo::new(move |_| typed_name())
                    on:change=move |event| game.rename(&event_target_value(&event))
                />
            </Show>
            <p class="remark">{remark}</p>
            <Counters
                seat
                moves=move || game.series().round.moves_by(seat)
                score=move || game.series().score(seat)
            />
        </div>
    }
}

#[component]
fn Greetings(game: DistantGame) -> impl IntoView {
    let button = move |greeting| {
        let is_said = Signal::derive(move || {
            game.seat.get().and_then(|you| game.correspondence().greeting(you)) == Some(greeting)
        });
        view! {
            <Button class="quiet" pressed=is_said on_press=move || game.run(Command::Greet(greeting))>
                {DistantGame::greeting_words(greeting)}
            </Button>
        }
    };
    view! {
        <Fold title=t!("greetings")>
            <div class="greetings">{Greeting::ALL.map(button).collect_view()}</div>
        </Fold>
    }
}

/// What is seldom needed: a move by link, a seat in another browser, and the end of a series.
#[component]
fn SeatTools(game: DistantGame) -> impl IntoView {
    let announcer = game.app.announcer.with_own_line();
    let share_seat = move || announcer.share(game.private_link(), t!("private-link-copied"));
    let wants_link = RwSignal::new(false);
    view! {
        <div class="seat-tools">
            <p>{t!("private-link-about")}</p>
            <Button on_press=share_seat>{t!("private-link")}</Button>
            <MessageLine announcer />
            <Show when=move || !game.goes_by_hand()>
                <p>{t!("move-link-about")}</p>
                <Show
                    when=move || !wants_link.get()
                    fallback=move || view! { <MoveLink game /> }
                >
                    <Button on_press=move || wants_link.set(true)>{t!("move-link-show")}</Button>
                </Show>
            </Show>
            <Show when=move || game.series().is_under_way()>
                <p>{t!("close-game-about")}</p>
                <Confirmed
                    label=t!("close-game")
                    question=t!("close-game-question")
                    consent=t!("close-game")
                    on_confirm=move || game.run(Command::Close)
                />
            </Show>
            <p class="legend">{t!("distant-privacy")}</p>
        </div>
    }
}
