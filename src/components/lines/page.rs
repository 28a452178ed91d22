use leptos::prelude::*;
use quadrille_engine::{GameId, Variant};
use quadrille_table::{Entry, Transcript};

use super::board::BoardChoices;
use super::token_chooser::TokenChooser;
use super::{LineBoard, LineLegend, Look};
use crate::components::ui::Keyed;
use crate::components::{GamePage, HintButton, PageParts};
use crate::store::{Coach, GameStore, Headline, Names};
use crate::words::t;

/// The page of a game of X and O.
#[component]
pub fn LinePage<S: PageParts>(
    store: S,
    look: &'static dyn Look,
    /// Words for how some rules differ from the game's usual ones.
    differences: fn(Variant) -> Option<String>,
    rule_pictures: &'static [&'static str],
    /// The game's fold of rules, at the table.
    #[prop(optional, into)]
    rules: ViewFn,
) -> impl IntoView {
    let (standing, table) = (store.standing(), store.at_table());
    let game = Memo::new(move |_| {
        standing.read().transcript.clone().expect("a game without secrets always has a position")
    });
    let variant = Memo::new(move |_| game.read().variant());
    let prompt = move || {
        let game = game.read();
        let detail = look.instruction(&game).or_else(|| differences(game.variant()));
        Headline::new(whose_turn(look, &game, &standing.read().names), detail.unwrap_or_default())
    };

    let coach = table.map(coach);
    let shows_view = table.map(|store| store.shows_view).unwrap_or_default();
    let annotations = Memo::new(move |_| coach.map(Coach::annotations).unwrap_or_default());
    let is_annotated = move || shows_view.get() || coach.is_some_and(|it| it.is_hinting.get());
    let is_first_game = Memo::new(move |_| table.is_some_and(is_first_game));
    let guidance = move || look.guidance(&game.read()).filter(|_| is_first_game.get());
    let switch = move || look.switch(variant.into());
    let quiet = move || view! { <p class="legend">{guidance} {switch()}</p> };
    let aside = move || {
        view! {
            <Show when=is_annotated fallback=quiet>
                <LineLegend look game annotations shows_view>{switch()}</LineLegend>
            </Show>
        }
    };
    let chooser = move |is_in_sight: bool| {
        let store = table.filter(|store| store.has_settings_in_sight == is_in_sight)?;
        let is_shown = move || is_in_sight || !store.are_seats_locked();
        Some(view! { <Show when=is_shown><TokenChooser store /></Show> })
    };
    view! {
        <GamePage
            store
            class=move || if is_annotated() { "lines annotated" } else { "lines" }.to_owned()
            prompt
            aside
            tools=move || coach.map(|coach| view! { <HintButton coach /> })
            rule_pictures
            folds=move || view! { {rules.run()} <BoardChoices look variant /> {chooser(false)} }
        >
            <div class="stage active">
                <Keyed key=move || variant.get()>
                    <LineBoard
                        look
                        game
                        annotations
                        shows_view
                        on_choose=move |cell| store.play_turn(&[cell])
                        readonly=move || !standing.read().awaits_someone_here()
                        refused=store.feedback().refused()
                    />
                </Keyed>
            </div>
            {chooser(true)}
        </GamePage>
    }
}

fn coach(store: GameStore) -> Coach {
    let advised = Memo::new(move |_| {
        let table = store.table();
        table.turn().filter(|_| table.is_persons_turn() || table.people() == 0)
    });
    Coach::new(store, advised)
}

fn whose_turn(look: &dyn Look, game: &Transcript, names: &Names) -> String {
    match game.record.turn() {
        None => String::new(),
        Some(seat) if names.you == Some(seat) => look.your_turn(game, seat),
        Some(seat) if game.players[seat].level().is_some() => {
            t!("is-thinking", name = names.of(seat))
        }
        Some(seat) => t!("to-move", mover = look.mover(game, names, seat)),
    }
}

/// Whether a person is playing who has yet to finish a game of this kind. It loads the results, so
/// is asked only by a game that has guidance to give.
fn is_first_game(store: GameStore) -> bool {
    let is_same_kind = move |entry: &Entry| GameId::of(entry.game.variant()) == store.game;
    store.table().people() > 0 && !store.app.load_results().read().finished().any(is_same_kind)
}
