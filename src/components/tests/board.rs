use leptos::prelude::*;
use quadrille_engine::{Cell, Size};
use quadrille_table::Token;
use wasm_bindgen_test::wasm_bindgen_test;

use crate::components::{Board, Face, MessageLine};
use crate::stage::{Stage, cells, settle};

struct Mounted {
    stage: Stage,
    faces: RwSignal<Vec<Face>>,
    chosen: RwSignal<Vec<Cell>>,
}

async fn mount(confirms: bool) -> Mounted {
    let size = Size { width: 4, height: 3 };
    let faces = RwSignal::new(vec![Face::blank("empty".into()); size.area()]);
    let chosen = RwSignal::new(Vec::new());
    let on_choose = move |cell| chosen.write().push(cell);
    let stage = Stage::mount(move || {
        view! {
            <Board name="Board".into() size faces on_choose confirms />
            <MessageLine />
        }
    });
    Mounted { stage: stage.await, faces, chosen }
}

fn focused() -> String {
    document().active_element().unwrap().get_attribute("data-cell").unwrap()
}

#[wasm_bindgen_test]
async fn a_click_reports_its_cell() {
    let Mounted { stage, chosen, .. } = mount(false).await;
    stage.click_cells("D2").await;
    assert_eq!(chosen.get_untracked(), cells("D2"));
}

#[wasm_bindgen_test]
async fn a_cell_says_where_and_what_it_is() {
    let Mounted { stage, faces, .. } = mount(false).await;
    assert_eq!(stage.all("[role=grid][aria-label=Board] > [role=row] > [role=gridcell]").len(), 12);
    faces.write()[5] =
        Face { state: vec!["x", "last"], glyph: Some(Token::X.into()), ..Face::blank("X".into()) };
    settle().await;
    assert_eq!(stage.attribute("[data-cell=B2]:has(svg)", "data-state"), "x last");
    assert_eq!([stage.cell_name("B2"), stage.cell_name("A1")], ["B2, X", "A1, empty"]);
}

#[wasm_bindgen_test]
async fn a_square_keeps_its_focus_and_its_token_while_it_changes() {
    let Mounted { stage, faces, .. } = mount(false).await;
    faces.write()[5].glyph = Some(Token::X.into());
    stage.find("[data-cell=B2]").focus().unwrap();
    settle().await;
    let token = stage.find("[data-cell=B2] path");
    faces.update(|faces| (faces[5].classes, faces[5].note) = (vec!["hint"], "7".into()));
    settle().await;
    assert_eq!((focused(), stage.text(".hint .note")), ("B2".into(), "7".into()));
    assert_eq!(stage.find("[data-cell=B2] path"), token);
    faces.write()[5] = Face::blank("empty".into());
    settle().await;
    assert!(stage.has("[data-cell=B2][class=''][data-state='']:empty"));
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
    assert_eq!(chosen.get_untracked(), cells("A3 A3"));
}

#[wasm_bindgen_test]
async fn with_confirmation_a_first_click_only_aims() {
    let Mounted { stage, chosen, .. } = mount(true).await;
    stage.click_cells("A1 B1").await;
    assert_eq!(stage.all(".aimed"), [stage.find("[data-cell=B1]")]);
    assert!(chosen.get_untracked().is_empty());
    stage.click_cells("B1").await;
    assert_eq!(chosen.get_untracked(), cells("B1"));
}

#[wasm_bindgen_test]
async fn the_message_of_an_aim_goes_with_the_aim() {
    let Mounted { stage, .. } = mount(true).await;
    stage.find("[data-cell=C3]").focus().unwrap();
    stage.click_cells("C3").await;
    assert!(stage.text(".message-line").starts_with("Aiming at C3"));
    stage.key("ArrowUp").await;
    assert_eq!((stage.text(".message-line"), stage.has(".aimed")), (String::new(), false));
}

#[wasm_bindgen_test]
async fn the_last_move_is_repeated_on_a_russian_keyboard_too() {
    let Mounted { stage, .. } = mount(false).await;
    stage.find("[data-cell=A1]").focus().unwrap();
    stage.key_at("KeyL", "д").await;
    assert_eq!(stage.spoken(), crate::words::t!("no-move-yet"));
}
