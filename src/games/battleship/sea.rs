//! One grid of Battleship, drawn from a chart. A ship that is not on the chart is not in the page.

use leptos::prelude::*;
use quadrille_engine::battleship::{BATTLESHIP, Chart, GRID, Lineup, Rules, Ship, ShipKind};
use quadrille_engine::protocol::Insight;
use quadrille_engine::{Cell, Game, Position, Seat};
use quadrille_table::Transcript;

use super::commentary::ship_name;
use super::hulls::{HIT, Hull, MISS};
use super::{Placing, heat, house_rules};
use crate::components::art::Drawing;
use crate::components::review::insight::{Bands, describe_bands};
use crate::components::ui::Each;
use crate::components::{Board, Face};
use crate::store::Annotations;
use crate::words::{columns, list, t};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Waters {
    Own,
    Enemy,
}

impl Waters {
    pub fn name(self) -> String {
        match self {
            Self::Own => t!("own-waters"),
            Self::Enemy => t!("enemy-waters"),
        }
    }
}

/// All that a grid shows.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scene {
    pub chart: Chart,
    pub ships: Lineup,
    /// Ships may not touch, so the water round a sunk one is clear.
    pub apart: bool,
    /// How many of the last reports are marked as the latest.
    pub latest: usize,
    /// How many were fired in the latest turn.
    pub latest_turn: usize,
    /// A salvo being aimed, in order.
    pub aimed: Vec<Cell>,
    pub annotations: Annotations,
}

impl Scene {
    /// With the last report marked as the latest.
    pub fn new(chart: Chart, rules: Rules) -> Self {
        Self { chart, ships: rules.ships, apart: !rules.touching, latest: 1, ..Self::default() }
    }

    /// One seat's waters. As their owner sees them, they hold all its ships.
    pub fn seen_by(game: &Transcript, viewer: Seat, owner: Seat) -> Self {
        let position = game.record.position();
        let chart = if let Position::Battleship(battle) = position {
            battle.view(viewer)[owner].clone()
        } else if let Position::Hunt(hunt) = position {
            hunt.view(viewer)
        } else {
            Chart::default()
        };
        Self::new(chart, house_rules(game.variant()))
    }

    pub fn sunk(&self) -> Vec<ShipKind> {
        self.chart.reports.iter().filter_map(|report| report.sunk()).collect()
    }

    /// Whether the chances on show are estimates.
    pub fn is_estimated(&self) -> bool {
        self.annotations.marks.iter().any(|mark| mark.estimated)
    }

    /// Whether the rules leave no room for a ship afloat in a cell.
    pub fn is_clear_water(&self, cell: Cell) -> bool {
        self.apart
            && self.chart.ships.iter().any(|&ship| ship.borders(cell) && self.chart.has_sunk(ship))
    }
}

#[component]
pub fn Sea(
    waters: Waters,
    scene: Memo<Scene>,
    #[prop(default = Callback::new(drop), into)] on_choose: Callback<Cell>,
    #[prop(optional, into)] readonly: Signal<bool>,
    #[prop(optional, into)] refused: Signal<Option<Cell>>,
    #[prop(optional, into)] confirms: Signal<bool>,
    #[prop(default = Callback::new(|()| false))] enlarge: Callback<(), bool>,
    #[prop(optional, into)] shows_all_chances: Signal<bool>,
    /// The idea behind the latest shot, in a review.
    #[prop(optional, into)]
    insight: Signal<Option<Insight>>,
    /// Shows the ship in hand, unless the grid is read-only.
    #[prop(optional)]
    placing: Option<Placing>,
) -> impl IntoView {
    let pointed = placing.map(|placing| placing.pointed).unwrap_or_default();
    let placing = move || placing.filter(|_| !readonly.get());
    let faces = Memo::new(move |_| {
        let mut faces = faces(&scene.read(), waters);
        let is_asked_for = |cell| shows_all_chances.get() || pointed.get() == Some(cell);
        heat::write_chances(&mut faces, &scene.read().annotations, is_asked_for);
        if let Some(insight) = &*insight.read() {
            describe_bands(&mut faces, GRID, insight);
        }
        if let Some(placing) = placing() {
            show_placing(&mut faces, placing);
        }
        faces
    });
    let hulls = Memo::new(move |_| hulls(&scene.read().chart, waters, placing()));
    let class = match waters {
        Waters::Own => "papered sea own-sea",
        Waters::Enemy => "papered sea",
    };
    view! {
        <Board
            name=waters.name()
            columns=columns(BATTLESHIP)
            size=GRID faces on_choose pointed readonly refused confirms enlarge class
        >
            <Drawing class="sheet under" size=GRID>
                <Each items=move || hulls.get() let((ship, class))>
                    <Hull ship class />
                </Each>
            </Drawing>
            <Bands size=GRID insight />
        </Board>
    }
}

/// Each ship to draw, with its class.
fn hulls(chart: &Chart, waters: Waters, placing: Option<Placing>) -> Vec<(Ship, &'static str)> {
    let class = |ship: Ship| match waters {
        _ if placing.and_then(Placing::lifted) == Some(ship) => "lifted",
        _ if chart.has_sunk(ship) => "sunk",
        Waters::Enemy => "revealed",
        Waters::Own => "",
    };
    let preview =
        placing.and_then(Placing::preview).map(|(ship, fits)| (ship, preview_class(fits)));
    chart.ships.iter().map(|&ship| (ship, class(ship))).chain(preview).collect()
}

fn preview_class(fits: bool) -> &'static str {
    if fits { "preview" } else { "preview misfit" }
}

fn faces(scene: &Scene, waters: Waters) -> Vec<Face> {
    let blank = match waters {
        Waters::Own => t!("cell-water"),
        Waters::Enemy => t!("cell-not-fired-at"),
    };
    let mut faces = vec![Face::blank(blank); GRID.area()];
    show_reports(&mut faces, scene);
    show_ships(&mut faces, &scene.chart, waters);
    mark_water(&mut faces, |cell| scene.is_clear_water(cell), "clear", t!("cell-clear-water"));
    for (order, &cell) in scene.aimed.iter().enumerate() {
        faces[GRID.index(cell)].classes.push("aimed");
        faces[GRID.index(cell)].describe(t!("cell-in-salvo", number = order + 1));
    }
    faces
}

fn show_reports(faces: &mut [Face], Scene { chart, latest, .. }: &Scene) {
    for (index, report) in
        chart.reports.iter().enumerate().filter(|(_, report)| GRID.contains(report.cell))
    {
        let (state, words, glyph) = if report.is_hit() {
            ("hit", t!("cell-hit"), HIT)
        } else {
            ("miss", t!("cell-miss"), MISS)
        };
        let face = &mut faces[GRID.index(report.cell)];
        *face = Face { state: vec![state], glyph: Some(glyph), ..Face::blank(words) };
        if let (Some(kind), None) = (report.sunk(), report.outline()) {
            face.state.push("sunk");
            face.describe(t!("cell-sank", ship = kind.id()));
        }
        if index + latest >= chart.reports.len() {
            face.state.push("last");
            face.describe(t!("cell-latest-shot"));
        }
    }
}

fn show_ships(faces: &mut [Face], chart: &Chart, waters: Waters) {
    for &ship in &chart.ships {
        let is_sunk = chart.has_sunk(ship);
        for cell in ship.cells() {
            let face = &mut faces[GRID.index(cell)];
            face.state.extend((waters == Waters::Own || !is_sunk).then_some("ship"));
            face.state.extend(is_sunk.then_some("sunk"));
            let (sunk, shot) =
                (is_sunk.then(|| t!("ship-sunk")), face.glyph.map(|_| face.content.clone()));
            face.content = list([Some(ship_name(ship.kind)), sunk, shot].into_iter().flatten());
        }
    }
}

/// Marks those of some cells that show nothing else.
fn mark_water(
    faces: &mut [Face],
    applies: impl Fn(Cell) -> bool,
    class: &'static str,
    words: String,
) {
    for (_, face) in
        GRID.cells().zip(faces).filter(|(cell, face)| face.state.is_empty() && applies(*cell))
    {
        face.classes.push(class);
        face.content.clone_from(&words);
    }
}

fn show_placing(faces: &mut [Face], placing: Placing) {
    let (draft, lifted) = (placing.draft.get(), placing.lifted());
    for cell in draft.ships().flat_map(Ship::cells) {
        faces[GRID.index(cell)].classes.push("movable");
    }
    if !placing.rules.get().touching {
        let is_near_ship =
            |cell| draft.ships().any(|ship| lifted != Some(ship) && ship.borders(cell));
        mark_water(faces, is_near_ship, "margin", t!("cell-too-near"));
    }
    if let Some((ship, fits)) = placing.preview() {
        for cell in ship.cells().filter(|&cell| GRID.contains(cell)) {
            faces[GRID.index(cell)].classes.push(preview_class(fits));
        }
        let id = ship.kind.id();
        let words =
            if fits { t!("cell-fits", ship = id) } else { t!("cell-does-not-fit", ship = id) };
        faces[GRID.index(ship.origin)].describe(words);
    }
}
