use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use quadrille_engine::battleship::{self, Draft, Fleet, Lineup, Turns};
use quadrille_engine::{BySeat, GameId, Record, Seat, Setup, Variant, dots, mnk};
use quadrille_table::{Controller, Setting, Table, Token, Transcript};

pub(crate) use crate::battles::*;

pub(crate) const FIRST_WINS: &str = "A1 A2 B1 B2 C1";
pub(crate) const SECOND_WINS: &str = "A1 A2 B1 B2 A3 C2";
pub(crate) const DRAWN: &str = "A1 B1 C1 B2 A2 C2 B3 A3 C3";

pub(crate) fn seeded() -> ProptestConfig {
    ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..Default::default()
    }
}

pub(crate) fn classic(second: Controller, moves: &str) -> Table {
    let mut table = Table::new(page("tic-tac-toe"), 1);
    table.change(Setting::Player(Seat::Second, second), 1);
    play(&mut table, moves);
    table
}

pub(crate) fn scores(table: &Table) -> [u32; 2] {
    Seat::BOTH.map(|seat| table.score(seat))
}

pub(crate) fn fleet(seed: u64) -> Draft {
    Fleet::random(seed, true).into()
}

pub(crate) fn two_people() -> Table {
    let mut table = Table::new(page("battleship"), 1);
    table.change(Setting::Player(Seat::Second, Controller::Person), 2);
    table
}

pub(crate) fn fleet_for(variant: Variant, seed: u64) -> Fleet {
    let rules = quadrille_engine::battleship::house_rules(variant);
    Fleet::random_under(seed, rules).unwrap()
}

/// A person's hunt for a friend's fleet, before the first shot.
pub(crate) fn challenge(fleet: Fleet) -> Transcript {
    Transcript::new(Setup::Hunt(fleet), BySeat([Controller::Person; 2]))
}

pub(crate) fn house_rules() -> impl Strategy<Value = Variant> {
    let turns = prop::sample::select(vec![Turns::OneShot, Turns::HitAgain, Turns::Salvo]);
    let own = prop::collection::vec(1..=3_u8, 1..=7).prop_map(|it| Lineup::new(&it).unwrap());
    let ships = prop_oneof![Just(Lineup::STANDARD), Just(Lineup::RUSSIAN), own];
    (any::<bool>(), turns, ships).prop_map(|(touching, turns, ships)| {
        Variant::Battleship(battleship::Rules { touching, turns, ships })
    })
}

pub(crate) fn variants() -> impl Strategy<Value = Variant> {
    let boards = (3..=15_u8, 3..=15_u8, 3..=6_u8)
        .prop_filter_map("the line must fit", |(width, height, line)| {
            mnk::Rules::new(width, height, line).ok()
        });
    let boxes = (dots::Rules::SIDES, dots::Rules::SIDES)
        .prop_map(|(width, height)| dots::Rules::new(width, height).unwrap());
    let named = Variant::names().into_iter().filter_map(|name| name.parse().ok());
    prop_oneof![
        boards.prop_map(Variant::Mnk),
        boxes.prop_map(Variant::Dots),
        prop::sample::select(GameId::ALL).prop_map(GameId::default_variant),
        prop::sample::select(named.collect::<Vec<Variant>>()),
        house_rules(),
    ]
}

pub(crate) fn seats() -> impl Strategy<Value = Seat> {
    prop::sample::select(Seat::BOTH.to_vec())
}

/// Those that can sit at a table.
pub(crate) fn players() -> impl Strategy<Value = Controller> {
    any_players().prop_filter("a distant friend", |&player| player != Controller::Remote)
}

fn any_players() -> impl Strategy<Value = Controller> {
    prop::sample::select(Vec::from_iter(Controller::all()))
}

pub(crate) fn transcripts() -> impl Strategy<Value = Transcript> {
    let picks = prop::collection::vec(any::<usize>(), 0..240);
    (
        variants(),
        seats(),
        any::<u32>(),
        [any_players(), any_players()],
        picks,
        prop::option::of(seats()),
    )
        .prop_map(|(variant, seat, seed, players, picks, resigned)| {
            let fleet = |seat: Seat| fleet_for(variant, u64::from(seed) + seat as u64);
            let setup = if variant.has_secrets() && seat == Seat::Second {
                Setup::Hunt(fleet(seat))
            } else {
                variant.setup(seat, &BySeat::from_fn(|seat| fleet(seat).into())).unwrap()
            };
            let mut record = Record::new(setup);
            for pick in picks {
                let legal = record.legal_moves();
                if !legal.is_empty() {
                    record.play(legal[pick % legal.len()]).unwrap();
                }
            }
            let first_token = if seed % 2 == 0 { Token::X } else { Token::O };
            let resigned = resigned.filter(|_| record.outcome().is_none());
            Transcript { resigned, ..Transcript::of(record, BySeat(players), first_token) }
        })
}
