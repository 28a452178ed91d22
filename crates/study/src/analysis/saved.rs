use quadrille_engine::mnk::GOMOKU;
use quadrille_table::format::{Fields, Stored};
use serde::{Deserialize, Serialize};

use crate::analysis::Analysis;

/// How many changes can be undone.
const MOST_STEPS: usize = 50;

/// The analysis on the board with its history, and the studies that it has replaced.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Analyses {
    board: Analysis,
    /// The latest first. One leaves only for the board, or by being deleted.
    earlier: Vec<Analysis>,
    /// A position that is being set up. The board is untouched until it is finished.
    #[serde(skip_serializing_if = "Option::is_none")]
    draft: Option<Analysis>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    undo: Vec<Step>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    redo: Vec<Step>,
}

/// The board on the other side of a change.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Step {
    /// It stays a code until it is wanted, since reading one replays all its moves.
    code: String,
    /// Whether it is another study, and not the same one edited.
    opens: bool,
}

impl Default for Analyses {
    fn default() -> Self {
        let board = Analysis::empty(GOMOKU.default_variant()).expect("Gomoku hides nothing");
        Self { board, earlier: Vec::new(), draft: None, undo: Vec::new(), redo: Vec::new() }
    }
}

impl Analyses {
    pub const NAME: &str = "analysis";
    /// With so many the list is full. What is brought from elsewhere is kept all the same.
    pub const MOST_EARLIER: usize = 50;

    /// The position that is being set up, or else the board.
    pub fn shown(&self) -> &Analysis {
        self.draft.as_ref().unwrap_or(&self.board)
    }

    pub fn earlier(&self) -> &[Analysis] {
        &self.earlier
    }

    pub fn is_full(&self) -> bool {
        self.earlier.len() >= Self::MOST_EARLIER
    }

    /// Whether the board can be replaced without adding to a full list.
    pub fn has_room(&self) -> bool {
        !self.is_full() || self.board.is_blank()
    }

    /// Changes what is shown. A change to the board's tree can be undone.
    pub fn edit<R>(&mut self, change: impl FnOnce(&mut Analysis) -> R) -> R {
        if let Some(draft) = &mut self.draft {
            return change(draft);
        }
        let before = self.board.clone();
        let result = change(&mut self.board);
        self.remember(&before, false);
        result
    }

    /// Puts an analysis on the board, and keeps whatever was there.
    pub fn open(&mut self, analysis: Analysis) {
        self.finish_set_up();
        let before = self.replace_board(analysis);
        if !before.is_same_study(&self.board) {
            // A study that has been put away comes back whole, and Undo takes no move out of it.
            self.undo.retain(|step| step.opens);
        }
        self.remember(&before, true);
    }

    /// Neither Undo nor Redo brings it back.
    pub fn delete(&mut self, study: &Analysis) {
        self.earlier.retain(|kept| !kept.is_same_study(study));
        let opens_it = |step: &Step| {
            step.opens && Analysis::from_code(&step.code).is_ok_and(|it| it.is_same_study(study))
        };
        self.undo.retain(|step| !opens_it(step));
        if self.redo.iter().any(opens_it) {
            self.redo.clear();
        }
    }

    pub fn can_undo(&self) -> bool {
        self.draft.is_none() && !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        self.draft.is_none() && !self.redo.is_empty()
    }

    pub fn undo(&mut self) {
        let way_back = self.undo.pop().and_then(|step| self.take(&step));
        self.redo.extend(way_back);
    }

    pub fn redo(&mut self) {
        let way_back = self.redo.pop().and_then(|step| self.take(&step));
        self.undo.extend(way_back);
    }

    pub fn is_setting_up(&self) -> bool {
        self.draft.is_some()
    }

    /// Starts from the position on show, in a game that allows it.
    pub fn begin_set_up(&mut self) {
        self.draft = self.shown().rearranged(|_| ()).ok();
    }

    pub fn cancel_set_up(&mut self) {
        self.draft = None;
    }

    /// Opens the position, unless nothing in it was changed. Gives whether it replaced a study.
    pub fn finish_set_up(&mut self) -> bool {
        let Some(draft) = self.changed_draft() else { return false };
        let had_study = !self.board.is_blank();
        self.open(draft);
        had_study
    }

    /// Ends any setting up, and gives the position if it is not the one that it began as.
    fn changed_draft(&mut self) -> Option<Analysis> {
        self.draft.take().filter(|draft| self.board.rearranged(|_| ()).as_ref() != Ok(draft))
    }

    /// Gives the board as it was, which goes to the top of the list.
    fn replace_board(&mut self, analysis: Analysis) -> Analysis {
        let before = std::mem::replace(&mut self.board, analysis);
        self.earlier.retain(|kept| !kept.is_same_study(&before));
        self.earlier.insert(0, before.clone());
        let Self { board, earlier, .. } = self;
        earlier.retain(|kept| !kept.is_blank() && !kept.is_same_study(board));
        before
    }

    fn remember(&mut self, before: &Analysis, opens: bool) {
        if !before.is_same_study(&self.board) {
            self.undo.push(Step { code: before.to_code(), opens });
            self.undo.drain(..self.undo.len().saturating_sub(MOST_STEPS));
            self.redo.clear();
        }
    }

    /// Gives the step that leads back.
    fn take(&mut self, step: &Step) -> Option<Step> {
        let analysis = Analysis::from_code(&step.code).ok()?;
        let before = if step.opens {
            self.replace_board(analysis)
        } else {
            std::mem::replace(&mut self.board, analysis)
        };
        Some(Step { code: before.to_code(), opens: step.opens })
    }
}

impl Stored for Analyses {
    fn read(fields: Fields) -> Option<Self> {
        Some(Self {
            board: read_one(fields.field("board")).unwrap_or_else(|| Self::default().board),
            earlier: fields.items("earlier", read_one),
            draft: fields.optional("draft").and_then(read_one),
            undo: fields.added("undo").unwrap_or_default(),
            redo: fields.added("redo").unwrap_or_default(),
        })
    }

    /// Takes in every study of another browser's, each once. The board stays unless it is blank.
    fn merge(&mut self, mut other: Self) {
        if self.board.is_blank() && self.draft.is_none() {
            std::mem::swap(&mut self.earlier, &mut other.earlier);
            std::mem::swap(self, &mut other);
            let Self { board, earlier, .. } = self;
            earlier.retain(|kept| !kept.is_same_study(board));
        }
        let draft = other.changed_draft();
        for study in draft.into_iter().chain([other.board]).chain(other.earlier) {
            let is_same = |kept: &Analysis| kept.is_same_study(&study);
            let is_held = self.draft.iter().chain([&self.board]).chain(&self.earlier).any(is_same);
            if !study.is_blank() && !is_held {
                self.earlier.push(study);
            }
        }
    }
}

fn read_one(fields: Fields) -> Option<Analysis> {
    fields.parsed(|code| Analysis::from_code(code).ok())
}
