//! What is going on, and the one thing to do about it.

use leptos::prelude::*;
use quadrille_distant::room::{Fixture, Overview, Request};

use super::start::StartControls;
use super::status::Status;
use super::store::RoomStore;
use super::words::stage_words;
use crate::browser::sound::Sound;
use crate::components::MessageLine;
use crate::components::ui::{Button, Icon, icons};
use crate::words::{sentence, sentences, t};

#[component]
pub fn Headline(on_go_to_board: Callback<()>) -> impl IntoView {
    let store @ RoomStore { overview, tournament, .. } = RoomStore::from_context();
    let title = Memo::new(move |_| match &*tournament.read() {
        Some(progress) => stage_words(progress),
        None if store.is_organiser() => t!("room-tournament"),
        None => t!("room-you-are-in", name = store.room.read().own_name()),
    });
    let detail = Memo::new(move |_| detail(&overview.read()));
    let tell = move || store.app.announcer.say(sentences([sentence(title.get()), detail.get()]));
    Effect::new(move || {
        title.track();
        untrack(tell);
    });
    let has_game = move || overview.read().own_game().is_some();
    view! {
        <section class="card room-headline">
            <h2>
                <Show when=move || tournament.read().as_ref().is_some_and(|it| it.is_over)>
                    <Icon outline=icons::TROPHY />
                </Show>
                {title}
            </h2>
            <p>{detail}</p>
            <Show when=has_game>
                <Button primary=true on_press=on_go_to_board>{t!("room-to-board")}</Button>
            </Show>
            <Offers />
            <Show when=move || store.is_organiser() && !store.is_running()><StartControls /></Show>
            <MessageLine />
            <Status />
        </section>
    }
}

fn rival(fixture: &Fixture, overview: &Overview) -> String {
    let seat = fixture.id.seat_of(overview.you).unwrap_or_default();
    fixture.names[seat.other()].clone()
}

pub fn own_game_words(overview: &Overview) -> Option<String> {
    Some(t!("room-you-play", name = rival(overview.own_game()?, overview)))
}

fn offer_words(fixture: &Fixture, overview: &Overview) -> String {
    t!("room-offer", name = rival(fixture, overview))
}

/// What the player is wanted in the hall for: a game of their own, or the offer of one.
pub fn call_words(overview: &Overview) -> Option<String> {
    own_game_words(overview).or_else(|| Some(offer_words(overview.offers.first()?, overview)))
}

pub fn detail(overview: &Overview) -> String {
    own_game_words(overview).unwrap_or_else(|| match &overview.tournament {
        Some(progress) if !progress.is_over => {
            let round = progress.rounds.last().map(Vec::as_slice).unwrap_or_default();
            let own = progress.standings.iter().find(|row| row.person == overview.you);
            let resting = own.and_then(|row| match row.rounds.last()? {
                Some(meeting) => meeting.rival.is_none().then(|| t!("room-bye")),
                None => Some(t!("room-resting")),
            });
            let games = round.iter().filter(|fixture| fixture.verdict.is_none()).count();
            if games == 0 {
                // Only so many rounds follow each other before the organiser has written them down.
                return t!("room-awaits-organiser");
            }
            sentences([resting.unwrap_or_default(), t!("room-games-left", games = games)])
        }
        None if !overview.is_organiser => t!("room-awaits-start"),
        Some(_) | None => String::new(),
    })
}

/// The friendlies that are offered to the player, and by them.
#[component]
fn Offers() -> impl IntoView {
    let store @ RoomStore { overview, .. } = RoomStore::from_context();
    let announcer = store.app.announcer;
    let offer = move |fixture: Fixture| {
        let now = overview.read_untracked();
        let words = offer_words(&fixture, &now);
        let (id, from) = (fixture.id, fixture.id.rival_of(now.you).unwrap_or(now.you));
        let spoken = words.clone();
        Effect::new(move || {
            announcer.say(spoken.clone());
            announcer.sound(Sound::Move);
        });
        view! {
            <div class="room-offer">
                <p>{words}</p>
                <Button primary=true on_press=move || store.run(Request::Play(from))>
                    {t!("rematch-accept")}
                </Button>
                <Button on_press=move || store.run(Request::Decline(id))>{t!("distant-decline")}</Button>
            </div>
        }
    };
    let own = Memo::new(move |_| {
        let overview = overview.read();
        let (fixture, was_declined) = overview.own_offer.as_ref()?;
        Some(match (rival(fixture, &overview), was_declined) {
            (name, true) => (t!("room-offer-declined", name = name), t!("dismiss")),
            (name, false) => (t!("room-offer-sent", name = name), t!("rematch-withdraw")),
        })
    });
    Effect::new(move || own.get().into_iter().for_each(|(words, _)| announcer.say(words)));
    view! {
        <For each=move || overview.read().offers.clone() key=|fixture| fixture.id children=offer />
        <Show when=move || own.read().is_some()>
            <div class="room-offer">
                <p>{move || own.get().unwrap_or_default().0}</p>
                <Button on_press=move || store.run(Request::Withdraw)>
                    {move || own.get().unwrap_or_default().1}
                </Button>
            </div>
        </Show>
    }
}
