use quadrille_engine::GameId;
use quadrille_table::tidy_name;

/// Each game's first bot, by the game's slug.
const STARTERS: [(&str, &str); GameId::ALL.len()] = [
    ("tic-tac-toe", include_str!("../../bots/starters/tic-tac-toe.js")),
    ("battleship", include_str!("../../bots/starters/battleship.js")),
    ("ultimate", include_str!("../../bots/starters/ultimate.js")),
    ("gomoku", include_str!("../../bots/starters/gomoku.js")),
    ("four-in-a-row", include_str!("../../bots/starters/four-in-a-row.js")),
    ("dots-and-boxes", include_str!("../../bots/starters/dots-and-boxes.js")),
];

/// JavaScript that defines `move`, and the game that it is written for.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Bot {
    /// Empty until one is typed.
    pub name: String,
    pub game: GameId,
    pub code: String,
}

impl Bot {
    /// The most characters that are run or shared. Longer code is still saved.
    pub const LONGEST: usize = 50_000;

    /// With the line endings that a text area would give its code.
    pub fn new(name: &str, game: GameId, code: &str) -> Self {
        Self { name: tidy_name(name), game, code: code.replace("\r\n", "\n").replace('\r', "\n") }
    }

    pub fn starter(game: GameId) -> Self {
        let listed = STARTERS.iter().find(|(slug, _)| *slug == game.slug());
        Self::new("", game, listed.expect("every game has a starter").1)
    }

    pub fn is_too_long(&self) -> bool {
        self.code.chars().count() > Self::LONGEST
    }
}
