//! Storage as this tab sees it: what is stored, and over that whatever could not be written yet.
//! It never overwrites what it could not read.

use std::collections::BTreeMap;
use std::rc::Rc;

use gloo_timers::callback::Interval;
use leptos::prelude::*;
use quadrille_table::format::{Texts, keys};
use quadrille_table::{Backup, Part, SetAside};
use web_sys::Event;

use crate::browser::storage::{Storage, StorageFull};
use crate::browser::{dom, keep_until_cleanup};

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

struct Unwritten {
    texts: Texts,
    /// What storage held. If another tab changes that, this write is dropped.
    replaces: Texts,
    original: Original,
}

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
        keep_until_cleanup(Interval::new(RETRY_MS, move || {
            let _ = data.flush();
        }));
        data
    }

    /// Makes the current effect follow other tabs, imports, and what is set aside.
    pub fn track(self) {
        self.changed.track();
    }

    /// Makes it follow this tab's writes under a name as well.
    pub(super) fn track_name(self, name: &'static str) {
        self.track();
        self.written.write_value().entry(name).or_default().track();
    }

    pub fn is_blocked(self) -> bool {
        self.contents.read_value().storage.is_none()
    }

    /// Whether anything is saved under a name, now and as that changes.
    pub fn holds(self, name: &'static str) -> bool {
        self.track_name(name);
        self.read(name).iter().any(Option::is_some)
    }

    pub(super) fn read(self, name: &str) -> Texts {
        self.contents.write_value().read(name)
    }

    pub(super) fn write(self, name: &'static str, texts: Texts) {
        self.contents.write_value().unwritten(name).texts = texts;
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
        for part in parts {
            for (key, text) in keys(part.name).into_iter().zip(contents.read(part.name)) {
                match text {
                    Some(text) => saved.insert(key, text),
                    None => saved.remove(&key),
                };
            }
        }
        for (name, write) in &contents.unwritten {
            if write.original != Original::Sound {
                set_aside.extend(SetAside::pieces_of(name, &write.replaces));
            }
        }
        let mut backup = Backup::new(saved, parts);
        backup.set_aside.extend(set_aside.into_iter().chain(contents.unwritten_pieces.clone()));
        backup
    }

    /// Takes in a backup. If storage has no room, it still holds until the page is left.
    pub fn import(self, backup: &Backup, parts: &[Part]) -> Result<(), StorageFull> {
        self.contents.update_value(|contents| {
            contents.unwritten_pieces.extend(backup.set_aside.iter().cloned());
            for part in parts {
                let Some(texts) = backup.part(part.name) else { continue };
                let write = contents.unwritten(part.name);
                // Damage in a part that no page has opened has not been noticed yet.
                if write.original == Original::Sound && !part.rewrite(&write.replaces).is_sound() {
                    write.original = Original::Unreadable;
                }
                write.texts = texts.clone();
            }
        });
        self.changed.notify();
        self.commit()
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
    fn stored(&self, name: &str) -> Texts {
        keys(name).map(|key| self.storage.as_ref()?.get(&key))
    }

    fn everything_stored(&self) -> BTreeMap<String, String> {
        let Some(storage) = &self.storage else { return BTreeMap::new() };
        storage
            .keys()
            .into_iter()
            .filter_map(|key| storage.get(&key).map(|text| (key, text)))
            .collect()
    }

    fn read(&mut self, name: &str) -> Texts {
        let stored = self.stored(name);
        match self.unwritten.get(name) {
            Some(write) if write.replaces == stored => write.texts.clone(),
            _ => {
                self.unwritten.remove(name);
                stored
            }
        }
    }

    fn unwritten(&mut self, name: &'static str) -> &mut Unwritten {
        let (texts, replaces) = (self.read(name), self.stored(name));
        self.unwritten.entry(name).or_insert(Unwritten {
            texts,
            replaces,
            original: Original::Sound,
        })
    }

    /// Writes all that there is room for.
    fn flush(&mut self) -> Result<(), StorageFull> {
        let Some(storage) = self.storage.clone() else { return Ok(()) };
        self.unwritten_pieces.retain(|piece| set_aside(&*storage, piece).is_err());
        self.unwritten.retain(|name, write| {
            let is_current = write.replaces == keys(name).map(|key| storage.get(&key));
            is_current
                && (write.original == Original::InUse || write.store(&*storage, name).is_err())
        });
        let is_done = self.unwritten.values().all(|write| write.original == Original::InUse);
        if is_done && self.unwritten_pieces.is_empty() { Ok(()) } else { Err(StorageFull) }
    }
}

impl Unwritten {
    fn store(&mut self, storage: &dyn Storage, name: &str) -> Result<(), StorageFull> {
        if self.original == Original::Unreadable {
            SetAside::pieces_of(name, &self.replaces)
                .try_for_each(|piece| set_aside(storage, &piece))?;
            self.original = Original::Sound;
        }
        let keys = keys(name);
        for (index, text) in self.texts.iter().enumerate() {
            if let Some(text) = text {
                storage.set(&keys[index], text)?;
                self.replaces[index] = Some(text.clone());
            }
        }
        // Nothing is removed until what takes its place is stored.
        for (key, _) in keys.iter().zip(&self.texts).filter(|(_, text)| text.is_none()) {
            storage.remove(key);
        }
        Ok(())
    }
}

fn set_aside(storage: &dyn Storage, piece: &SetAside) -> Result<(), StorageFull> {
    let mut keys = (1_u32..).map(|copy| format!("{SET_ASIDE}{copy}:{}", piece.name));
    let key = keys.find(|key| storage.get(key).is_none_or(|held| held == piece.text));
    storage.set(&key.ok_or(StorageFull)?, &piece.text)
}

fn piece_at(key: &str, text: &str) -> Option<SetAside> {
    let (_, name) = key.strip_prefix(SET_ASIDE)?.split_once(':')?;
    Some(SetAside { name: name.to_owned(), text: text.to_owned() })
}
