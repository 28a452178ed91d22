//! Each cell's chance of holding a ship, as a shade and a figure.

use leptos::prelude::*;
use quadrille_engine::battleship::GRID;

use crate::components::Face;
use crate::store::Annotations;
use crate::words::{percent, t};

const SHADES: [&str; 6] =
    ["heat heat-0", "heat heat-1", "heat heat-2", "heat heat-3", "heat heat-4", "heat heat-5"];

/// Shades each cell against the likeliest.
pub fn write_chances(faces: &mut [Face], annotations: &Annotations) {
    let hottest = annotations.marks.iter().map(|mark| mark.per_mille).max().unwrap_or(0).max(1);
    Face::annotate(faces, GRID, annotations, |face, mark| {
        face.note = percent(mark.per_mille).to_string();
        face.classes.push(SHADES[(mark.per_mille * 5).div_ceil(hottest) as usize]);
        face.describe(t!("cell-chance", percent = percent(mark.per_mille)));
    });
}

#[component]
pub fn HeatLegend(words: String) -> impl IntoView {
    view! {
        <div class="legend">
            <p class="scale">
                {t!("heat-empty")}
                {SHADES.map(|class| view! { <span class=class /> }).collect_view()}
                {t!("heat-likeliest")}
            </p>
            <p>{words}</p>
        </div>
    }
}
