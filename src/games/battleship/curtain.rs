//! Whose ships may be shown. A private fleet is for its owner alone, once they have said who they
//! are or have placed it under their own eyes.

use leptos::prelude::*;
use quadrille_engine::Seat;
use quadrille_table::Table;

use crate::store::{GameStore, persons_name};
use crate::words::{sentence, t};

/// Who has the device. It is not saved, so a reload brings the curtain down.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Holder {
    seat: Seat,
    /// They pressed `I am Player N`, and did not merely begin to place ships.
    has_said_so: bool,
    /// It holds for one [epoch](GameStore::epoch), and not for a game that takes its place.
    epoch: u32,
}

#[derive(Clone, Copy)]
pub struct Curtain {
    store: GameStore,
    holder: RwSignal<Option<Holder>>,
    /// The person whom the curtain is waiting for, while it is down.
    pub waits_for: Memo<Option<Seat>>,
    /// The person whose ships may be shown.
    pub viewer: Memo<Option<Seat>>,
}

/// The person who should have the device now.
fn rightful_holder(table: &Table) -> Option<Seat> {
    if table.people() == 2 { table.awaited() } else { table.only_person() }
}

fn needs_curtain(table: &Table, seat: Seat) -> bool {
    let is_at_very_start =
        table.hider() == Some(Seat::First) && table.draft(seat).ships().next().is_none();
    table.is_private(seat) && !is_at_very_start
}

impl Curtain {
    pub fn new(store: GameStore) -> Self {
        let holder = RwSignal::new(None::<Holder>);
        let waits_for = Memo::new(move |_| {
            let table = store.table();
            let holding = holder
                .get()
                .filter(|holder| holder.epoch == store.epoch())
                .map(|holder| holder.seat);
            rightful_holder(&table)
                .filter(|&seat| needs_curtain(&table, seat) && holding != Some(seat))
        });
        let viewer = Memo::new(move |_| {
            rightful_holder(&store.table()).filter(|_| waits_for.read().is_none())
        });
        // The device may now change hands, so nothing of the last viewer's may linger.
        Effect::watch(
            move || viewer.get(),
            move |&viewer, _, _| {
                holder
                    .update(|holder| *holder = holder.filter(|holder| Some(holder.seat) == viewer));
                store.app.announcer.forget_private();
            },
            false,
        );
        Self { store, holder, waits_for, viewer }
    }

    /// It names the owner even when only one person is seated, since the fleet may be another's.
    pub fn name_of(self, seat: Seat) -> String {
        persons_name(self.store.app.profile.read().names(), seat)
    }

    pub fn lift(self) {
        if let Some(seat) = self.waits_for.get_untracked() {
            let epoch = untrack(|| self.store.epoch());
            self.holder.set(Some(Holder { seat, has_said_so: true, epoch }));
            self.store.update(Table::note_changed_hands);
            let announcer = self.store.app.announcer;
            announcer.clear_message();
            announcer.say(sentence(t!("seats-turn", name = self.name_of(seat))));
        }
    }

    /// Does something for whoever is looking, without bringing the curtain down on them.
    pub fn stay_open(self, action: impl FnOnce()) {
        let (viewer, epoch) = untrack(|| (self.viewer.get(), self.store.epoch()));
        let has_said_so = self.has_viewer_said_so();
        action();
        self.holder.set(viewer.map(|seat| Holder { seat, has_said_so, epoch }));
    }

    /// Brings the curtain down, unless whoever is looking has said who they are.
    pub fn demand_identity(self) {
        if !self.has_viewer_said_so() {
            self.holder.set(None);
        }
    }

    fn has_viewer_said_so(self) -> bool {
        let (viewer, epoch) = untrack(|| (self.viewer.get(), self.store.epoch()));
        viewer.is_some_and(|seat| {
            self.holder.get_untracked() == Some(Holder { seat, has_said_so: true, epoch })
        })
    }
}
