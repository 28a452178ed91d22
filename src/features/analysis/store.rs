use leptos::prelude::*;
use quadrille_analysis::{Analyses, Analysis, BadMove};
use quadrille_engine::{BySeat, Cell, Record, Seat, Setup, Variant};
use quadrille_table::{Controller, Route, Token, Transcript};

use crate::browser::address;
use crate::store::{AppStore, Flash, Saved};
use crate::words::{explain, t};

/// The saved analysis, and the commands that change it.
#[derive(Clone, Copy)]
pub struct AnalysisStore {
    pub app: AppStore,
    pub saved: Saved<Analyses>,
    pub variant: Memo<Variant>,
    /// The position on show.
    pub game: Memo<Transcript>,
    /// While a position is being set up, whose tokens a click puts down.
    pub brush: RwSignal<Option<Seat>>,
    pub refused: Flash,
}

impl AnalysisStore {
    pub fn new() -> Self {
        let app = AppStore::from_context();
        let saved: Saved<Analyses> = app.lasting(|| app.open(Analyses::NAME));
        let game = Memo::new(move |_| Transcript {
            record: saved.read().board.record(),
            players: BySeat([Controller::Person; 2]),
            first_token: Token::X,
            resigned: None,
        });
        let variant = Memo::new(move |_| game.read().variant());
        Self { app, saved, variant, game, brush: RwSignal::new(None), refused: Flash::new() }
    }

    pub fn read<R>(self, look: impl FnOnce(&Analysis) -> R) -> R {
        look(&self.saved.read().board)
    }

    pub fn change<R>(self, change: impl FnOnce(&mut Analysis) -> R) -> R {
        self.app.announcer.clear_message();
        self.saved.revise(|saved| change(&mut saved.board))
    }

    pub fn open(self, analysis: Analysis) {
        self.app.announcer.clear_message();
        self.brush.set(None);
        self.saved.update(|saved| saved.open(analysis));
    }

    /// Gives whether the move was taken.
    pub fn play(self, cell: Cell) -> bool {
        let fault = self.change(|analysis| analysis.play(cell)).err();
        match fault {
            None => self.refused.clear(),
            Some(BadMove::Refused(refusal)) => self.refuse(cell, explain(&refusal.why())),
            Some(BadMove::Full) => {
                self.refuse(cell, t!("analysis-full", moves = Analysis::MOST_MOVES))
            }
        }
        fault.is_none()
    }

    pub fn refuse(self, cell: Cell, reason: String) {
        self.refused.show(cell);
        self.app.announcer.refuse(reason);
    }

    /// Deleting more than the last move of a line leaves the tree as it was among the earlier ones.
    pub fn delete(self) {
        let mut analysis = self.saved.read_untracked().board.clone();
        let is_last = analysis.children(analysis.current()).is_empty();
        analysis.delete();
        if is_last {
            self.change(|board| *board = analysis);
        } else {
            self.open(analysis);
            self.app.announcer.inform(t!("analysis-deleted"));
        }
    }

    pub fn start_afresh(self, variant: Variant) {
        if let Some(analysis) = Analysis::empty(variant) {
            self.open(analysis);
        }
    }

    /// The moves on the board are kept, if the new rules allow them.
    pub fn change_rules(self, variant: Variant) {
        let record = self.game.get_untracked().record;
        let fits =
            record.arrangement().is_none() && variant.size() == record.setup().variant().size();
        let setup = Setup::without_secrets(variant, Seat::First).filter(|_| fits);
        match setup.and_then(|setup| Record::replay(setup, record.moves()).ok()) {
            Some(record) => self.open(Analysis::of(&record)),
            None => self.start_afresh(variant),
        }
    }

    pub fn share(self) {
        let route = Route::Analysis(Some(self.read(Analysis::to_code)));
        self.app.announcer.share(address::link_to(&route), t!("link-copied"));
    }
}
