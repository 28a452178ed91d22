use quadrille_table::{Controller, Place, Route};

use crate::support::*;

#[test]
fn a_route_stands_on_its_own_page_or_after_the_nearest() {
    let review = Route::Review(classic(Controller::CLEVER, DRAWN).transcript().unwrap());
    for (route, folder, fragment) in [
        (Route::Home, "", String::new()),
        (Route::Play(page("gomoku")), "gomoku/", String::new()),
        (Route::Puzzles(None), "puzzles/", String::new()),
        (Route::Progress, "", "#/progress".to_owned()),
        (Route::Daily, "battleship/", "#/daily".to_owned()),
        (Route::Invite(page("ultimate")), "ultimate/", "#/invite/ultimate".to_owned()),
        (review.clone(), "tic-tac-toe/", review.fragment()),
    ] {
        assert_eq!(route.address("en"), format!("{folder}{fragment}"));
        assert_eq!(route.address("ru"), format!("ru/{folder}{fragment}"));
        assert_eq!(Place::of(&route.address("ru")).route(), route);
    }
}

#[test]
fn a_real_page_is_the_same_place_however_it_is_spelt() {
    for route in Route::real_pages() {
        let (plain, folder) = (Place::of(&route.address("en")), route.address("ja"));
        assert!(plain.is_real_page());
        for address in [
            folder.trim_end_matches('/').to_owned(),
            format!("{folder}index.html"),
            format!("{folder}?from=a/learn"),
            format!("{folder}#"),
            format!("{folder}#_=_"),
        ] {
            assert_eq!(Place::of(&address), plain, "{address}");
        }
    }
}

#[test]
fn a_route_outranks_the_path_but_another_apps_fragment_does_not() {
    for (address, route) in [
        ("gomoku/#/", Route::Home),
        ("gomoku/#/daily", Route::Daily),
        ("gomoku/#daily", Route::Daily),
        ("gomoku/#/chess", Route::Unknown),
        ("gomoku/#.WxYz", Route::Play(page("gomoku"))),
        ("#chess", Route::Unknown),
    ] {
        assert_eq!(Place::of(address).route(), route, "{address}");
    }
}

#[test]
fn a_route_on_another_games_page_moves_to_its_own() {
    for (address, moved) in [
        ("gomoku/#/ultimate", "de/ultimate/#/ultimate"),
        ("gomoku/#/", "de/#/"),
        ("#/ultimate", "de/#/ultimate"),
    ] {
        assert_eq!(Place::of(address).address("de"), moved);
        assert_eq!(Place::of(address), Place::of(moved));
    }
}

#[test]
fn the_way_to_the_root_has_a_step_for_each_folder() {
    assert_eq!(Route::Home.way_to_root("en"), "./");
    assert_eq!(Route::Home.way_to_root("ru"), "../");
    assert_eq!(Route::Learn.way_to_root("ru"), "../../");
}
