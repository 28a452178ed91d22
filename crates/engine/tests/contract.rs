//! What every game promises, checked at each position of seeded random games in every variant.
//!
//! A new game joins by adding its setups to a test at the end of this file.

use std::fmt::Debug;

use quadrille_engine::battleship::{self, Battleship, Chart, Fleet, Hunt, Report, Turns};
use quadrille_engine::dots::{self, Dots};
use quadrille_engine::four_in_a_row::{self, FourInARow};
use quadrille_engine::mnk::{self, Mnk};
use quadrille_engine::protocol::{self, Answer, Ask, Question};
use quadrille_engine::ultimate::{self, Ultimate};
use quadrille_engine::{
    BySeat, Cell, Choice, Game, Outcome, Position, Record, Refusal, Seat, Setup, Size,
};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// What the contract must be told of a game.
trait Subject: Game<Move = Cell, Refusal = Refusal> + PartialEq + Debug {
    fn wrap_setup(setup: &Self::Setup) -> Setup;

    fn wrap(self) -> Position;

    /// Asserts that a seat's view holds what it may know, and no more.
    fn check_view(&self, setup: &Self::Setup, seat: Seat);

    /// A seat's shots, in a game that has them.
    fn shots(&self, _: Seat) -> Option<Vec<Report>> {
        None
    }
}

fn check_contract<G: Subject>(setup: &G::Setup, seed: u64) {
    let mut chance = Xoshiro256PlusPlus::seed_from_u64(seed);
    let (mut game, mut record) = (G::start(setup), Record::new(G::wrap_setup(setup)));
    let size = record.setup().variant().size();
    let (mut past, mut moves, mut movers) = (Vec::new(), Vec::new(), Vec::new());
    loop {
        check_turn(&game);
        check_record(&game, &record);
        Seat::BOTH.into_iter().for_each(|seat| game.check_view(setup, seat));
        // These cost as much as a whole game, so long games have them now and then.
        if moves.len() < 10 || moves.len() % 7 == 0 || game.turn().is_none() {
            check_every_cell(&game, &record, size);
            check_protocol(&game, &record);
            past.push(record.clone());
        }
        let Some(mover) = game.turn() else { break };
        let legal = game.legal_moves();
        let cell = legal[chance.next_u32() as usize % legal.len()];
        assert_eq!((game.play(cell), record.play(cell)), (Ok(()), Ok(())));
        moves.push(cell);
        movers.push(mover);
        assert!(moves.len() < 2 * size.area(), "the game does not end");
    }
    assert_eq!((record.moves(), record.movers()), (&moves[..], &movers[..]));
    for seat in Seat::BOTH {
        assert_eq!(record.moves_by(seat), movers.iter().filter(|&&mover| mover == seat).count());
    }
    check_replay(&record, &past);
}

/// There is a turn, and a legal move, exactly until there is an outcome.
fn check_turn(game: &impl Subject) {
    let is_over = game.outcome().is_some();
    assert_eq!((game.turn().is_none(), game.legal_moves().is_empty()), (is_over, is_over));
}

/// The record says what the game says.
fn check_record(game: &impl Subject, record: &Record) {
    assert_eq!(record.position(), &game.clone().wrap());
    assert_eq!((record.turn(), record.outcome()), (game.turn(), game.outcome()));
    assert_eq!(record.legal_moves(), game.legal_moves());
}

/// The legal moves, in reading order, are exactly those accepted, and a refusal changes nothing.
fn check_every_cell(game: &impl Subject, record: &Record, size: Size) {
    let beyond = Size { width: size.width + 1, height: size.height + 1 };
    let mut accepted = Vec::new();
    let (mut tried, mut refusing) = (game.clone(), record.clone());
    for cell in
        beyond.cells().chain(Choice::ALL.map(Cell::from)).chain([Cell::new(u8::MAX, u8::MAX)])
    {
        match tried.play(cell) {
            Ok(()) => {
                assert_ne!(&std::mem::replace(&mut tried, game.clone()), game);
                accepted.push(cell);
            }
            Err(refusal) => {
                let is_over = game.outcome().is_some();
                assert_eq!(refusal == Refusal::GameOver, is_over);
                let is_astray = matches!(refusal, Refusal::OffGrid(_) | Refusal::NotOffered(_));
                assert_eq!(is_astray, !is_over && !size.contains(cell));
                assert!(is_over || refusal.to_string().starts_with(&format!("{cell} ")));
                assert_eq!(refusing.play(cell), Err(refusal));
                assert_eq!((&tried, &refusing), (game, record));
            }
        }
    }
    assert_eq!(accepted, game.legal_moves());
}

fn check_protocol(game: &impl Subject, record: &Record) {
    let mut question = Question::new(Ask::Legal, record.setup().variant());
    // The protocol calls "first" whoever opened, or whoever fired the shots in the question.
    let first = match game.shots(game.turn().or(record.movers().last().copied()).unwrap()) {
        Some(shots) => {
            question.shots = shots;
            record.movers().last()
        }
        None => {
            question.moves = record.moves().to_vec();
            record.movers().first()
        }
    };
    let renamed = |seat| if Some(&seat) == first { Seat::First } else { Seat::Second };
    let outcome = game.outcome().map(|end| end.winner().map(renamed).map_or(end, Outcome::Won));
    match protocol::answer(&question, &|| unreachable!("no time limit was set")) {
        Ok(Answer::Legal(answer)) => {
            assert_eq!((answer.legal, answer.outcome), (game.legal_moves(), outcome));
        }
        other => panic!("{question:?} got {other:?}"),
    }
}

/// `replay` and `after` rebuild each earlier record, and let no refused move in.
fn check_replay(finished: &Record, past: &[Record]) {
    let replay = |moves: &[Cell]| Record::replay(finished.setup().clone(), moves);
    for record in past {
        assert_eq!(&finished.after(record.moves().len()), record);
        assert_eq!(replay(record.moves()).as_ref(), Ok(record));
    }
    assert_eq!(&finished.after(usize::MAX), finished);
    assert_eq!(replay(&finished.moves().repeat(2)), Err(Refusal::GameOver));
}

/// A chart shows every ship if it may, and otherwise just those whose every cell was hit.
fn check_chart(chart: &Chart, fleet: Fleet, shows_all: bool) {
    let is_hit = |cell| chart.reports.iter().any(|report| report.cell == cell);
    let expected = fleet.ships().iter().filter(|ship| shows_all || ship.cells().all(is_hit));
    let mut shown = chart.ships.clone();
    shown.sort_by_key(|ship| ship.kind);
    assert_eq!(shown, expected.copied().collect::<Vec<_>>());
    assert!(
        chart
            .reports
            .iter()
            .filter_map(|report| report.outline())
            .all(|ship| shown.contains(&ship))
    );
}

/// A game with nothing to hide shows both seats all of itself.
macro_rules! open_game {
    ($game:ident) => {
        impl Subject for $game {
            fn wrap_setup(setup: &Self::Setup) -> Setup {
                Setup::$game(*setup)
            }

            fn wrap(self) -> Position {
                Position::$game(self)
            }

            fn check_view(&self, setup: &Self::Setup, seat: Seat) {
                assert_eq!((&self.view(seat), self.rules()), (self, setup.rules));
            }
        }
    };
}

open_game!(Dots);
open_game!(FourInARow);
open_game!(Mnk);
open_game!(Ultimate);

impl Subject for Battleship {
    fn wrap_setup(setup: &battleship::Setup) -> Setup {
        Setup::Battleship(*setup)
    }

    fn wrap(self) -> Position {
        Position::Battleship(self)
    }

    fn check_view(&self, setup: &battleship::Setup, seat: Seat) {
        let (view, enemy, is_over) = (self.view(seat), seat.other(), self.outcome().is_some());
        check_chart(&view[seat], setup.fleet(seat), true);
        check_chart(&view[enemy], setup.fleet(enemy), is_over);
        assert_eq!(self.onlookers_view()[enemy], view[enemy]);
        assert_eq!(view[seat].reports, self.view(enemy)[seat].reports);
    }

    fn shots(&self, seat: Seat) -> Option<Vec<Report>> {
        Some(self.view(seat)[seat.other()].reports.clone())
    }
}

impl Subject for Hunt {
    fn wrap_setup(fleet: &Fleet) -> Setup {
        Setup::Hunt(*fleet)
    }

    fn wrap(self) -> Position {
        Position::Hunt(self)
    }

    fn check_view(&self, fleet: &Fleet, seat: Seat) {
        check_chart(&self.view(seat), *fleet, seat == Seat::Second);
    }

    fn shots(&self, seat: Seat) -> Option<Vec<Report>> {
        Some(self.view(seat).reports)
    }
}

#[test]
fn the_named_boards_keep_the_contract() {
    for (rules, games) in
        [(mnk::Rules::CLASSIC, 30), (mnk::Rules::MISERE, 30), (mnk::Rules::GOMOKU, 1)]
    {
        for opener in Seat::BOTH {
            (0..games).for_each(|seed| check_contract::<Mnk>(&mnk::Setup { rules, opener }, seed));
        }
    }
}

#[test]
fn gomokus_other_rules_keep_the_contract() {
    for (seed, rules) in (0..).zip([mnk::Rules::GOMOKU_EXACT, mnk::Rules::RENJU, mnk::Rules::RENJU])
    {
        check_contract::<Mnk>(&mnk::Setup { rules, opener: Seat::BOTH[seed as usize % 2] }, seed);
    }
    for seed in 0..6 {
        let opener = Seat::BOTH[seed as usize % 2];
        check_contract::<Mnk>(&mnk::Setup { rules: mnk::Rules::GOMOKU_SWAP2, opener }, seed);
    }
}

#[test]
fn every_board_and_line_keeps_the_contract() {
    let sides = || mnk::Rules::SIDES;
    let sizes = sides().flat_map(|width| sides().map(move |height| (width, height)));
    let boards = sizes.flat_map(|(width, height)| {
        mnk::Rules::LINES.filter_map(move |line| mnk::Rules::new(width, height, line).ok())
    });
    assert_eq!(boards.clone().count(), 13 * 13 * 4 - (1 + 4 + 9));
    for (seed, rules) in boards.enumerate() {
        check_contract::<Mnk>(&mnk::Setup { rules, opener: Seat::BOTH[seed % 2] }, seed as u64);
    }
}

#[test]
fn ultimate_keeps_the_contract_under_both_rules() {
    for rules in [ultimate::Rules::Standard, ultimate::Rules::Majority] {
        for opener in Seat::BOTH {
            let setup = ultimate::Setup { rules, opener };
            (0..10).for_each(|seed| check_contract::<Ultimate>(&setup, seed));
        }
    }
}

#[test]
fn four_in_a_row_keeps_the_contract() {
    for opener in Seat::BOTH {
        let setup = four_in_a_row::Setup { opener, ..Default::default() };
        (0..50).for_each(|seed| check_contract::<FourInARow>(&setup, seed));
    }
}

#[test]
fn battleship_keeps_the_contract_under_all_house_rules() {
    for touching in [true, false] {
        for (index, turns) in (0..).zip([Turns::OneShot, Turns::HitAgain, Turns::Salvo]) {
            for seed in [2 * index, 2 * index + 1] {
                let fleets =
                    BySeat([seed, seed + 100].map(|seed| Fleet::random(seed, touching).into()));
                let setup = battleship::Setup::new(battleship::Rules { touching, turns }, &fleets);
                check_contract::<Battleship>(&setup.unwrap(), seed);
            }
        }
    }
}

#[test]
fn a_hunt_keeps_the_contract_under_both_touching_rules() {
    for touching in [true, false] {
        (0..3).for_each(|seed| check_contract::<Hunt>(&Fleet::random(seed, touching), seed));
    }
}

#[test]
fn dots_and_boxes_keeps_the_contract_on_every_board() {
    let sides = || dots::Rules::SIDES;
    let sizes = sides().flat_map(|width| sides().map(move |height| (width, height)));
    for (seed, (width, height)) in (0..).zip(sizes) {
        let rules = dots::Rules::new(width, height).unwrap();
        for opener in Seat::BOTH {
            check_contract::<Dots>(&dots::Setup { rules, opener }, seed);
        }
    }
}
