use std::ops::Deref;

use leptos::prelude::*;
use quadrille_distant::{Command, Correspondence, Invitation, Link, Objection, Reach, Series};
use quadrille_engine::{BySeat, Cell, Refusal, Seat};

use super::{Narrator, PostOffice};
use crate::browser::address;
use crate::store::{AppStore, Flash, Names};
use crate::words::{explain, t};

/// The store of a distant game's page.
#[derive(Clone, Copy)]
pub struct DistantGame {
    pub app: AppStore,
    pub invitation: Invitation,
    /// `None` for someone who watches.
    pub seat: Memo<Option<Seat>>,
    pub names: Memo<Names>,
    pub refused: Flash,
    pub(super) narrator: StoredValue<Box<dyn Narrator>>,
    correspondence: Memo<Correspondence>,
    series: Memo<Series>,
    office: PostOffice,
}

impl DistantGame {
    /// The game must be among those [saved](super::SavedGames).
    pub fn new(invitation: Invitation, narrator: impl Narrator) -> Self {
        let app = AppStore::from_context();
        let office = PostOffice::of(app);
        office.visit(invitation);
        // An import may take the game away, a moment before its page goes too.
        let correspondence = Memo::new(move |before: Option<&Correspondence>| {
            office.games.read().get(invitation).or(before).expect("the game is saved").clone()
        });
        let seat = Memo::new(move |_| correspondence.read().seat());
        let game = Self {
            app,
            invitation,
            seat,
            names: Memo::new(move |_| {
                Names::apart(BySeat::from_fn(|seat| correspondence.read().name(seat)), seat.get())
            }),
            refused: Flash::new(),
            narrator: StoredValue::new(Box::new(narrator)),
            correspondence,
            series: Memo::new(move |_| correspondence.read().series()),
            office,
        };
        untrack(|| game.introduce_player());
        game.narrate();
        game
    }

    pub fn correspondence(&self) -> impl Deref<Target = Correspondence> + use<> {
        self.correspondence.read()
    }

    pub fn series(&self) -> impl Deref<Target = Series> + use<> {
        self.series.read()
    }

    pub fn reach(&self) -> Reach {
        self.office.reach()
    }

    pub fn name(&self, seat: Seat) -> String {
        self.names.read().of(seat)
    }

    /// Whether the game cannot go on until this device's player moves.
    pub fn is_your_turn(&self) -> bool {
        self.seat.get().is_some_and(|you| self.series().round.awaits(you))
    }

    /// Whether moves have to be carried in links.
    pub fn goes_by_hand(&self) -> bool {
        self.seat.get().is_some()
            && (self.reach() == Reach::Unreached || self.correspondence().is_by_hand)
    }

    pub fn invitation_link(&self) -> String {
        address::link_to(&Link::Invitation(self.invitation).route())
    }

    /// All that this seat has done, for the other to open.
    pub fn move_link(&self) -> Option<String> {
        let letter = self.correspondence().letter()?;
        Some(address::link_to(&Link::Letter(self.invitation, letter).route()))
    }

    pub fn private_link(&self) -> String {
        address::link_to(&Link::Seat(Box::new(self.correspondence().clone())).route())
    }

    pub fn play(&self, cells: Vec<Cell>) {
        let lone_cell = (cells.len() == 1).then(|| cells[0]);
        match self.try_run(Command::Play(cells)) {
            Ok(()) => self.refused.clear(),
            Err(Objection::Refused(Refusal::GameOver)) => {}
            Err(objection) => {
                if let (Objection::Refused(_), Some(cell)) = (objection, lone_cell) {
                    self.refused.show(cell);
                }
                self.refuse(objection);
            }
        }
    }

    pub fn run(&self, command: Command) {
        if let Err(objection) = self.try_run(command) {
            self.refuse(objection);
        }
    }

    pub fn rename(&self, typed: &str) {
        self.app.profile.update(|profile| profile.set_name(Seat::First, typed));
        self.run(Command::Rename(typed.to_owned()));
    }

    pub fn refuse(&self, objection: Objection) {
        self.app.announcer.refuse(match objection {
            Objection::Refused(refusal) => explain(&refusal.why()),
            Objection::OutOfTurn if self.seat.get_untracked().is_none() => t!("distant-watching"),
            Objection::OutOfTurn => t!("distant-not-your-turn"),
            Objection::Full => t!("distant-series-full"),
        });
    }

    fn try_run(&self, command: Command) -> Result<(), Objection> {
        let outcome = self.office.games.update(self.invitation, |game| game.run(command));
        outcome.unwrap_or(Err(Objection::OutOfTurn))
    }

    /// The name that the player goes by at this device, unless they have one in the game.
    fn introduce_player(&self) {
        let typed = self.app.profile.read().name(Seat::First).to_owned();
        if self.seat.get().is_some_and(|you| self.correspondence().name(you).is_empty()) {
            self.run(Command::Rename(typed));
        }
    }
}
