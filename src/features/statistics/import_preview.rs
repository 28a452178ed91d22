use leptos::prelude::*;
use quadrille_analysis::Analyses;
use quadrille_battleship_saves::{Challenges, Daily, Memory, PaperGame};
use quadrille_distant::DistantGames;
use quadrille_engine::{GameId, Seat};
use quadrille_puzzles::{DailyPuzzles, Progress};
use quadrille_table::format::{self, Stored, Texts};
use quadrille_table::{Backup, Profile, Results, Settings, Table, Tally};

use crate::browser::dom;
use crate::components::ui::Button;
use crate::store::persons_name;
use crate::words::{game_title, list, part_title, strength_name, t};

/// Says what an import will change, and asks whether to go on.
#[component]
pub fn ImportPreview(
    changes: Backup,
    present: Backup,
    #[prop(into)] on_confirm: Callback<()>,
    #[prop(into)] on_cancel: Callback<()>,
) -> impl IntoView {
    dom::focus_soon(".import-preview");
    let mut lines: Vec<String> =
        changes.parts.iter().map(|(name, texts)| change(name, present.part(name), texts)).collect();
    if !changes.set_aside.is_empty() {
        lines.push(t!("import-sets-aside", pieces = changes.set_aside.len()));
    }
    let items = lines.into_iter().map(|line| view! { <li>{line}</li> }).collect_view();
    view! {
        <section class="import-preview" tabindex="-1" aria-label=t!("import-preview")>
            <p>{t!("import-warning")}</p>
            <ul class="bullets">{items}</ul>
            <div class="actions">
                <Button primary=true on_press=on_confirm>{t!("import-confirm")}</Button>
                <Button on_press=on_cancel>{t!("cancel")}</Button>
            </div>
        </section>
    }
}

fn change(name: &str, before: Option<&Texts>, after: &Texts) -> String {
    let (part, after) = (part_title(name), summary(name, after));
    match before {
        Some(before) => {
            t!("import-replaces", part = part, before = summary(name, before), after = after)
        }
        None => t!("import-adds", part = part, after = after),
    }
}

fn summary(name: &str, texts: &Texts) -> String {
    match name {
        Settings::NAME => describe(name, texts, |settings: Settings| {
            t!(
                "summary-settings",
                theme = settings.theme.id(),
                sound = if settings.muted { "off" } else { "on" }
            )
        }),
        Profile::NAME => describe(name, texts, profile_summary),
        Results::NAME => describe(name, texts, |results: Results| {
            t!(
                "game-count",
                games = results.tallies().iter().map(Tally::games).fold(0, u32::saturating_add)
            )
        }),
        Memory::NAME => {
            describe(name, texts, |memory: Memory| t!("game-count", games = memory.games()))
        }
        Daily::NAME => {
            describe(name, texts, |daily: Daily| t!("summary-daily", fleets = daily.sunk().len()))
        }
        Challenges::NAME => {
            describe(name, texts, |saved: Challenges| t!("summary-hunts", hunts = saved.hunts()))
        }
        PaperGame::NAME => {
            describe(name, texts, |game: PaperGame| t!("shot-count", shots = game.reports.len()))
        }
        DistantGames::NAME => describe(name, texts, |games: DistantGames| {
            t!("game-count", games = games.iter().count())
        }),
        Analyses::NAME => describe(name, texts, |saved: Analyses| {
            t!("summary-analyses", boards = saved.earlier().len() + 1)
        }),
        Progress::NAME => {
            describe(name, texts, |saved: Progress| t!("summary-puzzles", solved = saved.solved()))
        }
        DailyPuzzles::NAME => describe(name, texts, |saved: DailyPuzzles| {
            t!("summary-puzzles", solved = saved.solved().len())
        }),
        _ => describe(name, texts, table_summary),
    }
}

fn describe<T: Stored>(name: &str, texts: &Texts, words: fn(T) -> String) -> String {
    format::read(name, texts).value().map(words).unwrap_or_default()
}

fn table_summary(table: Table) -> String {
    let game = match table.outcome() {
        Some(_) => t!("summary-finished-game"),
        None => t!("summary-open-game", moves = table.moves().len()),
    };
    t!(
        "summary-table",
        game = game,
        first = table.score(Seat::First),
        second = table.score(Seat::Second)
    )
}

fn profile_summary(profile: Profile) -> String {
    let names = Seat::BOTH.map(|seat| persons_name(&profile, seat));
    let rung = |&game| {
        t!("summary-rung", game = game_title(game), strength = strength_name(profile.rung(game)))
    };
    list(names.into_iter().chain(GameId::ALL.iter().map(rung)))
}
