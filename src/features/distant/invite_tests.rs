use leptos::prelude::*;
use quadrille_engine::battleship::BATTLESHIP;
use quadrille_engine::mnk::TIC_TAC_TOE;
use quadrille_engine::{GameId, Seat};
use wasm_bindgen_test::wasm_bindgen_test;

use super::another_game::AnotherGame;
use super::invite::InvitePage;
use crate::components::ui::Keyed;
use crate::stage::{Stage, settle};
use crate::store::AppStore;
use crate::store::distant::SavedGames;

/// The page opens afresh whenever the signal changes.
async fn invite(game: GameId) -> (Stage, RwSignal<u8>) {
    let page = move |visit: RwSignal<u8>| {
        view! { <Keyed key=move || visit.get()><InvitePage game /></Keyed> }
    };
    Stage::with(|| RwSignal::new(0), page).await
}

#[wasm_bindgen_test]
async fn a_name_is_asked_for_once_whether_it_is_given_or_skipped() {
    for (typed, kept) in [(" Zoë ", "Zoë"), ("", "")] {
        let (stage, visit) = invite(TIC_TAC_TOE).await;
        stage.type_text(typed).await;
        stage.press("Create link").await;
        stage.press("Create link").await;
        let games = SavedGames::of(stage.app);
        assert_eq!(untrack(|| games.own_name()).as_deref(), Some(kept));
        assert_eq!(untrack(|| games.read().inbox().len()), 1);
        visit.set(1);
        settle().await;
        assert!(!stage.has("input[type=text]"));
    }
}

#[wasm_bindgen_test]
async fn only_battleship_offers_salvo_and_one_tap_takes_it() {
    assert!(invite(TIC_TAC_TOE).await.0.button("Play Salvo").is_none());
    let (stage, _) = invite(BATTLESHIP).await;
    assert!(stage.text(".salvo-offer").contains("one shot a visit"));
    stage.press("Play Salvo").await;
    assert_eq!(stage.select("Turns").value(), "Salvo");
}

#[wasm_bindgen_test]
async fn so_does_the_offer_of_another_game() {
    let page = |is_open: RwSignal<bool>| {
        let games = SavedGames::of(AppStore::from_context());
        let invite = || games.invite(BATTLESHIP.default_variant(), Seat::First, None);
        let invitation = untrack(invite).unwrap();
        view! { <AnotherGame invitation is_open /> }
    };
    let (stage, _) = Stage::with(|| RwSignal::new(true), page).await;
    settle().await;
    assert!(stage.text(".salvo-offer").contains("one shot a visit"));
    stage.close_sheet().await;
}
