use leptos::prelude::*;
use quadrille_distant::room::Headings;

use super::store::RoomStore;
use crate::browser::{clock, files};
use crate::components::ui::{Button, icons};
use crate::words::t;

#[component]
pub fn ExportButton() -> impl IntoView {
    let RoomStore { app, invitation, tournament, .. } = RoomStore::from_context();
    let export = move || {
        let Some(csv) = tournament.read().as_ref().map(|it| it.to_csv(headings())) else { return };
        match files::download(&format!("{}-{}.csv", invitation.game().slug(), clock::today()), &csv)
        {
            Ok(()) => app.announcer.inform(t!("exported")),
            Err(_) => app.announcer.refuse(t!("export-failed")),
        }
    };
    view! { <Button class="quiet" icon=icons::DOWN on_press=export>{t!("room-export")}</Button> }
}

fn headings() -> Headings {
    let columns = ["rank", "name", "points", "won", "drawn", "lost", "tie-break"];
    Headings {
        totals: columns.map(|id| t!("room-column", column = id)),
        round: |round| {
            let title = |id: &'static str| t!("room-column", column = id);
            ["opponent", "points"]
                .map(|id| format!("{}: {}", t!("room-round", round = round), title(id)))
        },
    }
}
