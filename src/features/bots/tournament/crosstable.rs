//! The arena's crosstable, and each player's games.

use leptos::prelude::*;
use quadrille_study::contest::{Ending, Game, Ranking, Standing};

use super::round_robin::Played;
use super::store::Tournament;
use crate::components::ui::Button;
use crate::features::bots::wording;
use crate::words::t;

#[component]
pub fn Crosstable(tournament: Tournament) -> impl IntoView {
    let played = tournament.played.read_untracked();
    if played.games.is_empty() {
        return None;
    }
    let Ranking { standings, places, .. } = Ranking::new(&played.names, &played.meetings());
    let own = t!("bots-columns");
    let headings =
        own.lines().map(str::to_owned).chain((1..=standings.len()).map(|it| it.to_string()));
    let headings = headings.map(|words| view! { <th scope="col">{words}</th> }).collect_view();
    let rows =
        (0..standings.len()).map(|place| row(&standings, place, tournament.listed)).collect_view();
    let faults = played.names.iter().zip(&played.faults).filter_map(|(name, fault)| {
        let words = t!(
            "bots-first-forfeit",
            name = name.as_str(),
            reason = wording::fault(fault.as_ref()?)
        );
        Some(view! { <p class="notice" data-notice="">{words}</p> })
    });
    let faults = faults.collect_view();
    let games = move || {
        let listed = tournament.listed.get()?;
        let entrant = places.iter().position(|&place| place == listed)?;
        Some(games_of(&tournament.played.read_untracked(), entrant))
    };
    Some(view! {
        <section class="sheet-of-paper">
            <h2>{t!("bots-crosstable")}</h2>
            <p class="muted">{t!("bots-crosstable-about")}</p>
            <div class="bot-crosstable" tabindex="0" role="region" aria-label=t!("bots-crosstable")>
                <table>
                    <thead><tr>{headings}</tr></thead>
                    <tbody>{rows}</tbody>
                </table>
            </div>
            {games}
            {faults}
        </section>
    })
}

fn row(standings: &[Standing], place: usize, listed: RwSignal<Option<usize>>) -> AnyView {
    let figure = |(column, figure): (usize, String)| {
        if column != Standing::NAME_COLUMN {
            return view! { <td>{figure}</td> }.into_any();
        }
        let is_listed = Signal::derive(move || listed.get() == Some(place));
        let toggle = move || listed.set((!is_listed.get_untracked()).then_some(place));
        view! {
            <th scope="row">
                <Button class="quiet" pressed=is_listed on_press=toggle><bdi>{figure}</bdi></Button>
            </th>
        }
        .into_any()
    };
    let against = |(other, points): (&Standing, &Option<f64>)| {
        let class = match (*points, other.against[place]) {
            (None, _) => "unplayed",
            (own, theirs) if own > theirs => "ahead",
            (own, theirs) if own < theirs => "behind",
            _ => "",
        };
        view! { <td class=class title=other.name.clone()>{points.map(|it| it.to_string())}</td> }
    };
    let figures =
        standings[place].figures(place).into_iter().enumerate().map(figure).collect_view();
    let points = standings.iter().zip(&standings[place].against).map(against).collect_view();
    view! { <tr>{figures} {points}</tr> }.into_any()
}

fn games_of(played: &Played, entrant: usize) -> AnyView {
    let meeting = |(pair, games): ([usize; 2], &[Game])| {
        let side = pair.iter().position(|&it| it == entrant)?;
        let names = pair.map(|it| played.names[it].clone());
        let link = |game: &Game| {
            let words = match (game.ending, side) {
                (Ending::Draw, _) => t!("recent-drawn"),
                (Ending::Win, 0) | (Ending::Loss, 1) => t!("recent-won"),
                (Ending::Win | Ending::Loss, _) => t!("recent-lost"),
            };
            view! { <li><a href=wording::review_link(game, names.clone())>{words}</a></li> }
        };
        let links = games.iter().map(link).collect_view();
        let pairing =
            t!("summary-players", first = names[side].clone(), second = names[1 - side].clone());
        Some(view! { <li><h3>{pairing}</h3> <ul class="game-links">{links}</ul></li> })
    };
    let meetings = played.meetings().into_iter().filter_map(meeting).collect_view();
    view! { <ul class="stack">{meetings}</ul> }.into_any()
}
