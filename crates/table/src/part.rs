use quadrille_engine::GameId;

use crate::format::{self, Reading, Stored};
use crate::{Change, Profile, Results, Settings, Table, battleship};

/// The name of the part that holds distant games. Pages look for it before they load its code.
pub const DISTANT_GAMES: &str = "distant";
/// The same for rooms.
pub const ROOMS: &str = "rooms";

/// One of the values that are saved, for code that handles them all alike.
#[derive(Clone, Copy)]
pub struct Part {
    /// Its name in storage and in a backup.
    pub name: &'static str,
    rewrite: fn(&str, &str) -> Reading<String>,
    merge: fn(&'static str, &str, &str) -> Option<Change>,
}

impl Part {
    pub fn of<T: Stored>(name: &'static str) -> Self {
        Self {
            name,
            rewrite: |name, text| format::read::<T>(name, text).map(|value| format::write(&value)),
            merge: Change::by_merging::<T>,
        }
    }

    /// This crate's parts.
    pub fn general() -> Vec<Self> {
        let tables = GameId::ALL.iter().map(|game| Self::of::<Table>(game.slug()));
        tables
            .chain([
                Self::of::<Results>(Results::NAME),
                Self::of::<Settings>(Settings::NAME),
                Self::of::<Profile>(Profile::NAME),
            ])
            .chain(battleship::parts())
            .collect()
    }

    /// What is sound in a saved text, written afresh.
    pub fn rewrite(self, text: &str) -> Reading<String> {
        (self.rewrite)(self.name, text)
    }

    pub(crate) fn merge(self, here: &str, in_file: &str) -> Option<Change> {
        (self.merge)(self.name, here, in_file)
    }
}
