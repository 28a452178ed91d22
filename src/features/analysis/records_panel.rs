//! Other programs' records, in and out.

use leptos::prelude::*;
use leptos::task::spawn_local;
use quadrille_study::analysis::Analysis;
use quadrille_study::analysis::records::{self, BadRecord, Format, LeftOut, Reading};
use wasm_bindgen::JsValue;
use web_sys::File;

use super::store::AnalysisStore;
use crate::browser::{clock, files};
use crate::components::MessageLine;
use crate::components::ui::{Button, FileButton};
use crate::games::title;
use crate::store::page_signal;
use crate::words::{explain, sentences, t};

#[component]
pub fn RecordsPanel(store: AnalysisStore) -> impl IntoView {
    let (announcer, typed) =
        (store.app.announcer.with_own_line(), page_signal("typed record", String::new()));
    let refuse = move |reason| announcer.refuse(sentences([reason, t!("record-unchanged")]));
    // The record that was loaded last, and its other reading.
    let either_way = RwSignal::new(None::<(Analysis, Analysis)>);
    let load = move |text: &str| {
        // A file may arrive after the player has left the page.
        let Some(variant) = store.variant.try_get_untracked() else { return };
        match records::read(text, variant) {
            Ok(Reading { analysis, left_out, other_way_up }) => {
                let news = t!(
                    "record-loaded",
                    game = title(analysis.variant()),
                    moves = analysis.move_count()
                );
                either_way.set(other_way_up.map(|other| (analysis.clone(), other)));
                store.open(analysis);
                let is_cut_short = left_out.iter().any(|part| {
                    matches!(part, LeftOut::Pass(_) | LeftOut::Foul(..) | LeftOut::EndsOfVariations)
                });
                let words = sentences(
                    [news].into_iter().chain(left_out.into_iter().map(left_out_in_words)),
                );
                if is_cut_short { announcer.refuse(words) } else { announcer.inform(words) }
            }
            Err(fault) => refuse(fault_in_words(fault)),
        }
    };
    let other_way_up = move || {
        let (loaded, other) = either_way.get()?;
        store.read(|analysis| analysis.is_same_study(&loaded)).then_some(other)
    };
    let turn_over = move || {
        if let Some(other) = other_way_up() {
            store.change(|analysis| *analysis = other);
            announcer.inform(t!("record-turned"));
        }
    };
    let open = move |file: File| {
        if file.size() > records::LARGEST as f64 {
            return refuse(fault_in_words(BadRecord::TooLarge));
        }
        spawn_local(async move {
            match text_of(&file).await {
                Ok(text) => load(&text),
                Err(_) => refuse(t!("file-unreadable")),
            }
        });
    };
    let export = move |format: Format| {
        let text = store.read(|analysis| format.write(analysis));
        if format == Format::MoveList {
            typed.set(text.clone());
            return announcer.share(text, t!("record-copied"));
        }
        let name = format!("gomoku-{}.{}", clock::today(), format.extension());
        match files::download(&name, &text) {
            Ok(()) => announcer.inform(t!("record-saved", name = name)),
            Err(_) => announcer.refuse(t!("export-failed")),
        }
    };
    let export_button = move |format: Format| {
        view! {
            <Show when=move || format.is_for(store.variant.get())>
                <Button disabled=move || !store.read(|it| format.can_hold(it)) on_press=move || export(format)>
                    {t!("record-export", format = format.extension())}
                </Button>
            </Show>
        }
    };
    view! {
        <div class="records">
            <label for="record">{t!("record-field")}</label>
            <textarea
                id="record"
                rows="2"
                placeholder=t!("record-example")
                autocomplete="off"
                autocapitalize="off"
                spellcheck="false"
                prop:value=typed
                on:input=move |event| typed.set(event_target_value(&event))
            />
            <div class="actions">
                <Button on_press=move || load(&typed.get())>{t!("record-load")}</Button>
                <FileButton label=t!("record-open") on_choose=open />
            </div>
            <div class="actions">{Format::ALL.map(export_button).collect_view()}</div>
            <MessageLine announcer />
            <Show when=move || either_way.read().is_some()>
                <div class="actions">
                    <Button disabled=move || other_way_up().is_none() on_press=turn_over>{t!("record-from-bottom")}</Button>
                </div>
            </Show>
        </div>
    }
}

async fn text_of(file: &File) -> Result<String, JsValue> {
    let label = records::encoding_label(&files::read_bytes(file).await?);
    files::read_text_in(&label, file).await
}

fn left_out_in_words(part: LeftOut) -> String {
    let cut_short = |reason| sentences([reason, t!("record-cut-short")]);
    match part {
        LeftOut::Pass(number) => cut_short(t!("record-pass", number = number)),
        LeftOut::Foul(number, refusal) => {
            cut_short(fault_in_words(BadRecord::Illegal { number, refusal }))
        }
        LeftOut::EndsOfVariations => t!("record-variations-cut"),
        LeftOut::MainLine => t!("record-variation-leads"),
        LeftOut::FurtherGames => t!("record-further-games"),
        LeftOut::Rule(rule) => t!("record-unknown-rule", rule = rule),
        LeftOut::Properties(names) => t!("record-unread", names = names),
        LeftOut::Sides => t!("record-no-sides"),
        LeftOut::Comments => t!("record-no-comments"),
        LeftOut::Details => t!("record-no-details"),
    }
}

fn fault_in_words(fault: BadRecord) -> String {
    match fault {
        BadRecord::NoMoves => t!("record-no-moves"),
        BadRecord::TooLarge => t!("record-too-large", kilobytes = records::LARGEST / 1000),
        BadRecord::TooDeep => t!("record-too-deep", depth = records::DEEPEST),
        BadRecord::TooManyMoves => t!("analysis-full", moves = Analysis::MOST_MOVES),
        BadRecord::OtherSize(size) => t!("record-other-size", size = size),
        BadRecord::RenjuSize(size) => t!("record-renju-size", size = size),
        BadRecord::NotAMove { number, text } => {
            t!("record-not-a-move", number = number, text = text)
        }
        BadRecord::BadLine { line, text } => t!("record-bad-line", line = line, text = text),
        BadRecord::Illegal { number, refusal } => {
            t!("record-illegal", number = number, reason = explain(&refusal.why()))
        }
        BadRecord::OutOfTurn { number, cell } => {
            t!("record-out-of-turn", number = number, cell = cell.to_string())
        }
        BadRecord::BadSetUp(fault) => t!("record-bad-set-up", reason = explain(&fault.why())),
        BadRecord::LateSetUp => t!("record-late-set-up"),
        BadRecord::CutOff => t!("record-cut-off"),
        BadRecord::WrongEncoding => t!("record-wrong-encoding"),
        BadRecord::NotSgf => t!("record-not-sgf"),
    }
}

#[cfg(test)]
mod tests {
    use js_sys::{Array, Uint8Array};
    use wasm_bindgen::JsCast;
    use wasm_bindgen_test::wasm_bindgen_test;
    use web_sys::{Event, HtmlTextAreaElement};

    use super::*;
    use crate::stage::{Stage, cells};

    async fn loaded(text: &str) -> (Stage, AnalysisStore) {
        let (stage, store) =
            Stage::with(AnalysisStore::new, |store| view! { <RecordsPanel store /> }).await;
        let field: HtmlTextAreaElement = stage.find("textarea").unchecked_into();
        field.set_value(text);
        field.dispatch_event(&Event::new("input").unwrap()).unwrap();
        stage.press("Load").await;
        (stage, store)
    }

    #[wasm_bindgen_test]
    async fn what_is_left_out_is_said() {
        let (stage, _) = loaded("(;B[hh]C[Good];W[])(;B[aa])").await;
        assert_eq!(
            stage.text("[data-notice]"),
            "Opened one move of Gomoku. Move 2 is a pass, which no game here has. That move and any \
             after it are left out. Only the first of its games is opened. Comments and marks are left out."
        );
    }

    #[wasm_bindgen_test]
    async fn files_are_offered_only_for_gomoku() {
        for (text, is_offered) in [("h8i9", true), ("4453", false)] {
            let (stage, _) = loaded(text).await;
            assert_eq!(stage.button("Save SGF").is_some(), is_offered, "{text}");
        }
    }

    #[wasm_bindgen_test]
    async fn a_bare_list_can_be_turned_the_other_way_up() {
        let (stage, store) = loaded("h8i9").await;
        stage.press("Count rows from the bottom").await;
        assert_eq!(store.game.get_untracked().record.moves(), cells("H8 I7"));
        assert!(!stage.is_enabled("Count rows from the bottom"));
    }

    #[wasm_bindgen_test]
    async fn a_file_is_decoded_by_its_mark_or_else_by_its_label() {
        let text = "(;CA[Shift_JIS]C[表])";
        let marked = format!("\u{feff}{text}");
        let unknown = text.replace("Shift_JIS", "ANSI");
        for (bytes, expected) in [
            (&b"(;CA[Shift_JIS]C[\x95\x5c])"[..], text),
            (marked.as_bytes(), text),
            (&marked.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>(), text),
            (unknown.as_bytes(), &unknown),
        ] {
            let file = File::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(bytes)), "a");
            assert_eq!(text_of(&file.unwrap()).await.unwrap(), expected);
        }
    }
}
