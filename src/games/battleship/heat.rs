//! Each cell's chance of holding a ship, as a shade. Only the likeliest have a figure unasked.

use std::cmp::Reverse;

use leptos::prelude::*;
use quadrille_engine::Cell;
use quadrille_engine::battleship::GRID;

use crate::components::ui::Button;
use crate::components::{Face, Key, Legend};
use crate::store::Annotations;
use crate::words::{percent, t};

const SHADES: [&str; 6] =
    ["heat heat-0", "heat heat-1", "heat heat-2", "heat heat-3", "heat heat-4", "heat heat-5"];
/// As many as an empty grid has centre cells.
const MOST_FIGURES_UNASKED: usize = 4;

/// Shades each cell against the likeliest.
pub fn write_chances(
    faces: &mut [Face],
    annotations: &Annotations,
    is_asked_for: impl Fn(Cell) -> bool,
) {
    let mut likeliest = annotations.marks.clone();
    likeliest.sort_by_key(|mark| (Reverse(mark.per_mille), !annotations.best.contains(&mark.cell)));
    let hottest = likeliest.first().map_or(1, |mark| mark.per_mille.max(1));
    // Equal chances have figures together or not at all, but one of the best always has.
    let left_out = likeliest.get(MOST_FIGURES_UNASKED).map_or(0, |mark| mark.per_mille);
    likeliest.truncate(likeliest.partition_point(|mark| mark.per_mille > left_out).max(1));
    Face::annotate(faces, GRID, annotations, |face, mark| {
        if face.glyph.is_none() && (likeliest.contains(mark) || is_asked_for(mark.cell)) {
            // The legend has the sign, which leaves a phone room for larger figures.
            face.note = percent(mark.per_mille).to_string();
        }
        face.classes.push(SHADES[(mark.per_mille * 5).div_ceil(hottest) as usize]);
        face.describe(if mark.estimated {
            t!("cell-chance-about", percent = percent(mark.per_mille))
        } else {
            t!("cell-chance", percent = percent(mark.per_mille))
        });
    });
}

#[component]
pub fn HeatLegend(
    words: String,
    shows_all_chances: RwSignal<bool>,
    /// While it is, the legend says so in place of its words.
    #[prop(optional, into)]
    is_estimated: Signal<bool>,
    /// The keys to other marks.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let is_estimated = Memo::new(move |_| is_estimated.get());
    let key = move || {
        let words = if is_estimated.get() { t!("legend-estimated") } else { words.clone() };
        let shades = SHADES.map(|class| view! { <span class=class /> });
        view! { <Key class="shades" words>{shades.collect_view()}</Key> }
    };
    view! {
        <Legend>
            {key}
            {children.map(|children| children())}
            <Button
                class="quiet all-numbers"
                pressed=shows_all_chances
                on_press=move || shows_all_chances.update(|shows| *shows = !*shows)
            >
                {t!("all-numbers")}
            </Button>
        </Legend>
    }
}
