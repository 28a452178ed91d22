use std::collections::BTreeMap;

use quadrille_engine::{BySeat, GameId, Seat};
use serde::{Deserialize, Serialize};

use crate::format::{self, Fields, Stored, merge_choice};
use crate::{Controller, Entry, Kind, Opponent, Tally, best_beaten};

/// What the site knows of the people at this device.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Profile {
    /// What each has typed, if anything. Someone who plays alone has the first.
    names: BySeat<String>,
    /// By each game's name in addresses.
    rungs: BTreeMap<String, Controller>,
    /// Whether a tap plays at once, however fine the board.
    pub one_tap: bool,
    pub gomoku: GomokuStyle,
    /// The code of the language that was chosen, if one was.
    pub language: Option<String>,
}

/// How Gomoku's board is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct GomokuStyle {
    /// Black and white stones on the crossings were chosen.
    pub stones: bool,
    /// X and O in the squares were. With neither, the language decides.
    pub tokens: bool,
    pub move_numbers: bool,
    /// Row 1 is at the bottom.
    pub rows_up: bool,
}

impl GomokuStyle {
    /// Whether stones are wanted, if the player has said.
    pub fn wants_stones(self) -> Option<bool> {
        (self.stones || self.tokens).then_some(self.stones)
    }

    pub fn want_stones(&mut self, choice: Option<bool>) {
        (self.stones, self.tokens) = (choice == Some(true), choice == Some(false));
    }
}

impl Profile {
    pub const NAME: &str = "profile";
    /// In characters.
    pub const LONGEST_NAME: usize = 16;

    pub fn names(&self) -> &BySeat<String> {
        &self.names
    }

    pub fn name(&self, seat: Seat) -> &str {
        &self.names[seat]
    }

    pub fn set_name(&mut self, seat: Seat, typed: &str) {
        self.names[seat] = tidy_name(typed);
    }

    /// The strength at which the player meets the computer in a game.
    pub fn rung(&self, game: GameId) -> Controller {
        let rung = self.rungs.get(game.slug()).copied().unwrap_or(Controller::FIRST_RUNG);
        rung.under(game.default_variant())
    }

    pub fn set_rung(&mut self, game: GameId, strength: Controller) {
        self.rungs.insert(game.slug().to_owned(), strength);
    }

    /// The rung that a game earns: an unaided win at the player's own or above leads to the next.
    pub fn rung_earned_by(&self, entry: &Entry) -> Option<Controller> {
        let (game, kind) = (&entry.game, Kind::of(entry));
        let Opponent::Seated(opponent) = kind.opponent else { return None };
        let has_won = game.outcome()?.winner() == game.only_person();
        let page = GameId::of(game.variant());
        let is_worthy = opponent.level() >= self.rung(page).level();
        (has_won && is_worthy && kind.sets_records()).then(|| rung_after(opponent, page))
    }

    /// Results can be older than the ladder. A game with no rung gets the one that they earn.
    pub fn fill_in_rungs(&mut self, tallies: &[Tally]) {
        let is_worthy = |beaten: &Controller| beaten.level() >= Controller::FIRST_RUNG.level();
        for &game in GameId::ALL {
            if let Some(beaten) = best_beaten(tallies, game).filter(is_worthy) {
                self.rungs.entry(game.slug().to_owned()).or_insert(rung_after(beaten, game));
            }
        }
    }
}

fn rung_after(beaten: Controller, game: GameId) -> Controller {
    beaten.stronger(game.default_variant()).unwrap_or(beaten)
}

/// A name as it is kept and shown, whatever was typed.
pub fn tidy_name(typed: &str) -> String {
    let words = typed.split_whitespace().collect::<Vec<_>>().join(" ");
    let name = words.chars().filter(|&mark| !is_invisible(mark)).take(Profile::LONGEST_NAME);
    name.collect::<String>().trim().to_owned()
}

/// These come along with pasted text, and some would turn the rest of a sentence backwards.
fn is_invisible(mark: char) -> bool {
    mark.is_control()
        || matches!(mark, '\u{200b}' | '\u{feff}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

impl Stored for Profile {
    fn read(fields: Fields) -> Option<Self> {
        let mut profile = Self {
            rungs: fields.or_default("rungs"),
            one_tap: fields.or_default("one_tap"),
            gomoku: fields.added("gomoku").unwrap_or_default(),
            language: fields.added("language"),
            ..Self::default()
        };
        profile.rungs.retain(|_, strength| strength.has_strength());
        let names: BySeat<String> = fields.or_default("names");
        for seat in Seat::BOTH {
            profile.set_name(seat, &names[seat]);
        }
        Some(profile)
    }

    fn merge(&mut self, other: Self) {
        for (name, other) in self.names.0.iter_mut().zip(other.names.0) {
            merge_choice(name, other, &String::new());
        }
        for (game, other) in other.rungs {
            let rung = self.rungs.entry(game).or_insert(other);
            *rung = std::cmp::max_by_key(*rung, other, |rung| rung.level());
        }
        self.one_tap |= other.one_tap;
        self.gomoku.want_stones(self.gomoku.wants_stones().or(other.gomoku.wants_stones()));
        self.gomoku.move_numbers |= other.gomoku.move_numbers;
        self.gomoku.rows_up |= other.gomoku.rows_up;
        merge_choice(&mut self.language, other.language, &None);
    }

    fn conflicts_with(&self, other: &Self) -> bool {
        format::depends_on_order(self, other)
    }
}
