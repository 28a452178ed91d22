use std::ops::Deref;

use leptos::prelude::*;
use quadrille_distant::{Command, Correspondence, Invitation, Objection, Reach, Series};
use quadrille_engine::{BySeat, Cell, GameId, Seat, Variant};
use quadrille_table::Token;
use web_sys::Event;

use super::claim::follow_claim;
use super::{Claim, PostOffice};
use crate::browser::{address, clock, dom};
use crate::store::{AppStore, Commentary, Feedback, GameStore, LiveGame, Names, Player, Standing};
use crate::words::{explain_in, t};

/// What a rematch needs of the other games. The feature that knows them provides it.
#[derive(Clone, Copy)]
pub struct OtherGames {
    /// A game's name, with any unusual rules.
    pub title: fn(Variant) -> String,
    /// Opens the sheet in which the player picks one to offer.
    pub is_choosing: RwSignal<bool>,
}

/// The room that a game is played in. Its page provides this, and keeps the game.
#[derive(Clone, Copy)]
pub struct Venue {
    pub game: Memo<Correspondence>,
    /// What the game is for, such as its round.
    pub caption: Signal<String>,
    /// How the room's letters are getting on.
    pub status: fn() -> AnyView,
    pub on_return: Callback<()>,
    /// A review would take a player away from their next round.
    pub offers_review: bool,
}

/// The store of a distant game's page. A rematch by other rules gets another.
#[derive(Clone, Copy)]
pub struct DistantGame {
    pub app: AppStore,
    pub invitation: Invitation,
    pub rules: Variant,
    pub others: OtherGames,
    pub venue: Option<Venue>,
    /// `None` for someone who watches.
    pub seat: Memo<Option<Seat>>,
    pub feedback: Feedback,
    /// The device has no network at all.
    pub is_offline: ReadSignal<bool>,
    /// There is one while the friend is silent past their time.
    pub claim: Memo<Option<Claim>>,
    pub(super) commentary: &'static dyn Commentary,
    standing: Memo<Standing>,
    correspondence: Memo<Correspondence>,
    series: Memo<Series>,
    pub office: PostOffice,
}

impl DistantGame {
    /// The game must be among those [saved](super::SavedGames), or be a [`Venue`]'s.
    pub fn new(invitation: Invitation, commentary: &'static dyn Commentary) -> Self {
        let app = AppStore::from_context();
        let office = PostOffice::of(app);
        let rules = untrack(|| office.games.rules(invitation));
        // An import may take the game away, or a rematch change it, a moment before its page goes.
        let kept = move |before: Option<&Correspondence>| {
            let games = office.games.read();
            let kept = games.get(invitation).filter(|game| game.series().round.rules == rules);
            kept.or(before).expect("the game is saved").clone()
        };
        let venue = use_context::<Venue>();
        let correspondence = venue.map_or_else(|| Memo::new(kept), |venue| venue.game);
        let seat = Memo::new(move |_| correspondence.read().seat());
        let series = Memo::new(move |_| correspondence.read().series());
        let game = Self {
            app,
            invitation,
            rules,
            others: expect_context(),
            venue,
            seat,
            feedback: Feedback::new(app.announcer),
            is_offline: follow_offline(),
            claim: follow_claim(office, invitation, correspondence, series),
            commentary,
            standing: Memo::new(move |_| {
                standing(&correspondence.read(), &series.read(), commentary)
            }),
            correspondence,
            series,
            office,
        };
        office.sit_at_board(invitation);
        if venue.is_some() && seat.get_untracked().is_some() {
            Effect::new(move || untrack(|| office.games.rooms.sit_down(invitation)));
        }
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

    /// Whether what the player has done is held back, since it could not be saved.
    pub fn is_unsaved(&self) -> bool {
        !self.office.is_saved() && !self.correspondence().is_sent()
    }

    /// Whether moves have to be carried in links.
    pub fn goes_by_hand(&self) -> bool {
        let lacks_relay = self.reach() == Reach::Unreached || self.correspondence().is_by_hand;
        self.seat.get().is_some() && lacks_relay && !self.is_unsaved()
    }

    pub fn title(&self) -> String {
        (self.others.title)(self.rules)
    }

    pub fn invitation_link(&self) -> String {
        address::href(&self.correspondence().route())
    }

    /// All that this seat has done, for the other to open.
    pub fn move_link(&self) -> Option<String> {
        self.correspondence().letter_route().as_ref().map(address::href)
    }

    pub fn private_link(&self) -> String {
        address::href(&self.correspondence().private_route())
    }

    /// For when the player has taken the [move link](Self::move_link) to send.
    pub fn note_handed_over(&self) {
        self.office.games.update(self.invitation, Correspondence::note_handed_over);
    }

    pub fn run(&self, command: Command) {
        if let Err(objection) = self.try_run(command) {
            self.refuse(None, objection);
        }
    }

    pub fn refuse(&self, cell: Option<Cell>, objection: Objection) {
        let cell = cell.filter(|_| matches!(objection, Objection::Refused(_)));
        let reason = match objection {
            Objection::Refused(refusal) => explain_in(GameId::of(self.rules), &refusal.why()),
            Objection::OutOfTurn if self.seat.get_untracked().is_none() => t!("distant-watching"),
            Objection::OutOfTurn => t!("distant-not-your-turn"),
            Objection::Full => t!("distant-series-full"),
        };
        self.feedback.refuse(cell, reason);
    }

    fn try_run(&self, command: Command) -> Result<(), Objection> {
        let now = clock::moment();
        let outcome = self.office.games.update(self.invitation, |game| game.run_at(command, now));
        outcome.unwrap_or(Err(Objection::OutOfTurn))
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
            Err(_) if self.series.read_untracked().round.is_over() => {}
            Err(objection) => self.refuse(lone_cell, objection),
        }
    }

    fn rename(self, _: Seat, typed: &str) {
        self.office.games.set_own_name(typed);
        self.run(Command::Rename(typed.to_owned()));
    }

    fn at_table(self) -> Option<GameStore> {
        None
    }
}

fn follow_offline() -> ReadSignal<bool> {
    let (is_offline, set_offline) = signal(!window().navigator().on_line());
    dom::on_window("online", move |_: &Event| set_offline.set(false));
    dom::on_window("offline", move |_: &Event| set_offline.set(true));
    is_offline
}

fn standing(game: &Correspondence, series: &Series, commentary: &dyn Commentary) -> Standing {
    let (you, round) = (game.seat(), &series.round);
    let names = Names::apart(BySeat::from_fn(|seat| game.name(seat)), you);
    let transcript = round.transcript(you);
    Standing {
        variant: round.rules,
        players: BySeat::from_fn(|seat| Player {
            is_here: you == Some(seat),
            is_awaited: round.awaits(seat),
            typed_name: game.name(seat),
            token: transcript.as_ref().map_or(Token::X.for_seat(seat), |game| game.token(seat)),
            moves: round.moves_by(seat),
            score: series.score(seat),
            dial: game.dial(series, seat),
        }),
        transcript,
        outcome: round.outcome(),
        result: commentary.distant_result(round, &names),
        is_assisted: false,
        names,
    }
}
