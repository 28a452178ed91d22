//! What `More` holds in a distant game.

use leptos::prelude::*;
use leptos::task::spawn_local;
use quadrille_distant::{Command, Greeting};

use super::by_hand::MoveLink;
use super::connection_test::ConnectionTest;
use crate::browser::notification;
use crate::components::MessageLine;
use crate::components::ui::{Button, Confirmed, Fold, OpenSheet, icons};
use crate::store::distant::DistantGame;
use crate::words::t;

#[component]
pub fn DistantSheet(
    game: DistantGame,
    /// The folds that the game has anywhere.
    children: Children,
) -> impl IntoView {
    let sheet = OpenSheet::from_context();
    let run = Callback::new(move |command| {
        game.run(command);
        sheet.close();
    });
    let has_seat = move || game.seat.get().is_some();
    view! {
        <Show when=has_seat>
            <Greetings run />
            {notification::exists().then(|| view! { <NotifySwitch game /> })}
        </Show>
        {children()}
        <Show when=has_seat>
            <PrivateLink game />
            <Fold title=t!("distant-connection")>
                <div class="seat-tools">
                    <Show when=move || !game.is_unsaved()>
                        <p>{t!("move-link-about")}</p>
                        <MoveLink game />
                    </Show>
                    <ConnectionTest />
                </div>
            </Fold>
        </Show>
        <Show when=move || game.correspondence().may_free_seat()>
            <Confirmed
                class="row"
                label=t!("free-seat")
                question=t!("free-seat-question")
                consent=t!("free-seat")
                on_confirm=move || run.run(Command::FreeSeat)
            />
        </Show>
        <Show when=move || has_seat() && game.series().is_under_way()>
            <Confirmed
                class="row"
                label=t!("close-game")
                question=t!("close-game-question")
                consent=t!("close-game")
                on_confirm=move || run.run(Command::Close)
            />
        </Show>
    }
}

#[component]
fn Greetings(run: Callback<Command>) -> impl IntoView {
    let button = move |greeting| {
        view! {
            <Button class="quiet" on_press=move || run.run(Command::Greet(greeting))>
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

#[component]
fn NotifySwitch(game: DistantGame) -> impl IntoView {
    let (games, announcer) = (game.office.games, game.app.announcer.with_own_line());
    let switch = move || {
        let was_on = games.notifies();
        games.set_notifies(false);
        announcer.clear_message();
        if was_on {
            return;
        }
        spawn_local(async move {
            if notification::ask().await {
                games.set_notifies(true);
                announcer.inform(t!("notify-on"));
            } else {
                announcer.refuse(t!("notify-blocked"));
            }
        });
    };
    view! {
        <Button class="row" pressed=Signal::derive(move || games.notifies()) on_press=switch>
            {t!("notify")}
        </Button>
        <MessageLine announcer />
    }
}

#[component]
fn PrivateLink(game: DistantGame) -> impl IntoView {
    let announcer = game.app.announcer.with_own_line();
    let share = move || announcer.share(game.private_link(), t!("private-link-copied"));
    view! {
        <Button class="row" icon=icons::SHARE on_press=share>{t!("private-link")}</Button>
        <MessageLine announcer idle=|| view! { <p class="muted">{t!("private-link-about")}</p> } />
    }
}
