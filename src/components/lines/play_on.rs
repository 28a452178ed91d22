use leptos::prelude::*;
use quadrille_engine::{GameId, Seat};
use quadrille_table::{Controller, Transcript};

use crate::components::ui::Confirmed;
use crate::store::{AppStore, SecondTry};
use crate::words::{sentences, t};

/// Starts a game from the position on show in a review.
#[component]
pub fn PlayOn(second_try: SecondTry) -> impl IntoView {
    let (app, review) = (AppStore::from_context(), second_try.review);
    let page = GameId::of(review.game.read_value().variant());
    let had_two_people = review.game.read_value().players.0.iter().all(|player| player.is_person());
    let start = Memo::new(move |_| Start::on_show(second_try));
    let is_over = Memo::new(move |_| start.read().game.outcome().is_some());
    let is_too_late =
        Memo::new(move |_| start.with(|start| start.game.may_end_without(start.seat)));

    let button =
        move |label: String, game: fn(Start, Controller) -> Transcript, disabled: Memo<bool>| {
            let play_on = move || {
                let game = game(start.get(), app.profile.read().rung(page));
                app.start_game(page, |table, id| table.play_on(game, id));
            };
            view! {
                <Confirmed
                    label
                    question=t!("abandon-question")
                    consent=t!("abandon-consent")
                    on_confirm=play_on
                    is_harmless=move || !app.table(page).read().is_under_way()
                    disabled
                />
            }
        };
    let note = move || match start.get() {
        _ if is_over.get() => None,
        _ if is_too_late.get() => Some(t!("play-on-too-late")),
        Start { seat, is_before_mistake, .. } => {
            let seats = || t!("play-on-seats-computer", mover = review.mover(seat.other()));
            let notes = [
                is_before_mistake.then(|| t!("play-on-before-mistake")),
                had_two_people.then(seats),
            ];
            Some(sentences(notes.into_iter().flatten()))
        }
    };
    view! {
        {button(t!("play-on"), Start::against_computer, is_too_late)}
        <Show when=move || had_two_people>
            {button(t!("play-on-together"), |start, _| start.game, is_over)}
        </Show>
        <p class="play-on-note">{note}</p>
    }
}

/// Where the person takes up a game.
#[derive(Clone, PartialEq)]
struct Start {
    game: Transcript,
    seat: Seat,
    /// The move on show was their own mistake, which they get the chance to avoid.
    is_before_mistake: bool,
}

impl Start {
    fn on_show(second_try: SecondTry) -> Self {
        let review = second_try.review;
        let mover_at = |step| review.move_at(step).map(|(mover, _)| mover);
        if let Some((game, seat)) = second_try.game().zip(second_try.step().and_then(mover_at)) {
            return Self { game, seat, is_before_mistake: false };
        }
        let (step, shown) = (review.step.get(), review.shown.get());
        let blunderer = mover_at(step).filter(|_| review.is_mistake(step));
        // Of two people, it is the loser who has something to put right.
        let seat = shown.only_person().or(review.loser()).or(blunderer).or(shown.record.turn());
        let is_before_mistake = blunderer.is_some() && blunderer == seat;
        let game = if is_before_mistake { review.game_before(step) } else { shown };
        Self { game, seat: seat.unwrap_or_default(), is_before_mistake }
    }

    fn against_computer(self, rung: Controller) -> Transcript {
        let Self { mut game, seat, .. } = self;
        game.players[seat] = Controller::Person;
        if game.players[seat.other()].level().is_none() {
            game.players[seat.other()] = rung;
        }
        game
    }
}
