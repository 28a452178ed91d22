use leptos::prelude::*;
use wasm_bindgen_test::wasm_bindgen_test;

use crate::components::{EngineFailure, MessageLine};
use crate::stage::{Stage, settle};
use crate::store::{AppStore, Failure, Message};

#[wasm_bindgen_test]
async fn a_message_shows_in_its_own_line_and_replaces_any_other() {
    let own_line = || AppStore::from_context().announcer.with_own_line();
    let (stage, announcer) =
        Stage::with(own_line, |announcer| view! { <MessageLine /> <MessageLine announcer /> })
            .await;
    stage.app.announcer.inform("First".into());
    settle().await;
    assert_eq!(stage.texts(".message-line"), ["First", ""]);
    announcer.refuse("<b>Second</b>".into());
    settle().await;
    assert_eq!(stage.texts(".message-line"), ["", "<b>Second</b>"]);
    assert_eq!(stage.text("[data-notice]"), stage.spoken());
}

#[wasm_bindgen_test]
async fn what_cannot_be_copied_is_shown_to_be_selected() {
    let stage = Stage::mount(|| view! { <MessageLine /> }).await;
    stage.app.announcer.show(Message::ToCopy("a link".into()));
    settle().await;
    let shown = js_sys::Reflect::get(&stage.find("textarea[readonly]"), &"value".into());
    assert_eq!(shown.unwrap(), "a link");
}

#[wasm_bindgen_test]
async fn the_live_region_repeats_a_line_and_forgets_what_was_private() {
    let stage = Stage::mount(|| ()).await;
    let announcer = stage.app.announcer;
    announcer.say("Miss".into());
    announcer.privately().say("Carrier at A1".into());
    announcer.say("Miss".into());
    announcer.forget_private();
    settle().await;
    assert_eq!(stage.texts("[aria-live] p"), ["Miss", "Miss"]);
}

#[wasm_bindgen_test]
async fn a_failure_offers_another_try_only_if_that_may_help() {
    for can_retry in [true, false] {
        let failure = Some(Failure { reason: "No".into(), can_retry });
        let stage = Stage::mount(|| view! { <EngineFailure failure /> }).await;
        assert_eq!(stage.button("Try again").is_some(), can_retry);
    }
}
