//! What every game promises, checked at each position of seeded random games in every variant.
//!
//! A new game is checked as soon as it is registered.

use quadrille_engine::battleship::{self, Chart, Fleet, Report, Turns};
use quadrille_engine::protocol::{self, Answer, Ask, Level, Question};
use quadrille_engine::{
    BySeat, Cell, Choice, Game, GameId, Outcome, Position, Record, Refusal, Seat, Setup, Size,
    Variant, dots, four_in_a_row, mnk, ultimate,
};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// The start of each game that hides nothing, and of each of its variants that has a name.
fn open_setups(opener: Seat) -> impl Iterator<Item = Setup> {
    let mut variants: Vec<Variant> =
        Variant::names().iter().filter_map(|name| name.parse().ok()).collect();
    for game in GameId::ALL {
        if !variants.contains(&game.default_variant()) {
            variants.push(game.default_variant());
        }
    }
    variants.into_iter().filter_map(move |variant| Setup::without_secrets(variant, opener))
}

fn check_contract(setup: Setup, seed: u64) {
    check_fields(&setup);
    let mut chance = Xoshiro256PlusPlus::seed_from_u64(seed);
    let (size, mut record) = (setup.variant().size(), Record::new(setup));
    let (mut past, mut moves, mut movers) = (Vec::new(), Vec::new(), Vec::new());
    loop {
        check_turn(&record);
        Seat::BOTH.into_iter().for_each(|seat| check_secrecy(&record, seat));
        // These cost as much as a whole game, so long games have them now and then.
        if moves.len() < 10 || moves.len() % 7 == 0 || record.turn().is_none() {
            check_every_cell(&record, size);
            check_protocol(&record);
            past.push(record.clone());
        }
        let Some(mover) = record.turn() else { break };
        let legal = record.legal_moves();
        let cell = legal[chance.next_u32() as usize % legal.len()];
        assert_eq!(record.play(cell), Ok(()));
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

/// A code's numbers give the setup back, so no other game has taken its kind.
fn check_fields(setup: &Setup) {
    let (kind, fields) = setup.fields();
    let mut fields = fields.into_iter();
    let mut take =
        |width| Ok(fields.next().filter(|&field| u32::from(field) >> width == 0).unwrap());
    assert_eq!(Setup::from_fields(kind, &mut take).as_ref(), Ok(setup));
    assert_eq!(fields.next(), None);
}

/// There is a turn, and a legal move, exactly until there is an outcome.
fn check_turn(record: &Record) {
    let is_over = record.outcome().is_some();
    assert_eq!((record.turn().is_none(), record.legal_moves().is_empty()), (is_over, is_over));
}

/// The legal moves, in reading order, are exactly those accepted, and a refusal changes nothing.
fn check_every_cell(record: &Record, size: Size) {
    let beyond = Size { width: size.width + 1, height: size.height + 1 };
    let (mut accepted, mut tried) = (Vec::new(), record.clone());
    for cell in
        beyond.cells().chain(Choice::ALL.map(Cell::from)).chain([Cell::new(u8::MAX, u8::MAX)])
    {
        match tried.play(cell) {
            Ok(()) => {
                assert_ne!(tried.position(), record.position());
                tried = record.clone();
                accepted.push(cell);
            }
            Err(refusal) => {
                let is_over = record.outcome().is_some();
                assert_eq!(refusal == Refusal::GameOver, is_over);
                let is_astray = matches!(refusal, Refusal::OffGrid(_) | Refusal::NotOffered(_));
                assert_eq!(is_astray, !is_over && !size.contains(cell));
                assert!(
                    is_over || refusal.to_string().starts_with(&format!("{cell} ")),
                    "{refusal}"
                );
                assert_eq!(&tried, record);
            }
        }
    }
    assert_eq!(accepted, record.legal_moves());
}

/// A seat's shots, in a game that has them.
fn shots(record: &Record, seat: Seat) -> Option<Vec<Report>> {
    if let Position::Battleship(battle) = record.position() {
        Some(battle.view(seat)[seat.other()].reports.clone())
    } else if let Position::Hunt(hunt) = record.position() {
        Some(hunt.view(seat).reports)
    } else {
        None
    }
}

fn check_protocol(record: &Record) {
    let mut question = Question::new(Ask::Legal, record.setup().variant());
    // The protocol calls "first" whoever opened, or whoever fired the shots in the question.
    let first = match shots(record, record.turn().or(record.movers().last().copied()).unwrap()) {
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
    let outcome = record.outcome().map(|end| end.winner().map(renamed).map_or(end, Outcome::Won));
    match protocol::answer(&question, &|| unreachable!("no time limit was set")) {
        Ok(Answer::Legal(answer)) => {
            assert_eq!((answer.legal, answer.outcome), (record.legal_moves(), outcome));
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

/// A seat's view holds what it may know, and no more.
fn check_secrecy(record: &Record, seat: Seat) {
    match (record.setup(), record.position()) {
        (Setup::Battleship(setup), Position::Battleship(battle)) => {
            let (view, enemy) = (battle.view(seat), seat.other());
            check_chart(&view[seat], setup.fleet(seat), true);
            check_chart(&view[enemy], setup.fleet(enemy), battle.outcome().is_some());
            assert_eq!(battle.onlookers_view()[enemy], view[enemy]);
            assert_eq!(view[seat].reports, battle.view(enemy)[seat].reports);
        }
        (Setup::Hunt(fleet), Position::Hunt(hunt)) => {
            check_chart(&hunt.view(seat), *fleet, seat == Seat::Second);
        }
        (setup, _) => assert!(!setup.variant().has_secrets(), "its secrets need a check here"),
    }
}

#[test]
fn every_game_keeps_the_contract() {
    for setup in Seat::BOTH.into_iter().flat_map(open_setups) {
        let games = (900 / setup.variant().size().area()).min(30);
        (0..games as u64).for_each(|seed| check_contract(setup.clone(), seed));
    }
}

#[test]
fn every_game_has_legal_moves_at_each_level_and_a_coach_who_words_them() {
    for setup in open_setups(Seat::First) {
        let mut record = Record::new(setup);
        for level in Level::ALL.into_iter().rev() {
            let Some(seat) = record.turn() else { break };
            let ask = |ask, record: &Record| {
                let mut question = record.question(ask, seat);
                (question.level, question.ms) = (Some(level), Some(0));
                protocol::answer(&question, &|| 0.0).unwrap()
            };
            let (Answer::Advice(advice), Answer::Move { cell }) =
                (ask(Ask::Advise, &record), ask(Ask::Move, &record))
            else {
                panic!("{record:?}")
            };
            record.play(cell).unwrap();
            let Answer::Grade(grade) = ask(Ask::Grade, &record) else { panic!("{record:?}") };
            assert!(advice.reason.starts_with(&advice.best[0].to_string()), "{advice:?}");
            assert!(grade.comment.starts_with(&cell.to_string()), "{grade:?}");
        }
    }
}

#[test]
fn an_open_game_shows_both_seats_all_of_itself() {
    fn check<G: Game<View = G> + PartialEq>(mut game: G) {
        while let Some(chosen) = game.legal_moves().pop() {
            game.play(chosen).unwrap();
            assert!(Seat::BOTH.iter().all(|&seat| game.view(seat) == game));
        }
    }
    check(dots::Dots::new(dots::Rules::default()));
    check(four_in_a_row::FourInARow::new(four_in_a_row::Rules::Standard));
    check(mnk::Mnk::new(mnk::Rules::GOMOKU_SWAP2));
    check(ultimate::Ultimate::new(ultimate::Rules::Standard));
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
        check_contract(Setup::Mnk(mnk::Setup { rules, opener: Seat::BOTH[seed % 2] }), seed as u64);
    }
}

#[test]
fn battleship_keeps_the_contract_under_all_house_rules() {
    for touching in [true, false] {
        for (index, turns) in (0..).zip([Turns::OneShot, Turns::HitAgain, Turns::Salvo]) {
            for seed in [2 * index, 2 * index + 1] {
                let fleets =
                    BySeat([seed, seed + 100].map(|seed| Fleet::random(seed, touching).into()));
                let setup = battleship::Setup::new(
                    battleship::Rules { touching, turns, ..battleship::Rules::STANDARD },
                    &fleets,
                );
                check_contract(Setup::Battleship(setup.unwrap()), seed);
            }
        }
    }
}

#[test]
fn a_hunt_keeps_the_contract_under_both_touching_rules() {
    for touching in [true, false] {
        (0..3).for_each(|seed| check_contract(Setup::Hunt(Fleet::random(seed, touching)), seed));
    }
}

#[test]
fn dots_and_boxes_keeps_the_contract_on_every_board() {
    let sides = || dots::Rules::SIDES;
    let sizes = sides().flat_map(|width| sides().map(move |height| (width, height)));
    for (seed, (width, height)) in (0..).zip(sizes) {
        let rules = dots::Rules::new(width, height).unwrap();
        for opener in Seat::BOTH {
            check_contract(Setup::Dots(dots::Setup { rules, opener }), seed);
        }
    }
}
