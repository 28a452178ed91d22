use leptos::prelude::*;
use quadrille_engine::battleship::Lineup;

use crate::games::battleship::naming_fleet;
use crate::words::t;

const BIN: usize = 5;

/// Wins by the number of shots that they took, in bins of five.
#[component]
pub fn Histogram(wins_by_shots: Vec<u32>, #[prop(optional)] ships: Lineup) -> impl IntoView {
    let sum = |bin: &[u32]| bin.iter().map(|&wins| u64::from(wins)).sum::<u64>();
    let bins: Vec<u64> = wins_by_shots.get(1..).unwrap_or_default().chunks(BIN).map(sum).collect();
    let tallest = bins.iter().copied().max().unwrap_or(0).max(1);
    let first = bins.iter().position(|&wins| wins > 0).unwrap_or(0);
    let end = bins.iter().rposition(|&wins| wins > 0).map_or(0, |last| last + 1);
    let bar = |bin: usize| {
        let wins = bins[bin];
        view! {
            <li style=format!("--share:{}%", wins * 100 / tallest)>
                <span>{t!("histogram-bin", from = bin * BIN + 1, to = (bin + 1) * BIN)}</span>
                <span class="histogram-bar" />
                <span>{(wins > 0).then(|| t!("histogram-wins", wins = wins))}</span>
            </li>
        }
    };
    view! {
        <figure class="graph">
            <figcaption>{naming_fleet(t!("histogram"), ships)}</figcaption>
            <ul class="histogram">{(first..end).map(bar).collect_view()}</ul>
        </figure>
    }
}
