//! Writes the coach's marks on faces: as a shade, as text, and in the accessible name.

use leptos::prelude::*;
use quadrille_engine::Size;
use quadrille_engine::protocol::{Mark, Value};
use quadrille_table::counted;

use super::Face;
use super::controls::paragraph;
use crate::store::Annotations;

const HEAT: [&str; 6] =
    ["heat heat-0", "heat heat-1", "heat heat-2", "heat heat-3", "heat heat-4", "heat heat-5"];
/// Boards up to this wide have room for whole words.
const ROOMY_UP_TO: u8 = 5;

/// A whole percentage that is 0 or 100 only when that is exact.
pub(crate) fn percent(per_mille: u32) -> u32 {
    match per_mille {
        0 | 1000 => per_mille / 10,
        _ => ((per_mille + 5) / 10).clamp(1, 99),
    }
}

/// For the games of lines: each move's proved value, or its estimate.
pub(super) fn mark_values(faces: &mut [Face], size: Size, annotations: &Annotations) {
    annotate(faces, size, annotations, &|face, mark| {
        let (word, letter, class) = match mark.value {
            Value::Win => ("win", "W", "value-win"),
            Value::Draw => ("draw", "D", "value-draw"),
            Value::Loss => ("loss", "L", "value-loss"),
            Value::Unknown => {
                face.note = format!("~{}", percent(mark.per_mille));
                face.classes.push("value-estimate");
                return face.describe(&format!("estimated score {}%", percent(mark.per_mille)));
            }
        };
        face.note = match (size.width.max(size.height) <= ROOMY_UP_TO, mark.plies) {
            (true, Some(plies)) => format!("{word}\nin {plies}"),
            (false, Some(plies)) => format!("{letter}{plies}"),
            (true, None) => word.to_owned(),
            (false, None) => letter.to_owned(),
        };
        face.classes.push(class);
        face.describe(&mark.plies.map_or(word.to_owned(), |plies| {
            format!("{word} in {}", counted(plies as usize, "move"))
        }));
    });
}

/// For Battleship: each cell's chance of holding a ship, shaded against the likeliest.
pub(super) fn mark_chances(faces: &mut [Face], size: Size, annotations: &Annotations) {
    let hottest = annotations.marks.iter().map(|mark| mark.per_mille).max().unwrap_or(0).max(1);
    annotate(faces, size, annotations, &|face, mark| {
        face.note = percent(mark.per_mille).to_string();
        face.classes.push(HEAT[(mark.per_mille * 5).div_ceil(hottest) as usize]);
        face.describe(&format!("{}% chance", percent(mark.per_mille)));
    });
}

fn annotate(
    faces: &mut [Face],
    size: Size,
    annotations: &Annotations,
    write: &dyn Fn(&mut Face, &Mark),
) {
    for mark in annotations.marks.iter().filter(|mark| size.contains(mark.cell)) {
        write(&mut faces[size.index(mark.cell)], mark);
    }
    for &cell in annotations.best.iter().filter(|&&cell| size.contains(cell)) {
        faces[size.index(cell)].classes.push("hint");
        faces[size.index(cell)].describe("suggested");
    }
}

/// How to read the marks: the shades of a heat map if `heat`, and then some words.
#[component]
pub(crate) fn Legend(#[prop(optional)] heat: bool, words: &'static str) -> impl IntoView {
    let shades = || {
        HEAT.map(|class| view! { <span class=class></span> }.into_any())
            .into_iter()
            .collect::<Vec<_>>()
    };
    let scale = heat.then(|| view! { <p class="scale">"Empty" {shades()} "Likeliest"</p> });
    view! { <div class="legend">{scale} {paragraph("", words)}</div> }
}
