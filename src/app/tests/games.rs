//! Games to start from, so that a test need not play its way there.

use leptos::prelude::window;
use quadrille_engine::battleship::{self, Draft, Fleet, Heading, Rules, Ship, ShipKind, Turns};
use quadrille_engine::protocol::Level;
use quadrille_engine::{BySeat, GameId, Seat, Setup, Variant};
use quadrille_table::format;
use quadrille_table::{Controller, Route, Setting, Table, Transcript};
use web_sys::Event;

use super::site::Site;
use crate::stage::{MemoryStorage, TWO_PEOPLE, cells, game, settle};

pub const FIRST_WINS: &str = "A1 A2 B1 B2 C1";
pub const DRAWN: &str = "A1 B1 C1 B2 A2 C2 B3 A3 C3";

/// Player 1's fleet in a [`battle`], ship by ship.
pub const FLEET: &str = "A1 B1 C1 D1 E1 A3 B3 C3 D3 A5 B5 C5 A7 B7 C7 A9 B9";
/// Player 2's.
pub const OTHER_FLEET: &str = "F2 G2 H2 I2 J2 G4 H4 I4 J4 H6 I6 J6 H8 I8 J8 I10 J10";
/// Seventeen cells that miss Player 1's.
pub const WATER: &str = "J1 J2 J3 J4 J5 J6 J7 J8 J9 J10 I1 I2 I3 I4 I5 I6 I7";

pub const SALVO: Rules = Rules { touching: true, turns: Turns::Salvo, ..Rules::STANDARD };
pub const AGAINST_HOPELESS: [Controller; 2] = [Controller::Person, Controller::HOPELESS];

pub const fn against(level: Level) -> [Controller; 2] {
    [Controller::Person, Controller::Computer(level)]
}

pub fn all_but_last(names: &str) -> &str {
    names.rsplit_once(' ').unwrap().0
}

/// Every ship lies across.
pub fn fleet(names: &str) -> Fleet {
    let (cells, mut first, mut draft) = (cells(names), 0, Draft::default());
    for kind in ShipKind::ALL {
        draft.place(Ship { kind, origin: cells[first], heading: Heading::Across }, true).unwrap();
        first += usize::from(kind.size());
    }
    draft.finish(true).unwrap()
}

pub fn hunt(ships: &str, shots: &str) -> Transcript {
    game(Setup::Hunt(fleet(ships)), TWO_PEOPLE, shots)
}

/// Each side fires its shots in order, until the game ends or the side to fire has none left.
pub fn battle(rules: Rules, players: [Controller; 2], shots: [&str; 2]) -> Transcript {
    let fleets = BySeat([FLEET, OTHER_FLEET].map(|ships| fleet(ships).into()));
    let setup = Setup::Battleship(battleship::Setup::new(rules, &fleets).unwrap());
    let mut game = Transcript::new(setup, BySeat(players));
    let mut left = BySeat(shots.map(|names| cells(names).into_iter()));
    while let Some(shot) = game.record.turn().and_then(|seat| left[seat].next()) {
        game.record.play(shot).unwrap();
    }
    game
}

pub fn line_game(rules: &str, players: [Controller; 2], moves: &str) -> Transcript {
    let rules: Variant = rules.parse().unwrap();
    game(Setup::without_secrets(rules, Seat::First).unwrap(), players, moves)
}

pub fn review_of(game: Transcript) -> String {
    Route::Review(game).fragment()
}

pub fn link_to(game: Transcript) -> String {
    Route::Shared(game).fragment()
}

/// The table at which a game has been played so far, unaided.
pub fn table_of(game: &Transcript) -> Table {
    let mut table = Table::new(GameId::of(game.variant()), 1);
    table.change(Setting::Variant(game.variant()), 1);
    for seat in Seat::BOTH {
        table.change(Setting::Player(seat, game.players[seat]), 1);
    }
    for seat in Seat::BOTH.into_iter().filter(|_| game.variant().has_secrets()) {
        let secret = game.record.setup().secret(seat);
        if game.players[seat].is_person() {
            table.arrange(secret);
            table.finish_hiding().unwrap();
        } else {
            table.hide(seat, secret);
        }
    }
    while table.moves().len() < game.record.moves().len() {
        table.play(&game.record.moves()[table.moves().len()..][..table.turn_length()]).unwrap();
    }
    table
}

pub fn saved(table: &Table) -> MemoryStorage {
    MemoryStorage::holding(table.game().slug(), &format::write(table))
}

/// Opens the page at which a game is in progress.
pub async fn resume(game: Transcript) -> Site {
    let table = table_of(&game);
    Site::open_on(saved(&table), table.game().slug()).await
}

/// Holds the calendar at a local time, until it is dropped.
pub struct Clock;

impl Clock {
    pub fn at(time: &str) -> Self {
        Self::set(time);
        Self
    }

    /// The page does not notice yet.
    pub fn set(time: &str) {
        js_sys::eval(&format!("Date.now = () => Date.parse('{time}')")).unwrap();
    }

    /// The player comes back to the page at a later time.
    pub async fn move_to(&self, time: &str) {
        Self::set(time);
        window().dispatch_event(&Event::new("visibilitychange").unwrap()).unwrap();
        settle().await;
    }
}

impl Drop for Clock {
    fn drop(&mut self) {
        js_sys::eval("Date.now = () => new Date().getTime()").unwrap();
    }
}
