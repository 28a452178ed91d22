//! How a game stood, move by move. The move list says the same in words.

use leptos::prelude::*;
use quadrille_engine::Seat;
use quadrille_engine::protocol::Grade;
use web_sys::MouseEvent;

use super::art::{drawing, path};
use super::controls::paragraph;
use crate::reactive::{each, redrawn};
use crate::store::Review;

const WIDTH: usize = 600;
const HEIGHT: usize = 160;
const MARGIN: usize = 8;

/// Player 1's expected score after each graded step, in thousandths, from before the first.
fn standings(review: &Review, grades: &[Grade]) -> Vec<u32> {
    let for_first = |step, per_mille: u32| match review.move_at(step) {
        Some((Seat::Second, _)) => 1000_u32.saturating_sub(per_mille),
        _ => per_mille,
    };
    let start = grades.first().map(|grade| for_first(1, grade.best.per_mille));
    start
        .into_iter()
        .chain(grades.iter().zip(1..).map(|(grade, step)| for_first(step, grade.played.per_mille)))
        .collect()
}

fn running_total(values: impl Iterator<Item = u32>) -> Vec<u32> {
    let mut totals = vec![0];
    values.for_each(|value| totals.push(totals[totals.len() - 1] + value));
    totals
}

#[component]
pub(crate) fn ReviewGraph(review: Review) -> impl IntoView {
    let x = move |step: usize| MARGIN + step * (WIDTH - 2 * MARGIN) / review.len().max(1);
    let curves = redrawn(move || {
        let grades = review.grades.read();
        let (main, expected) = match review.shooter {
            None => (standings(&review, &grades), Vec::new()),
            Some(_) => (
                running_total(
                    review
                        .hits()
                        .into_iter()
                        .take(grades.len())
                        .map(|is_hit| u32::from(is_hit) * 1000),
                ),
                running_total(grades.iter().map(|grade| grade.played.per_mille)),
            ),
        };
        let top = if review.shooter.is_none() {
            1000
        } else {
            expected.last().map_or(0, |&sum| sum).max(17_000)
        };
        let y = |value: u32| {
            HEIGHT - MARGIN - value.min(top) as usize * (HEIGHT - 2 * MARGIN) / top as usize
        };
        let point = |(step, &value): (usize, &u32)| format!("{} {} ", x(step), y(value));
        let line = |values: &[u32]| {
            values
                .iter()
                .enumerate()
                .map(|at| [if at.0 == 0 { "M" } else { "L" }, &point(at)].concat())
                .collect::<String>()
        };
        let faults = main
            .iter()
            .enumerate()
            .filter(|(step, _)| review.is_faulted(*step))
            .map(|at| format!("M{}h.1", point(at)));
        each([
            path("expected", line(&expected)),
            path("standing", line(&main)),
            path("faults", faults.collect::<String>()),
        ])
    });
    let level = path(
        "level",
        format!(
            "M0 {}H{WIDTH}",
            if review.shooter.is_none() { HEIGHT / 2 } else { HEIGHT - MARGIN }
        ),
    );
    let cursor = redrawn(move || path("cursor", format!("M{} 0V{HEIGHT}", x(review.step.get()))));
    let jump = move |event: MouseEvent| {
        let width = event_target::<web_sys::Element>(&event).client_width().max(1) as usize;
        review.go_to((event.offset_x().max(0) as usize * review.len() + width / 2) / width);
    };
    let caption = match review.shooter {
        None => "How the game stood: higher is better for Player 1. Dots mark mistakes.",
        Some(_) => {
            "Hits so far (solid) against the sum of the chances taken (dashed). Dots mark mistakes."
        }
    };
    view! {
        <figure class="graph">
            <div role="img" aria-label="Graph of how the game stood" on:click=jump>
                {drawing("", (WIDTH as u32, HEIGHT as u32), each([level, cursor, curves]))}
            </div>
            <figcaption>{paragraph("", caption)}</figcaption>
        </figure>
    }
}
