use quadrille_engine::protocol::Goal;
use quadrille_study::puzzles::{GAMES, Puzzle};
use quadrille_table::Date;
use quadrille_table::battleship::Daily;
use quadrille_table::format;
use wasm_bindgen_test::wasm_bindgen_test;

use super::daily::ship_cells;
use super::games::Clock;
use super::site::{BOARD, NOTICE, PAGE, Site, TURN, address};
use crate::stage::{MemoryStorage, TWO_PEOPLE, cells, tic_tac_toe};

/// X wins in two by A2 or A3 alone. It is of no set.
fn fork() -> String {
    let record = tic_tac_toe(TWO_PEOPLE, "A1 B1 B2 C3").record;
    Puzzle::new(record, Goal::Win(2)).unwrap().route().fragment()
}

/// Whether there is another move to make.
async fn await_turn(site: &Site) -> bool {
    let is_over = || site.button("Next puzzle").is_some();
    site.until("a turn", || site.takes_a_move(BOARD) || is_over()).await;
    !is_over()
}

async fn follow_hint(site: &Site) -> String {
    site.press("Hint").await;
    site.until("a hint", || site.has(".hint")).await;
    let hinted = site.cells(BOARD, ".hint").remove(0);
    site.play(BOARD, &hinted).await;
    hinted
}

async fn solve_by_hints(site: &Site) -> Vec<String> {
    let mut moves = Vec::new();
    while await_turn(site).await {
        moves.push(follow_hint(site).await);
    }
    moves
}

async fn solve(site: &Site, moves: &[String]) {
    for cell in moves {
        assert!(await_turn(site).await);
        site.play(BOARD, cell).await;
    }
    site.expect(TURN, "Solved!").await;
}

fn rating(site: &Site) -> String {
    site.texts(".tile").into_iter().find(|tile| tile.starts_with("Your rating")).unwrap()
}

#[wasm_bindgen_test]
async fn in_every_game_only_a_first_try_moves_the_rating() {
    for game in GAMES {
        let site = Site::open(&format!("puzzles/{}", game.slug())).await;
        await_turn(&site).await;
        let link = address();
        let moves = solve_by_hints(&site).await;
        let lowered = rating(&site);
        assert!(lowered.contains('−'), "{lowered}");
        site.press("Start again").await;
        solve(&site, &moves).await;
        assert_eq!(rating(&site).trim(), lowered.split('−').next().unwrap().trim());
        site.press("Next puzzle").await;
        await_turn(&site).await;
        assert_ne!(address(), link);
        drop(site);

        let friend = Site::open(&link).await;
        solve(&friend, &moves).await;
        assert!(rating(&friend).contains('+'));
    }
}

#[wasm_bindgen_test]
async fn the_solution_is_played_out_and_leads_to_analysis() {
    let site = Site::open(&fork()).await;
    await_turn(&site).await;
    site.press("Solution").await;
    site.expect(TURN, "The solution").await;
    site.until("the win", || site.showing(BOARD, "win").len() == 3).await;
    site.press("First move").await;
    assert_eq!(site.tokens(), 4);
    site.follow(PAGE, "Analyse").await;
    site.expect(".engine", "Win in 2").await;
}

#[wasm_bindgen_test]
async fn a_slower_win_is_told_that_it_wins_but_misses_the_goal() {
    // C3 wins at once, and C1 makes a fork.
    let record = tic_tac_toe(TWO_PEOPLE, "A1 B1 B2 A2").record;
    let site = Site::open(&Puzzle::new(record, Goal::Win(1)).unwrap().route().fragment()).await;
    await_turn(&site).await;
    site.play(BOARD, "C1").await;
    site.expect(NOTICE, "C1 wins too, but misses the goal: you can win at once.").await;
    assert!(site.button("Next puzzle").is_none());
}

#[wasm_bindgen_test]
async fn a_missed_puzzle_shows_in_progress_and_comes_again_three_days_later() {
    let clock = Clock::at("2027-01-03T12:00");
    let site = Site::open("puzzles").await;
    site.follow(".puzzle-set", "A fork").await;
    solve_by_hints(&site).await;
    let missed = address().replace("/fork", "");
    assert!(site.says(TURN, "A fork") && site.has("a[href$='#/course/tic-tac-toe/fork']"));
    site.press("Next puzzle").await;
    await_turn(&site).await;
    assert!(site.says(".puzzle-topic", "A fork") && !address().starts_with(&missed));

    site.go("progress").await;
    site.expect(".missed-ideas", "1× A fork Practise").await;
    assert!(site.attribute(".trend svg", "aria-label").contains("from 800 to"));
    clock.move_to("2027-01-06T12:00").await;
    site.follow(".overview", "Next step Retry 1 missed puzzle").await;
    site.expect(".puzzle-topic", "You missed this one before").await;
    assert_eq!(address(), missed + "/missed");
    solve_by_hints(&site).await;
    site.expect(".message-line", "That was the last missed puzzle").await;
}

#[wasm_bindgen_test]
async fn a_newcomer_gets_the_easy_daily_and_any_level_keeps_the_streak() {
    let _clock = Clock::at("2027-01-03T12:00");
    let site = Site::open("").await;
    site.follow(".today", "Today’s puzzle").await;
    await_turn(&site).await;
    assert_eq!(site.text(".levels [aria-current]"), "Easy");
    site.follow(".levels", "Hard").await;
    site.expect(".levels [aria-current]", "Hard").await;
    solve_by_hints(&site).await;
    site.go("puzzles").await;
    site.expect(".today", "1 day in a row").await;
    assert_eq!(site.attribute(".levels [aria-label]", "aria-label"), "Hard, solved");
}

#[wasm_bindgen_test]
async fn a_bad_link_says_what_is_wrong() {
    let link = fork();
    for (address, fault) in [
        (link[..link.len() - 4].to_owned(), "cut off"),
        (link.replace("win-in-2", "most-boxes"), "no such goal"),
    ] {
        Site::open(&address).await.expect(NOTICE, fault).await;
    }
}

#[wasm_bindgen_test]
async fn a_daily_puzzle_begun_before_midnight_is_finished_after_it_and_keeps_the_streak() {
    let mut daily = Daily::default();
    for date in [1, 2].map(|day| Date::new(2027, 1, day).unwrap()) {
        for cell in cells(&ship_cells(date)) {
            daily.fire(date, date, cell).unwrap();
        }
    }
    let clock = Clock::at("2027-01-03T23:58");
    let storage = MemoryStorage::holding(Daily::NAME, &format::write(&daily));
    let site = Site::open_on(storage, "puzzles/daily").await;
    await_turn(&site).await;
    follow_hint(&site).await;
    site.expect(TURN, "Right!").await;
    clock.move_to("2027-01-04T00:02").await;
    site.go("").await;
    let site = site.reload().await;
    site.expect(".today", "2 days").await;
    site.follow(".today", "Yesterday’s puzzle").await;
    site.expect(TURN, "Right!").await;
    solve_by_hints(&site).await;
    let site = site.reload().await;
    site.expect(".puzzle-day", "3 January 2027").await;
    assert!(site.says(".puzzle-day", "3 days"));
    site.press("Today’s puzzle").await;
    site.expect(".puzzle-day", "4 January 2027").await;
}
