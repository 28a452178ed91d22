//! Challenges by link: one page to hide a fleet, and one to hunt a friend's.

use leptos::prelude::*;
use quadrille_engine::battleship::{Chart, Fleet};
use quadrille_table::{GameId, Route};

use super::hunt_layout::layout;
use crate::browser::address;
use crate::components::BattleshipFleet;
use crate::components::battle_options::APART;
use crate::components::controls::{Button, Checkbox, link, live_paragraph, paragraph};
use crate::components::messages::MessageLine;
use crate::components::sea::{OWN, Scene, Sea};
use crate::reactive::{memo, text, when};
use crate::store::{HuntStore, Locker, Placing, Quarry, Suite};

pub(crate) fn hiding_page() -> AnyView {
    let suite = Suite::current();
    let (challenges, voice) = (Locker::open().challenges, &suite.voice);
    let (draft, touching) =
        (memo(move || challenges.read().draft), memo(move || challenges.read().touching));
    let placing = Placing::new(
        draft,
        touching,
        Callback::new(move |draft| challenges.change(&mut |saved| saved.draft = draft)),
    );
    let scene = memo(move || {
        let mut chart = Chart::default();
        chart.ships.extend(draft.get().ships());
        Scene { chart, ..Scene::default() }
    });
    let share = move || match draft.get().finish(touching.get()) {
        Ok(fleet) => voice.share(
            address::link_to(&Route::Challenge(fleet)),
            "Link copied. Send it to your friend.",
        ),
        Err(misplaced) => voice.refuse(format!("Place your whole fleet first. {misplaced}")),
    };
    let to_do = text(move || placing.still_to_do().unwrap_or("Now send the link.".into()));
    let last_fleet = Signal::derive(move || {
        suite.table(GameId::Battleship).read().last_fleet(Default::default())
    });
    let unfinished = challenges
        .peek()
        .unfinished()
        .map(|fleet| link("", &Route::Challenge(fleet), "Continue hunting a friend’s fleet"));
    view! {
        <div class="play single">
            <div class="turn-line">
                <div class="turn-words">{paragraph("turn", "Hide a fleet")} {live_paragraph("turn-detail", to_do)}</div>
                <div class="turn-actions"><Button label="Share" class="primary" on_press=share /></div>
            </div>
            <div class="stage wanted">
                <Sea name=OWN scene on_choose=Callback::new(move |cell| placing.choose(cell)) ready=Signal::stored(true) refused=placing.refused.cell() placing />
            </div>
            <div class="controls"><MessageLine /></div>
            <div class="panel stack">
                <BattleshipFleet name="Your fleet" placing last_fleet />
                {unfinished}
                <Checkbox
                    label=APART
                    checked=memo(move || !touching.get())
                    on_change=Callback::new(move |apart: bool| challenges.change(&mut |saved| saved.touching = !apart))
                />
                {paragraph("muted", "Your friend opens the link and sinks this fleet in as few shots as they can. It cannot be read off the link by eye.")}
            </div>
        </div>
    }
    .into_any()
}

pub(crate) fn hunting_page(fleet: Fleet) -> AnyView {
    let (store, voice) = (HuntStore::new(Quarry::Challenge(fleet)), &Suite::current().voice);
    let share = Callback::new(move |()| {
        voice.share(address::link_to(&Route::Shared(store.game.get())), "Link to your hunt copied.")
    });
    let rule =
        if fleet.touching() { "Ships may touch." } else { "No two ships touch, even at a corner." };
    let notes = view! {
        {when(move || store.is_over(), || view! { <p>{link("", &Route::NewChallenge, "Send a fleet of your own back")}</p> }.into_any())}
        {paragraph("muted", format!("A friend hid this fleet for you. {rule}"))}
    };
    layout(store, "A friend’s fleet".into(), share, notes.into_any())
}
