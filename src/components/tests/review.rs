use leptos::prelude::*;
use quadrille_engine::mnk::TIC_TAC_TOE;
use quadrille_engine::protocol::{self, Answer, Ask, Idea};
use quadrille_engine::{Seat, Setup};
use quadrille_study::puzzles::ReviewMisses;
use quadrille_table::{Controller, Entry, Posting, Route, Table, Transcript};
use wasm_bindgen_test::wasm_bindgen_test;

use crate::browser::address;
use crate::components::lines::{LineReview, MnkLook};
use crate::components::ui::Keyed;
use crate::stage::{AGAINST_CLEVER, Stage, TWO_PEOPLE, cells, game, settle, tic_tac_toe};
use crate::store::{AppStore, ReviewRequest};

/// Player 2's first move loses.
const LOST_BY_SECOND: &str = "A1 A2 B1 B2 C1";

async fn mount(players: [Controller; 2], moves: &str, is_judged: bool) -> Stage {
    let request = ReviewRequest { game: tic_tac_toe(players, moves), is_judged };
    Stage::mount(|| view! { <LineReview request look=&MnkLook /> }).await
}

async fn judged(players: [Controller; 2]) -> Stage {
    let stage = mount(players, LOST_BY_SECOND, true).await;
    stage.computer.answer_all().await;
    stage
}

fn tokens(stage: &Stage) -> usize {
    stage.all("[data-state~=x], [data-state~=o]").len()
}

fn table(stage: &Stage) -> Table {
    stage.app.table(TIC_TAC_TOE).read_untracked().clone()
}

#[wasm_bindgen_test]
async fn buttons_keys_and_the_move_list_step_through_a_game() {
    let stage = mount(TWO_PEOPLE, LOST_BY_SECOND, false).await;
    assert_eq!((tokens(&stage), stage.is_enabled("Next move")), (5, false));
    stage.press("Previous move").await;
    assert_eq!(tokens(&stage), 4);
    stage.key("Home").await;
    assert_eq!((tokens(&stage), stage.is_enabled("Previous move")), (0, false));
    stage.press("3. B1").await;
    assert_eq!((tokens(&stage), stage.text("[aria-current=step]")), (3, "3. B1".into()));
    assert_eq!(stage.computer.open_questions(), 0);
}

#[wasm_bindgen_test]
async fn a_list_with_too_little_room_scrolls_to_the_current_move() {
    let stage = mount(TWO_PEOPLE, LOST_BY_SECOND, false).await;
    let list = stage.find(".move-list");
    list.set_attribute("style", "display: block; height: 3em; overflow: auto").unwrap();
    for (key, is_scrolled) in [("Home", false), ("End", true), ("Home", false)] {
        stage.key(key).await;
        let next_frame = js_sys::Promise::new(&mut |resolve, _| {
            window().request_animation_frame(&resolve).unwrap();
        });
        next_frame.await.unwrap();
        assert_eq!(list.scroll_top() > list.client_height() / 2, is_scrolled, "{key}");
    }
}

#[wasm_bindgen_test]
async fn keys_in_a_field_or_a_sheet_step_nowhere() {
    let request = ReviewRequest { game: tic_tac_toe(TWO_PEOPLE, LOST_BY_SECOND), is_judged: false };
    let stage = Stage::mount(|| {
        view! {
            <LineReview request look=&MnkLook />
            <input type="text" />
            <dialog open=true><button>"Mute"</button></dialog>
        }
    })
    .await;
    for elsewhere in ["input", "dialog button"] {
        stage.find(elsewhere).focus().unwrap();
        stage.key("Home").await;
        assert_eq!(tokens(&stage), 5, "{elsewhere}");
    }
}

#[wasm_bindgen_test]
async fn a_click_on_the_graph_goes_to_that_moment() {
    let stage = judged(TWO_PEOPLE).await;
    stage.press("Last move").await;
    // A scripted click falls at the left edge.
    stage.click(".graph [role=img]").await;
    assert_eq!(tokens(&stage), 0);
}

#[wasm_bindgen_test]
async fn progress_gives_way_to_the_turning_point_with_its_better_move() {
    let stage = mount(TWO_PEOPLE, LOST_BY_SECOND, true).await;
    stage.computer.answer_oldest().await;
    assert_eq!(stage.text(".progress"), "Analysed 1 of 5 moves");
    stage.computer.answer_all().await;
    assert_eq!(stage.text(".badge"), "turning point");
    assert!(stage.button("Turning point: 2. A2").is_some());
    assert!(stage.text(".comment").starts_with("A2 turns a draw into a loss."));
    assert!(stage.has("[data-cell=B2].hint") && stage.has(".faulted[aria-current]"));
}

#[wasm_bindgen_test]
async fn a_mistake_is_explained_shown_on_the_board_and_linked_to_its_lesson() {
    let stage = review_of(tic_tac_toe(TWO_PEOPLE, "A1 B2 B1 A3 C1")).await;
    let words = "The mistake allows C1: the line had to be blocked.";
    assert_eq!(stage.text(".insight > p"), words);
    assert!(stage.spoken().contains(words));
    let lesson = Route::lesson_on(TIC_TAC_TOE, Idea::Block);
    assert_eq!(stage.attribute(".idea-link", "href"), address::href(&lesson));
    let name = stage.attribute("[data-cell=C1].threatens", "aria-label");
    assert!(name.ends_with("completes a line, highlighted"), "{name}");
    assert_eq!(stage.attribute(".bands", "d"), "M50 50h0L150 50L250 50");
    stage.press("Previous move").await;
    assert!(!stage.has(".insight, .bands, .badged"));
}

#[wasm_bindgen_test]
async fn a_second_try_shows_no_idea_until_it_is_settled() {
    // The win that X misses is the one that O's move before has allowed.
    let players = [Controller::Person, Controller::FIRST_RUNG];
    let stage = review_of(tic_tac_toe(players, "A1 B2 B1 A3 C3")).await;
    stage.press("Learn from your mistakes").await;
    assert_eq!(tokens(&stage), 4);
    assert!(!stage.has(".insight, .idea-link, .bands, .badged"));
    assert!(!stage.spoken().contains("C1"), "{}", stage.spoken());
    stage.press("Solution").await;
    assert_eq!(stage.text(".idea-link"), "Lesson: Complete the line");
}

#[wasm_bindgen_test]
async fn only_the_readers_own_misses_are_noted() {
    let game = tic_tac_toe([Controller::Person, Controller::FIRST_RUNG], "A1 B2 B1 A3 C3 C1");
    for (was_played_here, expected) in [(true, vec![Idea::Line]), (false, vec![])] {
        let game = game.clone();
        let stage = Stage::mount(move || {
            if was_played_here {
                let entry = Entry::new(1, 0, false, game.clone());
                AppStore::from_context().post(&Posting::Add(Box::new(entry)));
            }
            view! { <LineReview request=ReviewRequest { game, is_judged: true } look=&MnkLook /> }
        })
        .await;
        stage.computer.answer_all().await;
        let app = stage.app;
        let misses = app.lasting(|| app.open::<ReviewMisses>(ReviewMisses::NAME));
        assert_eq!(Vec::from_iter(misses.read_untracked().ideas(TIC_TAC_TOE)), expected);
    }
}

/// As a change of language does.
#[wasm_bindgen_test]
async fn a_review_that_is_built_anew_keeps_its_place_and_its_verdicts() {
    let request = ReviewRequest { game: tic_tac_toe(TWO_PEOPLE, LOST_BY_SECOND), is_judged: true };
    let builds = RwSignal::new(0);
    let stage = Stage::mount(move || {
        view! { <Keyed key=move || builds.get()><LineReview request=request.clone() look=&MnkLook /></Keyed> }
    })
    .await;
    stage.computer.answer_all().await;
    for (press, shown) in
        [("3. B1", (3, "good move")), ("Learn from your mistakes", (1, "Mistake 1 of 1"))]
    {
        stage.press(press).await;
        *builds.write() += 1;
        settle().await;
        assert_eq!((tokens(&stage), stage.text(".badge").as_str()), shown);
        assert_eq!(stage.computer.open_questions(), 0);
    }
}

async fn review_of(game: Transcript) -> Stage {
    let request = ReviewRequest { game, is_judged: true };
    let stage = Stage::mount(|| view! { <LineReview request look=&MnkLook /> }).await;
    stage.computer.answer_all().await;
    stage
}

fn game_of(variant: &str, moves: &str) -> Transcript {
    game(Setup::without_secrets(variant.parse().unwrap(), Seat::First).unwrap(), TWO_PEOPLE, moves)
}

#[wasm_bindgen_test]
async fn no_move_is_blamed_in_a_game_that_was_lost_from_the_start() {
    let stage = review_of(game_of("mnk-4-4-3", "B2 C3 B3 B1 B4")).await;
    let findings = stage.text(".findings");
    assert!(findings.contains("lost from the start") && !findings.contains("by degrees"));
    assert!(stage.button("Turning point").is_none());
}

#[wasm_bindgen_test]
async fn nor_in_one_that_was_resigned_while_level() {
    let resigned = Some(Seat::Second);
    let stage = review_of(Transcript { resigned, ..tic_tac_toe(TWO_PEOPLE, "A1 B2 C3") }).await;
    assert!(stage.text(".findings").contains("Player 2 (O): no mistake found"));
    assert!(stage.button("Turning point").is_none());
}

/// The stage's computer is so slow at a grade that any deadline would cut it short.
#[wasm_bindgen_test]
async fn a_slow_device_gives_the_verdict_of_one_whose_clock_stands_still() {
    let game = game_of("mnk-9-9-5", "E5");
    let answer = protocol::answer(&game.record.question(Ask::Grade, Seat::First), &|| 0.0);
    let Ok(Answer::Grade(grade)) = answer else { panic!("{answer:?}") };
    assert_eq!(review_of(game).await.text(".comment"), grade.comment);
}

#[wasm_bindgen_test]
async fn a_review_goes_on_after_the_worker_fails() {
    let stage = mount(TWO_PEOPLE, LOST_BY_SECOND, true).await;
    stage.computer.fail().await;
    stage.press("Try again").await;
    stage.computer.answer_all().await;
    assert!(!stage.has("[data-notice], .progress"));
}

#[wasm_bindgen_test]
async fn playing_on_takes_back_a_persons_mistake_but_not_a_computers() {
    let against_first = [Controller::CLEVER, Controller::Person];
    for (players, kept) in [(against_first, "A1"), (AGAINST_CLEVER, "A1 A2")] {
        let stage = judged(players).await;
        stage.press("2. A2").await;
        stage.press("Play on from here").await;
        assert_eq!(table(&stage).moves(), cells(kept));
    }
}

#[wasm_bindgen_test]
async fn playing_on_from_a_second_try_keeps_the_move_found_and_its_players_seat() {
    let stage = judged(TWO_PEOPLE).await;
    stage.press("Learn from your mistakes").await;
    stage.click_cells("B2").await;
    stage.computer.answer_all().await;
    stage.press("Play on from here").await;
    assert_eq!(table(&stage).moves(), cells("A1 B2"));
    assert_eq!(table(&stage).only_person(), Some(Seat::Second));
}

#[wasm_bindgen_test]
async fn the_loser_of_two_people_plays_on_but_not_where_they_would_have_no_turn() {
    let stage = mount(TWO_PEOPLE, LOST_BY_SECOND, false).await;
    stage.press("4. B2").await;
    assert!(!stage.is_enabled("Play on from here") && stage.is_enabled("Play on together"));
    assert_eq!(stage.text(".play-on-note"), "The game could end before your turn.");
    stage.press("2. A2").await;
    stage.press("Play on from here").await;
    assert_eq!(table(&stage).only_person(), Some(Seat::Second));
}

#[wasm_bindgen_test]
async fn playing_on_from_two_people_says_which_seat_the_computer_takes() {
    let stage = mount(TWO_PEOPLE, "A1 A2", false).await;
    assert!(stage.text(".play-on-note").ends_with("gives the computer the seat of Player 2 (O)."));
    stage.press("Play on from here").await;
    assert_eq!(table(&stage).players()[Seat::Second], Controller::FIRST_RUNG);
    stage.press("Play on together").await;
    stage.press("Abandon it").await;
    assert_eq!(table(&stage).people(), 2);
}

#[wasm_bindgen_test]
async fn a_review_stays_where_the_player_has_gone_while_it_was_judged() {
    let stage = mount(TWO_PEOPLE, LOST_BY_SECOND, true).await;
    stage.press("3. B1").await;
    stage.computer.answer_all().await;
    assert_eq!((tokens(&stage), stage.text(".badge")), (3, "good move".into()));
}

#[wasm_bindgen_test]
async fn next_mistake_goes_round_the_mistakes() {
    // O should have taken the centre, and X should then have won at once.
    let stage = mount(TWO_PEOPLE, "A1 A2 B1 B2 A3 C2", true).await;
    stage.computer.answer_all().await;
    assert_eq!(tokens(&stage), 5);
    for step in [2, 5] {
        stage.press("Next mistake").await;
        assert_eq!(tokens(&stage), step);
    }
}

#[wasm_bindgen_test]
async fn the_reader_has_sentences_of_their_own_until_they_type_a_name() {
    let players = [Controller::FIRST_RUNG, Controller::Person];
    let game = tic_tac_toe(players, LOST_BY_SECOND);
    for (typed, played, faulted) in
        [("", "You played A2", "You made 1 mistake."), ("Ada", "Ada (O) played A2", "Ada (O): 1")]
    {
        let game = game.clone();
        let stage = Stage::mount(move || {
            let app = AppStore::from_context();
            app.profile.update(|profile| profile.set_name(Seat::First, typed));
            app.post(&Posting::Add(Box::new(Entry::new(1, 0, false, game.clone()))));
            view! { <LineReview request=ReviewRequest { game, is_judged: true } look=&MnkLook /> }
        })
        .await;
        stage.computer.answer_all().await;
        assert!(stage.text(".turn-line").starts_with(played));
        let findings = stage.text(".findings");
        assert!(findings.contains(faulted) && findings.contains("Easy (X): no"), "{findings}");
    }
}
