use leptos::prelude::*;
use quadrille_distant::{Command, Greeting};

use super::controls::MoveLink;
use crate::components::MessageLine;
use crate::components::ui::{Button, Confirmed, Fold};
use crate::store::distant::DistantGame;
use crate::words::t;

#[component]
pub fn Greetings(game: DistantGame) -> impl IntoView {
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
pub fn SeatTools(game: DistantGame) -> impl IntoView {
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
