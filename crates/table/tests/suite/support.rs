use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use quadrille_engine::battleship::{self, Fleet, Turns};
use quadrille_engine::{BySeat, Cell, Record, Seat, Setup, Variant, mnk, ultimate};
use quadrille_table::{GameId, Player, Setting, Table, Token, Transcript};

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

pub(crate) fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

pub(crate) fn play(table: &mut Table, moves: &str) {
    moves.split_whitespace().for_each(|name| table.play(&[cell(name)]).unwrap());
}

pub(crate) fn classic(second: Player, moves: &str) -> Table {
    let mut table = Table::new(GameId::TicTacToe, 1);
    table.change(Setting::Player(Seat::Second, second), 1);
    play(&mut table, moves);
    table
}

/// A person against Clever, with both fleets placed and no shot fired.
pub(crate) fn battle(id: u64, rules: battleship::Rules) -> Table {
    let mut table = Table::new(GameId::Battleship, id);
    table.change(Setting::Variant(Variant::Battleship(rules)), id);
    table.arrange(Fleet::random(1, rules.touching).into());
    table.hide(Seat::Second, Fleet::random(2, rules.touching).into());
    table
}

pub(crate) fn cells_of(fleet: Fleet) -> Vec<Cell> {
    fleet.ships().iter().flat_map(|ship| ship.cells()).collect()
}

/// The person never misses, and the computer fires in reading order.
pub(crate) fn won_battle(id: u64, touching: bool) -> Table {
    let mut table = battle(id, battleship::Rules { touching, turns: Turns::OneShot });
    for (aimed, reply) in
        cells_of(Fleet::random(2, touching)).into_iter().zip(battleship::GRID.cells())
    {
        table.play(&[aimed]).unwrap();
        if table.outcome().is_none() {
            table.play(&[reply]).unwrap();
        }
    }
    table
}

pub(crate) fn variants() -> impl Strategy<Value = Variant> {
    let boards = (3..=15_u8, 3..=15_u8, 3..=6_u8)
        .prop_filter_map("the line must fit", |(width, height, line)| {
            mnk::Rules::new(width, height, line).ok()
        });
    let turns = prop::sample::select(vec![Turns::OneShot, Turns::HitAgain, Turns::Salvo]);
    prop_oneof![
        boards.prop_map(Variant::Mnk),
        prop::sample::select(vec![
            Variant::Mnk(mnk::Rules::CLASSIC),
            Variant::Mnk(mnk::Rules::MISERE),
            Variant::Mnk(mnk::Rules::GOMOKU),
            Variant::Ultimate(ultimate::Rules::Standard),
            Variant::Ultimate(ultimate::Rules::Majority),
        ]),
        (any::<bool>(), turns).prop_map(|(touching, turns)| Variant::Battleship(
            battleship::Rules { touching, turns }
        )),
    ]
}

pub(crate) fn seats() -> impl Strategy<Value = Seat> {
    prop::sample::select(Seat::BOTH.to_vec())
}

pub(crate) fn players() -> impl Strategy<Value = Player> {
    prop::sample::select(Player::ALL.to_vec())
}

pub(crate) fn transcripts() -> impl Strategy<Value = Transcript> {
    let picks = prop::collection::vec(any::<usize>(), 0..240);
    (variants(), seats(), any::<u32>(), [players(), players()], picks).prop_map(
        |(variant, seat, seed, players, picks)| {
            let setup = match variant {
                Variant::Battleship(rules) => {
                    let fleet =
                        |seat: Seat| Fleet::random(u64::from(seed) + seat as u64, rules.touching);
                    let drafts = BySeat::from_fn(|seat| fleet(seat).into());
                    match seat {
                        Seat::First => {
                            Setup::Battleship(battleship::Setup::new(rules, &drafts).unwrap())
                        }
                        Seat::Second => Setup::Hunt(fleet(seat)),
                    }
                }
                _ => Setup::without_secrets(variant, seat).unwrap(),
            };
            let mut record = Record::new(setup);
            for pick in picks {
                let legal = record.legal_moves();
                if !legal.is_empty() {
                    record.play(legal[pick % legal.len()]).unwrap();
                }
            }
            let first_token = if seed % 2 == 0 { Token::X } else { Token::O };
            Transcript { record, players: BySeat(players), first_token }
        },
    )
}
