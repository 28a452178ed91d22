//! Where the page speaks: lines of text by the controls, and the live region.

use leptos::either::EitherOf3;
use leptos::html::P;
use leptos::prelude::*;
use quadrille_table::Route;
use web_sys::{FocusEvent, HtmlTextAreaElement, ScrollIntoViewOptions, ScrollLogicalPosition};

use super::ui::Button;
use crate::store::{Announcer, AppStore, Failure, Message};
use crate::words::t;

/// Its room is kept while it is empty, so nothing shifts as messages come and go.
#[component]
pub fn MessageLine(
    /// One [with a line of its own](Announcer::with_own_line). By default, the page's.
    #[prop(default = AppStore::from_context().announcer)]
    announcer: Announcer,
) -> impl IntoView {
    let message = Memo::new(move |_| announcer.message());
    let content = move || {
        message.get().map(|message| match message {
            Message::News(words) => EitherOf3::A(view! { <p>{words}</p> }),
            Message::Refusal(words) => EitherOf3::B(view! { <Notice words /> }),
            Message::ToCopy(text) => EitherOf3::C(view! { <ToCopy text /> }),
        })
    };
    view! { <div class="message-line">{content}</div> }
}

#[component]
fn ToCopy(text: String) -> impl IntoView {
    let select_all = |event: FocusEvent| event_target::<HtmlTextAreaElement>(&event).select();
    view! {
        <label class="to-copy">
            {t!("copy-this")}
            <textarea readonly prop:value=text on:focus=select_all />
        </label>
    }
}

/// An error or a refusal, in words. It brings itself into view.
#[component]
pub fn Notice(#[prop(into)] words: Signal<String>) -> impl IntoView {
    let paragraph = NodeRef::<P>::new();
    Effect::new(move || {
        words.track();
        if let Some(paragraph) = paragraph.get() {
            let options = ScrollIntoViewOptions::new();
            options.set_block(ScrollLogicalPosition::Nearest);
            paragraph.scroll_into_view_with_scroll_into_view_options(&options);
        }
    });
    view! { <p class="notice" data-notice="" node_ref=paragraph>{words}</p> }
}

/// Why the engine gave no answer, and a way to ask again if that may help.
#[component]
pub fn EngineFailure(failure: Failure, #[prop(into)] on_retry: Callback<()>) -> impl IntoView {
    view! {
        <div class="failure">
            <Notice words=failure.reason />
            <Show when=move || failure.can_retry>
                <Button on_press=on_retry>{t!("try-again")}</Button>
            </Show>
        </div>
    }
}

/// In place of a page that cannot be shown: what is wrong, and the way home.
#[component]
pub fn Lost(reason: String) -> impl IntoView {
    view! {
        <div class="frame-note stack">
            <Notice words=reason />
            <p><a class="button primary" href=Route::Home.href()>{t!("go-home")}</a></p>
        </div>
    }
}

/// Each line is a new element, so a repeat is spoken again and a reply does not cut off the move
/// before it.
#[component]
pub fn LiveRegion() -> impl IntoView {
    let announcer = AppStore::from_context().announcer;
    view! {
        <div class="unseen" aria-live="polite">
            <For each=move || announcer.spoken_lines() key=|(number, _)| *number let((_, words))>
                <p>{words}</p>
            </For>
        </div>
    }
}
