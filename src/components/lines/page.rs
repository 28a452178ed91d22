use leptos::prelude::*;
use quadrille_engine::{GameId, Variant};
use quadrille_table::{Entry, Setting, Transcript};

use super::board::{BoardChoices, legend};
use super::token_chooser::TokenChooser;
use super::{LineBoard, Look};
use crate::components::ui::{Checkbox, Fold, Keyed};
use crate::components::{
    ButtonsPanel, CoachTools, HereOrApart, HowToPlay, MessageLine, SettingsPanel, TurnLine,
};
use crate::store::{Coach, GameStore, Headline};
use crate::words::{sentences, t};

/// The page of a game of X and O.
#[component]
pub fn LinePage(
    store: GameStore,
    look: &'static dyn Look,
    /// Words for how some rules differ from the game's usual ones.
    differences: fn(Variant) -> Option<String>,
    rule_pictures: &'static [&'static str],
    #[prop(default = t!("rules"))] rules_title: String,
    /// The game's own choices of rules.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let game = Memo::new(move |_| {
        store.table().transcript().expect("a game without secrets always has a position")
    });
    let advised = Memo::new(move |_| {
        let table = store.table();
        table.turn().filter(|_| table.is_persons_turn() || table.people() == 0)
    });
    let coach = Coach::new(store, advised);
    let annotations = Memo::new(move |_| coach.annotations());
    let prompt = move || {
        let game = game.read();
        let detail = look.instruction(&game).or_else(|| differences(game.variant()));
        Headline::new(whose_turn(store, look, &game), detail.unwrap_or_default())
    };
    let is_first_game = is_first_game(store);
    let aside = move || {
        let game = game.read();
        let guidance = || look.guidance(&game).filter(|_| is_first_game.get());
        let values = legend(&annotations.read().marks, game.variant().size());
        values
            .map(|values| sentences([values].into_iter().chain(look.view_legend())))
            .or_else(guidance)
    };
    let idle = move || {
        view! {
            <HereOrApart store shows_view=coach.shows_view>
                <p class="legend">{aside}</p>
            </HereOrApart>
        }
    };
    view! {
        <div
            class="play table lines"
            class:annotated=move || coach.shows_view.get() || coach.is_hinting.get()
        >
            <TurnLine store prompt />
            <TokenChooser store />
            <div class="stage active">
                <Keyed key=move || game.read().variant().to_string()>
                    <LineBoard
                        look
                        game
                        annotations
                        shows_view=coach.shows_view
                        on_choose=move |cell| store.play(&[cell])
                        readonly=move || !store.table().is_persons_turn()
                        refused=store.refused.cell()
                    />
                </Keyed>
            </div>
            <div class="controls" class:offers-way-back=move || store.table().can_take_back()>
                <MessageLine idle />
                <div class="tools">
                    <CoachTools store coach />
                    <ButtonsPanel store />
                </div>
            </div>
            <SettingsPanel store shows_view=coach.shows_view>
                <HowToPlay game=store.game pictures=rule_pictures />
                <Fold title=rules_title>
                    {children.map(|children| children())}
                    <Checkbox
                        label=t!("alternate-opener")
                        checked=move || store.table().alternates()
                        on_change=move |alternates| store.change(Setting::Alternates(alternates))
                        disabled=move || store.table().has_started()
                    />
                </Fold>
                <BoardChoices look variant=move || game.read().variant() />
            </SettingsPanel>
        </div>
    }
}

fn whose_turn(store: GameStore, look: &dyn Look, game: &Transcript) -> String {
    let names = store.names.read();
    match game.record.turn() {
        None => String::new(),
        Some(seat) if names.you == Some(seat) => look.your_turn(game, seat),
        Some(seat) if game.players[seat].is_person() => {
            t!("to-move", mover = store.commentary.mover(game, &names, seat))
        }
        Some(seat) => t!("is-thinking", name = names.of(seat)),
    }
}

/// Whether a person is playing who has yet to finish a game of this kind.
fn is_first_game(store: GameStore) -> Memo<bool> {
    let is_same_kind = move |entry: &Entry| GameId::of(entry.game.variant()) == store.game;
    // A memo runs only once it is read, so only a game that gives guidance loads the results.
    Memo::new(move |_| {
        let results = store.app.load_results().read();
        store.table().people() > 0 && !results.finished().any(is_same_kind)
    })
}
