use quadrille_engine::GameId;
use quadrille_engine::battleship::Fleet;
use quadrille_table::{BadLink, Controller, Route};

use crate::support::*;

const SITE: &str = "https://example.org/games/";
const DISTANT_CODE: &str = "04i0000000g6r9k2m1q8c3v7t5n0b4d8f2h6j1l3p5s7u9a0e2g4i6k8m0o2q4s6u8";

fn shared() -> Route {
    Route::Shared(classic(Controller::CLEVER, DRAWN).transcript().unwrap())
}

fn hunt() -> Route {
    Route::Challenge(challenge(Fleet::random(1, true)))
}

fn distant(game: GameId) -> Route {
    Route::Distant(game, DISTANT_CODE.to_owned())
}

#[test]
fn a_link_is_found_however_it_is_pasted() {
    let puzzle = Route::Puzzles(Some("daily".to_owned()));
    for route in [shared(), hunt(), distant(page("gomoku")), puzzle, Route::Daily] {
        let (href, link) = (route.fragment(), format!("{SITE}{}", route.address("ru")));
        let (start, end) = link.split_at(link.len() - 3);
        for pasted in [
            link.clone(),
            href.clone(),
            format!("  {link}\n"),
            format!("Ann invites you to play: {link}"),
            format!("Who is #1? See ({link})."),
            format!("[12:01] Zoë: «{link}»！"),
            format!("{start}\r\n> {end}"),
            format!("{start} {end}"),
            format!("old.example.com/index.html?from=chat{href}"),
            format!(
                "https://out.example/?to={}&id=7",
                link.replace('#', "%23").replace('/', "%2F")
            ),
            link.to_uppercase(),
        ] {
            assert_eq!(Route::find_in(&pasted), Some(route.clone()), "{pasted}");
        }
    }
}

#[test]
fn a_real_page_is_found_by_its_folder_unless_a_fragment_follows() {
    for route in [Route::Play(page("gomoku")), Route::Learn, Route::Daily, hunt()] {
        let pasted = format!("Try this ({SITE}{}).", route.address("ru"));
        assert_eq!(Route::find_in(&pasted), Some(route), "{pasted}");
    }
}

#[test]
fn a_real_pages_address_is_found_however_it_ends() {
    for pasted in [
        format!("{SITE}gomoku/"),
        format!("Try ({SITE}ru/gomoku)."),
        format!("{SITE}gomoku/index.html?from=a/learn - it is good"),
        "example.org/Gomoku/".to_owned(),
    ] {
        assert_eq!(Route::find_in(&pasted), Some(Route::Play(page("gomoku"))), "{pasted}");
    }
    assert_eq!(Route::find_in(&format!("{SITE}gomoku/#/chess")), None);
}

#[test]
fn words_after_a_link_are_left_out() {
    for route in [shared(), Route::Daily] {
        let pasted = format!("{SITE}{} - your move, Bob", route.fragment());
        assert_eq!(Route::find_in(&pasted), Some(route));
    }
}

#[test]
fn a_link_with_a_code_is_preferred_to_a_hashtag_or_a_page() {
    let pasted =
        format!("#gomoku at {SITE}#/ or {SITE}#/daily, and then {SITE}{}", hunt().fragment());
    assert_eq!(Route::find_in(&pasted), Some(hunt()));
}

#[test]
fn the_end_of_a_link_is_enough() {
    for route in [shared(), hunt(), distant(GameId::ALL[0])] {
        let href = route.fragment();
        let code = href.rsplit('/').next().unwrap();
        for pasted in [&href[2..], code, &format!(" {}\n{}.", &code[..9], &code[9..])] {
            assert_eq!(Route::find_in(pasted), Some(route.clone()), "{pasted}");
        }
    }
}

#[test]
fn a_link_that_was_cut_off_says_so() {
    let link = format!("Look: {SITE}{}", shared().fragment());
    assert_eq!(Route::find_in(&link[..link.len() - 4]), Some(Route::Broken(BadLink::CutOff)));
}

#[test]
fn other_text_leads_nowhere() {
    let foreign = "https://example.com/page#section";
    for pasted in
        ["", " \n", "game over", "daily bread", "007", "2150", "見て", SITE, "#/", foreign]
    {
        assert_eq!(Route::find_in(pasted), None, "{pasted}");
    }
}
