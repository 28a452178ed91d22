use leptos::prelude::*;

use crate::components::Plot;
use crate::components::art::Stroke;
use crate::words::t;

/// More dots than this would run together.
const MOST_DOTS: usize = 31;

/// Two values or more, at even steps.
#[component]
pub fn LineChart(values: Vec<i32>, caption: String) -> impl IntoView {
    let lowest = values.iter().copied().min().unwrap_or(0);
    let highest = values.iter().copied().max().unwrap_or(0).max(lowest + 1);
    let plot = Plot { last_step: values.len() - 1, top: highest.abs_diff(lowest) };
    let points: Vec<_> = values.iter().map(|value| value.abs_diff(lowest)).enumerate().collect();
    let dotted = if points.len() > MOST_DOTS { &points[points.len() - 1..] } else { &points };
    let described = t!("trend-described", first = values[0], last = values[values.len() - 1]);
    view! {
        <figure class="graph trend">
            <figcaption>{caption}</figcaption>
            <p class="scale" aria-hidden="true"><span>{highest}</span><span>{lowest}</span></p>
            <svg viewBox=Plot::view_box() role="img" aria-label=described>
                <Stroke outline=plot.line(&points) />
                <Stroke class="points" outline=plot.dots(dotted) />
            </svg>
        </figure>
    }
}
