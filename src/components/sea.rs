//! One grid of Battleship, drawn from a chart. A ship that is not on the chart is not in the page.

use leptos::prelude::*;
use quadrille_engine::Cell;
use quadrille_engine::battleship::{Chart, GRID, Ship};

use super::{Board, Face, Glyph, annotation, art};
use crate::reactive::{each, memo, redrawn};
use crate::store::{Annotations, Placing};

pub(crate) const OWN: &str = "Your waters";
pub(crate) const ENEMY: &str = "Enemy waters";

/// All that a grid shows.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Scene {
    pub(crate) chart: Chart,
    /// Ships may not touch, so the water round a sunk one is clear.
    pub(crate) apart: bool,
    /// How many of the last reports are marked as the latest.
    pub(crate) latest: usize,
    /// A salvo being aimed, in order.
    pub(crate) aimed: Vec<Cell>,
    pub(crate) annotations: Annotations,
}

#[component]
pub(crate) fn Sea(
    name: &'static str,
    scene: Signal<Scene>,
    #[prop(default = Callback::new(drop))] on_choose: Callback<Cell>,
    #[prop(default = Signal::stored(false))] ready: Signal<bool>,
    #[prop(default = Signal::stored(None))] refused: Signal<Option<Cell>>,
    #[prop(default = Signal::stored(false))] confirms: Signal<bool>,
    #[prop(default = Callback::new(drop))] on_aim: Callback<()>,
    /// Shows the ship in hand, while the grid is ready.
    #[prop(optional)]
    placing: Option<Placing>,
) -> impl IntoView {
    let arranging = move || placing.filter(|_| ready.get());
    let faces = memo(move || {
        let mut faces = faces(&scene.read(), name == OWN);
        if let Some(placing) = arranging() {
            show_placing(&mut faces, &placing);
        }
        faces
    });
    let hulls = memo(move || {
        let lifted = arranging()
            .and_then(|placing| placing.hand.get())
            .filter(|hand| hand.lifted_at.is_some());
        let chart = &scene.read().chart;
        let look = |ship: Ship| match lifted {
            Some(hand) if hand.kind == ship.kind => "lifted",
            _ if chart.is_sunk(ship.kind) => "sunk",
            _ if name == ENEMY => "revealed",
            _ => "",
        };
        let preview = arranging().and_then(|placing| placing.preview());
        let preview =
            preview.map(|(ship, fits)| (ship, if fits { "preview" } else { "preview misfit" }));
        chart.ships.iter().map(|&ship| (ship, look(ship))).chain(preview).collect::<Vec<_>>()
    });
    let drawn =
        redrawn(move || each(hulls.get().into_iter().map(|(ship, look)| art::hull(ship, look))));
    let on_point = Callback::new(move |cell| {
        placing.into_iter().for_each(|placing| placing.pointed.set(cell))
    });
    view! {
        <Board name size=GRID faces on_choose on_point ready refused confirms on_aim class="papered sea">
            {art::sheet("sheet under", GRID, drawn)}
        </Board>
    }
}

fn faces(scene: &Scene, is_own: bool) -> Vec<Face> {
    let Scene { chart, .. } = scene;
    let blank = if is_own { "water" } else { "not fired at" };
    let mut faces = vec![Face { content: blank.into(), ..Face::default() }; GRID.area()];
    for (index, report) in
        chart.reports.iter().enumerate().filter(|(_, report)| GRID.contains(report.cell))
    {
        let (word, glyph) =
            if report.is_hit() { ("hit", Glyph::Hit) } else { ("miss", Glyph::Miss) };
        let face = &mut faces[GRID.index(report.cell)];
        (face.state, face.content, face.glyph) = (vec![word], word.into(), Some(glyph));
        if let (Some(kind), None) = (report.sunk(), report.outline()) {
            face.state.push("sunk");
            face.describe(&format!("sank the {kind}"));
        }
        if index + scene.latest >= chart.reports.len() {
            face.state.push("last");
            face.describe("latest shot");
        }
    }
    for &ship in &chart.ships {
        let is_sunk = chart.is_sunk(ship.kind);
        for cell in ship.cells() {
            let face = &mut faces[GRID.index(cell)];
            face.state.extend(
                [(is_own || !is_sunk).then_some("ship"), is_sunk.then_some("sunk")]
                    .into_iter()
                    .flatten(),
            );
            face.content = match face.glyph {
                Some(_) => format!(
                    "{}{}, {}",
                    ship.kind,
                    if is_sunk { ", sunk" } else { "" },
                    face.content
                ),
                None => ship.kind.to_string(),
            };
        }
        if scene.apart && is_sunk {
            mark_margin(&mut faces, ship, "clear", "clear water");
        }
    }
    for (order, &cell) in scene.aimed.iter().enumerate() {
        faces[GRID.index(cell)].classes.push("aimed");
        faces[GRID.index(cell)].describe(&format!("aimed at, shot {}", order + 1));
    }
    annotation::mark_chances(&mut faces, GRID, &scene.annotations);
    faces
}

fn mark_margin(faces: &mut [Face], ship: Ship, class: &'static str, words: &str) {
    for (_, face) in GRID.cells().zip(faces).filter(|(cell, _)| ship.borders(*cell)) {
        if face.state.is_empty() && !face.classes.contains(&class) {
            face.classes.push(class);
            face.content = words.into();
        }
    }
}

fn show_placing(faces: &mut [Face], placing: &Placing) {
    let lifted = placing.hand.get().filter(|hand| hand.lifted_at.is_some()).map(|hand| hand.kind);
    for ship in placing.draft.get().ships() {
        ship.cells().for_each(|cell| faces[GRID.index(cell)].classes.push("movable"));
        if !placing.touching.get() && lifted != Some(ship.kind) {
            mark_margin(faces, ship, "margin", "water, too near a ship");
        }
    }
    if let Some((ship, fits)) = placing.preview() {
        for cell in ship.cells().filter(|&cell| GRID.contains(cell)) {
            faces[GRID.index(cell)].classes.push(if fits { "preview" } else { "preview misfit" });
        }
        faces[GRID.index(ship.origin)].describe(&format!(
            "{} {} here",
            ship.kind,
            if fits { "fits" } else { "does not fit" }
        ));
    }
}
