use leptos::prelude::*;
use wasm_bindgen_test::wasm_bindgen_test;

use crate::components::ui::{Button, Checkbox, Choice, Confirmed, Each, Keyed};
use crate::stage::{Stage, settle};

#[wasm_bindgen_test]
async fn a_disabled_button_ignores_presses_but_keeps_the_focus() {
    let presses = RwSignal::new(0);
    let (press, disabled) = (move || *presses.write() += 1, move || presses.get() > 0);
    let stage = Stage::mount(move || view! { <Button on_press=press disabled>"Go"</Button> }).await;
    stage.find("button").focus().unwrap();
    stage.press("Go").await;
    stage.press("Go").await;
    assert_eq!(presses.get_untracked(), 1);
    assert_eq!(document().active_element().unwrap(), *stage.find("[aria-disabled]"));
}

#[wasm_bindgen_test]
async fn a_choice_that_is_not_taken_does_not_stay_on_show() {
    let number = RwSignal::new(1);
    let options = (1..=3).map(|number| (number, number.to_string())).collect();
    let on_choose = move |chosen: u8| number.set(chosen.min(2));
    let stage = Stage::mount(move || {
        let selected = move || number.get();
        view! { <Choice id="number" label="Number".into() options selected on_choose /> }
    })
    .await;
    for chosen in ["2", "3"] {
        stage.choose("Number", chosen).await;
        assert_eq!(stage.select("Number").value(), "2");
    }
}

#[wasm_bindgen_test]
async fn a_checkbox_reports_and_follows_its_signal() {
    let checked = RwSignal::new(false);
    let on_change = move |is_on| checked.set(is_on);
    let stage =
        Stage::mount(move || view! { <Checkbox label="On".into() checked on_change /> }).await;
    stage.click("input").await;
    assert!(checked.get_untracked());
    checked.set(false);
    settle().await;
    assert!(!stage.has(":checked"));
}

#[wasm_bindgen_test]
async fn what_cannot_be_undone_asks_first_unless_it_is_harmless() {
    let (erasures, is_harmless) = (RwSignal::new(0), RwSignal::new(false));
    let [label, question, consent] = ["Erase", "Sure?", "Yes"].map(str::to_owned);
    let on_confirm = move || *erasures.write() += 1;
    let stage =
        Stage::mount(move || view! { <Confirmed label question consent on_confirm is_harmless /> })
            .await;
    for (answer, expected) in [("Cancel", 0), ("Yes", 1)] {
        stage.press("Erase").await;
        assert_eq!(stage.spoken(), "Sure?");
        stage.press(answer).await;
        assert_eq!(erasures.get_untracked(), expected);
    }
    is_harmless.set(true);
    stage.press("Erase").await;
    assert_eq!(erasures.get_untracked(), 2);
}

#[wasm_bindgen_test]
async fn keyed_children_are_built_anew_only_for_a_new_key() {
    let key = RwSignal::new("a".to_owned());
    let stage = Stage::mount(move || view! { <Keyed key=move || key.get()><hr /></Keyed> }).await;
    let first = stage.find("hr");
    for (next, is_kept) in [("a", true), ("b", false)] {
        key.set(next.to_owned());
        settle().await;
        assert_eq!(stage.all("hr") == [first.clone()], is_kept);
    }
}

#[wasm_bindgen_test]
async fn each_keeps_the_rows_that_stay_and_cleans_up_the_others() {
    let (items, gone) = (RwSignal::new(vec![1, 2]), RwSignal::new(Vec::new()));
    let row = move |item: u8| {
        on_cleanup(move || _ = gone.try_update(|gone| gone.push(item)));
        view! { <b>{item}</b> }
    };
    let stage =
        Stage::mount(move || view! { <Each items=move || items.get() children=row /> }).await;
    let second = stage.find("b");
    items.set(vec![2, 3]);
    settle().await;
    assert_eq!(stage.texts("b"), ["2", "3"]);
    assert_eq!((&stage.all("b")[0], gone.get_untracked()), (&second, vec![1]));
}
