//! How the player is getting on in each game, their record, and all that is saved of it.

mod backup_panel;
mod bests;
mod game_card;
mod game_record;
mod histogram;
mod import_preview;
mod line_chart;
mod next_step;
mod overviews;
mod part_summary;
mod recent_games;
mod result_bar;
mod set_aside_panel;
#[cfg(test)]
mod tests;
mod trend;

use leptos::prelude::*;
use quadrille_study::puzzles::ReviewMisses;
use quadrille_table::Results;

use self::backup_panel::BackupPanel;
use self::game_record::GameRecords;
use self::overviews::Overviews;
use self::recent_games::RecentGames;
use self::set_aside_panel::SetAsidePanel;
use crate::components::ui::Confirmed;
use crate::components::{Loader, MessageLine, on_demand};
use crate::store::AppStore;
use crate::words::t;

pub const PAGE: Loader<()> = on_demand!(progress, |_: ()| view! { <ProgressPage /> });

#[component]
fn ProgressPage() -> impl IntoView {
    let app = AppStore::from_context();
    let (results, announcer) = (app.load_results(), app.announcer.with_own_line());
    let tallies = Memo::new(move |_| results.read().tallies());
    let erase = move || {
        app.review_misses().update(|misses| *misses = ReviewMisses::default());
        results.update(|results| *results = Results::default());
        announcer.inform(t!("statistics-erased"));
    };
    view! {
        <div class="prose">
            <Overviews results tallies />
            <GameRecords results tallies />
            <RecentGames results />
            <section class="sheet-of-paper">
                <h2>{t!("your-data")}</h2>
                <BackupPanel />
                <SetAsidePanel />
                <Confirmed
                    label=t!("statistics-erase")
                    question=t!("statistics-erase-question")
                    consent=t!("statistics-erase-consent")
                    on_confirm=erase
                />
                <MessageLine announcer />
            </section>
        </div>
    }
}
