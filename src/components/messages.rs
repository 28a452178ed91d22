//! Where the page speaks: lines of text by the controls, and the live region.

use leptos::either::EitherOf5;
use leptos::html::P;
use leptos::prelude::*;
use web_sys::{FocusEvent, HtmlTextAreaElement};

use super::Key;
use super::ui::{Button, Each};
use crate::browser::dom;
use crate::store::{Announcer, AppStore, Failure, Message};
use crate::words::t;

/// Its room is kept while it is empty, so nothing shifts as messages come and go.
#[component]
pub fn MessageLine(
    /// One [with a line of its own](Announcer::with_own_line). By default, the page's.
    #[prop(default = AppStore::from_context().announcer)]
    announcer: Announcer,
    /// What it shows while there is no message.
    #[prop(optional, into)]
    idle: ViewFn,
) -> impl IntoView {
    let message = Memo::new(move |_| announcer.message());
    let content = move || match message.get() {
        None => EitherOf5::A(idle.run()),
        Some(Message::News(words)) => EitherOf5::B(view! { <p>{words}</p> }),
        Some(Message::Hint(words)) => EitherOf5::C(view! { <p><Key class="frame" words /></p> }),
        Some(Message::Refusal(words)) => EitherOf5::D(view! { <Notice words /> }),
        Some(Message::ToCopy(text)) => EitherOf5::E(view! { <ToCopy text /> }),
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
            dom::bring_into_view(&paragraph);
        }
    });
    view! { <p class="notice" data-notice="" node_ref=paragraph>{words}</p> }
}

/// Why the engine gave no answer, and a way to ask again if that may help.
#[component]
pub fn EngineFailure(
    #[prop(into)] failure: Signal<Option<Failure>>,
    /// What stands in its place while there is none.
    #[prop(optional, into)]
    otherwise: ViewFn,
) -> impl IntoView {
    let retry = AppStore::from_context().retry;
    let failure = Memo::new(move |_| failure.get());
    view! {
        <ShowLet some=move || failure.get() fallback=otherwise let:failure>
            <div class="failure">
                <Notice words=failure.reason />
                <Show when=move || failure.can_retry>
                    <Button on_press=move || retry.notify()>{t!("try-again")}</Button>
                </Show>
            </div>
        </ShowLet>
    }
}

/// Each line is a new element, so a repeat is spoken again and a reply does not cut off the move
/// before it.
#[component]
pub fn LiveRegion() -> impl IntoView {
    let announcer = AppStore::from_context().announcer;
    view! {
        <div class="unseen" aria-live="polite">
            <Each items=move || announcer.spoken_lines() let((_, words))>
                <p>{words}</p>
            </Each>
        </div>
    }
}
