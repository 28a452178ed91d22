use leptos::prelude::*;
use quadrille_table::Route;
use wasm_bindgen::JsCast;
use wasm_bindgen_test::wasm_bindgen_test;
use web_sys::HtmlDialogElement;

use crate::browser::address;
use crate::components::ui::{Button, Sheet};
use crate::stage::{Stage, settle};

async fn opened() -> (Stage, RwSignal<bool>) {
    let (stage, is_open) = Stage::with(
        || RwSignal::new(false),
        |is_open| {
            view! {
                <Button on_press=move || is_open.set(true)>"Open"</Button>
                <Sheet is_open title="Things".to_owned()><a href=address::href(&Route::Learn)>"Away"</a></Sheet>
            }
        },
    )
    .await;
    assert!(!stage.has("dialog a"));
    stage.find("button").focus().unwrap();
    stage.press("Open").await;
    assert!(stage.has("dialog:modal a") && address::is_in_sheet());
    (stage, is_open)
}

#[wasm_bindgen_test]
async fn closing_a_sheet_empties_it_and_leaves_the_focus_and_the_history_as_they_were() {
    let (stage, is_open) = opened().await;
    stage.close_sheet().await;
    assert!(!is_open.get_untracked() && !stage.has("dialog a"));
    assert_eq!(stage.text(":focus"), "Open");
}

#[wasm_bindgen_test]
async fn a_link_in_a_sheet_takes_its_place_in_the_history() {
    address::go_to(&Route::Home);
    let (stage, _) = opened().await;
    let entries = window().history().unwrap().length();
    stage.click("dialog a").await;
    settle().await;
    assert_eq!(address::place().route(), Route::Learn);
    assert_eq!(window().history().unwrap().length(), entries);
    assert!(!stage.has("dialog:modal") && !address::is_in_sheet());
}

#[wasm_bindgen_test]
async fn a_sheet_that_opens_just_as_another_closes_stays_open() {
    let (stage, [first, second]) = Stage::with(
        || [true, false].map(RwSignal::new),
        |[first, second]| {
            view! {
                <Sheet is_open=first title="First".to_owned()>"One"</Sheet>
                <Sheet is_open=second title="Second".to_owned()>"Two"</Sheet>
            }
        },
    )
    .await;
    second.set(true);
    stage.find("dialog[open]").unchecked_into::<HtmlDialogElement>().close();
    while first.get_untracked() {
        settle().await;
    }
    // Going back would take a few more tasks.
    for _ in 0..10 {
        settle().await;
    }
    assert!(second.get_untracked() && address::is_in_sheet());
    stage.close_sheet().await;
}

#[wasm_bindgen_test]
async fn a_sheet_that_is_left_twice_at_once_takes_one_step_back() {
    address::go_to(&Route::Home);
    address::go_to(&Route::About);
    let (stage, _) = opened().await;
    address::leave_sheet();
    stage.close_sheet().await;
    // A second step would take a few more tasks.
    for _ in 0..10 {
        settle().await;
    }
    assert_eq!(address::place().route(), Route::About);
}

#[wasm_bindgen_test]
async fn a_page_that_is_left_for_good_under_its_sheet_is_not_what_back_returns_to() {
    let leaves = async |route: Route| {
        while address::place().route() == route {
            settle().await;
        }
        address::place().route()
    };
    address::go_to(&Route::Home);
    address::go_to(&Route::About);
    let (stage, _) = opened().await;
    address::replace_with(&Route::Learn);
    assert_eq!(leaves(Route::About).await, Route::Learn);
    window().history().unwrap().back().unwrap();
    assert_eq!(leaves(Route::Learn).await, Route::Home);

    address::go_to(&Route::Learn);
    address::go_to(&Route::About);
    stage.press("Open").await;
    address::return_to(&Route::Learn);
    assert_eq!(leaves(Route::About).await, Route::Learn);
    window().history().unwrap().back().unwrap();
    assert_eq!(leaves(Route::Learn).await, Route::Home);
}
