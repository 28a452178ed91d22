//! Where the page speaks: the line by the board, the live region, and bars along the bottom.

use leptos::prelude::*;

use super::controls::{Button, link, paragraph};
use crate::browser::dom;
use crate::reactive::{afresh, each, nothing, redrawn, when};
use crate::store::{Message, Suite, Trouble};

/// Its room is kept while it is empty, so nothing shifts as messages come and go.
#[component]
pub(crate) fn MessageLine() -> impl IntoView {
    let message = Suite::current().voice.message;
    let content = redrawn(move || match message.get() {
        Message::None => nothing(),
        Message::News(words) => paragraph("", words),
        Message::Refusal(words) => notice(words),
        Message::ToCopy(words) => view! {
            <label class="to-copy">
                "Copy this:"
                <textarea readonly on:focus=select_all>{words}</textarea>
            </label>
        }
        .into_any(),
    });
    view! { <div class="message-line">{content}</div> }
}

fn select_all(event: web_sys::FocusEvent) {
    event_target::<web_sys::HtmlTextAreaElement>(&event).select();
}

/// An error or a refusal, in words.
pub(crate) fn notice(words: impl Into<String>) -> AnyView {
    view! { <p class="notice" data-notice="">{words.into()}</p> }.into_any()
}

/// Each line is a new element, so a repeat is spoken again and a reply does not cut off the move before it.
#[component]
pub(crate) fn LiveRegion() -> impl IntoView {
    let line = |line: RwSignal<String>| {
        afresh(line.into(), move || {
            if line.read().is_empty() { nothing() } else { paragraph("", line.get()) }
        })
    };
    view! { <div class="unseen" aria-live="polite">{each(Suite::current().voice.lines.map(line))}</div> }
}

fn explain(trouble: Trouble) -> String {
    const KEPT: &str = "It has been set aside, and Export will include it.";
    match trouble {
        Trouble::Blocked => {
            "This browser blocks storage. You can play, but games are not saved when you leave."
                .into()
        }
        Trouble::Full => {
            "This browser’s storage is full. You can play, but new moves may not be saved.".into()
        }
        Trouble::Damaged(part) => format!("{}: some saved data was damaged. {KEPT}", part.title()),
        Trouble::Newer(part) => {
            format!("{}: the saved data is from a newer version. {KEPT}", part.title())
        }
        Trouble::Overtaken => {
            "A newer version is open in another tab. Reload this one to go on saving.".into()
        }
    }
}

fn bar(words: AnyView, buttons: AnyView) -> AnyView {
    view! { <div class="bar"><div class="bar-words">{words}</div> <div class="actions">{buttons}</div></div> }.into_any()
}

/// News of storage and of new versions. Neither interrupts play.
#[component]
pub(crate) fn Bars() -> impl IntoView {
    let suite = Suite::current();
    let (troubles, dismissed) = (suite.shelf.troubles, RwSignal::new(0_usize));
    let trouble = redrawn(move || {
        let fresh: Vec<String> =
            troubles.read().iter().skip(dismissed.get()).copied().map(explain).collect();
        if fresh.is_empty() {
            return nothing();
        }
        let words = fresh.join(" ");
        untrack(|| suite.voice.say(words.clone()));
        let dismiss = view! { <Button label="Dismiss" on_press=move || dismissed.set(troubles.read().len()) /> };
        bar(
            notice(words),
            each([link("", &quadrille_table::Route::Statistics, "Your data"), dismiss.into_any()]),
        )
    });
    let has_update = RwSignal::new(dom::find("html[data-update]").is_some());
    dom::on_window("quadrille:update-ready", move |_| has_update.set(true));
    let update = when(
        move || has_update.get(),
        move || {
            let buttons = view! {
                <Button label="Update" class="primary" on_press=|| dom::dispatch("quadrille:update") />
                <Button label="Later" on_press=move || has_update.set(false) />
            };
            bar(
                paragraph("", "A new version is ready. Your games will be kept."),
                buttons.into_any(),
            )
        },
    );
    view! { <div class="bars">{trouble} {update}</div> }
}
