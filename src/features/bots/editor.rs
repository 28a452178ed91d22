//! A text area for code, with line numbers and indenting.

use std::ops::Range;

use leptos::html::Textarea;
use leptos::prelude::*;
use quadrille_study::bots::editing::{Edit, Key, line_range};
use wasm_bindgen::JsCast;
use wasm_bindgen::prelude::wasm_bindgen;
use web_sys::{HtmlTextAreaElement, KeyboardEvent};

use crate::browser::dom;
use crate::components::ui::Button;
use crate::words::t;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = document, js_name = execCommand)]
    fn exec_command(command: &str, shows_ui: bool, value: &str) -> bool;
}

#[component]
pub fn Editor(
    #[prop(into)] code: Signal<String>,
    #[prop(into)] on_input: Callback<String>,
    /// Ctrl+Enter.
    #[prop(into)]
    on_submit: Callback<()>,
    #[prop(into)] marked_line: Signal<Option<usize>>,
) -> impl IntoView {
    let (field, scrolled) = (NodeRef::<Textarea>::new(), RwSignal::new(0));
    // Tab indents only for someone who has set to work here, so passing through is never held up.
    let takes_tab = StoredValue::new(false);
    Effect::new(move || {
        let code = code.get();
        // Setting the same text again would cost some browsers the caret and the undo history.
        if let Some(field) = field.get().filter(|field| field.value() != code) {
            field.set_value(&code);
        }
    });
    let on_key = move |event: KeyboardEvent| {
        let (name, field) = (event.key(), event_target::<HtmlTextAreaElement>(&event));
        let is_command = event.ctrl_key() || event.meta_key();
        let key = match name.as_str() {
            _ if event.is_composing() => None,
            "Enter" if is_command => {
                event.prevent_default();
                return on_submit.run(());
            }
            "Enter" => Some(Key::Enter),
            "Tab" if is_command || !takes_tab.get_value() => return,
            "Tab" => Some(if event.shift_key() { Key::Outdent } else { Key::Indent }),
            "}" => Some(Key::ClosingBrace),
            "Shift" => return,
            _ => None,
        };
        takes_tab.set_value(name != "Escape");
        if let Some(edit) = key.and_then(|key| Edit::by(key, &field.value(), selection(&field))) {
            event.prevent_default();
            apply(&field, edit);
            on_input.run(field.value());
        }
    };
    let lines = Memo::new(move |_| code.read().split('\n').count());
    let numbers = move || (1..=lines.get()).map(|line| line.to_string() + "\n").collect::<String>();
    let mark = move || {
        let style = format!("--line:{}", marked_line.get()?);
        Some(view! { <div class="marked-line" style=style /> })
    };
    view! {
        <div class="editor">
            <div class="editor-paper" aria-hidden="true" style:translate=move || format!("0 {}px", -scrolled.get())>
                {mark}
                <pre class="line-numbers">{numbers}</pre>
            </div>
            <textarea
                node_ref=field
                aria-label=t!("bots-code")
                aria-describedby="editor-keys"
                wrap="off"
                spellcheck="false"
                autocapitalize="off"
                autocomplete="off"
                {leptos::attr::custom::custom_attribute("autocorrect", "off")}
                on:input=move |event| on_input.run(event_target_value(&event))
                on:keydown=on_key
                on:pointerdown=move |_| takes_tab.set_value(true)
                on:blur=move |_| _ = takes_tab.try_set_value(false)
                on:scroll=move |event| scrolled.set(event_target::<HtmlTextAreaElement>(&event).scroll_top())
            />
        </div>
        <p id="editor-keys" class="muted">{t!("bots-keys")}</p>
    }
}

fn selection(field: &HtmlTextAreaElement) -> Range<usize> {
    let [start, end] = [field.selection_start(), field.selection_end()];
    start.ok().flatten().unwrap_or(0) as usize..end.ok().flatten().unwrap_or(0) as usize
}

fn select(field: &HtmlTextAreaElement, Range { start, end }: Range<usize>) {
    let _ = field.set_selection_range(start as u32, end as u32);
}

fn apply(field: &HtmlTextAreaElement, Edit { range, text, selection }: Edit) {
    select(field, range);
    // Only this old command leaves the browser's own undo working.
    if !exec_command("insertText", false, &text) {
        let _ = field.set_range_text(&text);
    }
    select(field, selection);
}

/// A button that selects a line of the page's editor, while there is one to go to.
#[component]
pub fn GoToLine(#[prop(into)] line: Signal<Option<usize>>) -> impl IntoView {
    move || {
        let line = line.get()?;
        let go = move || {
            dom::find(".editor textarea").iter().for_each(|it| go_to_line(it.unchecked_ref(), line))
        };
        Some(
            view! { <Button class="quiet to-line" on_press=go>{t!("bots-go-to-line", line = line)}</Button> },
        )
    }
}

fn go_to_line(field: &HtmlTextAreaElement, line: usize) {
    let code = field.value();
    let _ = field.focus();
    select(field, line_range(&code, line));
    let middle = field.scroll_height() as usize * line / code.split('\n').count();
    field.set_scroll_top(middle as i32 - field.client_height() / 2);
}
