use leptos::prelude::*;
use quadrille_engine::{GameId, Seat};
use quadrille_table::{Controller, Transcript};

use crate::components::ui::Confirmed;
use crate::store::{AppStore, Review};
use crate::words::t;

/// Starts a game from the position on show in a review.
#[component]
pub fn PlayOn(review: Review) -> impl IntoView {
    let app = AppStore::from_context();
    let page = GameId::of(review.game.read_value().variant());
    let start = Memo::new(move |_| review.game_at(starting_step(review)));
    let is_over = Signal::derive(move || start.read().outcome().is_some());
    let had_two_people = review.game.read_value().players.0.iter().all(|player| player.is_person());

    let button = move |label: String, seat_players: fn(Transcript, Controller) -> Transcript| {
        let play_on = move || {
            let game = seat_players(start.get(), app.profile.read().rung(page));
            app.start_game(page, |table, id| table.play_on(game, id));
        };
        view! {
            <Confirmed
                label
                question=t!("play-on-question")
                consent=t!("play-on-consent")
                on_confirm=play_on
                is_harmless=move || !app.table(page).read().is_in_progress()
                disabled=is_over
            />
        }
    };
    let clevers_side = move || {
        t!("play-on-seats-clever", mover = review.mover(persons_seat(&start.read()).other()))
    };
    view! {
        {button(t!("play-on"), against_computer)}
        <Show when=move || had_two_people>
            {button(t!("play-on-together"), |game, _| game)}
            <p class="play-on-note">{move || (!is_over.get()).then(clevers_side)}</p>
        </Show>
    }
}

/// At a person's mistake, the place to play on from is where it could still have been avoided.
fn starting_step(review: Review) -> usize {
    let step = review.step.get();
    let is_persons = review
        .move_at(step)
        .is_some_and(|(mover, _)| review.game.read_value().players[mover].is_person());
    if is_persons && review.is_mistake(step) { step - 1 } else { step }
}

fn persons_seat(game: &Transcript) -> Seat {
    game.only_person().or(game.record.turn()).unwrap_or_default()
}

fn against_computer(mut game: Transcript, rung: Controller) -> Transcript {
    let person = persons_seat(&game);
    game.players[person] = Controller::Person;
    if game.players[person.other()].level().is_none() {
        game.players[person.other()] = rung;
    }
    game
}
