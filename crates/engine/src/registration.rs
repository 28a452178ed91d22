//! What a game provides so that code which names no game can handle it.

use crate::WeightsFile;
use crate::deadline::Deadline;
use crate::hosting::{BadFields, BadSecret, Recipe, Secret};
use crate::lines::Master;
use crate::protocol::{Answered, Idea, Question};
use crate::{Arrangement, BadArrangement, BySeat, Cell, GameId, Seat, Setup, UnknownGame, Variant};

/// The rules that players can choose for a game.
pub(crate) trait GameRules {
    /// The names that [`Self::from_name`] reads, with capitals where a number goes.
    fn names() -> &'static [&'static str]
    where
        Self: Sized;

    /// `None` if the name, which is in lower case, is not this game's.
    fn from_name(name: &str) -> Option<Result<Self, UnknownGame>>
    where
        Self: Sized;

    fn answer(self, question: &Question, deadline: Deadline) -> Answered
    where
        Self: Sized;

    /// The trained weights that its answers need.
    fn weights(self) -> Option<&'static WeightsFile>
    where
        Self: Sized,
    {
        None
    }

    /// Their name in the protocol.
    fn name(&self) -> String;

    /// The page on which they are at home.
    fn page(&self) -> GameId;

    /// The ideas that puzzles and reviews name on their page, the simplest first.
    fn ideas(&self) -> &'static [Idea] {
        &[]
    }

    /// Whether a page lets players choose them.
    fn is_offered_on(&self, page: GameId) -> bool {
        page == self.page()
    }

    /// The start of a game. `None` while a secret is not whole.
    fn setup(&self, opener: Seat, secrets: &BySeat<Secret>) -> Option<Setup>;

    /// Rewrites as cells those of a question's moves that are in the game's own shorthand.
    fn spell_out(&self, _moves: &mut dyn Iterator<Item = &mut String>) {}

    /// A word for each rule in force that the name leaves out.
    fn house_rules(&self) -> Vec<&'static str> {
        Vec::new()
    }

    fn with_house_rule(&self, _word: &str) -> Option<Variant> {
        None
    }

    /// Whether a win under them is a feat. On some boards one side wins whoever plays it.
    fn is_ranked(&self) -> bool {
        true
    }

    /// Their levels between Expert and Clever, if that step is too high without.
    fn masters(&self) -> &'static [Master] {
        &[]
    }

    /// What makes the set of puzzles for their page, if it has one.
    fn recipes(&self) -> Vec<Recipe> {
        Vec::new()
    }

    /// Whether each seat hides something before the first move.
    fn has_secrets(&self) -> bool {
        false
    }

    fn check_secret(&self, _secret: Secret) -> Result<(), BadSecret> {
        Ok(())
    }

    fn first_turn_length(&self) -> usize {
        1
    }
}

/// Gives the next number of a code, which has the given width in bits.
pub(crate) type TakeField<'a> = &'a mut dyn FnMut(u32) -> Result<u8, BadFields>;

/// How a game starts, and how a code holds that (`docs/formats.md`).
pub(crate) trait GameSetup {
    fn variant(&self) -> Variant;

    /// The kind of game, which no other may use and which never changes, and its fields.
    fn fields(&self) -> (u8, Vec<u8>);

    /// `None` if the kind is not this game's.
    fn from_fields(kind: u8, take: TakeField) -> Option<Result<Self, BadFields>>
    where
        Self: Sized;

    /// Whether the first seat plays alone.
    fn is_solo(&self) -> bool {
        false
    }

    fn secret(&self, _seat: Seat) -> Secret {
        Secret::default()
    }
}

/// A game in play. The defaults suit one that hides nothing and has one move to a turn.
pub(crate) trait GamePosition {
    /// Tells a question what a seat knows, given all the moves so far.
    fn describe(&self, question: &mut Question, _seat: Seat, moves: &[Cell]) {
        question.moves = moves.to_vec();
    }

    /// Sets tokens on the board before the first move.
    fn arrange(&mut self, _arrangement: &Arrangement) -> Result<(), BadArrangement> {
        Err(BadArrangement::NotPossible)
    }

    /// Whose a cell's token is, in a game where that may not be whoever placed it.
    fn holder(&self, _cell: Cell) -> Option<Seat> {
        None
    }

    fn has_swapped_sides(&self) -> bool {
        false
    }

    /// How many moves the seat to move must choose before it sees what any of them does.
    fn turn_length(&self) -> usize {
        1
    }

    fn is_between_turns(&self) -> bool {
        true
    }

    /// How many of a seat's moves hit something, in a game where a move can miss.
    fn hits(&self, _seat: Seat) -> Option<usize> {
        None
    }
}

/// Defines `Variant`, `Setup` and `Position` with a variant for each game, and the dispatch to it.
macro_rules! register {
    (
        pages: [$($page:path),+],
        $(
            $(#[$variant_doc:meta])* $variant:ident($rules:ty) {
                $($(#[$form_doc:meta])* $form:ident($setup:ty => $position:ty),)+
            }
        )+
    ) => {
        use $crate::deadline::Deadline;
        use $crate::hosting::BadFields;
        use $crate::protocol::{Answered, Question};
        use $crate::registration::{GamePosition, GameRules, GameSetup, TakeField};
        use $crate::{Cell, Game, GameId, Outcome, Refusal, Seat, Size, UnknownGame};

        /// A game together with the rules chosen for it.
        ///
        /// As text it is the game's name in the protocol, which leaves out any house rules.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Variant {
            $($(#[$variant_doc])* $variant($rules),)+
        }

        /// How any one game starts.
        #[derive(Clone, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Setup {
            $($($(#[$form_doc])* $form($setup),)+)+
        }

        /// Any one game, as it stands.
        #[derive(Clone, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Position {
            $($($(#[$form_doc])* $form($position),)+)+
        }

        impl GameId {
            /// Every game, in the order in which the site lists them.
            pub const ALL: &'static [Self] = &[$($page),+];
        }

        impl Variant {
            /// The grid that moves are made on.
            pub const fn size(self) -> Size {
                match self {
                    $(Self::$variant(rules) => rules.size(),)+
                }
            }

            /// The names of the games in the protocol, with capitals where a number goes.
            pub fn names() -> Vec<&'static str> {
                [$(<$rules>::names()),+].concat()
            }

            pub(crate) fn from_name(name: &str) -> Option<Result<Self, UnknownGame>> {
                None$(.or_else(|| Some(<$rules>::from_name(name)?.map(Self::$variant))))+
            }

            pub(crate) fn answer(self, question: &Question, deadline: Deadline) -> Answered {
                match self {
                    $(Self::$variant(rules) => rules.answer(question, deadline),)+
                }
            }

            pub(crate) fn weights(self) -> Option<&'static $crate::WeightsFile> {
                match self {
                    $(Self::$variant(rules) => rules.weights(),)+
                }
            }

            pub(crate) fn rules(&self) -> &dyn GameRules {
                match self {
                    $(Self::$variant(rules) => rules,)+
                }
            }
        }

        impl Setup {
            pub(crate) fn of_kind(kind: u8, take: TakeField) -> Option<Result<Self, BadFields>> {
                None$($(.or_else(|| Some(<$setup>::from_fields(kind, take)?.map(Self::$form))))+)+
            }

            pub(crate) fn start(&self) -> Position {
                match self {
                    $($(Self::$form(setup) => Position::$form(Game::start(setup)),)+)+
                }
            }

            pub(crate) fn game(&self) -> &dyn GameSetup {
                match self {
                    $($(Self::$form(setup) => setup,)+)+
                }
            }
        }

        impl Position {
            pub(crate) fn play(&mut self, cell: Cell) -> Result<(), Refusal> {
                match self {
                    $($(Self::$form(game) => game.play(cell),)+)+
                }
            }

            pub(crate) fn turn(&self) -> Option<Seat> {
                match self {
                    $($(Self::$form(game) => game.turn(),)+)+
                }
            }

            pub(crate) fn legal_moves(&self) -> Vec<Cell> {
                match self {
                    $($(Self::$form(game) => game.legal_moves(),)+)+
                }
            }

            pub(crate) fn outcome(&self) -> Option<Outcome> {
                match self {
                    $($(Self::$form(game) => game.outcome(),)+)+
                }
            }

            pub(crate) fn game_mut(&mut self) -> &mut dyn GamePosition {
                match self {
                    $($(Self::$form(game) => game,)+)+
                }
            }

            pub(crate) fn game(&self) -> &dyn GamePosition {
                match self {
                    $($(Self::$form(game) => game,)+)+
                }
            }
        }
    };
}

pub(crate) use register;
