use leptos::html::Input;
use leptos::prelude::*;
use leptos::task::spawn_local;
use quadrille_distant::DistantGames;
use quadrille_distant::room::Rooms;
use quadrille_engine::GameId;
use quadrille_study::analysis::Analyses;
use quadrille_study::bots::Bots;
use quadrille_table::{Backup, BadBackup, Import, Part};
use web_sys::File;

use super::import_preview::ImportPreview;
use crate::browser::{clock, dom, files};
use crate::components::MessageLine;
use crate::components::ui::{Button, FileButton};
use crate::store::{Announcer, AppStore};
use crate::words::{sentences, t};

pub fn all_parts() -> Vec<Part> {
    let distant = Part::of::<DistantGames>(DistantGames::NAME);
    Part::general()
        .into_iter()
        .chain(quadrille_study::puzzles::parts())
        .chain(quadrille_study::courses::parts())
        .chain([distant, Part::of::<Rooms>(Rooms::NAME), Part::of::<Analyses>(Analyses::NAME)])
        .chain([Part::of::<Bots>(Bots::NAME)])
        .collect()
}

/// Exports everything to one file, and imports such a file after saying what it will change.
#[component]
pub fn BackupPanel() -> impl IntoView {
    let app @ AppStore { saved_data, announcer, .. } = AppStore::from_context();
    let (pending, chooser) = (RwSignal::new(None::<Backup>), NodeRef::<Input>::new());
    let present = move || saved_data.export(&all_parts());
    // Worked out afresh each time, since another tab may have moved.
    let import_of = move |file: &Backup| Import::of(file, &present(), &all_parts());
    let preview = Memo::new(move |_| {
        let file = pending.get()?;
        all_parts().iter().for_each(|part| saved_data.track_name(part.name));
        Some(import_of(&file))
    });

    let examine = move |file: File| async move {
        match read_backup(&file).await {
            Err(reason) => announcer.refuse(sentences([reason, t!("import-unchanged")])),
            Ok(_) if pending.is_disposed() => {}
            Ok(file) if import_of(&file).is_empty() => announcer.inform(t!("import-nothing-new")),
            Ok(file) => {
                announcer.clear_message();
                pending.set(Some(file));
            }
        }
    };
    let choose = move |file| {
        pending.set(None);
        spawn_local(examine(file));
    };
    let close = move || {
        pending.set(None);
        dom::focus(chooser.get_untracked().map(Into::into));
    };
    let confirm = move |from_file: Vec<&'static str>| {
        let import = import_of(&pending.get().unwrap_or_default());
        let backup = import.settle(&from_file);
        let stored = saved_data.import(&backup, &all_parts());
        for &game in
            GameId::ALL.iter().filter(|game| stored.is_ok() && backup.part(game.slug()).is_some())
        {
            app.table(game).update(|table| table.renew_id(app.fresh_id()));
        }
        app.fill_in_rungs();
        match stored {
            Ok(()) if saved_data.is_blocked() => announcer.refuse(t!("import-blocked")),
            Ok(()) => announcer.inform(t!("imported")),
            Err(_) => announcer.refuse(t!("import-full")),
        }
        close();
    };
    let cancel = move || {
        announcer.inform(t!("import-unchanged"));
        close();
    };
    view! {
        <p>{t!("backup-explained")}</p>
        <p class="muted">{t!("backup-may-be-erased")}</p>
        <div class="actions">
            <Button on_press=move || download(announcer, "quadrille", &present())>
                {t!("export")}
            </Button>
            <FileButton label=t!("import") input=chooser on_choose=choose />
        </div>
        <MessageLine />
        <Show when=move || pending.read().is_some()>
            <ImportPreview import=move || preview.get().unwrap_or_default() on_confirm=confirm on_cancel=cancel />
        </Show>
    }
}

/// Saves a backup among the player's downloads, under a name that ends with the date.
pub fn download(announcer: Announcer, name: &str, backup: &Backup) {
    match files::download(&format!("{name}-{}.json", clock::today()), &backup.to_json()) {
        Ok(()) => announcer.inform(t!("exported")),
        Err(_) => announcer.refuse(t!("export-failed")),
    }
}

async fn read_backup(file: &File) -> Result<Backup, String> {
    if file.size() > Backup::LARGEST as f64 {
        return Err(t!("file-too-large"));
    }
    let text = files::read_text(file).await.map_err(|_| t!("file-unreadable"))?;
    Backup::read(&text, &all_parts()).map_err(|fault| match fault {
        BadBackup::TooDeep => t!("file-too-deep"),
        BadBackup::Empty => t!("file-empty"),
        BadBackup::CutOff => t!("file-cut-off"),
        BadBackup::NotText => t!("file-not-text"),
        BadBackup::NotJson { line, column } => t!("file-not-json", line = line, column = column),
        BadBackup::NotABackup => t!("file-not-a-backup"),
        BadBackup::Newer => t!("file-newer"),
    })
}
