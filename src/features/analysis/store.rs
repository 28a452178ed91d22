use leptos::prelude::*;
use quadrille_engine::{BySeat, Cell, GameId, Seat, Variant};
use quadrille_study::analysis::{Analyses, Analysis, BadMove};
use quadrille_table::{Controller, Route, Transcript};

use crate::browser::address;
use crate::store::{Announcer, AppStore, Feedback, Saved, page_signal};
use crate::words::{explain, sentences, t};

/// The saved analysis, and the commands that change it.
#[derive(Clone, Copy)]
pub struct AnalysisStore {
    pub app: AppStore,
    pub saved: Saved<Analyses>,
    pub variant: Memo<Variant>,
    /// The position on show.
    pub game: Memo<Transcript>,
    pub is_setting_up: Memo<bool>,
    /// While a position is being set up, whose tokens a click puts down.
    pub brush: RwSignal<Seat>,
    pub feedback: Feedback,
}

impl AnalysisStore {
    pub fn new() -> Self {
        let app = AppStore::from_context();
        let saved: Saved<Analyses> = app.lasting(|| app.open(Analyses::NAME));
        let game = Memo::new(move |_| {
            let (saved, players) = (saved.read(), BySeat([Controller::Person; 2]));
            Transcript::of(saved.shown().record(), players, saved.shown().first_token())
        });
        Self {
            app,
            saved,
            variant: Memo::new(move |_| game.read().variant()),
            game,
            is_setting_up: Memo::new(move |_| saved.read().is_setting_up()),
            brush: page_signal("brush", Seat::First),
            feedback: Feedback::new(app.announcer),
        }
    }

    pub fn read<R>(self, look: impl FnOnce(&Analysis) -> R) -> R {
        look(self.saved.read().shown())
    }

    pub fn change<R>(self, change: impl FnOnce(&mut Analysis) -> R) -> R {
        self.app.announcer.clear_message();
        self.saved.update(|saved| saved.edit(change))
    }

    pub fn open(self, analysis: Analysis) {
        self.app.announcer.clear_message();
        self.saved.update(|saved| saved.open(analysis));
    }

    /// Gives whether the move was taken.
    pub fn play(self, cell: Cell) -> bool {
        let Err(fault) = self.change(|analysis| analysis.play(cell)) else { return true };
        let reason = match fault {
            BadMove::Refused(refusal) => explain(&refusal.why()),
            BadMove::Full => t!("analysis-full", moves = Analysis::MOST_MOVES),
        };
        self.feedback.refuse(cell, reason);
        false
    }

    pub fn delete(self) {
        let moves = self.change(|analysis| {
            let before = analysis.move_count();
            analysis.delete();
            before - analysis.move_count()
        });
        self.app.announcer.inform(t!("analysis-deleted", moves = moves));
    }

    pub fn undo(self) {
        self.step(Analyses::undo, t!("analysis-undone"));
    }

    pub fn redo(self) {
        self.step(Analyses::redo, t!("analysis-redone"));
    }

    fn step(self, step: fn(&mut Analyses), news: String) {
        self.saved.update(step);
        self.app.announcer.clear_message();
        self.app.announcer.say(news);
    }

    /// Whether the board can be put away among the studies. If it cannot, the player is told why.
    pub fn check_room(self) -> bool {
        let has_room = self.saved.read_untracked().has_room();
        if !has_room {
            self.app.announcer.refuse(t!("earlier-full"));
        }
        has_room
    }

    pub fn start_afresh(self, variant: Variant) {
        if let Some(analysis) = Analysis::empty(variant).filter(|_| self.check_room()) {
            self.open(analysis);
        }
    }

    /// Keeps what the new rules allow. If that is not everything, the whole is put away among the
    /// studies, and `announcer` says so.
    pub fn change_rules(self, variant: Variant, announcer: Announcer) {
        let has_put_away = self.saved.update(Analyses::finish_set_up);
        let whole = self.saved.read_untracked().shown().clone();
        let Some(kept) = whole.under(variant) else { return };
        if !kept.is_less_than(&whole) {
            self.change(|analysis| *analysis = kept);
            if has_put_away {
                announcer.inform(t!("analysis-kept"));
            }
        } else if self.check_room() {
            self.open(kept);
            announcer.inform(sentences([t!("analysis-rules-differ"), t!("analysis-kept")]));
        }
    }

    /// The link starts from the game's page, so that a chat shows that game's card.
    pub fn share(self) {
        let page = address::href(&Route::Play(GameId::of(self.variant.get_untracked())));
        let route = Route::Analysis(Some(self.read(Analysis::to_code)));
        self.app.announcer.share(page + &route.fragment(), t!("link-copied"));
    }
}
