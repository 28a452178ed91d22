use leptos::prelude::*;
use quadrille_engine::Variant;
use quadrille_table::{Setting, Table, Transcript};

use super::token_chooser::TokenChooser;
use super::{LineBoard, Look};
use crate::components::ui::{Checkbox, Fold, Keyed};
use crate::components::{
    ButtonsPanel, CoachTools, HowToPlay, MessageLine, SettingsPanel, TurnLine,
};
use crate::store::{Coach, GameStore, Headline};
use crate::words::{controller_name, t};

/// The page of a game of X and O.
#[component]
pub fn LinePage(
    store: GameStore,
    look: &'static dyn Look,
    /// Words for how some rules differ from the game's usual ones.
    differences: fn(Variant) -> Option<String>,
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
    let prompt = move || {
        let game = game.read();
        let detail = look.instruction(&game).or_else(|| differences(game.variant()));
        Headline::new(whose_turn(&store.table(), &game, look), detail.unwrap_or_default())
    };
    view! {
        <div class="play lines" class:annotated=move || coach.shows_view.get() || coach.is_hinting.get()>
            <TurnLine store prompt />
            <TokenChooser store />
            <div class="stage wanted">
                <Keyed key=move || game.read().variant().to_string()>
                    <LineBoard
                        look
                        game
                        annotations=Memo::new(move |_| coach.annotations())
                        on_choose=move |cell| store.play(&[cell])
                        readonly=move || !store.table().is_persons_turn()
                        refused=store.refused.cell()
                    />
                </Keyed>
            </div>
            <div class="controls">
                <MessageLine />
                <ButtonsPanel store />
                <CoachTools store coach />
                <Show when=move || coach.shows_view.get()>
                    <p class="legend">{t!("legend-values")}</p>
                </Show>
            </div>
            <SettingsPanel store>
                <Fold title=rules_title>
                    {children.map(|children| children())}
                    <Checkbox
                        label=t!("alternate-opener")
                        checked=move || store.table().alternates()
                        on_change=move |alternates| store.change(Setting::Alternates(alternates))
                        disabled=move || store.table().has_started()
                    />
                </Fold>
                <HowToPlay game=store.game />
            </SettingsPanel>
        </div>
    }
}

fn whose_turn(table: &Table, game: &Transcript, look: &dyn Look) -> String {
    match table.turn() {
        None => String::new(),
        Some(seat) if table.only_person() == Some(seat) => {
            t!("your-turn-as", token = table.token(seat).to_string())
        }
        Some(seat) if table.is_persons_turn() => t!("to-move", mover = look.mover(game, seat)),
        Some(seat) => t!("is-thinking", player = controller_name(table.players()[seat])),
    }
}
