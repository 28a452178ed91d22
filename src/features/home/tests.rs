use leptos::prelude::*;
use quadrille_distant::Link;
use quadrille_engine::battleship::{BATTLESHIP, Fleet};
use quadrille_engine::mnk::TIC_TAC_TOE;
use quadrille_engine::{GameId, Seat};
use quadrille_table::battleship::Challenges;
use quadrille_table::{Controller, Route, Setting};
use wasm_bindgen_test::wasm_bindgen_test;

use super::Home;
use super::paste_field::PasteField;
use crate::browser::address;
use crate::stage::{Stage, cells, moves, play, settle};
use crate::store::distant::SavedGames;

const FIRST_TILE: &str = ".game-tile:first-child";

async fn home() -> Stage {
    Stage::mount(|| view! { <Home /> }).await
}

#[wasm_bindgen_test]
async fn a_newcomer_has_a_picture_for_each_game_and_one_button() {
    let stage = home().await;
    assert_eq!(stage.all(".game-tile").len(), GameId::ALL.len());
    assert_eq!(stage.texts("button"), ["Play a friend"]);
    assert!(!stage.has(".game-tile p, input, .streak, .game-row"));
    stage.click(FIRST_TILE).await;
    let players = stage.app.table(TIC_TAC_TOE).read_untracked().players();
    assert_eq!(players.0, [Controller::Person, Controller::FIRST_RUNG]);
}

#[wasm_bindgen_test]
async fn a_picture_continues_a_game_in_progress_whoever_plays_it() {
    for opponent in [Controller::CLEVER, Controller::Person] {
        let (stage, store) = Stage::with_game(|_| view! { <Home /> }).await;
        store.change(Setting::Player(Seat::Second, opponent));
        play(store, "B2").await;
        assert_eq!(stage.text(FIRST_TILE).trim().rsplit(' ').next(), Some("Continue"));
        stage.click(FIRST_TILE).await;
        assert_eq!(moves(store), cells("B2"));
    }
}

#[wasm_bindgen_test]
async fn a_finished_game_is_continued_only_if_two_people_have_a_score() {
    for (game, is_continued) in [("A1 B1 C1 B2 A2 C2 B3 A3 C3", false), ("A1 A2 B1 B2 C1", true)] {
        let (stage, store) = Stage::with_game(|_| view! { <Home /> }).await;
        play(store, game).await;
        assert_eq!(stage.text(".games").contains("Continue"), is_continued, "{game}");
    }
}

#[wasm_bindgen_test]
async fn play_a_friend_asks_for_the_game_and_the_way() {
    let stage = home().await;
    stage.press("Play a friend").await;
    assert!(stage.button("Send a challenge").is_none() && stage.has("dialog .paste-field"));
    stage.click(".game-choice label:nth-child(2) input").await;
    assert!(stage.button("Send a challenge").is_some());
    stage.press("On this device").await;
    assert_eq!(stage.app.table(BATTLESHIP).read_untracked().people(), 2);
}

#[wasm_bindgen_test]
async fn an_unfinished_hunt_awaits_the_player_and_an_unanswered_invitation_does_not() {
    let stage = home().await;
    let games = SavedGames::of(stage.app);
    let invitation = games.invite(TIC_TAC_TOE.default_variant(), Seat::Second, None).unwrap();
    let challenges = stage.app.lasting(|| stage.app.open::<Challenges>(Challenges::NAME));
    challenges.update(|saved| saved.fire(Fleet::random(4, true), cells("A1")[0])).unwrap();
    settle().await;
    assert_eq!(stage.texts(".inbox a strong"), ["Battleship challenge"]);
    assert_eq!(stage.attribute(".awaited a", "href"), address::href(&games.route(invitation)));
}

#[wasm_bindgen_test]
async fn a_pasted_link_or_its_code_opens_and_other_text_is_refused_and_kept() {
    let stage = Stage::mount(|| view! { <PasteField /> }).await;
    let field = stage.type_text("see you at eight").await;
    stage.press("Open").await;
    assert!(stage.text("[data-notice]").starts_with("There is no link"));
    assert_eq!(field.value(), "see you at eight");

    let invitation =
        SavedGames::of(stage.app).invite(TIC_TAC_TOE.default_variant(), Seat::First, None);
    let link = Link::Invitation(invitation.unwrap());
    for pasted in
        [format!("Play me! https://example.org/{}.", link.route().fragment()), link.to_code()]
    {
        address::go_to(&Route::Home);
        stage.type_text(&pasted).await;
        assert!(!stage.has("[data-notice]"));
        stage.press("Open").await;
        assert_eq!(address::place().route(), link.route());
    }
}
