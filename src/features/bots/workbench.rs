//! The editor, with what sets its bot to play and what comes of that.

use leptos::prelude::*;
use quadrille_study::bots::{Bot, script};
use quadrille_table::Controller;

use super::by_hand::ByHand;
use super::editor::Editor;
use super::results::Results;
use super::shelf::BotTools;
use super::store::BotStore;
use super::wording::{self, WithCode};
use crate::components::MessageLine;
use crate::components::ui::{Button, Choice, Fold, Keyed};
use crate::words::{controller_name, grouped, t};

const GAME_COUNTS: [usize; 5] = [2, 10, 20, 100, 1000];

/// Its children stand above the editor, and choose the bot.
#[component]
pub fn Workbench(store: BotStore, children: Children) -> impl IntoView {
    let code = Memo::new(move |_| store.draft.read().bot.code.clone());
    let hand_game = Memo::new(move |_| store.by_hand.read().as_ref().map(|game| game.id));
    // A run may take hours, and no other page could stop it.
    on_cleanup(move || store.stop_run());
    view! {
        <div class="workbench">
            <div class="bench-head">{children()}</div>
            <div class="bench-code">
                <Show when=move || store.is_strangers.get()>
                    <p class="bench-note">{t!("bots-received")}</p>
                </Show>
                <Editor
                    code
                    on_input=move |code: String| store.edit(|bot| bot.code = code)
                    on_submit=move || store.start_run()
                    marked_line=store.faulty_line
                />
                <Show when=move || store.draft.read().bot.is_too_long()>
                    <p class="notice" data-notice="">{wording::too_long()}</p>
                </Show>
                <Show when=move || store.is_at_risk()>
                    <p class="notice" data-notice="">{t!("bots-not-saved")}</p>
                </Show>
            </div>
            <div class="bench-play">
                <div class="sheet-of-paper">
                    <Controls store />
                    <Keyed key=move || hand_game.get()>
                        {match hand_game.get_untracked() {
                            Some(_) => view! { <ByHand store /> }.into_any(),
                            None => view! { <Results store /> }.into_any(),
                        }}
                    </Keyed>
                </div>
                <Printed store />
            </div>
            <div class="bench-tools">
                <BotTools store />
                <MessageLine />
                <Reference />
            </div>
        </div>
    }
}

#[component]
fn Controls(store: BotStore) -> impl IntoView {
    let is_own = Memo::new(move |_| store.draft.read().exercise.is_none());
    let game = Memo::new(move |_| store.draft.read().bot.game);
    let opponents = move || {
        let levels = game.get_untracked().default_variant().levels();
        Vec::from_iter(levels.map(|level| (level, controller_name(Controller::Computer(level)))))
    };
    view! {
        <Show when=move || is_own.get()>
            <div class="side-by-side">
                <Keyed key=move || game.get()>
                    <Choice
                        id="bot-opponent"
                        label=t!("bots-opponent")
                        options=opponents()
                        selected=move || store.level()
                        on_choose=move |level| store.opponent.set(level)
                    />
                </Keyed>
                <Choice
                    id="bot-games"
                    label=t!("bots-games")
                    options=GAME_COUNTS.map(|games| (games, games.to_string())).to_vec()
                    selected=move || store.games.get()
                    on_choose=move |games| store.games.set(games)
                />
            </div>
        </Show>
        <div class="actions">
            <Button class="run" primary=true on_press=move || store.start_run()>{t!("bots-run")}</Button>
            <Button on_press=move || store.start_by_hand()>{t!("bots-by-hand")}</Button>
        </div>
    }
}

#[component]
fn Printed(store: BotStore) -> impl IntoView {
    let text = move || Vec::from_iter(store.console.read().iter().map(String::as_str)).join("\n");
    let hint = || view! { <p class="muted"><WithCode words=t!("bots-console-empty") /></p> };
    // It is no live region: a bot may print thousands of lines.
    view! {
        <section class="console" tabindex="0" aria-label=t!("bots-console")>
            <Show when=move || !store.console.read().is_empty() fallback=hint>
                <pre>{text}</pre>
            </Show>
        </section>
    }
}

#[component]
fn Reference() -> impl IntoView {
    let limits = t!(
        "bots-limits",
        characters = grouped(Bot::LONGEST as u64),
        seconds = script::SECONDS,
        lines = script::MOST_LINES,
        length = script::LONGEST_LINE,
    );
    let line = |words: &str| view! { <li><WithCode words=words.to_owned() /></li> };
    let lines = t!("bots-reference").lines().map(line).collect_view();
    view! {
        <Fold title=t!("bots-reference-title")>
            <ul class="bots-reference">{lines}</ul>
            <p class="muted">{limits}</p>
        </Fold>
    }
}
