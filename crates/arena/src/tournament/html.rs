//! A tournament as one page, which needs no other file.

use maud::{DOCTYPE, Markup, PreEscaped, html};
use quadrille_engine::Seat;
use quadrille_study::contest::{Ending, Standing};

use super::crosstable::{Crosstable, Pairing};
use super::text::headings;
use crate::report::{self, Report};

pub(super) fn page(report: &Report<Crosstable>) -> String {
    let table = &report.figures;
    let title = format!("Tournament: {}", report.settings.game);
    let first_fault = |name: &str| {
        let mut fouls = report.forfeits.iter().map(|forfeit| &forfeit.foul);
        fouls.find(|foul| foul.player.to_string() == name).map(|foul| &foul.reason)
    };
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) }
                style { (PreEscaped(include_str!("page.css"))) }
            }
            body { main {
                h1 { (title) }
                p { (report.heading()) ". A number under a player's place is the points scored against them." }
                (crosstable(table))
                @if let Some(note) = report::repeats_note(table.repeats, report.games, table.is_without_chance) {
                    p { (note) }
                }
                @for standing in &table.standings {
                    @if let Some(fault) = first_fault(&standing.name) {
                        p { b { bdi { (standing.name) } } " first forfeited because " (fault) }
                    }
                }
                h2 { "The games" }
                p { "Each result is the first-named player's, and opens the game's review. A dot marks the games that they opened." }
                ul { @for pairing in &table.pairings { (games(pairing)) } }
            } }
        }
    };
    page.into_string()
}

fn anchor([one, other]: [usize; 2]) -> String {
    format!("games-{}-{}", one.min(other) + 1, one.max(other) + 1)
}

fn crosstable(table: &Crosstable) -> Markup {
    html! {
        div.scrolls tabindex="0" role="region" aria-label="Crosstable" { table {
            thead { tr { @for heading in headings(table) { th scope="col" { (heading) } } } }
            tbody { @for (place, standing) in table.standings.iter().enumerate() { tr {
                @for (column, figure) in standing.figures(place).into_iter().enumerate() {
                    @if column == Standing::NAME_COLUMN { th scope="row" { bdi { (figure) } } } @else { td { (figure) } }
                }
                @for (other, points) in standing.against.iter().enumerate() {
                    @if let Some(points) = points {
                        @let theirs = table.standings[other].against[place].unwrap_or_default();
                        td.ahead[*points > theirs].behind[*points < theirs] title=(table.standings[other].name) {
                            a href={ "#" (anchor([place, other])) } { (points) }
                        }
                    } @else { td.none {} }
                }
            } } }
        } }
    }
}

fn games(pairing: &Pairing) -> Markup {
    html! {
        li id=(anchor(pairing.places)) {
            bdi { (pairing.players[0]) } " against " bdi { (pairing.players[1]) } ":"
            @for (ending, (seat, link)) in pairing.results.iter().zip(&pairing.links) {
                " " a href=[link] {
                    @match ending { Ending::Win => "won", Ending::Draw => "drew", Ending::Loss => "lost" }
                    @if *seat == Seat::First { "·" }
                }
            }
        }
    }
}
