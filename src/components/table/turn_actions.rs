use leptos::prelude::*;
use quadrille_table::{Controller, Table};

use crate::components::ui::{Button, Sheet, icons};
use crate::components::{FriendWays, InviteButton, ReviewButton, UnlessEmbedded, focus_board};
use crate::store::GameStore;
use crate::words::{strength_name, t};

pub fn opener(store: GameStore) -> String {
    store.names.read().of(store.table().turn().unwrap_or_default())
}

/// What can be done about a computer that is counting down, playing by itself, or has stopped.
#[component]
pub fn ComputerActions(store: GameStore) -> impl IntoView {
    let (computer, announcer) = (store.computer, store.app.announcer);
    let is_counting = Memo::new(move |_| computer.countdown().is_some());
    Effect::new(move || {
        if is_counting.get() && !untrack(|| computer.is_paused()) {
            announcer.say(t!("countdown-told", name = untrack(|| opener(store))));
        }
    });
    let try_again = move || {
        announcer.clear_message();
        store.app.retry.notify();
    };
    let start_now = move || {
        computer.start_now();
        focus_board();
    };
    view! {
        <Show when=move || computer.failure().is_some()>
            <Button on_press=try_again>{t!("try-again")}</Button>
        </Show>
        <Show when=move || is_counting.get()>
            <Button on_press=start_now>{t!("start-now")}</Button>
        </Show>
        <Show when=move || computer.can_pause()>
            <Button on_press=move || computer.set_paused(!computer.is_paused())>
                {move || if computer.is_paused() { t!("resume") } else { t!("pause") }}
            </Button>
        </Show>
    }
}

#[component]
pub fn ClockPause(store: GameStore) -> impl IntoView {
    let is_paused = Memo::new(move |_| store.table().is_clock_paused());
    let switch = move || {
        let is_paused = !is_paused.get_untracked();
        store.update(|table| table.pause_clock(is_paused));
        store.app.announcer.say(if is_paused { t!("paused") } else { t!("clock-started") });
    };
    // With `Done` and `Take back` there is no room for a third button.
    let is_offered = move || store.table().can_pause_clock() && !store.table().can_take_back();
    view! {
        <Show when=is_offered>
            <Button primary=is_paused on_press=switch>
                {move || if is_paused.get() { t!("resume") } else { t!("pause") }}
            </Button>
        </Show>
    }
}

/// For a while after `Undo`, `New Game` or `Reset Game`.
#[component]
pub fn WaysBack(store: GameStore) -> impl IntoView {
    view! {
        <Show when=move || store.table().can_redo()>
            <Button class="quiet" icon=icons::REDO on_press=move || store.redo()>{t!("redo")}</Button>
        </Show>
        <Show when=move || store.table().can_take_back()>
            <Button class="quiet" icon=icons::UNDO on_press=move || store.take_back()>
                {t!("take-back")}
            </Button>
        </Show>
    }
}

/// Until a game begins. Two people at the table are here already, so they are offered the link.
#[component]
pub fn FriendOffer(store: GameStore) -> impl IntoView {
    let is_asking = RwSignal::new(false);
    store.computer.hold_while(is_asking);
    let is_offered = move || {
        let table = store.table();
        let has_begun = table.has_started() || table.is_under_way() || table.can_pause_clock();
        !has_begun && !store.computer.can_pause()
    };
    let invite = move || view! { <InviteButton game=store.game class="quiet" /> };
    view! {
        <Show when=is_offered>
            <Show when=move || store.table().people() != 2 fallback=invite>
                <Button class="quiet" icon=icons::PEOPLE on_press=move || is_asking.set(true)>
                    {t!("play-a-friend")}
                </Button>
            </Show>
        </Show>
        <Sheet is_open=is_asking title=t!("play-a-friend")>
            <FriendWays game=store.game />
        </Sheet>
    }
}

#[component]
pub fn NextGame(store: GameStore) -> impl IntoView {
    let play_again = move || {
        store.new_game();
        focus_board();
    };
    let rung = Memo::new(move |_| next_rung(&store.table()));
    let offer = move |(strength, icon)| {
        let play = move || {
            store.play_again_at(strength);
            focus_board();
        };
        view! { <Button icon on_press=play>{t!("try-strength", strength = strength_name(strength))}</Button> }
    };
    view! {
        <Button primary=true icon=icons::AGAIN on_press=play_again>{t!("play-again")}</Button>
        <UnlessEmbedded><ReviewButton game=move || store.table().transcript() /></UnlessEmbedded>
        {move || rung.get().map(offer)}
    }
}

/// Down after a loss, up after a win, and after a draw up if there is an up.
fn next_rung(table: &Table) -> Option<(Controller, &'static str)> {
    let you = table.only_person()?;
    let opponent = table.players()[you.other()];
    let up = opponent.stronger(table.variant()).map(|strength| (strength, icons::UP));
    let down = opponent.weaker(table.variant()).map(|strength| (strength, icons::DOWN));
    match table.outcome()?.winner() {
        Some(winner) if winner == you => up,
        Some(_) => down,
        None => up.or(down),
    }
}
