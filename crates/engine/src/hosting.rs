//! What the site needs in order to seat, save and share a game without naming it.
//!
//! This serves the site's own crates, and is not a supported interface.

use std::ops::RangeInclusive;

use crate::protocol::{Ask, Goal, Level, Question};
use crate::registration::TakeField;
use crate::{BySeat, Cell, Choice, GameId, Record, Seat, Setup, Size, Variant, battleship};

/// What a seat hides before the first move, whole or in the making. Only one game has any so far.
pub type Secret = battleship::Draft;
/// Why a secret is not ready for play.
pub type BadSecret = battleship::Misplaced;
/// The question that a computer answers with its secret.
pub const HIDE: Ask = Ask::Fleet;

/// Why some numbers make no setup.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadFields {
    TooFew,
    OutOfRange,
    UnknownKind,
}

/// How many puzzles of one kind go into a game's set, and where to look for them.
pub struct Recipe {
    /// They play the games in which the puzzles are found.
    pub players: &'static [Level],
    pub game: Variant,
    pub goal: Goal,
    /// How many turns the solver's main line has.
    pub turns: RangeInclusive<usize>,
    pub count: usize,
}

impl Recipe {
    pub(crate) fn new(
        game: Variant,
        goal: Goal,
        turns: RangeInclusive<usize>,
        count: usize,
    ) -> Self {
        // They play much as people do, and leave the wins that people miss.
        let players = &[Level::Easy, Level::Medium, Level::Hard, Level::Expert];
        Self { players, game, goal, turns, count }
    }

    /// A recipe for each length of race, from the shortest.
    pub(crate) fn races(
        game: Variant,
        goal: fn(u8) -> Goal,
        shortest: u8,
        counts: &[usize],
    ) -> Vec<Self> {
        let recipe = |(moves, &count)| Self::new(game, goal(moves), 1..=moves.into(), count);
        (shortest..).zip(counts).map(recipe).collect()
    }
}

#[doc(hidden)]
impl GameId {
    /// What makes its set of puzzles. Empty if it has none.
    pub fn recipes(self) -> Vec<Recipe> {
        self.default_variant().rules().recipes()
    }
}

/// Reads a field that is a place in a list.
pub(crate) fn choice<T: Copy>(take: TakeField, width: u32, choices: &[T]) -> Result<T, BadFields> {
    choices.get(usize::from(take(width)?)).copied().ok_or(BadFields::OutOfRange)
}

#[doc(hidden)]
impl Size {
    /// A move as codes hold it: the cells in reading order, and then the choices.
    pub fn move_number(self, cell: Cell) -> Option<usize> {
        let choice = cell.choice().map(|choice| self.area() + choice as usize);
        self.contains(cell).then(|| self.index(cell)).or(choice)
    }

    pub fn numbered_move(self, number: usize) -> Option<Cell> {
        match number.checked_sub(self.area()) {
            None => Some(self.cell(number)),
            Some(place) => Choice::ALL.get(place).map(|&choice| choice.into()),
        }
    }
}

#[doc(hidden)]
impl Variant {
    /// The name in the protocol, followed by a word for each house rule.
    pub fn full_name(self) -> String {
        [vec![self.to_string()], self.rules().house_rules()].concat().join(" ")
    }

    pub fn from_full_name(text: &str) -> Option<Self> {
        let mut words = text.split(' ');
        let named: Self = words.next()?.parse().ok()?;
        words.try_fold(named, |variant, word| variant.rules().with_house_rule(word))
    }

    /// Whether a win under these rules counts for the ladder and for records.
    pub fn is_ranked(self) -> bool {
        self.rules().is_ranked()
    }

    /// Whether each seat hides something before the first move.
    pub fn has_secrets(self) -> bool {
        self.rules().has_secrets()
    }

    pub fn check_secret(self, secret: Secret) -> Result<(), BadSecret> {
        self.rules().check_secret(secret)
    }

    /// A secret without whatever these rules lack.
    pub fn trim_secret(self, secret: Secret) -> Secret {
        self.rules().trim_secret(secret)
    }

    /// Whether a secret has just the parts that these rules have, though a house rule may forbid it.
    pub fn is_whole(self, secret: Secret) -> bool {
        self.rules().is_whole(secret)
    }

    /// The start of a game. `None` while a secret is not whole.
    pub fn setup(self, opener: Seat, secrets: &BySeat<Secret>) -> Option<Setup> {
        self.rules().setup(opener, secrets)
    }

    /// How many moves make the first turn.
    pub fn first_turn_length(self) -> usize {
        self.rules().first_turn_length()
    }
}

#[doc(hidden)]
impl Setup {
    /// The kind of game and its fields, as a code holds them.
    pub fn fields(&self) -> (u8, Vec<u8>) {
        self.game().fields()
    }

    /// `take` gives the next field, which has the given width.
    pub fn from_fields(kind: u8, take: TakeField) -> Result<Self, BadFields> {
        Self::of_kind(kind, take).unwrap_or(Err(BadFields::UnknownKind))
    }

    /// Whether the first seat plays alone.
    pub fn is_solo(&self) -> bool {
        self.game().is_solo()
    }

    /// What a seat hid.
    pub fn secret(&self, seat: Seat) -> Secret {
        self.game().secret(seat)
    }
}

#[doc(hidden)]
impl Record {
    /// A question about the game that holds only what a seat may know.
    pub fn question(&self, ask: Ask, seat: Seat) -> Question {
        let mut question = Question::new(ask, self.setup().variant());
        self.position().game().describe(&mut question, seat, self.moves());
        // In a question the first seat is the opener.
        let is_renamed = || Record::new(self.setup().clone()).turn() == Some(Seat::Second);
        question.setup =
            self.arrangement().cloned().map(|it| if is_renamed() { it.swapped() } else { it });
        question
    }

    /// Each move's cell, or arranged token's, with the seat that it belongs to.
    pub fn tokens(&self) -> Vec<(Cell, Seat)> {
        let game = self.position().game();
        let arranged = self.arrangement().into_iter().flat_map(|it| it.tokens());
        let played = self.moves().iter().copied().zip(self.movers().iter().copied());
        let placed = arranged.chain(played).filter(|(cell, _)| cell.choice().is_none());
        placed.map(|(cell, mover)| (cell, game.holder(cell).unwrap_or(mover))).collect()
    }

    /// Whether the seats have exchanged tokens since the start.
    pub fn has_swapped_sides(&self) -> bool {
        self.position().game().has_swapped_sides()
    }

    /// How many moves the seat to move must choose before it sees what any of them does.
    pub fn turn_length(&self) -> usize {
        self.position().game().turn_length()
    }

    pub fn is_between_turns(&self) -> bool {
        self.position().game().is_between_turns()
    }

    /// How many of a seat's moves hit something, in a game where a move can miss.
    pub fn hits(&self, seat: Seat) -> Option<usize> {
        self.position().game().hits(seat)
    }
}
