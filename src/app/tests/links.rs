use quadrille_engine::mnk::GOMOKU;
use quadrille_engine::protocol::Level;
use quadrille_table::{Controller, Route};
use wasm_bindgen_test::wasm_bindgen_test;

use super::games::{FIRST_WINS, FLEET, OTHER_FLEET, hunt, line_game, link_to, review_of};
use super::site::{BOARD, ENEMY, NOTICE, PAGE, RESULT, Site};
use crate::browser::address;
use crate::stage::{TWO_PEOPLE, tic_tac_toe};

#[wasm_bindgen_test]
async fn a_cut_off_or_altered_link_says_what_is_wrong_and_shows_no_game() {
    let link = link_to(line_game("ultimate", TWO_PEOPLE, "E5 D4 A1"));
    let other_end = if link.ends_with('0') { '1' } else { '0' };
    for (broken, fault) in [
        (link[..link.len() - 3].to_owned(), "cut off"),
        (format!("{}{other_end}", &link[..link.len() - 1]), "damaged"),
    ] {
        let site = Site::open(&broken).await;
        assert!(site.says(NOTICE, fault) && !site.has("[role=grid]"), "{fault}");
    }
}

#[wasm_bindgen_test]
async fn an_unknown_address_offers_the_way_home() {
    let site = Site::open("chess").await;
    site.follow(PAGE, "Go to the home page").await;
    assert!(site.has(".games"));
}

#[wasm_bindgen_test]
async fn the_challenge_page_leads_back_to_every_unfinished_hunt() {
    let sunk = "A2 B2 C2 D2 E2 A3 B3 C3 D3 A5 B5 C5 A7 B7 C7 A9 B9";
    let site = Site::open("").await;
    for (ships, shots) in [(FLEET, "A1"), (sunk, sunk), (OTHER_FLEET, "F2 G2")] {
        site.go(&Route::Challenge(hunt(ships, "")).fragment()).await;
        site.play(ENEMY, shots).await;
    }
    site.go("challenge").await;
    site.press("More").await;
    let mut hits = Vec::new();
    for link in site.all(".unfinished a") {
        site.go(&link.get_attribute("href").unwrap()).await;
        hits.push(site.showing(ENEMY, "hit").join(" "));
    }
    assert_eq!(hits, ["F2 G2", "A1"]);
}

#[wasm_bindgen_test]
async fn a_hunt_for_ones_own_fleet_says_so_and_is_not_counted() {
    let site = Site::open("challenge").await;
    site.place_fleet().await;
    site.go(&Route::Challenge(hunt(FLEET, "")).fragment()).await;
    assert!(site.text(PAGE).to_lowercase().contains("your own fleet"));
    site.play(ENEMY, FLEET).await;
    site.press("Review").await;
    assert!(site.button("Next move").is_some() && site.says(PAGE, "Your own fleet"));
    site.go("statistics").await;
    assert!(site.says(PAGE, "Your progress starts here"));
}

#[wasm_bindgen_test]
async fn a_friends_hunt_tells_whoever_hid_the_fleet_how_it_went() {
    let reply = link_to(hunt(FLEET, &format!("J10 {FLEET}")));
    let site = Site::open(&reply).await;
    site.expect(PAGE, "Sunk in 18 shots").await;
    site.go("challenge").await;
    site.place_fleet().await;
    site.go(&reply).await;
    site.expect(PAGE, "Your friend sank your fleet in 18 shots").await;
    site.follow(PAGE, "Hide another fleet").await;
    site.expect(PAGE, "Hide a fleet").await;
}

#[wasm_bindgen_test]
async fn names_reach_the_result_its_review_recent_games_and_a_shared_link() {
    let site = Site::open("tic-tac-toe").await;
    site.play(BOARD, FIRST_WINS).await;
    site.fill("Player 1 name", "Ada").await;
    site.expect(RESULT, "Ada won").await;
    site.press("New Game").await;
    site.go("statistics").await;
    site.expect(".recent", "Ada won").await;
    let game = tic_tac_toe(TWO_PEOPLE, FIRST_WINS);
    site.go(&review_of(game.clone())).await;
    site.expect(".findings", "Ada (X): no mistake").await;
    drop(site);

    let site = Site::open(&(link_to(game) + "?first=Ada&second=%3Cb%3E")).await;
    site.expect(".turn-line", "Ada won").await;
    site.press("Review").await;
    site.expect(".turn-line", "<b> (O) played A2").await;
}

#[wasm_bindgen_test]
async fn a_link_to_a_games_real_page_seats_the_players_rung_and_saves_no_table() {
    let (site, rung) = (Site::open("").await, Controller::Computer(Level::Master));
    site.app.profile.update(|profile| profile.set_rung(GOMOKU, rung));
    site.go(&address::href(&Route::Play(GOMOKU))).await;
    assert_eq!(site.app.table(GOMOKU).read_untracked().players().0, [Controller::Person, rung]);
    assert!(!site.app.saved_data.holds(GOMOKU.slug()));
}
