//! What needs a frame and a worker is in `end2end/specs/bots*.spec.ts`.

use leptos::prelude::{Set, window};
use quadrille_engine::battleship::Fleet;
use quadrille_engine::mnk::TIC_TAC_TOE;
use quadrille_engine::protocol::Level;
use quadrille_engine::{Seat, Setup};
use quadrille_study::bots::{Bot, Bots, Draft, Fault};
use quadrille_table::{Controller, format};
use wasm_bindgen::JsCast;
use wasm_bindgen_test::wasm_bindgen_test;
use web_sys::{Event, HtmlTextAreaElement};

use super::PAGE;
use super::run::{End, Run, Sight};
use super::store::BotStore;
use crate::browser::storage::Storage;
use crate::stage::{Stage, TWO_PEOPLE, game, settle, tic_tac_toe};
use crate::words::{self, controller_name};

async fn open(path: Option<&'static str>) -> Stage {
    let page = PAGE().await.unwrap();
    Stage::mount(move || page(path.map(str::to_owned))).await
}

fn field(stage: &Stage) -> HtmlTextAreaElement {
    stage.find("textarea").unchecked_into()
}

async fn fill(stage: &Stage, text: &str) {
    field(stage).set_value(text);
    field(stage).dispatch_event(&Event::new("input").unwrap()).unwrap();
    settle().await;
}

fn stored(stage: &Stage) -> Vec<String> {
    let text = stage.storage.get(Bots::NAME).unwrap_or_default();
    let bots: Bots = format::read(Bots::NAME, &text).value().unwrap_or_default();
    bots.iter().map(|draft| draft.bot.code.clone()).collect()
}

#[wasm_bindgen_test]
async fn typing_is_saved_and_outlasts_a_change_of_game_and_a_new_bot() {
    let stage = open(None).await;
    assert_eq!(stage.storage.writes.get(), 0);
    fill(&stage, "mine\n2").await;
    assert_eq!(stage.text(".line-numbers"), "1\n2\n");
    assert_eq!(stored(&stage), ["mine\n2"]);
    stage.choose("bot game", "Gomoku").await;
    assert!(field(&stage).value().contains("H8"));
    stage.choose("bot game", "Tic-tac-toe").await;
    assert_eq!(field(&stage).value(), "mine\n2");
    stage.press("New bot").await;
    assert_eq!(field(&stage).value(), Bot::starter(TIC_TAC_TOE).code);
    stage.press("Delete").await;
    stage.press("Delete it").await;
    assert_eq!(field(&stage).value(), "mine\n2");
    assert_eq!(stored(&stage), ["mine\n2"]);
}

#[wasm_bindgen_test]
async fn typing_that_found_no_room_outlasts_another_tabs_write() {
    let stage = open(None).await;
    stage.storage.is_full.set(true);
    fill(&stage, "ours").await;
    assert!(stage.text("[data-notice]").contains("not saved"));

    let mut theirs = Bots::default();
    theirs.open(Draft::of(Bot::new("", TIC_TAC_TOE, "theirs")));
    stage.storage.is_full.set(false);
    stage.storage.set(Bots::NAME, &format::write(&theirs)).unwrap();
    leptos::prelude::window().dispatch_event(&Event::new("storage").unwrap()).unwrap();
    settle().await;
    assert_eq!(field(&stage).value(), "ours");
    assert_eq!(stored(&stage), ["ours", "theirs"]);
    assert!(!stage.has("[data-notice]"));
}

#[wasm_bindgen_test]
async fn code_that_is_too_long_is_saved_but_not_run() {
    let (stage, long) = (open(None).await, " ".repeat(Bot::LONGEST + 1));
    fill(&stage, &long).await;
    stage.press("Run").await;
    assert!(stage.text(".bench-play [data-notice]").contains("50,000"));
    assert_eq!(stored(&stage), [long]);
}

#[wasm_bindgen_test]
async fn a_tournament_takes_forty_bots_and_names_what_it_leaves_out() {
    let stage = open(Some("tournament")).await;
    let link = Bot::starter(TIC_TAC_TOE).route().fragment() + "\n";
    fill(&stage, &(link.repeat(41) + &link[..40])).await;
    stage.press("Add links").await;
    assert_eq!(stage.texts(".bot-roster bdi").len(), 40);
    assert_eq!(stage.text(".bot-roster bdi"), "Bot 40");
    let notices = stage.texts("[data-notice]");
    assert!(notices[0].starts_with("Link 41") && notices[0].contains("40"), "{notices:?}");
    assert!(notices[1].starts_with("Link 42") && notices[1].contains("cut off"), "{notices:?}");
}

#[wasm_bindgen_test]
async fn a_bot_is_offered_only_the_strengths_that_its_game_has() {
    let (stage, master) = (open(None).await, controller_name(Controller::Computer(Level::Master)));
    stage.choose("bot game", "Gomoku").await;
    stage.choose("bot opponent", &master).await;
    assert_eq!(stage.select("bot opponent").value(), master);
    stage.choose("bot game", "Tic-tac-toe").await;
    assert!(!stage.texts("#bot-opponent option").contains(&master));
    assert_eq!(stage.select("bot opponent").value(), controller_name(Controller::CLEVER));
}

#[wasm_bindgen_test]
async fn a_sea_has_the_letters_of_a_bots_code_whatever_the_language() {
    let page = PAGE().await.unwrap();
    let (stage, store) = Stage::with(BotStore::of_app, move |_| page(None)).await;
    words::extend("en", "columns-battleship = А Б В Г Д Е Ж З И К\n".to_owned()).unwrap();
    let hunt = game(Setup::Hunt(Fleet::random(1, true)), TWO_PEOPLE, "");
    let end = End::Forfeit(Fault::Late, Some(Sight(Box::new(hunt), Seat::First)));
    store.run.set(Some(Run { end: Some(end), ..Run::default() }));
    settle().await;
    assert_eq!(stage.text(".letters"), "ABCDEFGHIJ");
}

#[wasm_bindgen_test]
async fn the_position_of_a_failure_comes_into_view() {
    let page = PAGE().await.unwrap();
    let (stage, store) = Stage::with(BotStore::of_app, move |_| page(None)).await;
    stage.find(".bench-code").set_attribute("style", "height: 300vh").unwrap();
    let sight = Sight(Box::new(tic_tac_toe(TWO_PEOPLE, "B2")), Seat::Second);
    let end = End::Forfeit(Fault::Late, Some(sight));
    store.run.set(Some(Run { end: Some(end), ..Run::default() }));
    settle().await;
    let next_frame = js_sys::Promise::new(&mut |resolve, _| {
        window().request_animation_frame(&resolve).unwrap();
    });
    next_frame.await.unwrap();
    let top = stage.find(".bot-board").get_bounding_client_rect().top();
    assert!(top < window().inner_height().unwrap().as_f64().unwrap() - 1.0);
}
