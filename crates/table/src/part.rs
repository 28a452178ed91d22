use quadrille_engine::GameId;

use crate::format::{self, Reading, Stored, Texts};
use crate::{Profile, Results, Settings, Table};

/// The name of the part that holds distant games. Pages look for it before they load its code.
pub const DISTANT_GAMES: &str = "distant";

/// One of the values that are saved, for code that handles them all alike.
#[derive(Clone, Copy)]
pub struct Part {
    /// Its name in storage and in a backup.
    pub name: &'static str,
    rewrite: fn(&str, &Texts) -> Reading<Texts>,
}

impl Part {
    pub fn of<T: Stored>(name: &'static str) -> Self {
        Self {
            name,
            rewrite: |name, texts| {
                format::read::<T>(name, texts).map(|value| format::write(&value))
            },
        }
    }

    /// The parts that belong to no one game or feature.
    pub fn general() -> Vec<Self> {
        let tables = GameId::ALL.iter().map(|game| Self::of::<Table>(game.slug()));
        tables
            .chain([
                Self::of::<Results>(Results::NAME),
                Self::of::<Settings>(Settings::NAME),
                Self::of::<Profile>(Profile::NAME),
            ])
            .collect()
    }

    /// What is sound in some saved texts, written afresh.
    pub fn rewrite(self, texts: &Texts) -> Reading<Texts> {
        (self.rewrite)(self.name, texts)
    }
}
