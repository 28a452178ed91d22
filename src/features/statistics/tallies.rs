use leptos::prelude::*;
use quadrille_battleship_saves::Daily;
use quadrille_engine::{GameId, Variant};
use quadrille_table::{Opponent, Results, Tally};

use super::histogram::Histogram;
use crate::browser::clock;
use crate::games;
use crate::store::{AppStore, Saved};
use crate::words::{controller_name, t};

/// A table of results for each set of rules that has been played.
#[component]
pub fn Tallies(results: Saved<Results>) -> impl IntoView {
    let daily = AppStore::from_context().open::<Daily>(Daily::NAME);
    let groups = Memo::new(move |_| {
        let mut tallies = results.read().tallies();
        // The daily streak counts dates in a row, not wins in a row.
        for tally in tallies.iter_mut().filter(|tally| tally.opponent == Opponent::Daily) {
            tally.streak = daily.read().streak(clock::today()) as u32;
            tally.best_streak = daily.read().best_streak() as u32;
        }
        by_rules(tallies)
    });
    view! {
        {move || groups.get().into_iter().map(|(rules, tallies)| view! { <RulesSection rules tallies /> }).collect_view()}
        <Show when=move || groups.read().is_empty()>
            <p class="muted">{t!("statistics-empty")}</p>
        </Show>
    }
}

/// In the order in which the site lists the games.
fn by_rules(tallies: Vec<Tally>) -> Vec<(Variant, Vec<Tally>)> {
    let mut groups: Vec<(Variant, Vec<Tally>)> = Vec::new();
    for tally in tallies {
        match groups.iter_mut().find(|(rules, _)| *rules == tally.rules) {
            Some((_, group)) => group.push(tally),
            None => groups.push((tally.rules, vec![tally])),
        }
    }
    groups
        .sort_by_key(|(rules, _)| GameId::ALL.iter().position(|&game| game == GameId::of(*rules)));
    groups
}

#[component]
fn RulesSection(rules: Variant, tallies: Vec<Tally>) -> impl IntoView {
    let headings = columns(&tallies[0])
        .into_iter()
        .map(|(heading, _)| view! { <th scope="col">{heading}</th> });
    let row = |tally: &Tally| {
        let figures = columns(tally).into_iter().map(|(_, figure)| view! { <td>{figure}</td> });
        view! { <tr><th scope="row">{row_name(tally)}</th> {figures.collect_view()}</tr> }
    };
    let histogram = |tally: &Tally| {
        view! {
            <h3>{t!("histogram-against", opponent = row_name(tally))}</h3>
            <Histogram wins_by_shots=tally.wins_by_shots.clone() />
        }
    };
    let has_no_one_person = tallies
        .iter()
        .any(|tally| matches!(tally.opponent, Opponent::Friend | Opponent::Computers));
    view! {
        <section class="sheet-of-paper">
            <h2>{games::title(rules)}</h2>
            <div class="scrolls" role="group" aria-label=games::title(rules) tabindex="0">
                <table>
                    <thead><tr><th scope="col">{t!("column-opponent")}</th> {headings.collect_view()}</tr></thead>
                    <tbody>{tallies.iter().map(row).collect_view()}</tbody>
                </table>
            </div>
            {has_no_one_person.then(|| view! { <p class="muted">{t!("statistics-for-player-1")}</p> })}
            {tallies.iter().filter(|tally| !tally.wins_by_shots.is_empty()).map(histogram).collect_view()}
        </section>
    }
}

/// Each heading with its figure. A search for something hidden cannot be drawn, but can miss.
fn columns(tally: &Tally) -> Vec<(String, String)> {
    let is_search = tally.rules.has_secrets();
    let mut columns = vec![(t!("column-wins"), tally.wins.to_string())];
    columns.extend((!is_search).then(|| (t!("column-draws"), tally.draws.to_string())));
    columns.extend([
        (t!("column-losses"), tally.losses.to_string()),
        (t!("column-abandoned"), tally.abandoned.to_string()),
        (t!("column-streak"), tally.streak.to_string()),
        (t!("column-best-streak"), tally.best_streak.to_string()),
    ]);
    columns.extend(is_search.then(|| (t!("column-accuracy"), accuracy(tally))));
    columns
}

fn accuracy(tally: &Tally) -> String {
    let (hits, shots) = (u64::from(tally.hits), u64::from(tally.shots));
    (hits * 100 + shots / 2)
        .checked_div(shots)
        .map_or_else(|| "–".to_owned(), |percent| t!("percent", percent = percent))
}

fn row_name(tally: &Tally) -> String {
    let opponent = opponent_name(tally.opponent);
    if tally.assisted { t!("opponent-assisted", opponent = opponent) } else { opponent }
}

pub fn opponent_name(opponent: Opponent) -> String {
    match opponent {
        Opponent::Seated(controller) => controller_name(controller),
        Opponent::Friend => t!("opponent-friend"),
        Opponent::Daily => t!("title-daily"),
        Opponent::Challenge => t!("opponent-challenge"),
        Opponent::Computers => t!("opponent-computers"),
    }
}
