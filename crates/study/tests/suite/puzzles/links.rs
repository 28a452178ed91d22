use quadrille_engine::{BySeat, Record};
use quadrille_study::puzzles::{Attempt, GAMES, Puzzle};
use quadrille_table::{BadLink, Route, Transcript};

use crate::puzzles::support::{puzzles_of, solution};

fn open(address: &str) -> Result<Puzzle, BadLink> {
    let Route::Puzzles(Some(code)) = Route::parse(address) else { panic!("{address}") };
    Puzzle::from_code(&code)
}

/// Each line is an address as it was first published, and its right moves.
#[test]
fn a_published_link_opens_its_puzzle_without_any_set() {
    for line in include_str!("../../fixtures/links.txt").lines() {
        let (address, right) = line.split_once(' ').unwrap();
        assert_eq!(
            format!("{:?}", solution(&Attempt::new(open(address).unwrap(), None)).right),
            right
        );
    }
}

#[test]
fn a_link_survives_chat_and_mail() {
    let puzzle = puzzles_of(GAMES[2]).remove(300).1;
    let href = puzzle.route().fragment();
    let wrapped = format!("{}\n> {}", &href[..30], &href[30..]);
    for address in [
        href.to_uppercase(),
        format!("{href})."),
        format!("{href}thanks"),
        href.replace('/', "%2F"),
        wrapped,
    ] {
        assert_eq!(open(&address), Ok(puzzle.clone()), "{address}");
    }
}

#[test]
fn a_bad_link_says_what_is_wrong() {
    let (_, puzzle) = puzzles_of(GAMES[0]).remove(0);
    let (code, line) = (puzzle.game.to_code(), solution(&Attempt::new(puzzle.clone(), None)).line);
    let record = Record::replay(
        puzzle.game.record.setup().clone(),
        &[puzzle.game.record.moves(), &line].concat(),
    )
    .unwrap();
    let finished = Transcript { record, players: BySeat::default(), ..puzzle.game };
    assert_eq!(Puzzle::from_code("win-in"), Err(BadLink::CutOff));
    assert_eq!(Puzzle::from_code(&format!("win-in-1/{}", &code[..6])), Err(BadLink::CutOff));
    assert_eq!(Puzzle::from_code(&format!("draw-in-9/{code}")), Err(BadLink::Newer));
    assert_eq!(
        Puzzle::from_code(&format!("win-in-1/{}", finished.to_code())),
        Err(BadLink::NotAPuzzle)
    );
}
