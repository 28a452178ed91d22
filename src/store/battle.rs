//! Battleship on top of the game store: who is looking, what they may see, and what they aim at.

use leptos::prelude::*;
use quadrille_engine::battleship::{Chart, GRID, Report, Turns};
use quadrille_engine::{BySeat, Cell, Game, Position, Record, Refusal, Seat};
use quadrille_table::{GameId, Objection, Table, counted};

use super::commentary::{self, seat_name};
use super::{GameStore, Locker, Placing};
use crate::reactive::{effect, memo, on_change};

#[derive(Clone, Copy)]
pub(crate) struct Battle {
    pub(crate) store: GameStore,
    pub(crate) placing: Placing,
    /// Which of two people has said that they hold the device, and for which game. It is not
    /// saved, so a reload brings the curtain down.
    holder: RwSignal<Option<(Seat, u64)>>,
    /// The salvo being aimed.
    pub(crate) aimed: RwSignal<Vec<Cell>>,
}

impl Battle {
    pub(crate) fn new() -> Self {
        let store = GameStore::with_experience(GameId::Battleship, Some(Locker::open()));
        let holder = RwSignal::new(None);
        let draft = memo(move || {
            let table = store.table();
            table
                .placer()
                .filter(|_| curtain(&table, holder.get()).is_none())
                .map(|seat| table.draft(seat))
                .unwrap_or_default()
        });
        let touching = memo(move || store.table().house_rules().is_none_or(|rules| rules.touching));
        let arrange = Callback::new(move |draft| {
            store.command(&mut |table| table.arrange(draft));
            let table = store.peek();
            holder.set(table.placer().map(|seat| (seat, table.id())));
        });
        let battle = Self {
            store,
            placing: Placing::new(draft, touching, arrange),
            holder,
            aimed: RwSignal::default(),
        };

        let turn = move || {
            let table = store.table();
            format!(
                "{} {} {}",
                table.id(),
                table.moves().len(),
                table.placer().map_or("", seat_name)
            )
        };
        on_change(turn, move || {
            battle.aimed.write().clear();
            battle.placing.hand.set(None);
        });
        effect(move || store.pacer.is_interrupted.set(battle.placing.hand.read().is_some()));
        battle
    }

    /// Changes a seat or a rule without bringing the curtain down on whoever is placing.
    pub(crate) fn change(&self, setting: quadrille_table::Setting) {
        let viewer = untrack(|| self.viewer());
        self.store.change(setting);
        self.holder.set(viewer.map(|seat| (seat, self.store.peek().id())));
    }

    /// The person whom the curtain is waiting for.
    pub(crate) fn curtain(&self) -> Option<Seat> {
        curtain(&self.store.table(), self.holder.get())
    }

    pub(crate) fn lift_curtain(&self) {
        let Some(seat) = untrack(|| self.curtain()) else { return };
        self.holder.set(Some((seat, self.store.peek().id())));
        self.store.suite.voice.say(format!("{}’s turn.", seat_name(seat)));
    }

    /// The person whose ships may be shown.
    pub(crate) fn viewer(&self) -> Option<Seat> {
        let table = self.store.table();
        match table.people() {
            2 => awaited(&table).filter(|_| self.curtain().is_none()),
            _ => table.only_person(),
        }
    }

    /// The seat whose grid is `Your waters`. Behind the curtain it is still the last shooter's, so
    /// that they see their shot land.
    pub(crate) fn near(&self) -> Seat {
        let last_shooter = || self.store.table().record()?.movers().last().copied();
        match self.store.table().people() {
            0 => Seat::First,
            _ => self.viewer().or_else(last_shooter).or_else(|| self.curtain()).unwrap_or_default(),
        }
    }

    pub(crate) fn is_placing(&self) -> bool {
        self.store.table().placer().is_some() && self.curtain().is_none()
    }

    /// Each seat's waters, with only what the viewer may see.
    pub(crate) fn charts(&self) -> BySeat<Chart> {
        let table = self.store.table();
        match (table.record().map(Record::position), self.viewer()) {
            (Some(Position::Battleship(game)), Some(viewer)) => game.view(viewer),
            (Some(Position::Battleship(game)), None) => game.onlookers_view(),
            (_, viewer) => BySeat::from_fn(|seat| {
                let mut chart = Chart::default();
                chart.ships.extend(table.draft(seat).ships().filter(|_| viewer == Some(seat)));
                chart
            }),
        }
    }

    /// A seat's latest shot, or all of its latest turn where a turn has several.
    pub(crate) fn latest_shots(&self, shooter: Seat) -> Vec<Report> {
        let table = self.store.table();
        let Some(record) = table.record() else { return Vec::new() };
        let latest_first = record.movers().iter().rev().skip_while(|&&mover| mover != shooter);
        let count = latest_first.take_while(|&&mover| mover == shooter).count();
        let mut reports = commentary::reports_of(record.position(), shooter);
        reports.split_off(reports.len() - count)
    }

    pub(crate) fn is_salvo(&self) -> bool {
        self.store.table().house_rules().is_some_and(|rules| rules.turns == Turns::Salvo)
    }

    /// Whether the person looking has a whole fleet and the turn.
    pub(crate) fn can_fire(&self) -> bool {
        let table = self.store.table();
        let is_placed = table.placer().is_none()
            || (table.people() == 1 && self.placing.still_to_do().is_none());
        table.is_persons_turn() && self.viewer() == table.turn() && is_placed
    }

    pub(crate) fn finish_placing(&self) {
        let mut finished = Ok(());
        self.store.command(&mut |table| finished = table.finish_placing());
        match finished {
            Ok(()) => {
                self.holder.set(None);
                self.placing.pointed.set(None);
                self.store.suite.voice.hush();
            }
            Err(misplaced) => self.store.suite.voice.refuse(misplaced.to_string()),
        }
    }

    /// A cell of the enemy's grid was chosen: fires at it, or in Salvo aims or unaims it.
    pub(crate) fn choose(&self, cell: Cell) {
        let voice = &self.store.suite.voice;
        if let Some(seat) = self.curtain() {
            return voice.refuse(format!("Pass the device to {} first.", seat_name(seat)));
        }
        if !(self.is_salvo() && self.can_fire()) {
            return self.store.play(&[cell]);
        }
        let most = self.store.peek().cells_per_turn();
        let mut aimed = self.aimed.get_untracked();
        if !GRID.contains(cell) {
            return self.store.refuse(Refusal::OffGrid(cell).into(), &[]);
        } else if self.charts()[self.near().other()].report_at(cell).is_some() {
            return self.store.refuse(Objection::Refused(Refusal::AlreadyFired(cell)), &[]);
        } else if aimed.contains(&cell) {
            aimed.retain(|&other| other != cell);
        } else if aimed.len() == most {
            self.store.refused.show(cell);
            return voice
                .refuse("The salvo is full. Fire it, or choose an aimed cell to free a shot.");
        } else {
            aimed.push(cell);
        }
        voice.inform(format!("Aimed {} of {most}. {}", aimed.len(), commentary::cell_list(&aimed)));
        self.aimed.set(aimed);
    }

    /// Whether it took the cells. If not they stay in the box, so a quick typist loses nothing.
    pub(crate) fn take_typed(&self, mut cells: Vec<Cell>) -> bool {
        let (could_fire, voice) = (self.can_fire(), &self.store.suite.voice);
        if cells.is_empty() {
            // Enter once more fires the salvo, so a typist never has to leave the box.
            return (could_fire && self.is_salvo()).then(|| self.fire_salvo()).is_some();
        }
        let table = self.store.peek().clone();
        if table.outcome().is_some() {
            voice.refuse(Refusal::GameOver.to_string());
        } else if !table.is_persons_turn() && table.placer().is_none() {
            voice.refuse("It is the computer’s turn.");
        } else {
            // Typing only ever aims: it takes a click to change one's mind.
            cells.dedup();
            cells.retain(|cell| !self.aimed.read_untracked().contains(cell));
            cells.into_iter().for_each(|cell| self.choose(cell));
            if self.aimed.read_untracked().len() == table.cells_per_turn() {
                voice.say("Press Enter again to fire the salvo.".into());
            }
        }
        could_fire
    }

    pub(crate) fn fire_salvo(&self) {
        let aimed = self.aimed.get_untracked();
        let needed = self.store.peek().cells_per_turn();
        match needed.saturating_sub(aimed.len()) {
            0 => self.store.play(&aimed),
            missing => self
                .store
                .suite
                .voice
                .refuse(format!("Aim {} first.", counted(missing, "more shot"))),
        }
    }
}

/// The seat that is to place or to fire.
fn awaited(table: &Table) -> Option<Seat> {
    table.placer().or(table.turn())
}

fn curtain(table: &Table, holder: Option<(Seat, u64)>) -> Option<Seat> {
    let seat = awaited(table).filter(|_| table.people() == 2)?;
    let has_nothing_to_hide =
        table.placer() == Some(Seat::First) && table.draft(seat).ships().next().is_none();
    (holder != Some((seat, table.id())) && !has_nothing_to_hide).then_some(seat)
}
