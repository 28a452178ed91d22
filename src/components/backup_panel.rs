use leptos::prelude::*;
use quadrille_table::{Backup, counted};
use web_sys::{Event, HtmlInputElement};

use super::controls::{Button, bullets, paragraph};
use crate::browser::{clock, dom, files};
use crate::reactive::{nothing, redrawn};
use crate::store::{Locker, Suite};

/// Exports everything to one file, and imports such a file after saying what it will change.
#[component]
pub(crate) fn BackupPanel() -> impl IntoView {
    // Everything must be loaded to be exported.
    Locker::open();
    Suite::current().results();
    let Suite { shelf, voice, .. } = Suite::current();
    let pending = RwSignal::new(None::<Backup>);
    let export = move || match files::download(
        &format!("quadrille-{}.json", clock::today()),
        &shelf.export().to_json(),
    ) {
        Ok(()) => voice.inform("Exported. The file is among your downloads."),
        Err(_) => voice.refuse("This browser would not save the file."),
    };
    let examine = move |bytes: Option<Vec<u8>>| match bytes.map(|bytes| Backup::read(&bytes)) {
        None => voice.refuse("This file could not be read."),
        Some(Err(fault)) => voice.refuse(format!("{fault} Nothing was changed.")),
        Some(Ok(backup)) if backup.changes_to(&shelf.export()).is_empty() => {
            voice.inform("Importing this file would change nothing: it is all here already.");
        }
        Some(Ok(backup)) => {
            voice.hush();
            pending.try_set(Some(backup));
            dom::focus_soon(".import-preview");
        }
    };
    let choose = move |event: Event| {
        let input: HtmlInputElement = event_target(&event);
        pending.set(None);
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            files::read(&file, Backup::LARGEST + 1, examine);
        }
        // Or choosing the same file again would go unnoticed.
        input.set_value("");
    };
    let close = move |news: &'static str| {
        pending.set(None);
        voice.inform(news);
        dom::focus(dom::find("input[type=file]"));
    };
    let preview = redrawn(move || {
        let Some(backup) = pending.get() else { return nothing() };
        let changes = bullets(untrack(|| backup.changes_to(&shelf.export())));
        let confirm = move || {
            shelf.import(&backup);
            close("Imported.");
        };
        view! {
            <section class="import-preview" tabindex="-1" aria-label="What the import will change">
                {paragraph("", "Importing this file will make these changes. Export first if you may want to go back.")}
                {changes}
                <div class="actions">
                    <Button label="Confirm import" class="primary" on_press=confirm />
                    <Button label="Cancel" on_press=move || close("Nothing was changed.") />
                </div>
            </section>
        }
        .into_any()
    });
    let set_aside = redrawn(move || {
        pending.track();
        match untrack(|| shelf.export().set_aside.len()) {
            0 => nothing(),
            count => paragraph(
                "",
                format!(
                    "Set aside as damaged or newer: {}. Export includes it, untouched.",
                    counted(count, "piece")
                ),
            ),
        }
    });
    view! {
        {paragraph("", "Games, scores, statistics and settings live in this browser alone. One file carries them all to another.")}
        {set_aside}
        <div class="actions">
            <Button label="Export" on_press=export />
            <label class="button file">"Import" <input type="file" accept=".json,.txt,application/json" on:change=choose /></label>
        </div>
        {preview}
    }
}
