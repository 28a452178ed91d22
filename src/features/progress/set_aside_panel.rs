use leptos::prelude::*;
use quadrille_table::Backup;

use super::backup_panel::download;
use crate::components::ui::{Button, Confirmed};
use crate::store::AppStore;
use crate::words::t;

/// Offers whatever was set aside as damaged or newer, to keep or to delete.
#[component]
pub fn SetAsidePanel() -> impl IntoView {
    let AppStore { saved_data, announcer, .. } = AppStore::from_context();
    let pieces = Memo::new(move |_| {
        saved_data.track();
        saved_data.set_aside()
    });
    let save = move || {
        download(
            announcer,
            "quadrille-set-aside",
            &Backup { parts: Vec::new(), set_aside: pieces.get() },
        )
    };
    let delete = move || {
        saved_data.delete_set_aside();
        announcer.inform(t!("set-aside-deleted"));
    };
    view! {
        <Show when=move || !pieces.read().is_empty()>
            <p>{move || t!("set-aside-count", pieces = pieces.read().len())}</p>
            <div class="actions">
                <Button on_press=save>{t!("set-aside-download")}</Button>
                <Confirmed
                    label=t!("set-aside-delete")
                    question=t!("set-aside-delete-question")
                    consent=t!("set-aside-delete-consent")
                    on_confirm=delete
                />
            </div>
        </Show>
    }
}
