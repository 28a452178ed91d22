use leptos::either::Either;
use leptos::prelude::*;
use web_sys::{HtmlInputElement, HtmlSelectElement};

/// A native dropdown. Each option's value is its text.
#[component]
pub fn Choice<T: Copy + PartialEq + Send + Sync + 'static>(
    #[prop(into)] id: String,
    #[prop(optional)] class: &'static str,
    label: String,
    /// Makes it look like these words, with neither a box nor a label in view.
    #[prop(optional, into)]
    face: Option<Signal<String>>,
    options: Vec<(T, String)>,
    selected: impl Fn() -> T + Send + Sync + 'static,
    on_choose: impl Fn(T) + Send + Sync + 'static,
    #[prop(optional, into)] disabled: Signal<bool>,
) -> impl IntoView {
    let (values, texts): (Vec<T>, Vec<String>) = options.into_iter().unzip();
    let values = StoredValue::new(values);
    let selected = move || values.read_value().iter().position(|&value| value == selected());
    let on_choose = move |index: usize| on_choose(values.read_value()[index]);
    view! { <Select id class label face texts selected on_choose disabled /> }
}

#[component]
fn Select(
    id: String,
    class: &'static str,
    label: String,
    face: Option<Signal<String>>,
    texts: Vec<String>,
    #[prop(into)] selected: Signal<Option<usize>>,
    #[prop(into)] on_choose: Callback<usize>,
    disabled: Signal<bool>,
) -> impl IntoView {
    // A rendered page has no properties, so the first choice is an attribute as well.
    let first = selected.get_untracked();
    let option = |(index, text): (usize, &String)| {
        let is_chosen = first == Some(index);
        view! { <option value=text.clone() selected=is_chosen>{text.clone()}</option> }
    };
    let options = texts.iter().enumerate().map(option).collect_view();
    let value = Signal::derive(move || {
        selected.get().map(|index| texts[index].clone()).unwrap_or_default()
    });
    let on_change = move |event| {
        let select: HtmlSelectElement = event_target(&event);
        if let Ok(index) = select.selected_index().try_into() {
            on_choose.run(index);
        }
        // A choice that was not taken must not stay on show.
        select.set_value(&value.get_untracked());
    };
    let caption = match face {
        Some(face) => Either::Left(view! { <span aria-hidden="true">{face}</span> }),
        None => Either::Right(view! { <label for=id.clone()>{label.clone()}</label> }),
    };
    view! {
        <div class=format!("choice {class}") class:faced=face.is_some()>
            {caption}
            <select
                id=id
                aria-label=face.map(|_| label)
                disabled=disabled
                prop:value=value
                on:change=on_change
            >
                {options}
            </select>
        </div>
    }
}

#[component]
pub fn Checkbox(
    label: String,
    #[prop(into)] checked: Signal<bool>,
    #[prop(into)] on_change: Callback<bool>,
    #[prop(optional, into)] disabled: Signal<bool>,
) -> impl IntoView {
    let on_tick = move |event| {
        let input: HtmlInputElement = event_target(&event);
        on_change.run(input.checked());
        // A tick that was not taken must not stay on show.
        input.set_checked(checked.get_untracked());
    };
    view! {
        <label class="checkbox">
            <input
                type="checkbox"
                disabled=disabled
                checked=checked.get_untracked()
                prop:checked=checked
                on:change=on_tick
            />
            {label}
        </label>
    }
}
