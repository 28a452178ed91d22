use leptos::prelude::*;

use crate::reactive::each;

const BIN: usize = 5;

/// Wins by the number of shots that they took, in bins of five.
#[component]
pub(crate) fn Histogram(wins_by_shots: Vec<u32>) -> impl IntoView {
    let sum = |bin: &[u32]| bin.iter().map(|&wins| u64::from(wins)).sum::<u64>();
    let bins: Vec<u64> = wins_by_shots.get(1..).unwrap_or_default().chunks(BIN).map(sum).collect();
    let tallest = bins.iter().copied().max().unwrap_or(0).max(1);
    let first = bins.iter().position(|&wins| wins > 0).unwrap_or(0);
    let end = bins.iter().rposition(|&wins| wins > 0).map_or(0, |last| last + 1);
    let bar = |bin: usize| {
        view! {
            <li style=format!("--share:{}%", bins[bin] * 100 / tallest)>
                <span>{format!("{}–{} shots", bin * BIN + 1, (bin + 1) * BIN)}</span>
                <span class="histogram-bar"></span>
                <span>{quadrille_table::counted(bins[bin] as usize, "win")}</span>
            </li>
        }
        .into_any()
    };
    view! { <ul class="histogram" aria-label="Shots to win">{each((first..end).map(bar))}</ul> }
}
