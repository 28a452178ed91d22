use leptos::prelude::*;
use quadrille::components::{Board, Face, Glyph};
use quadrille_engine::{Cell, Size};
use wasm_bindgen_test::wasm_bindgen_test;

use crate::stage::{Stage, cell, settle};

struct Mounted {
    stage: Stage,
    faces: RwSignal<Vec<Face>>,
    chosen: RwSignal<Vec<Cell>>,
}

async fn mount(confirms: bool) -> Mounted {
    let size = Size { width: 4, height: 3 };
    let faces =
        RwSignal::new(vec![Face { content: "empty".into(), ..Face::default() }; size.area()]);
    let chosen = RwSignal::new(Vec::new());
    let stage = Stage::mount(move || {
        let on_choose = Callback::new(move |cell| chosen.write().push(cell));
        view! { <Board name="Board" size faces=faces.into() on_choose confirms=Signal::stored(confirms) /> }.into_any()
    })
    .await;
    Mounted { stage, faces, chosen }
}

fn focused() -> String {
    document().active_element().unwrap().get_attribute("data-cell").unwrap()
}

#[wasm_bindgen_test]
async fn a_click_reports_its_cell() {
    let Mounted { stage, chosen, .. } = mount(false).await;
    stage.find("[data-cell=D2]").click();
    assert_eq!(chosen.get_untracked(), [cell("D2")]);
}

#[wasm_bindgen_test]
async fn a_cell_says_where_and_what_it_is() {
    let Mounted { stage, faces, .. } = mount(false).await;
    assert_eq!(stage.all("[role=grid][aria-label=Board] > [role=row] > [role=gridcell]").len(), 12);
    faces.write()[5] = Face {
        state: vec!["x", "last"],
        content: "X".into(),
        glyph: Some(Glyph::X),
        ..Face::default()
    };
    settle().await;
    let changed = stage.find("[data-cell=B2]:has(svg)");
    assert_eq!(changed.get_attribute("aria-label").unwrap(), "B2, X");
    assert_eq!(changed.get_attribute("data-state").unwrap(), "x last");
    assert_eq!(stage.find("[data-cell=A1]").get_attribute("aria-label").unwrap(), "A1, empty");
}

#[wasm_bindgen_test]
async fn keys_move_one_tab_stop_and_stop_at_the_edges() {
    let Mounted { stage, chosen, .. } = mount(false).await;
    stage.find("[tabindex='0']").focus().unwrap();
    let walk = [
        ("ArrowUp", "A1"),
        ("ArrowDown", "A2"),
        ("End", "D2"),
        ("ArrowRight", "D2"),
        ("ArrowLeft", "C2"),
        ("PageDown", "C3"),
        ("Home", "A3"),
    ];
    for (key, expected) in walk {
        stage.key(key).await;
        assert_eq!(focused(), expected, "after {key}");
    }
    assert_eq!(stage.all("[tabindex='0']"), [stage.find("[data-cell=A3]")]);
    stage.key("Enter").await;
    stage.key(" ").await;
    assert_eq!(chosen.get_untracked(), [cell("A3"); 2]);
}

#[wasm_bindgen_test]
async fn with_confirmation_a_first_click_only_aims() {
    let Mounted { stage, chosen, .. } = mount(true).await;
    for name in ["A1", "B1"] {
        stage.find(&format!("[data-cell={name}]")).click();
        settle().await;
    }
    assert_eq!(stage.all(".aimed"), [stage.find("[data-cell=B1]")]);
    assert!(chosen.get_untracked().is_empty());
    stage.find("[data-cell=B1]").click();
    assert_eq!(chosen.get_untracked(), [cell("B1")]);
}
