use std::ops::Deref;

use leptos::prelude::*;
use quadrille_distant::{Command, Correspondence, Invitation, Link, Objection, Reach, Series};
use quadrille_engine::{BySeat, Cell, Refusal, Seat};
use quadrille_table::Token;

use super::PostOffice;
use crate::browser::address;
use crate::store::{AppStore, Commentary, Feedback, GameStore, LiveGame, Names, Player, Standing};
use crate::words::{explain, t};

/// The store of a distant game's page.
#[derive(Clone, Copy)]
pub struct DistantGame {
    pub app: AppStore,
    pub invitation: Invitation,
    /// `None` for someone who watches.
    pub seat: Memo<Option<Seat>>,
    pub feedback: Feedback,
    pub(super) commentary: &'static dyn Commentary,
    standing: Memo<Standing>,
    correspondence: Memo<Correspondence>,
    series: Memo<Series>,
    office: PostOffice,
}

impl DistantGame {
    /// The game must be among those [saved](super::SavedGames).
    pub fn new(invitation: Invitation, commentary: &'static dyn Commentary) -> Self {
        let app = AppStore::from_context();
        let office = PostOffice::of(app);
        office.visit(invitation);
        // An import may take the game away, a moment before its page goes too.
        let correspondence = Memo::new(move |before: Option<&Correspondence>| {
            office.games.read().get(invitation).or(before).expect("the game is saved").clone()
        });
        let seat = Memo::new(move |_| correspondence.read().seat());
        let series = Memo::new(move |_| correspondence.read().series());
        let game = Self {
            app,
            invitation,
            seat,
            feedback: Feedback::new(app.announcer),
            commentary,
            standing: Memo::new(move |_| {
                standing(&correspondence.read(), &series.read(), commentary)
            }),
            correspondence,
            series,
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
        self.standing.read().names.of(seat)
    }

    /// Whether the game cannot go on until this device's player moves.
    pub fn is_your_turn(&self) -> bool {
        self.standing.read().awaits_someone_here()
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

    pub fn run(&self, command: Command) {
        if let Err(objection) = self.try_run(command) {
            self.refuse(None, objection);
        }
    }

    pub fn refuse(&self, cell: Option<Cell>, objection: Objection) {
        let cell = cell.filter(|_| matches!(objection, Objection::Refused(_)));
        let reason = match objection {
            Objection::Refused(refusal) => explain(&refusal.why()),
            Objection::OutOfTurn if self.seat.get_untracked().is_none() => t!("distant-watching"),
            Objection::OutOfTurn => t!("distant-not-your-turn"),
            Objection::Full => t!("distant-series-full"),
        };
        self.feedback.refuse(cell, reason);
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

impl LiveGame for DistantGame {
    fn standing(self) -> Memo<Standing> {
        self.standing
    }

    fn feedback(self) -> Feedback {
        self.feedback
    }

    fn play_turn(self, cells: &[Cell]) {
        let lone_cell = cells.first().copied().filter(|_| cells.len() == 1);
        match self.try_run(Command::Play(cells.to_vec())) {
            Ok(()) => self.feedback.stop_flashing(),
            Err(Objection::Refused(Refusal::GameOver)) => {}
            Err(objection) => self.refuse(lone_cell, objection),
        }
    }

    fn rename(self, _: Seat, typed: &str) {
        self.app.profile.update(|profile| profile.set_name(Seat::First, typed));
        self.run(Command::Rename(typed.to_owned()));
    }

    fn at_table(self) -> Option<GameStore> {
        None
    }
}

fn standing(game: &Correspondence, series: &Series, commentary: &dyn Commentary) -> Standing {
    let (you, round) = (game.seat(), &series.round);
    let names = Names::apart(BySeat::from_fn(|seat| game.name(seat)), you);
    Standing {
        variant: game.invitation().rules,
        players: BySeat::from_fn(|seat| Player {
            is_here: you == Some(seat),
            is_awaited: round.awaits(seat),
            typed_name: game.name(seat),
            token: Token::X.for_seat(seat),
            moves: round.moves_by(seat),
            score: series.score(seat),
        }),
        transcript: round.transcript(you),
        outcome: round.outcome(),
        result: commentary.distant_result(round, &names),
        is_assisted: false,
        names,
    }
}
