//! Keeps saved values and storage in step, and never overwrites what it could not read.

use std::rc::Rc;

use leptos::prelude::*;
use quadrille_table::format::Reading;
use quadrille_table::{Backup, Part, SetAside};

use super::Storage;
use crate::browser::dom;

const SET_ASIDE: &str = "set-aside:";

type TakeIn = Rc<dyn Fn(Option<&str>) -> Reading<()>>;
type WriteOut = Rc<dyn Fn() -> String>;

/// Something about storage that the player should know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Trouble {
    Blocked,
    Full,
    Damaged(Part),
    Newer(Part),
    /// A newer version is running in another tab.
    Overtaken,
}

#[derive(Clone)]
struct Slot {
    part: Part,
    take_in: TakeIn,
    write_out: WriteOut,
    /// What storage held when this tab last looked.
    seen: Option<String>,
    /// Storage holds something unreadable that has no other copy, so it may not be written.
    is_locked: bool,
    is_foreign: bool,
    /// There is something to export, whether or not storage took it.
    is_used: bool,
}

struct Contents {
    storage: Option<Storage>,
    slots: Vec<Slot>,
    /// Imported pieces that storage had no room for.
    unstored: Vec<SetAside>,
}

#[derive(Clone, Copy)]
pub(crate) struct Shelf {
    contents: StoredValue<Contents, LocalStorage>,
    pub(crate) troubles: RwSignal<Vec<Trouble>>,
}

impl Shelf {
    pub(super) fn new(storage: Option<Storage>) -> Self {
        let troubles = RwSignal::new(Vec::from_iter(storage.is_none().then_some(Trouble::Blocked)));
        let contents =
            StoredValue::new_local(Contents { storage, slots: Vec::new(), unstored: Vec::new() });
        let shelf = Self { contents, troubles };
        // A page that comes back from the browser's cache has missed its storage events.
        for event in ["storage", "pageshow"] {
            dom::on_window(event, move |_| Part::all().for_each(|part| shelf.catch_up(part)));
        }
        shelf
    }

    pub(super) fn add(self, part: Part, take_in: TakeIn, write_out: WriteOut) {
        let slot = Slot {
            part,
            take_in,
            write_out,
            seen: None,
            is_locked: false,
            is_foreign: false,
            is_used: false,
        };
        self.contents.write_value().slots.push(slot);
        self.take_from_storage(part, true);
    }

    pub(super) fn catch_up(self, part: Part) {
        self.take_from_storage(part, false);
    }

    pub(super) fn is_foreign(self, part: Part) -> bool {
        self.with_slot(part, |slot| slot.is_foreign)
    }

    fn storage(self) -> Option<Storage> {
        self.contents.read_value().storage.clone()
    }

    fn with_slot<R>(self, part: Part, act: impl FnOnce(&mut Slot) -> R) -> R {
        let mut contents = self.contents.write_value();
        act(contents
            .slots
            .iter_mut()
            .find(|slot| slot.part == part)
            .expect("a part is loaded before it is used"))
    }

    fn report(self, trouble: Trouble) {
        if !self.troubles.read_untracked().contains(&trouble) {
            self.troubles.write().push(trouble);
        }
    }

    fn take_from_storage(self, part: Part, is_starting: bool) {
        let is_loaded = self.contents.read_value().slots.iter().any(|slot| slot.part == part);
        let Some(storage) = self.storage().filter(|_| is_loaded) else { return };
        let text = storage.get(part.name());
        let take_in = self.with_slot(part, |slot| {
            (slot.seen != text).then(|| {
                slot.seen.clone_from(&text);
                (slot.is_locked, slot.is_foreign, slot.is_used) =
                    (false, !is_starting, text.is_some());
                slot.take_in.clone()
            })
        });
        let trouble = match take_in.map(|take_in| take_in(text.as_deref())) {
            None | Some(Reading::Whole(())) => return,
            Some(Reading::Newer) if is_starting => Trouble::Newer(part),
            Some(Reading::Newer) => Trouble::Overtaken,
            Some(Reading::Salvaged(()) | Reading::Damaged) => Trouble::Damaged(part),
        };
        self.report(trouble);
        let original = SetAside { name: part.name().to_owned(), text: text.unwrap_or_default() };
        if trouble != Trouble::Overtaken && self.set_aside(&original) {
            self.save(part);
        } else {
            self.with_slot(part, |slot| slot.is_locked = true);
        }
    }

    pub(super) fn save(self, part: Part) {
        let (write_out, is_locked) = self.with_slot(part, |slot| {
            (slot.is_foreign, slot.is_used) = (false, true);
            (slot.write_out.clone(), slot.is_locked)
        });
        let Some(storage) = self.storage().filter(|_| !is_locked) else { return };
        let text = write_out();
        if storage.set(part.name(), &text) {
            self.with_slot(part, |slot| slot.seen = Some(text));
        } else {
            self.report(Trouble::Full);
        }
    }

    /// Whether storage now holds a copy.
    fn set_aside(self, piece: &SetAside) -> bool {
        let Some(storage) = self.storage() else { return false };
        let mut names = (1_u32..).map(|copy| format!("{SET_ASIDE}{copy}:{}", piece.name));
        let free = names.find(|name| storage.get(name).is_none_or(|held| held == piece.text));
        let is_kept = free.is_some_and(|name| storage.set(&name, &piece.text));
        if !is_kept {
            self.report(Trouble::Full);
        }
        is_kept
    }

    /// Everything, as this tab has it, and whatever storage holds that it could not read. Like
    /// importing, it needs every part to be loaded.
    pub(crate) fn export(self) -> Backup {
        Part::all().for_each(|part| self.catch_up(part));
        let mut backup =
            Backup { parts: Vec::new(), set_aside: self.contents.read_value().unstored.clone() };
        for slot in Part::all().map(|part| self.with_slot(part, |slot| slot.clone())) {
            backup.parts.extend(slot.is_used.then(|| (slot.part, (slot.write_out)())));
            let unread = slot.seen.filter(|_| slot.is_locked);
            backup
                .set_aside
                .extend(unread.map(|text| SetAside { name: slot.part.name().to_owned(), text }));
        }
        let Some(storage) = self.storage() else { return backup };
        for key in storage.names().iter().filter(|key| Part::all().all(|part| part.name() != *key))
        {
            let name = key
                .strip_prefix(SET_ASIDE)
                .and_then(|rest| rest.split_once(':'))
                .map_or(&**key, |(_, name)| name);
            backup
                .set_aside
                .extend(storage.get(key).map(|text| SetAside { name: name.to_owned(), text }));
        }
        backup
    }

    pub(crate) fn import(self, backup: &Backup) {
        for (part, text) in &backup.parts {
            self.catch_up(*part);
            self.with_slot(*part, |slot| slot.take_in.clone())(Some(text));
            self.save(*part);
        }
        for piece in backup.set_aside.iter().filter(|piece| !self.set_aside(piece)) {
            self.contents.write_value().unstored.push(piece.clone());
        }
    }
}
