use quadrille_distant::{Command, Correspondence, DistantGames, Status};
use quadrille_engine::battleship::Fleet;
use quadrille_engine::{GameId, Variant};

use crate::support::*;

/// As both stand once the relays have done their work.
fn statuses(both: &mut [Correspondence; 2]) -> [Option<Status>; 2] {
    exchange(both);
    both.each_mut().map(|device| {
        device.note_sent(u32::MAX);
        status(device)
    })
}

#[test]
fn those_that_need_the_player_come_first() {
    let mut both = pair("tic-tac-toe");
    both[1].run(Command::Rename("Bo".into())).unwrap();
    assert_eq!(statuses(&mut both), [Some(Status::YourTurn), Some(Status::TheirTurn)]);
    let mut games = DistantGames::default();
    games.add(both[0].clone()).unwrap();
    games.add(invite("gomoku")).unwrap();
    let rows = games.inbox().into_iter().map(|listed| (listed.status, listed.friend));
    assert_eq!(
        Vec::from_iter(rows),
        [(Status::YourTurn, "Bo".into()), (Status::Invited, "".into())]
    );
}

#[test]
fn an_ending_stays_until_seen_and_an_offer_until_answered() {
    let mut both = pair("tic-tac-toe");
    play_all(&mut both, "A1 A2 B1 B2 C1");
    assert_eq!(statuses(&mut both), [None, Some(Status::Lost)]);
    both[1].note_seen();
    assert_eq!(statuses(&mut both), [None, None]);

    let gomoku: Variant = "gomoku".parse().unwrap();
    both[0].run(Command::Rematch(gomoku)).unwrap();
    exchange(&mut both);
    both[1].note_seen();
    let offered = Status::RematchOffered(Some(GameId::of(gomoku)));
    assert_eq!(statuses(&mut both), [Some(Status::RematchAwaited), Some(offered)]);
    both[1].run(Command::DeclineRematch).unwrap();
    assert_eq!(statuses(&mut both), [Some(Status::RematchDeclined), None]);
    both[0].note_seen();
    assert_eq!(statuses(&mut both), [None, None]);
}

#[test]
fn a_resignation_and_a_closing_are_news_to_the_other_alone() {
    for (command, news) in [(Command::Resign, Status::Won), (Command::Close, Status::Closed)] {
        let mut both = pair("battleship");
        both[1].run(Command::Hide(Fleet::random(1, true))).unwrap();
        exchange(&mut both);
        both[0].run(command).unwrap();
        assert_eq!(statuses(&mut both), [None, Some(news)]);
    }
}

#[test]
fn a_finished_game_listens_for_a_rematch_for_some_weeks_and_writes_nothing() {
    const WEEK: u32 = 7 * 24 * 60 * 60;
    let mut both = pair("tic-tac-toe");
    play_all(&mut both, "A1 A2 B1 B2 C1");
    statuses(&mut both);
    assert!(both[0].is_live(NOW + 3 * WEEK) && !both[0].needs_stamp(NOW + 3 * WEEK));
    assert!(!both[0].is_live(NOW + 5 * WEEK));
}
