use leptos::prelude::*;
use quadrille_distant::Command;

use crate::components::ui::{Button, Confirmed, icons};
use crate::store::distant::DistantGame;
use crate::words::t;

#[component]
pub fn DistantButtons(
    game: DistantGame,
    /// The game's own tools.
    children: Children,
) -> impl IntoView {
    let is_playing = move || game.seat.get().is_some() && !game.series().round.is_over();
    let cannot_undo =
        move || !game.seat.get().is_some_and(|you| game.series().round.may_ask_undo(you));
    view! {
        {game.venue.map(|venue| view! {
            // A result has its own way back.
            <Show when=move || game.series().round.outcome().is_none()>
                <Button class="tool" icon=icons::PEOPLE on_press=venue.on_return>{t!("title-room")}</Button>
            </Show>
        })}
        {children()}
        <Show when=is_playing>
            <Show when=move || !game.rules.has_secrets()>
                <Button
                    class="tool"
                    icon=icons::UNDO
                    disabled=cannot_undo
                    on_press=move || game.run(Command::AskUndo)
                >
                    {t!("undo")}
                </Button>
            </Show>
            <Confirmed
                class="tool"
                icon=icons::FLAG
                label=t!("resign")
                question=t!("resign-question")
                consent=t!("resign")
                on_confirm=move || game.run(Command::Resign)
                disabled=move || !game.correspondence().has_guest()
            />
        </Show>
    }
}
