//! One seat's clock. It is never a live region: only low time is spoken, and once.

use leptos::prelude::*;
use quadrille_engine::Seat;
use quadrille_table::Dial;

use crate::browser::clock;
use crate::browser::sound::Sound;
use crate::store::{AppStore, Standing, schedule};
use crate::words::{clock_time, seat_name, t};

/// Each of the last so many seconds ticks aloud.
const TICKING_SECONDS: u32 = 5;

/// It shows nothing in a game with no clock.
#[component]
pub fn SeatClock(standing: Memo<Standing>, seat: Seat) -> impl IntoView {
    let dial = Memo::new(move |_| standing.read().players[seat].dial);
    let has = move |test: fn(Dial) -> bool| move || dial.get().is_some_and(test);
    let seconds = follow_seconds(dial);
    let is_low = Memo::new(move |_| dial.get().is_some_and(|it| seconds.get() * 1000 <= it.low()));
    warn_of_low_time(standing, seat, seconds, is_low);
    let share =
        move || dial.get().map_or(0, |dial| (seconds.get() * 100_000 / dial.whole).min(100));
    let bar = move || view! { <span class="sand" style=move || format!("--left:{}%", share()) /> };
    view! {
        <Show when=has(|_| true)>
            <div class="dial" class:running=has(Dial::is_running) class:low=is_low>
                <span role="timer" aria-label=t!("seat-clock", seat = seat_name(seat))>
                    {move || clock_time(seconds.get())}
                </span>
                <Show when=has(|dial| dial.is_for_hiding) fallback=bar>
                    <small>{t!("clock-for-placing")}</small>
                </Show>
            </div>
        </Show>
    }
}

/// Rounded up, so that it shows zero only once the time has gone.
fn follow_seconds(dial: Memo<Option<Dial>>) -> Memo<u32> {
    let tick = Trigger::new();
    let left = move || {
        tick.track();
        dial.get().map_or(0, |dial| dial.left(clock::moment()))
    };
    schedule(move || {
        let left = left().checked_sub(1).filter(|_| dial.get().is_some_and(Dial::is_running))?;
        Some((left % 1000 + 1, move || tick.notify()))
    });
    Memo::new(move |_| left().div_ceil(1000))
}

fn warn_of_low_time(standing: Memo<Standing>, seat: Seat, seconds: Memo<u32>, is_low: Memo<bool>) {
    let announcer = AppStore::from_context().announcer;
    let is_pressed = Memo::new(move |_| {
        let player = &standing.read().players[seat];
        player.is_here && player.dial.is_some_and(Dial::is_running) && is_low.get()
    });
    Effect::new(move |has_warned: Option<bool>| {
        let (seconds, is_pressed) = (seconds.get(), is_pressed.get());
        let now = standing.get_untracked();
        // Increments carry a clock to and fro across the line, which is worth only one warning.
        let low = now.players[seat].dial.map_or(0, Dial::low);
        let has_warned = has_warned == Some(true) && seconds * 1000 <= low * 3 / 2;
        match seconds {
            _ if !is_pressed => return has_warned,
            1.. if !has_warned => {
                announcer.say(t!("clock-low", about = now.names.subject(seat), seconds = seconds));
                announcer.sound(Sound::LowTime);
            }
            1..=TICKING_SECONDS => announcer.sound(Sound::Tick),
            _ => {}
        }
        true
    });
}
