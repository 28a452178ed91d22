//! Other programs' records, in and out.

use leptos::prelude::*;
use leptos::task::spawn_local;
use quadrille_analysis::Analysis;
use quadrille_analysis::records::{self, BadRecord, Format};
use web_sys::File;

use super::store::AnalysisStore;
use crate::browser::{clock, files};
use crate::components::MessageLine;
use crate::components::ui::{Button, FileButton};
use crate::games::title;
use crate::words::{explain, sentences, t};

#[component]
pub fn RecordsPanel(store: AnalysisStore) -> impl IntoView {
    let (announcer, typed) = (store.app.announcer.with_own_line(), RwSignal::new(String::new()));
    let refuse = move |reason| announcer.refuse(sentences([reason, t!("record-unchanged")]));
    let load = move |text: &str| {
        // A file may arrive after the player has left the page.
        let Some(variant) = store.variant.try_get_untracked() else { return };
        match records::read(text, variant) {
            Ok(analysis) => {
                let news = t!(
                    "record-loaded",
                    game = title(analysis.variant()),
                    moves = analysis.move_count()
                );
                store.open(analysis);
                announcer.inform(news);
            }
            Err(fault) => refuse(fault_in_words(fault)),
        }
    };
    let open = move |file: File| {
        if file.size() > records::LARGEST as f64 {
            return refuse(fault_in_words(BadRecord::TooLarge));
        }
        spawn_local(async move {
            match files::read_text(&file).await {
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
            <Button disabled=move || !store.read(|it| format.can_hold(it)) on_press=move || export(format)>
                {t!("record-export", format = format.extension())}
            </Button>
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
                <FileButton label=t!("record-open") accept=".psq,.sgf,.txt,.pos" on_choose=open />
            </div>
            <div class="actions">{Format::ALL.map(export_button).collect_view()}</div>
            <MessageLine announcer />
        </div>
    }
}

fn fault_in_words(fault: BadRecord) -> String {
    match fault {
        BadRecord::NoMoves => t!("record-no-moves"),
        BadRecord::TooLarge => t!("record-too-large", kilobytes = records::LARGEST / 1000),
        BadRecord::TooDeep => t!("record-too-deep", depth = records::DEEPEST),
        BadRecord::TooManyMoves => t!("analysis-full", moves = Analysis::MOST_MOVES),
        BadRecord::OtherSize(size) => t!("record-other-size", size = size),
        BadRecord::NotAMove { number, text } => {
            t!("record-not-a-move", number = number, text = text)
        }
        BadRecord::Illegal { number, refusal } => {
            t!("record-illegal", number = number, reason = explain(&refusal.why()))
        }
        BadRecord::OutOfTurn { number, cell } => {
            t!("record-out-of-turn", number = number, cell = cell.to_string())
        }
        BadRecord::BadSetUp(fault) => t!("record-bad-set-up", reason = explain(&fault.why())),
        BadRecord::LateSetUp => t!("record-late-set-up"),
        BadRecord::CutOff => t!("record-cut-off"),
        BadRecord::NotSgf => t!("record-not-sgf"),
    }
}
