use std::time::Duration;

use leptos::html::{Dialog, Div};
use leptos::prelude::*;
use web_sys::{Event, MouseEvent};

use super::{Button, IconButton, icons};
use crate::browser::{address, dom};
use crate::components::{LiveRegion, is_embedded};
use crate::words::t;

/// Lies over the page until Back, Escape or a tap outside closes it. Its contents exist only while
/// it is open. It should outlive the button that opens it.
#[component]
pub fn Sheet(
    is_open: RwSignal<bool>,
    #[prop(into)] title: Signal<String>,
    children: ChildrenFn,
) -> impl IntoView {
    let (dialog, body) = (NodeRef::<Dialog>::new(), NodeRef::<Div>::new());
    // A frame shares its host's history.
    let has_own_window = !is_embedded();
    Effect::new(move || match dialog.get() {
        Some(dialog) if is_open.get() && !dialog.open() => {
            if has_own_window {
                address::enter_sheet();
            }
            let _ = dialog.show_modal();
            dom::focus_without_scrolling(body.get_untracked().map(Into::into));
        }
        Some(dialog) if !is_open.get() && dialog.open() => {
            dialog.close();
            address::leave_sheet();
        }
        Some(_) | None => {}
    });
    // Closed by the browser's own way, it lets a field that is being typed in report first.
    dom::on_window("popstate", move |_: &Event| {
        if let Some(dialog) = dialog.get_untracked().filter(|_| !address::is_in_sheet()) {
            dialog.close();
        }
    });
    let follow_browser = move |_| {
        if is_open.get() && dialog.get().is_some_and(|dialog| !dialog.open()) {
            is_open.set(false);
            // The event comes a frame late, when the history's entry may be another sheet's.
            address::leave_closed_sheet();
        }
    };
    let click = move |event: MouseEvent| {
        if event.target() == dialog.get().map(Into::into) {
            is_open.set(false);
        }
    };
    let heading = move || {
        view! {
            <h2>{title.get()}</h2>
            <IconButton
                label=t!("close")
                class="quiet"
                icon=icons::CROSS
                on_press=move || is_open.set(false)
            />
        }
    };
    // The page's own live region is inert behind a modal dialog.
    let contents = move || {
        provide_context(OpenSheet(is_open));
        // Another device can replace the page, and its sheet then goes without closing.
        on_cleanup(|| set_timeout(address::leave_closed_sheet, Duration::ZERO));
        view! { <header>{heading}</header> {children()} <LiveRegion /> }
    };
    let is_shown = Memo::new(move |_| is_open.get());
    view! {
        <dialog node_ref=dialog aria-label=title on:close=follow_browser on:click=click>
            <div node_ref=body class="sheet-body" tabindex="-1">
                {move || is_shown.get().then(|| untrack(&contents))}
            </div>
        </dialog>
    }
}

#[component]
pub fn MoreButton(is_open: RwSignal<bool>) -> impl IntoView {
    let open = move || is_open.set(true);
    view! { <Button class="tool" icon=icons::SLIDERS on_press=open>{t!("more")}</Button> }
}

/// The sheet that a component stands in.
#[derive(Clone, Copy, Default)]
pub struct OpenSheet(RwSignal<bool>);

impl OpenSheet {
    /// Outside a sheet, it has nothing to close.
    pub fn from_context() -> Self {
        use_context().unwrap_or_default()
    }

    pub fn close(self) {
        self.0.set(false);
    }
}
