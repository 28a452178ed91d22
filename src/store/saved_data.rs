//! Storage as this tab sees it: what is stored, and over that whatever could not be written yet.
//! It never overwrites what it could not read.

use std::collections::BTreeMap;
use std::rc::Rc;

use leptos::prelude::*;
use quadrille_table::format::migration;
use quadrille_table::{Backup, Part, SetAside};
use web_sys::Event;

use crate::browser::storage::{Storage, StorageFull};
use crate::browser::{clock, dom};

/// Starts the key of a piece that is set aside: `set-aside:N:KEY`.
const SET_ASIDE: &str = "set-aside:";
const RETRY_MS: u32 = 2000;

/// Something about storage that the player should know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    Blocked,
    Full,
    Damaged(&'static str),
    Newer(&'static str),
    /// A newer version is running in another tab.
    Overtaken,
}

/// What a write would replace in storage.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Original {
    Sound,
    /// It must be set aside first.
    Unreadable,
    /// It belongs to a newer version in another tab, and must be left alone.
    InUse,
}

#[derive(Clone)]
struct Unwritten {
    text: Option<String>,
    /// What storage held. If another tab changes that, this write is dropped.
    replaces: Option<String>,
    original: Original,
}

#[derive(Clone)]
struct Contents {
    storage: Option<Rc<dyn Storage>>,
    unwritten: BTreeMap<&'static str, Unwritten>,
    /// Imported pieces that are still to be set aside.
    unwritten_pieces: Vec<SetAside>,
}

#[derive(Clone, Copy)]
pub struct SavedData {
    contents: StoredValue<Contents, LocalStorage>,
    /// Anything may have changed.
    changed: Trigger,
    /// This tab has written under a name.
    written: StoredValue<BTreeMap<&'static str, ArcTrigger>>,
    /// Those that the player has not dismissed.
    pub troubles: RwSignal<Vec<Trouble>>,
}

impl SavedData {
    pub(super) fn new(storage: Option<Rc<dyn Storage>>) -> Self {
        let troubles = if storage.is_some() { Vec::new() } else { vec![Trouble::Blocked] };
        let contents =
            Contents { storage, unwritten: BTreeMap::new(), unwritten_pieces: Vec::new() };
        let data = Self {
            contents: StoredValue::new_local(contents),
            changed: Trigger::new(),
            written: StoredValue::default(),
            troubles: RwSignal::new(troubles),
        };
        // A page that comes back from the browser's cache has missed its storage events.
        for event in ["storage", "pageshow"] {
            dom::on_window(event, move |_: &Event| data.changed.notify());
        }
        clock::every(RETRY_MS, move || _ = data.flush());
        data
    }

    /// Makes the current effect follow other tabs, imports, and what is set aside.
    pub fn track(self) {
        self.changed.track();
    }

    /// Makes it follow this tab's writes under a name as well.
    pub fn track_name(self, name: &'static str) {
        self.track();
        self.written.write_value().entry(name).or_default().track();
    }

    pub fn is_blocked(self) -> bool {
        self.contents.read_value().storage.is_none()
    }

    /// Whether anything is saved under a name, now and as that changes.
    pub fn holds(self, name: &'static str) -> bool {
        self.track_name(name);
        self.read(name).is_some()
    }

    /// Whether all that was written under a name would outlive the page.
    pub(super) fn is_stored(self, name: &str) -> bool {
        let mut contents = self.contents.write_value();
        contents.drop_overtaken_writes();
        contents.storage.is_some() && !contents.unwritten.contains_key(name)
    }

    pub(super) fn read(self, name: &str) -> Option<String> {
        self.contents.write_value().read(name)
    }

    pub(super) fn write(self, name: &'static str, text: String) {
        self.contents.write_value().unwritten(name).text = Some(text);
        self.written.write_value().entry(name).or_default().notify();
        let _ = self.commit();
    }

    /// Says what the next write under a name would replace.
    pub(super) fn protect(self, name: &'static str, original: Original) {
        self.contents.write_value().unwritten(name).original = original;
        self.changed.notify();
    }

    pub(super) fn report(self, trouble: Trouble) {
        if !self.troubles.read_untracked().contains(&trouble) {
            self.troubles.write().push(trouble);
        }
    }

    fn commit(self) -> Result<(), StorageFull> {
        self.flush().inspect_err(|_| self.report(Trouble::Full))
    }

    fn flush(self) -> Result<(), StorageFull> {
        self.contents.write_value().flush()?;
        if self.troubles.read_untracked().contains(&Trouble::Full) {
            self.troubles.write().retain(|&trouble| trouble != Trouble::Full);
        }
        Ok(())
    }

    /// Everything, as this tab has it, and whatever storage holds that it could not read.
    pub fn export(self, parts: &[Part]) -> Backup {
        let mut contents = self.contents.write_value();
        let mut saved = contents.everything_stored();
        let mut set_aside: Vec<_> =
            saved.iter().filter_map(|(key, text)| piece_at(key, text)).collect();
        saved.retain(|key, _| !key.starts_with(SET_ASIDE));
        contents.drop_overtaken_writes();
        for (&name, write) in &contents.unwritten {
            if write.original != Original::Sound {
                set_aside.extend(SetAside::pieces_of(name, |key| saved.remove(key)));
            }
            saved.extend(write.text.clone().map(|text| (name.to_owned(), text)));
        }
        let mut backup = Backup::new(saved, parts);
        backup.set_aside.extend(set_aside.into_iter().chain(contents.unwritten_pieces.clone()));
        backup
    }

    /// Writes all of a backup or, if there is not room, none of it.
    pub fn import(self, backup: &Backup, parts: &[Part]) -> Result<(), StorageFull> {
        let stored = {
            let contents = &mut *self.contents.write_value();
            let before = (contents.clone(), contents.everything_stored());
            contents.unwritten_pieces.extend(backup.set_aside.iter().cloned());
            for part in parts {
                let Some(text) = backup.part(part.name) else { continue };
                let write = contents.unwritten(part.name);
                // Damage in a part that no page has opened has not been noticed yet.
                let is_damaged = |text: &String| !part.rewrite(text).is_whole();
                if write.original == Original::Sound
                    && write.replaces.as_ref().is_some_and(is_damaged)
                {
                    write.original = Original::Unreadable;
                }
                write.text = Some(text.to_owned());
            }
            contents.flush().inspect_err(|_| {
                *contents = before.0;
                contents.restore(&before.1);
            })
        };
        self.changed.notify();
        stored
    }

    /// Hands over each piece that is set aside under a name. One that `take_back` has saved is deleted.
    pub(super) fn reclaim(self, name: &'static str, mut take_back: impl FnMut(&str) -> bool) {
        let Some(storage) = self.contents.read_value().storage.clone() else { return };
        for key in storage.keys().iter().filter(|key| name_in(key) == Some(name)) {
            if storage.get(key).is_some_and(|text| take_back(&text))
                && !self.contents.read_value().unwritten.contains_key(name)
            {
                storage.remove(key);
            }
        }
    }

    /// The pieces that have been set aside.
    pub fn set_aside(self) -> Vec<SetAside> {
        let contents = self.contents.read_value();
        let stored = contents.everything_stored();
        let pieces = stored.iter().filter_map(|(key, text)| piece_at(key, text));
        pieces.chain(contents.unwritten_pieces.clone()).collect()
    }

    pub fn delete_set_aside(self) {
        self.contents.update_value(|contents| {
            contents.unwritten_pieces.clear();
            if let Some(storage) = &contents.storage {
                for key in storage.keys().iter().filter(|key| key.starts_with(SET_ASIDE)) {
                    storage.remove(key);
                }
            }
        });
        self.changed.notify();
        let _ = self.commit();
    }
}

impl Contents {
    fn stored(&self, name: &str) -> Option<String> {
        migration::current_text(name, |key| self.storage.as_ref()?.get(key))
    }

    fn everything_stored(&self) -> BTreeMap<String, String> {
        let Some(storage) = &self.storage else { return BTreeMap::new() };
        storage
            .keys()
            .into_iter()
            .filter_map(|key| storage.get(&key).map(|text| (key, text)))
            .collect()
    }

    /// Puts storage back as it was. What shrinks goes first, so there is room at every step.
    fn restore(&self, before: &BTreeMap<String, String>) {
        let (Some(storage), now) = (&self.storage, self.everything_stored()) else { return };
        now.keys().filter(|key| !before.contains_key(*key)).for_each(|key| storage.remove(key));
        let mut changed =
            Vec::from_iter(before.iter().filter(|&(key, text)| now.get(key) != Some(text)));
        changed.sort_by_key(|&(key, text)| text.len() > now.get(key).map_or(0, String::len));
        for (key, text) in changed {
            let _ = storage.set(key, text);
        }
    }

    /// What another tab has written since stands.
    fn drop_overtaken_writes(&mut self) {
        let mut unwritten = std::mem::take(&mut self.unwritten);
        unwritten.retain(|name, write| write.replaces == self.stored(name));
        self.unwritten = unwritten;
    }

    fn read(&mut self, name: &str) -> Option<String> {
        self.drop_overtaken_writes();
        self.unwritten.get(name).map_or_else(|| self.stored(name), |write| write.text.clone())
    }

    fn unwritten(&mut self, name: &'static str) -> &mut Unwritten {
        self.drop_overtaken_writes();
        let replaces = self.stored(name);
        let fresh = Unwritten { text: replaces.clone(), replaces, original: Original::Sound };
        self.unwritten.entry(name).or_insert(fresh)
    }

    /// Writes all that there is room for.
    fn flush(&mut self) -> Result<(), StorageFull> {
        let Some(storage) = self.storage.clone() else { return Ok(()) };
        self.drop_overtaken_writes();
        self.unwritten_pieces.retain(|piece| set_aside(&*storage, piece).is_err());
        self.unwritten.retain(|name, write| {
            write.original == Original::InUse || write.store(&*storage, name).is_err()
        });
        let is_done = self.unwritten.values().all(|write| write.original == Original::InUse);
        if is_done && self.unwritten_pieces.is_empty() { Ok(()) } else { Err(StorageFull) }
    }
}

impl Unwritten {
    fn store(&mut self, storage: &dyn Storage, name: &str) -> Result<(), StorageFull> {
        if self.original == Original::Unreadable {
            let pieces = SetAside::pieces_of(name, |key| storage.get(key));
            pieces.iter().try_for_each(|piece| set_aside(storage, piece))?;
            self.original = Original::Sound;
        }
        if let Some(text) = &self.text {
            storage.set(name, text)?;
            storage.remove(&migration::second_key(name));
        }
        Ok(())
    }
}

fn set_aside(storage: &dyn Storage, piece: &SetAside) -> Result<(), StorageFull> {
    let mut keys = (1_u32..).map(|copy| format!("{SET_ASIDE}{copy}:{}", piece.name));
    let key = keys.find(|key| storage.get(key).is_none_or(|held| held == piece.text));
    storage.set(&key.ok_or(StorageFull)?, &piece.text)
}

fn name_in(key: &str) -> Option<&str> {
    Some(key.strip_prefix(SET_ASIDE)?.split_once(':')?.1)
}

fn piece_at(key: &str, text: &str) -> Option<SetAside> {
    Some(SetAside { name: name_in(key)?.to_owned(), text: text.to_owned() })
}
