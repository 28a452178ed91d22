use data_encoding::BASE32_DNSSEC;
use quadrille_distant::{Command, Correspondence, DistantGames, Link};
use quadrille_engine::Seat;
use quadrille_engine::battleship::Fleet;
use quadrille_table::format::{self, Reading};
use quadrille_table::{Backup, BadLink, Part, Route};

use crate::support::*;

fn open(fragment: &str) -> Result<Link, BadLink> {
    let Route::Distant(_, code) = Route::parse(fragment) else { panic!("{fragment}") };
    Link::from_code(&code)
}

#[test]
fn a_link_opens_as_chat_and_mail_leave_it() {
    let mut inviter = invite("battleship apart salvo");
    let invitation = inviter.invitation();
    for link in [Link::Invitation(invitation), Link::Letter(invitation, letter(&mut inviter))] {
        let href = link.route().fragment();
        let (start, end) = href.split_at(60);
        let wrapped = format!("{start}\r\n> {end}");
        let mangled = [
            href.to_uppercase(),
            format!("{href})."),
            format!("{href} your go!"),
            format!("{href}?utm=x"),
            wrapped,
        ];
        for fragment in mangled {
            assert_eq!(open(&fragment).as_ref(), Ok(&link), "{fragment}");
        }
    }
}

#[test]
fn a_link_that_is_cut_off_changed_or_newer_says_so() {
    let code = Link::Invitation(invite("gomoku").invitation()).to_code();
    for length in 0..code.len() {
        assert_eq!(Link::from_code(&code[..length]), Err(BadLink::CutOff));
    }
    for index in 8..code.len() {
        let other = if &code[index..=index] == "0" { "1" } else { "0" };
        let changed = [&code[..index], other, &code[index + 1..]].concat();
        assert_eq!(Link::from_code(&changed), Err(BadLink::Damaged));
    }
    assert_eq!(Link::from_code(&["0c", &code[2..]].concat()), Err(BadLink::Newer));
    assert_eq!(Route::parse("#/friend/chess/0123"), Route::Broken(BadLink::Newer));
}

#[test]
fn a_saved_game_that_cannot_be_read_is_noticed_so_that_it_is_set_aside() {
    let read = format::read(DistantGames::NAME, r#"{"version":3,"data":{"games":["zzz"]}}"#);
    assert_eq!(read, Reading::Salvaged(DistantGames::default()));
}

/// Never edit these fixtures: they are what a release wrote.
#[test]
fn the_first_released_save_and_links_still_open() {
    let parts = [Part::of::<DistantGames>(DistantGames::NAME)];
    let backup = Backup::read(include_str!("../fixtures/v1/backup.json"), &parts).unwrap();
    let texts = backup.part(DistantGames::NAME).unwrap();
    let games = format::read::<DistantGames>(DistantGames::NAME, texts).value().unwrap();
    let [lines, battle] = games.iter().collect::<Vec<_>>()[..] else { panic!() };
    assert_eq!((lines.seat(), lines.name(Seat::Second)), (Some(Seat::First), "Bo".to_owned()));
    assert_eq!((lines.series().score(Seat::First), moves(lines)), (1, cells("B2")));
    assert_eq!(battle.own_fleet(&battle.series()), Some(Fleet::random(1, false)));
    assert_eq!(battle.series().round.moves_by(Seat::First), 5);

    let mut games = games.clone();
    for link in include_str!("../fixtures/v1/links.txt").lines() {
        games.open(open(link).unwrap(), key(9)).unwrap();
    }
    assert_eq!(games.iter().count(), 2);
    assert_eq!(moves(games.iter().next().unwrap()), cells("B2 A1 C3"));
}

#[test]
fn a_game_from_the_first_release_goes_on_and_leaves_again() {
    let links = include_str!("../fixtures/v1/links.txt");
    let Ok(Link::Seat(mut game)) = open(links.lines().last().unwrap()) else { panic!() };
    assert!(game.needs_stamp(0) && !game.is_sent());
    let mut watcher = Correspondence::visit(game.invitation(), key(9));
    game.run(Command::Resign).unwrap();
    send(&mut game, &mut watcher);
    assert_eq!((watcher.has_guest(), watcher.seat()), (true, None));
    let saved = Link::Seat(game);
    assert_eq!(Link::from_code(&saved.to_code()), Ok(saved));
}

/// Never edit these either. A seat was freed, and tic-tac-toe was followed by Gomoku.
#[test]
fn the_second_versions_links_still_open() {
    let links = include_str!("../fixtures/v2/links.txt").lines().map(|link| open(link).unwrap());
    let [named, letter, seat] = Vec::from_iter(links).try_into().unwrap();
    assert_eq!(opened(named, 9).iter().next().unwrap().name(Seat::First), "Ann");
    let mut games = opened(seat, 9);
    games.open(letter, key(9)).unwrap();
    let game = games.iter().next().unwrap();
    assert_eq!((game.seat(), game.series().score(Seat::First)), (Some(Seat::First), 1));
    assert_eq!((game.name(Seat::Second), moves(game)), ("Bo".to_owned(), cells("H8 A1")));
    assert_eq!(game.is_seen_by_friend(), Some(true));
}

#[test]
fn a_link_that_claims_more_than_the_limit_is_damaged_and_not_cut_off() {
    let header = |length: u32| BASE32_DNSSEC.encode(&[&[2], &length.to_le_bytes()[..]].concat());
    assert_eq!(Link::from_code(&header(50_000)), Err(BadLink::CutOff));
    assert_eq!(Link::from_code(&header(50_001)), Err(BadLink::Damaged));
}

#[test]
fn a_games_routes_hold_its_invitation_and_its_latest_letter() {
    let mut game = invite("gomoku");
    let invitation = game.invitation();
    assert_eq!(open(&game.route().fragment()), Ok(Link::Invitation(invitation)));
    let letter = letter(&mut game);
    let route = game.letter_route().unwrap();
    assert_eq!(open(&route.fragment()), Ok(Link::Letter(invitation, letter)));
}
