use leptos::prelude::*;
use quadrille_engine::{Outcome, Seat};
use quadrille_table::{Entry, GameId, Opponent, Results, Route, Ruleset, Tally, counted};

use crate::browser::clock;
use crate::components::backup_panel::BackupPanel;
use crate::components::controls::{Button, Confirmed, link, paragraph};
use crate::components::histogram::Histogram;
use crate::components::messages::MessageLine;
use crate::reactive::{each, nothing, redrawn};
use crate::store::Suite;
use crate::store::commentary::seat_name;

const LISTED_AT_FIRST: usize = 10;

pub(crate) fn page() -> AnyView {
    let (results, voice) = (Suite::current().results(), &Suite::current().voice);
    let tallies = redrawn(move || {
        let tallies = results.read().tallies();
        if tallies.is_empty() {
            return paragraph("muted", "Nothing yet. Finish a game, and it will be counted here.");
        }
        let mut rulesets: Vec<Ruleset> = Vec::new();
        for game in GameId::ALL {
            for tally in tallies.iter().filter(|tally| GameId::of(tally.rules.0) == game) {
                rulesets.extend((!rulesets.contains(&tally.rules)).then_some(tally.rules));
            }
        }
        each(rulesets.into_iter().map(|rules| {
            section(rules, tallies.iter().filter(|tally| tally.rules == rules).collect())
        }))
    });
    let listed = RwSignal::new(LISTED_AT_FIRST);
    let recent = redrawn(move || {
        let results = results.read();
        let more = (results.finished().count() > listed.get()).then(
            || view! { <Button label="Show all" on_press=move || listed.set(Results::KEPT) /> },
        );
        match results.finished().take(listed.get()).map(recent_game).collect::<Vec<_>>() {
            games if games.is_empty() => nothing(),
            games => view! { <section class="sheet-of-paper"><h2>"Recent games"</h2> <ul class="recent">{games}</ul> {more}</section> }.into_any(),
        }
    });
    let erase = move || {
        results.change(&mut |results| *results = Results::default());
        voice.inform("Statistics erased.");
    };
    view! {
        <div class="prose">
            {tallies}
            {recent}
            <section class="sheet-of-paper">
                <h2>"Your data"</h2>
                <BackupPanel />
                <Confirmed
                    label="Erase statistics"
                    question="All results and stored games will be erased. Games in progress and scores stay."
                    consent="Yes, erase"
                    on_confirm=erase
                />
                <MessageLine />
            </section>
        </div>
    }
    .into_any()
}

type Column = (&'static str, fn(&Tally) -> String);

fn columns(game: GameId) -> Vec<Column> {
    let mut columns: Vec<Column> = vec![
        ("Wins", |tally| tally.wins.to_string()),
        ("Draws", |tally| tally.draws.to_string()),
        ("Losses", |tally| tally.losses.to_string()),
        ("Abandoned", |tally| tally.abandoned.to_string()),
        ("Streak", |tally| tally.streak.to_string()),
        ("Best streak", |tally| tally.best_streak.to_string()),
    ];
    if game == GameId::Battleship {
        columns.retain(|(heading, _)| *heading != "Draws");
        columns.push(("Accuracy", accuracy));
    }
    columns
}

fn accuracy(tally: &Tally) -> String {
    let (hits, shots) = (u64::from(tally.hits), u64::from(tally.shots));
    (hits * 100 + shots / 2)
        .checked_div(shots)
        .map_or("–".into(), |percent| format!("{percent}%"))
}

fn section(rules: Ruleset, tallies: Vec<&Tally>) -> AnyView {
    let columns = columns(GameId::of(rules.0));
    let headings = ["Opponent"].into_iter().chain(columns.iter().map(|(heading, _)| *heading));
    let headings = each(headings.map(|name| view! { <th scope="col">{name}</th> }.into_any()));
    let name = |tally: &Tally| {
        [tally.opponent.name(), if tally.assisted { ", assisted" } else { "" }].concat()
    };
    let row = |tally: &&Tally| {
        let cells =
            each(columns.iter().map(|(_, count)| view! { <td>{count(tally)}</td> }.into_any()));
        view! { <tr><th scope="row">{name(tally)}</th> {cells}</tr> }.into_any()
    };
    let histogram = |tally: &&Tally| {
        view! { <h3>{format!("Shots to win: {}", name(tally))}</h3> <Histogram wins_by_shots=tally.wins_by_shots.clone() /> }.into_any()
    };
    let has_no_one_person = tallies
        .iter()
        .any(|tally| matches!(tally.opponent, Opponent::Friend | Opponent::Computers));
    view! {
        <section class="sheet-of-paper">
            <h2>{rules.title()}</h2>
            <div class="scrolls" role="group" aria-label=rules.title() tabindex="0">
                <table><thead><tr>{headings}</tr></thead> <tbody>{each(tallies.iter().map(row))}</tbody></table>
            </div>
            {has_no_one_person.then(|| paragraph("muted", "Between two people or two computers, results are Player 1’s."))}
            {each(tallies.iter().filter(|tally| !tally.wins_by_shots.is_empty()).map(histogram))}
        </section>
    }
    .into_any()
}

fn recent_game(Entry { game, at, assisted, .. }: &Entry) -> AnyView {
    let result = match (game.record.outcome(), game.only_person()) {
        (Some(Outcome::Won(winner)), Some(person)) if winner == person => "Won".to_owned(),
        (Some(Outcome::Won(_)), Some(_)) => "Lost".to_owned(),
        (Some(Outcome::Won(winner)), None) => format!("{} won", seat_name(winner)),
        _ => "Drawn".to_owned(),
    };
    let is_naval = GameId::of(game.record.setup().variant()) == GameId::Battleship;
    let moves = game.record.moves_by(game.only_person().unwrap_or(Seat::First));
    let moves = counted(moves, if is_naval { "shot" } else { "move" });
    let date = clock::date_at(*at).map(|date| date.in_words()).unwrap_or_default();
    let details = [Opponent::of(game).name(), &moves, &date].join(" · ")
        + if *assisted { " · assisted" } else { "" };
    view! {
        <li>
            <div>{paragraph("", format!("{}: {result}", Ruleset(game.record.setup().variant()).title()))} {paragraph("muted", details)}</div>
            {link("button", &Route::Review(game.clone()), "Review")}
        </li>
    }
    .into_any()
}
