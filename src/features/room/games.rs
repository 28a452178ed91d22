//! The games of a round and the friendlies, to watch and to settle.

use leptos::prelude::*;
use quadrille_distant::room::{Fixture, Request, Score};
use quadrille_engine::Seat;

use super::opening::WATCH;
use super::store::RoomStore;
use super::words::{cause_words, players, score_line, score_words};
use crate::browser::address;
use crate::components::ui::{Button, Each, Icon, IconButton, Sheet, icons};
use crate::words::t;

#[component]
pub fn Games() -> impl IntoView {
    let store @ RoomStore { overview, tournament, .. } = RoomStore::from_context();
    let begun = Memo::new(move |_| tournament.read().as_ref().map_or(0, |it| it.rounds.len()));
    // Counted from 1. It follows the tournament, and the reader may look back.
    let round = RwSignal::new(begun.get_untracked());
    Effect::new(move || round.set(begun.get()));
    let of_round = move || {
        let index = round.get().saturating_sub(1);
        tournament.read().as_ref().and_then(|it| it.rounds.get(index).cloned()).unwrap_or_default()
    };
    let friendlies = Memo::new(move |_| {
        Vec::from_iter(overview.read().under_way().filter(|it| it.id.is_friendly()).cloned())
    });
    let (settling, is_settling) = (RwSignal::new(None), RwSignal::new(false));
    let on_settle = Callback::new(move |fixture| {
        settling.set(Some(fixture));
        is_settling.set(true);
    });
    let row = move |fixture| view! { <GameRow store fixture on_settle /> };
    view! {
        <Show when=move || begun.get() != 0>
            <section class="card" aria-labelledby="round">
                <header>
                    <h2 id="round">{move || t!("room-round", round = round.get())}</h2>
                    <IconButton
                        class="quiet"
                        label=t!("room-earlier-round")
                        icon=icons::PREVIOUS
                        disabled=move || round.get() <= 1
                        on_press=move || *round.write() -= 1
                    />
                    <IconButton
                        class="quiet"
                        label=t!("room-later-round")
                        icon=icons::NEXT
                        disabled=move || begun.get() <= round.get()
                        on_press=move || *round.write() += 1
                    />
                </header>
                <ul class="room-rows"><Each items=of_round children=row /></ul>
            </section>
        </Show>
        <Show when=move || !friendlies.read().is_empty()>
            <section class="card" aria-labelledby="friendlies">
                <h2 id="friendlies">{t!("room-friendlies")}</h2>
                <ul class="room-rows"><Each items=move || friendlies.get() children=row /></ul>
            </section>
        </Show>
        <Sheet is_open=is_settling title=move || settling.read().as_ref().map(players).unwrap_or_default()>
            {settling.get().map(|fixture| view! { <Scores fixture is_open=is_settling /> })}
        </Sheet>
    }
}

#[component]
fn GameRow(store: RoomStore, fixture: Fixture, on_settle: Callback<Fixture>) -> impl IntoView {
    let (id, verdict, both) = (fixture.id, fixture.verdict, players(&fixture));
    let name = |seat| {
        let has_won = verdict.is_some_and(|it| it.score == Score::Won(seat));
        view! { <bdi class:winner=has_won>{fixture.names[seat].clone()}</bdi> }
    };
    let [first, second] = Seat::BOTH.map(name);
    let is_own = id.seat_of(store.overview.read_untracked().you).is_some();
    let watch = (verdict.is_none() && !is_own).then(|| {
        let href = address::href(&store.route_to(&format!("{WATCH}{}", id.tag())));
        view! {
            <a class="watch" href=href aria-label=format!("{}: {both}", t!("room-watch"))>
                <Icon outline=icons::EYE /> {t!("room-watch")}
            </a>
        }
    });
    let settle = (untrack(|| store.is_organiser()) && !id.is_friendly()).then(|| {
        let (label, fixture) = (format!("{}: {both}", t!("room-settle")), fixture.clone());
        view! {
            <Button class="quiet" label on_press=move || on_settle.run(fixture.clone())>
                {t!("room-settle")}
            </Button>
        }
    });
    view! {
        <li>
            <p>
                {first} " – " {second}
                {verdict.and_then(|it| cause_words(it.cause)).map(|cause| view! { " " <span class="muted cause">{cause}</span> })}
            </p>
            {verdict.map(|it| view! { <strong class="score-line">{score_line(it.score)}</strong> })}
            {watch}
            {settle}
        </li>
    }
}

/// The results that the organiser can give a game, whatever its board says.
#[component]
fn Scores(fixture: Fixture, is_open: RwSignal<bool>) -> impl IntoView {
    let (store, id) = (RoomStore::from_context(), fixture.id);
    let button = |score| {
        let (words, line) = (score_words(score, &fixture), score_line(score));
        let settle = move || {
            is_open.set(false);
            store.run(Request::Settle(id, score));
        };
        view! {
            <Button class="row settle" on_press=settle>{words} <span aria-hidden="true">{line}</span></Button>
        }
    };
    [Score::Won(Seat::First), Score::Won(Seat::Second), Score::Draw, Score::Void].map(button)
}
