use quadrille_engine::GameId;
use quadrille_engine::mnk::{GOMOKU, TIC_TAC_TOE};
use quadrille_engine::protocol::Idea;
use quadrille_table::Route;

use crate::puzzles::{GAMES, Puzzle};

const MISSED: &str = "missed";

/// The ideas that no puzzle has. The sets are too large to load for a list, so a test compares.
const WITHOUT_PUZZLES: &[Idea] = &[
    Idea::Block,
    Idea::UnderThreat,
    Idea::OddAndEven,
    Idea::OpenThree,
    Idea::SmallBoard,
    Idea::LongChainRule,
];
const ONLY_IN_OTHER_SETS: [(GameId, Idea); 2] =
    [(TIC_TAC_TOE, Idea::QuietMove), (GOMOKU, Idea::BlockAndFork)];

/// The ideas of a game's puzzles, in the order in which they are taught.
pub fn ideas(game: GameId) -> impl Iterator<Item = Idea> {
    let has_puzzles = move |&idea: &Idea| {
        GAMES.contains(&game)
            && !WITHOUT_PUZZLES.contains(&idea)
            && !ONLY_IN_OTHER_SETS.contains(&(game, idea))
    };
    game.ideas().iter().copied().filter(has_puzzles)
}

/// Which of a game's puzzles a player has asked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Topic {
    #[default]
    Any,
    Idea(Idea),
    /// The missed ones that are due, before any other.
    Missed,
}

impl Topic {
    /// Parts what follows `#/puzzles/` from the topic at its end, if it has one.
    pub fn split(path: &str) -> (&str, Self) {
        let named = path.rsplit_once('/').and_then(|(rest, name)| {
            let topic =
                if name == MISSED { Self::Missed } else { Self::Idea(Idea::from_name(name)?) };
            Some((rest, topic))
        });
        named.unwrap_or((path, Self::Any))
    }

    /// Leads to the player's next such puzzle.
    pub fn route(self, game: GameId) -> Route {
        self.after(game.slug())
    }

    /// The address of a puzzle that more of this topic are to follow.
    pub fn route_of(self, puzzle: &Puzzle) -> Route {
        self.after(&puzzle.to_code())
    }

    pub fn idea(self) -> Option<Idea> {
        if let Self::Idea(idea) = self { Some(idea) } else { None }
    }

    fn after(self, path: &str) -> Route {
        Route::Puzzles(Some(match self {
            Self::Any => path.to_owned(),
            Self::Idea(idea) => format!("{path}/{}", idea.name()),
            Self::Missed => format!("{path}/{MISSED}"),
        }))
    }
}
