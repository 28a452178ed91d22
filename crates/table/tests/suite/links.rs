use proptest::prelude::*;
use quadrille_engine::battleship::{Fleet, Rules};
use quadrille_engine::{BySeat, GameId, Seat};
use quadrille_table::{BadLink, Controller, Course, NamesInLink, Route, Transcript};

use crate::support::*;

fn shared() -> Route {
    Route::Shared(classic(Controller::CLEVER, DRAWN).transcript().unwrap())
}

#[test]
fn every_page_has_an_address_that_leads_back_to_it() {
    let pages = [
        Route::Home,
        Route::Daily,
        Route::NewChallenge,
        Route::Progress,
        Route::About,
        Route::Learn,
    ];
    let review = Route::Review(won_battle(1, true).transcript().unwrap());
    let links = [shared(), review, Route::Challenge(challenge(Fleet::random(1, false)))];
    for route in pages.into_iter().chain(GameId::ALL.iter().copied().map(Route::Play)).chain(links)
    {
        assert_eq!(Route::parse(&route.fragment()), route);
    }
    assert_eq!(Route::parse(""), Route::Home);
    assert_eq!(Route::parse("#/statistics"), Route::Progress);
    assert_eq!(Route::parse("#/chess"), Route::Unknown);
}

#[test]
fn every_course_and_lesson_has_an_address_on_the_page_that_lists_them() {
    for course in Course::all() {
        for route in [Route::Course(course), Route::Lesson(course, "odd-and-even".to_owned())] {
            assert_eq!(Route::parse(&format!("{}).", route.fragment())), route);
            assert_eq!(route.address("ru"), format!("ru/learn/{}", route.fragment()));
        }
    }
    assert_eq!(Route::parse("#/course/"), Route::Learn);
    assert_eq!(Route::parse("#/course/chess/fork"), Route::Unknown);
}

#[test]
fn a_link_survives_what_chat_and_mail_do_to_it() {
    let link = shared().fragment();
    let endings = [
        ".",
        ")",
        ").",
        "%29",
        "]",
        ">",
        "!",
        ",",
        "/",
        "…",
        "%E2%80%9D",
        "?utm_source=mail",
        "&fbclid=1",
        " ",
    ];
    let rewritten = [
        link.replace('/', "%2F"),
        link.replace('/', "%252f"),
        link.to_uppercase(),
        format!("{}%0D%0A{}", &link[..15], &link[15..]),
        link.replace('#', "#!"),
    ];
    for mangled in endings.map(|ending| link.clone() + ending).into_iter().chain(rewritten) {
        assert_eq!(Route::parse(&mangled), shared(), "{mangled}");
    }
}

#[test]
fn an_unfinished_battleship_game_is_not_shown() {
    let unfinished = battle(1, Rules::STANDARD).transcript().unwrap();
    assert_eq!(
        Route::parse(&Route::Shared(unfinished).fragment()),
        Route::Broken(BadLink::Unfinished)
    );
    let challenge = Route::Challenge(challenge(Fleet::random(1, true))).fragment();
    assert_eq!(
        Route::parse(&challenge.replace("hunt", "review")),
        Route::Broken(BadLink::Unfinished)
    );
    assert_eq!(
        Route::parse(&shared().fragment().replace("game", "hunt")),
        Route::Broken(BadLink::NotAChallenge)
    );
}

#[test]
fn a_link_opens_with_words_stuck_on_its_end() {
    let hunt = Route::Challenge(challenge(Fleet::random(1, true)));
    for route in [shared(), hunt, Route::Daily, Route::Play(page("gomoku"))] {
        for words in ["Sent from my phone", "%20see%20you", ".Try it!", "見て", "\n\nlove, Zoë"]
        {
            assert_eq!(Route::parse(&(route.fragment() + words)), route, "{words}");
        }
    }
}

#[test]
fn a_link_opens_when_a_reply_has_wrapped_and_quoted_it() {
    let link = shared().fragment();
    for quoting in ["> ", "\r\n> > ", "%0A%3E%20"] {
        for at in 1..link.len() {
            assert_eq!(Route::parse(&[&link[..at], quoting, &link[at..]].concat()), shared());
        }
    }
}

#[test]
fn a_longer_name_is_another_page() {
    for address in ["#/gomoku-exact", "#/daily/2027"] {
        assert_eq!(Route::parse(address), Route::Unknown);
    }
}

#[test]
fn a_resigned_battle_is_shown_but_a_hunt_given_up_is_no_challenge() {
    let resigned = |game| Transcript { resigned: Some(Seat::First), ..game };
    let review = Route::Review(resigned(battle(1, Rules::STANDARD).transcript().unwrap()));
    assert_eq!(Route::parse(&review.fragment()), review);
    let hunt = Route::Challenge(resigned(challenge(Fleet::random(1, true))));
    assert_eq!(Route::parse(&hunt.fragment()), Route::Broken(BadLink::NotAChallenge));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_record_survives_the_round_trip(game in transcripts()) {
        prop_assert_eq!(Transcript::from_code(&game.to_code()), Ok(game));
    }

    #[test]
    fn a_cut_off_code_says_so(game in transcripts(), at in any::<prop::sample::Index>()) {
        let code = game.to_code();
        prop_assert_eq!(Transcript::from_code(&code[..at.index(code.len())]), Err(BadLink::CutOff));
    }

    #[test]
    fn a_changed_letter_never_shows_another_game(game in transcripts(), at in any::<prop::sample::Index>(), letter in "[0-9a-z]") {
        let mut code = game.to_code();
        let at = at.index(code.len());
        prop_assume!(code[at..=at] != letter);
        code.replace_range(at..=at, &letter);
        prop_assert!(Transcript::from_code(&code).is_err());
    }

    #[test]
    fn no_made_up_address_opens_a_game(page in "#/(game|hunt|review)/[12]?", rest in "[0-9a-z%]{0,60}|\\PC{0,40}") {
        prop_assert!(matches!(Route::parse(&(page + &rest)), Route::Broken(_)));
    }
}

#[test]
fn names_travel_beside_a_game_whatever_is_in_them() {
    let route = Route::Shared(classic(Controller::Person, DRAWN).transcript().unwrap());
    for typed in [["Ada", "Bob"], ["", "Юля"], ["a&second=b?#%", "<b>O'Neil.</b>"], ["", ""]] {
        let names = NamesInLink(BySeat(typed.map(str::to_owned)));
        let link = names.added_to(&route.fragment()) + ").";
        assert_eq!((Route::parse(&link), NamesInLink::read(&link)), (route.clone(), names));
    }
    let long = format!("#/game/x?first=%E2%80%AE{}&second=%FF", "a".repeat(99));
    assert_eq!(NamesInLink::read(&long).0, BySeat(["a".repeat(16), "\u{fffd}".to_owned()]));
}

#[test]
fn a_stray_per_cent_sign_does_not_make_a_route_change_when_it_is_read_again() {
    let route = Route::parse("#/bots/a%%3 0b");
    assert_eq!(Route::parse(&route.fragment()), route);
}
