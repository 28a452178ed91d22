use leptos::prelude::*;
use quadrille_distant::room::{Attendee, CAPACITY, Request};

use super::store::RoomStore;
use crate::browser::dom;
use crate::components::ui::{Button, Each, IconButton, Sheet, icons};
use crate::words::t;

/// Who is here. Anyone who is free can be asked for a game.
#[component]
pub fn People() -> impl IntoView {
    let store @ RoomStore { overview, .. } = RoomStore::from_context();
    let people = Memo::new(move |_| overview.read().people.clone());
    let is_free = Memo::new(move |_| overview.with(|now| now.is_free(now.you)));
    let (unwanted, is_removing) = (RwSignal::new(None::<Attendee>), RwSignal::new(false));
    let row = move |attendee: Attendee| {
        let (person, name) = (attendee.person, attendee.name.clone());
        let (is_you, may_remove) =
            overview.with_untracked(|it| (it.you == person, it.is_organiser));
        let is_organiser = people.read_untracked().first() == Some(&attendee);
        let notes = [
            is_you.then(|| t!("you")),
            is_organiser.then(|| t!("room-organiser")),
            (!attendee.is_free).then(|| t!("room-playing")),
        ];
        let may_play = attendee.is_free && !is_you;
        let play_label = t!("room-play-with", name = name.clone());
        let play = move || {
            store.run(Request::Play(person));
            dom::find(".room-headline").iter().for_each(dom::bring_into_view);
        };
        let remove = (may_remove && !is_you).then(|| {
            let label = t!("room-remove", name = name.clone());
            let ask = move || {
                unwanted.set(Some(attendee.clone()));
                is_removing.set(true);
            };
            view! { <IconButton class="quiet remove" label icon=icons::CROSS on_press=ask /> }
        });
        view! {
            <li>
                <p>
                    <bdi>{name}</bdi> " "
                    <span class="muted">{Vec::from_iter(notes.into_iter().flatten()).join(" · ")}</span>
                </p>
                <Show when=move || may_play && is_free.get()>
                    <Button class="quiet" label=play_label.clone() on_press=play>{t!("room-play")}</Button>
                </Show>
                {remove}
            </li>
        }
    };
    let removal = move || {
        t!("room-remove", name = unwanted.get().map(|attendee| attendee.name).unwrap_or_default())
    };
    let remove = move || {
        is_removing.set(false);
        unwanted.get().into_iter().for_each(|attendee| store.run(Request::Remove(attendee.person)));
    };
    view! {
        <section class="card" aria-labelledby="people">
            <header>
                <h2 id="people">{t!("room-people")}</h2>
                <p class="muted">{move || format!("{} / {CAPACITY}", people.read().len())}</p>
            </header>
            <ul class="room-rows"><Each items=move || people.get() children=row /></ul>
        </section>
        <Sheet is_open=is_removing title=removal>
            <div class="stack">
                <p>{t!("room-remove-about")}</p>
                <Button class="danger" on_press=remove>{removal}</Button>
            </div>
        </Sheet>
    }
}
