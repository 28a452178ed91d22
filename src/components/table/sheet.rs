//! What `More` holds at the table.

use leptos::prelude::*;
use quadrille_engine::Variant;
use quadrille_table::{Setting, Speed};

use super::buttons_panel::ResetButton;
use crate::components::ui::{Button, Checkbox, Choice, Fold, OpenSheet, icons};
use crate::components::{ClockChoice, FriendWays, UnlessEmbedded};
use crate::store::{AppStore, GameStore};
use crate::words::{list, t};

#[component]
pub fn TableSheet(store: GameStore, children: Children) -> impl IntoView {
    let sheet = OpenSheet::from_context();
    let switch_view = move || {
        store.shows_view.update(|shows| *shows = !*shows);
        sheet.close();
    };
    let share = move || {
        store.share();
        sheet.close();
    };
    view! {
        <Button class="row" icon=icons::EYE pressed=store.shows_view on_press=switch_view>
            {t!("show-view")}
        </Button>
        <Show when=move || store.shareable().is_some()>
            <Button class="row" icon=icons::SHARE on_press=share>{t!("share")}</Button>
        </Show>
        <Show when=move || !store.has_settings_in_sight>
            <ResetButton store class="row" />
        </Show>
        <Show when=move || store.table().people() == 0>
            <SpeedChoice />
        </Show>
        <Show when=move || store.table().people() == 2>
            <TableClock store />
        </Show>
        {children()}
        <UnlessEmbedded>
            <h3>{t!("play-a-friend")}</h3>
            <FriendWays game=store.game />
        </UnlessEmbedded>
    }
}

/// The game's own choices of rules, and who opens. During a game they are only told.
#[component]
pub fn RulesFold(
    store: GameStore,
    title: String,
    /// Words for how some rules differ from the game's usual ones.
    differences: fn(Variant) -> Option<String>,
    children: ChildrenFn,
) -> impl IntoView {
    let children = StoredValue::new(children);
    let told = move || {
        let table = store.table();
        let rules = differences(table.variant()).unwrap_or_else(|| t!("rules-usual"));
        let opener = table.alternates().then(|| t!("alternate-opener"));
        view! {
            <p>{list([rules].into_iter().chain(opener))}</p>
            <p class="muted">{t!("rules-locked")}</p>
        }
    };
    view! {
        <Fold title>
            <Show when=move || !store.table().is_in_progress() fallback=move || told>
                <Show when=move || store.table().has_started()>
                    <p class="muted">{t!("rules-start-anew")}</p>
                </Show>
                {children.read_value()()}
                <Show when=move || !store.table().variant().has_secrets()>
                    <Checkbox
                        label=t!("alternate-opener")
                        checked=move || store.table().alternates()
                        on_change=move |alternates| store.change(Setting::Alternates(alternates))
                    />
                </Show>
            </Show>
        </Fold>
    }
}

#[component]
fn TableClock(store: GameStore) -> impl IntoView {
    let control = Memo::new(move |_| store.table().time_control());
    view! {
        <div class="table-clock">
            <ClockChoice
                selected=control
                on_choose=move |control| store.change(Setting::Clock(control))
                disabled=move || store.table().is_in_progress()
            />
            <Show when=move || control.get().is_some()>
                <p class="muted">{t!("clock-about")}</p>
            </Show>
        </div>
    }
}

/// The pace of a game between two computers.
#[component]
fn SpeedChoice() -> impl IntoView {
    let settings = AppStore::from_context().settings;
    let options = vec![
        (Speed::Slow, t!("speed-slow")),
        (Speed::Normal, t!("speed-normal")),
        (Speed::Fast, t!("speed-fast")),
    ];
    view! {
        <Choice
            id="speed"
            label=t!("speed")
            options
            selected=move || settings.read().speed
            on_choose=move |speed| settings.update(|settings| settings.speed = speed)
        />
    }
}
