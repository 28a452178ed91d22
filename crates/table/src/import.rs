//! What importing a backup would do to what is here.

use crate::format::{self, Stored};
use crate::{Backup, Part, Results, SetAside, Table};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Import {
    pub changes: Vec<Change>,
    /// What the file could not read, unless it is here already.
    pub set_aside: Vec<SetAside>,
}

/// A part that would change, or might. Each text is as it is written to storage.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    pub name: &'static str,
    /// Whether nothing is saved under the name yet.
    pub is_new: bool,
    /// Both merged. In a conflict, what is here stands.
    pub merged: String,
    /// In a conflict, the same with the file's standing.
    pub rival: Option<String>,
}

impl Import {
    pub fn of(file: &Backup, here: &Backup, parts: &[Part]) -> Self {
        let results =
            here.part(Results::NAME).and_then(|text| format::read(Results::NAME, text).value());
        let results: Results = results.unwrap_or_default();
        // A game that has been finished here does not come back half played.
        let is_over_here = |table: Table| table.is_under_way() && results.has_finished(table.id());
        let change = |part: &Part| {
            let (name, in_file) = (part.name, file.part(part.name)?);
            if format::read(name, in_file).value().is_some_and(is_over_here) {
                return None;
            }
            match here.part(name) {
                Some(here) => part.merge(here, in_file),
                None => {
                    Some(Change { name, is_new: true, merged: in_file.to_owned(), rival: None })
                }
            }
        };
        let unknown = file.set_aside.iter().filter(|piece| !here.set_aside.contains(piece));
        Self {
            changes: parts.iter().filter_map(change).collect(),
            set_aside: unknown.cloned().collect(),
        }
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// What is to be written, given the conflicts in which the player has chosen the file's side.
    pub fn settle(self, from_file: &[&str]) -> Backup {
        let settle = |Change { name, merged, rival, .. }| {
            (name, rival.filter(|_| from_file.contains(&name)).unwrap_or(merged))
        };
        Backup { parts: self.changes.into_iter().map(settle).collect(), set_aside: self.set_aside }
    }
}

impl Change {
    /// `None` if the file has nothing to add.
    pub(crate) fn by_merging<T: Stored>(
        name: &'static str,
        here: &str,
        in_file: &str,
    ) -> Option<Self> {
        let [ours, theirs] = [here, in_file].map(|text| format::read::<T>(name, text).value());
        let (ours, theirs) = (ours?, theirs?);
        let merged = format::write(&format::merged(&ours, &theirs));
        let rival =
            ours.conflicts_with(&theirs).then(|| format::write(&format::merged(&theirs, &ours)));
        (merged != here || rival.is_some()).then_some(Self { name, is_new: false, merged, rival })
    }
}
