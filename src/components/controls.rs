//! Plain controls, written once so that every page's look, read and weigh the same.

use leptos::prelude::*;
use quadrille_table::Route;

use super::Icon;
use crate::reactive::{each, text, when};
use crate::store::Suite;

/// A disabled button keeps the keyboard's focus, which a natively disabled one would lose.
#[component]
pub(crate) fn Button(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] on_press: Callback<()>,
    #[prop(optional)] class: &'static str,
    #[prop(optional)] enabled: Option<Signal<bool>>,
    /// Makes it a switch.
    #[prop(optional)]
    pressed: Option<Signal<bool>>,
    /// Stands in for the label.
    #[prop(optional, into)]
    icon: Option<Signal<&'static str>>,
) -> impl IntoView {
    let is_enabled = move || enabled.is_none_or(|enabled| enabled.get());
    let content = match icon {
        Some(icon) => (move || view! { <Icon outline=icon.get() /> }).into_any(),
        None => label.into_any(),
    };
    let hidden_label = move || icon.map(|_| label.get());
    view! {
        <button
            type="button"
            class=class
            aria-label=hidden_label
            title=hidden_label
            aria-disabled=move || (!is_enabled()).then_some("true")
            aria-pressed=move || pressed.map(|pressed| aria(pressed.get()))
            on:click=move |_| {
                if is_enabled() {
                    on_press.run(());
                }
            }
        >
            {content}
        </button>
    }
}

/// Leptos would render a `bool` as present or absent, and ARIA needs the word.
pub(crate) fn aria(holds: bool) -> &'static str {
    if holds { "true" } else { "false" }
}

/// A native dropdown. Each option's value is its text.
#[component]
pub(crate) fn Choice(
    #[prop(into)] label: String,
    /// What is written beside it, if that is shorter than its label.
    #[prop(optional)]
    caption: Option<&'static str>,
    options: Vec<String>,
    selected: Signal<usize>,
    on_choose: Callback<usize>,
    #[prop(optional)] locked: Option<Signal<bool>>,
) -> impl IntoView {
    let items = each(
        options
            .iter()
            .map(|name| view! { <option value=name.clone()>{name.clone()}</option> }.into_any()),
    );
    let options = StoredValue::new(options);
    let value = move || options.read_value().get(selected.get()).cloned().unwrap_or_default();
    let on_change = move |event| {
        let select: web_sys::HtmlSelectElement = event_target(&event);
        on_choose.run(select.selected_index() as usize);
        // A choice that was not taken must not stay on show.
        select.set_value(&value());
    };
    let id = label.to_ascii_lowercase().replace(' ', "-");
    let (shown, full) =
        caption.map_or((label.clone(), None), |caption| (caption.to_owned(), Some(label)));
    view! {
        <div class="choice">
            <label for=id.clone()>{shown}</label>
            <select
                id=id
                aria-label=full
                disabled=move || locked.is_some_and(|locked| locked.get())
                prop:value=value
                on:change=on_change
            >
                {items}
            </select>
        </div>
    }
}

/// The texts of a dropdown's options.
pub(crate) fn options(names: &[&str]) -> Vec<String> {
    names.iter().map(|&name| name.to_owned()).collect()
}

/// The place of a value among a dropdown's options, or the place after them all.
pub(crate) fn place_of<T: PartialEq>(values: &[T], value: T) -> usize {
    values.iter().position(|candidate| *candidate == value).unwrap_or(values.len())
}

#[component]
pub(crate) fn Checkbox(
    label: &'static str,
    checked: Signal<bool>,
    on_change: Callback<bool>,
    #[prop(optional)] locked: Option<Signal<bool>>,
) -> impl IntoView {
    view! {
        <label class="checkbox">
            <input
                type="checkbox"
                disabled=move || locked.is_some_and(|locked| locked.get())
                prop:checked=move || checked.get()
                on:change=move |event| on_change.run(event_target_checked(&event))
            />
            {label}
        </label>
    }
}

/// Something that stays quiet until it is asked for.
#[component]
pub(crate) fn Fold(
    title: &'static str,
    #[prop(optional)] class: &'static str,
    /// A few words on what is chosen inside.
    #[prop(optional)]
    aside: Option<Signal<String>>,
    children: Children,
) -> impl IntoView {
    view! {
        <div class=format!("fold {class}")>
            <details>
                <summary>{title}</summary>
                <div class="fold-body">{children()}</div>
            </details>
            {aside.map(|aside| view! { <p class="fold-aside">{aside}</p> })}
        </div>
    }
}

/// A button for what cannot be undone: it asks first.
#[component]
pub(crate) fn Confirmed(
    label: &'static str,
    question: &'static str,
    consent: &'static str,
    #[prop(into)] on_confirm: Callback<()>,
) -> impl IntoView {
    let (suite, is_asking) = (Suite::current(), RwSignal::new(false));
    let confirm = move || {
        is_asking.set(false);
        on_confirm.run(());
    };
    // The first button stays, as the way out, so the keyboard keeps its place.
    let first = text(move || if is_asking.get() { "Cancel" } else { label }.to_owned());
    let asking = when(
        move || is_asking.get(),
        move || {
            view! { <Button label=consent class="danger" on_press=confirm /> {paragraph("question", question)} }.into_any()
        },
    );
    let toggle = move || {
        is_asking.set(!is_asking.get());
        if is_asking.get() {
            suite.voice.say(question.to_owned());
        }
    };
    view! { <div class="actions"><Button label=first on_press=toggle /> {asking}</div> }
}

pub(crate) fn paragraph(class: &'static str, words: impl Into<String>) -> AnyView {
    view! { <p class=class>{words.into()}</p> }.into_any()
}

pub(crate) fn live_paragraph(class: &'static str, words: Signal<String>) -> AnyView {
    view! { <p class=class>{words}</p> }.into_any()
}

pub(crate) fn link(class: &'static str, route: &Route, words: &'static str) -> AnyView {
    view! { <a class=class href=route.href()>{words}</a> }.into_any()
}

pub(crate) fn bullets(lines: impl IntoIterator<Item = impl Into<String>>) -> AnyView {
    fn bullet(line: String) -> AnyView {
        view! { <li>{line}</li> }.into_any()
    }
    view! { <ul class="bullets">{each(lines.into_iter().map(|line| bullet(line.into())))}</ul> }
        .into_any()
}
