use quadrille_engine::GameId;

use crate::summary::{Ending, Summary};
use crate::{Kind, Opponent, Tally};

/// Unaided wins in a row in one game, whoever the opponents were.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct WinningStreak {
    pub now: u32,
    pub best: u32,
}

impl WinningStreak {
    /// `earlier` came before the listed games, and knows only its runs against each opponent.
    pub(crate) fn of(
        game: GameId,
        earlier: &[Tally],
        games: impl Iterator<Item = Summary>,
    ) -> Self {
        let counts = |kind: &Kind| {
            kind.sets_records()
                && GameId::of(kind.rules) == game
                && matches!(kind.opponent, Opponent::Seated(_))
        };
        let mut games = games
            .filter(|played| counts(&played.kind) && played.ending != Ending::Abandoned)
            .peekable();
        let earlier = earlier.iter().filter(|tally| counts(&tally.kind));
        let best = earlier.clone().map(|tally| tally.best_streak).max().unwrap_or(0);
        let goes_on = |tally: &&Tally| games.peek().is_none_or(|next| next.kind == tally.kind);
        let now = earlier.filter(goes_on).map(|tally| tally.streak).min().unwrap_or(0);
        games.fold(Self { now, best }, |streak, played| {
            let now = if played.ending.is_win() { streak.now.saturating_add(1) } else { 0 };
            Self { now, best: streak.best.max(now) }
        })
    }
}
