//! The page of every game that is played with X and O. Each adds only its own rules.

use leptos::prelude::*;
use quadrille_table::{Ruleset, Setting};

use super::how_to_play;
use crate::components::coach_tools::CoachTools;
use crate::components::controls::{Checkbox, Fold};
use crate::components::line_board::LineBoard;
use crate::components::messages::MessageLine;
use crate::components::turn_line::{SpeedControl, TurnLine};
use crate::components::{ButtonsPanel, Legend, SettingsPanel, TokenChooser};
use crate::opening::step;
use crate::reactive::{memo, text, when};
use crate::store::{Coach, GameStore, commentary};

const LEGEND: &str = "For the player to move, with best play: win (W), draw (D) or loss (L), and in how many \
    moves, counting both sides’. A number after ~ is only an estimate: the expected score out of 100.";

pub(super) fn layout(store: GameStore, rules_title: &'static str, rules: AnyView) -> AnyView {
    let game =
        memo(move || store.table().transcript().expect("only Battleship can lack a position"));
    let advised = memo(move || {
        let table = store.table();
        table.turn().filter(|_| table.is_persons_turn() || table.people() == 0)
    });
    let coach = Coach::new(store, advised);
    let headline = text(move || {
        let (table, game) = (store.table(), game.read());
        match table.turn() {
            None => String::new(),
            Some(seat) if table.only_person() == Some(seat) => {
                format!("Your turn ({})", table.token(seat).name())
            }
            Some(seat) if table.is_persons_turn() => {
                format!("{} to move", commentary::mover(&game, seat))
            }
            Some(seat) => format!("{} is thinking…", table.players()[seat].name()),
        }
    });
    let differences =
        text(move || Ruleset(store.table().variant()).differences().unwrap_or_default());
    let detail = text(move || {
        commentary::instruction(game.read().record.position()).unwrap_or_else(|| differences.get())
    });
    let class = move || {
        if coach.shows_view.get() || coach.is_hinting() {
            "play lines annotated"
        } else {
            "play lines"
        }
    };
    view! {
        <div class=class>
            {step(move || view! {
                <TurnLine store headline detail />
                <TokenChooser store />
            }.into_any())}
            {step(move || view! {
                <div class="stage wanted">
                    <LineBoard
                        game
                        annotations=memo(move || coach.annotations())
                        on_choose=Callback::new(move |cell| store.play(&[cell]))
                        ready=memo(move || store.table().is_persons_turn())
                        refused=store.refused.cell()
                    />
                </div>
            }.into_any())}
            {step(move || view! {
                <div class="controls">
                    <MessageLine />
                    <ButtonsPanel store />
                    <CoachTools store coach />
                    {when(move || coach.shows_view.get(), || view! { <Legend words=LEGEND /> }.into_any())}
                </div>
            }.into_any())}
            <SettingsPanel store>
                <SpeedControl store />
                <Fold title=rules_title>
                    {rules}
                    <Checkbox
                        label="Alternate who starts"
                        checked=memo(move || store.table().alternates())
                        on_change=Callback::new(move |alternates| store.change(Setting::Alternates(alternates)))
                        locked=memo(move || store.table().has_started())
                    />
                </Fold>
                {how_to_play(store.peek().game())}
            </SettingsPanel>
        </div>
    }
    .into_any()
}
