//! The bots that a player has written or opened. No code is ever replaced but by typing over it.

use std::collections::BTreeSet;

use quadrille_engine::GameId;
use quadrille_table::format::{Fields, Stored};
use serde::{Serialize, Serializer};
use serde_json::json;

use crate::bots::{Bot, Exercise};

/// A bot as the editor holds it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    /// `None` for a starter, until it is typed in.
    pub id: Option<u32>,
    pub exercise: Option<Exercise>,
    pub bot: Bot,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bots {
    /// The one that was used longest ago comes first.
    drafts: Vec<Draft>,
    passed: BTreeSet<Exercise>,
}

impl Draft {
    pub fn of(bot: Bot) -> Self {
        Self { id: None, exercise: None, bot }
    }

    pub fn starter(game: GameId, exercise: Option<Exercise>) -> Self {
        let bot = exercise.map_or_else(|| Bot::starter(game), Exercise::starter);
        Self { id: None, exercise, bot }
    }

    /// Whether both are for one game or one exercise.
    pub fn is_like(&self, other: &Self) -> bool {
        (self.bot.game, self.exercise) == (other.bot.game, other.exercise)
    }
}

impl Bots {
    pub const NAME: &str = "bots";

    /// The latest used first.
    pub fn iter(&self) -> impl Iterator<Item = &Draft> {
        self.drafts.iter().rev()
    }

    pub fn get(&self, id: Option<u32>) -> Option<&Draft> {
        self.drafts.iter().find(|draft| draft.id == id)
    }

    /// The latest used for a game or an exercise, or else its starter.
    pub fn latest(&self, game: GameId, exercise: Option<Exercise>) -> Draft {
        let starter = Draft::starter(game, exercise);
        self.iter().find(|draft| draft.is_like(&starter)).cloned().unwrap_or(starter)
    }

    /// Keeps a change to a draft, and gives the draft as it now is. If another tab has changed or
    /// deleted it meanwhile, this version becomes a bot of its own.
    pub fn edit(&mut self, before: &Draft, bot: Bot) -> Draft {
        let id = if self.remove(before) { before.id } else { self.free_id() };
        let draft = Draft { id, exercise: before.exercise, bot };
        self.drafts.push(draft.clone());
        draft
    }

    /// Makes a draft the latest used, and adds it unless it is here already.
    pub fn open(&mut self, draft: Draft) -> Draft {
        let known = self.get(draft.id).filter(|&it| *it == draft).or_else(|| self.twin(&draft));
        let before = known.cloned().unwrap_or(Draft { id: None, ..draft.clone() });
        self.edit(&before, draft.bot)
    }

    /// Whether it was here, just as it is.
    pub fn remove(&mut self, draft: &Draft) -> bool {
        let place = self.drafts.iter().position(|kept| kept == draft);
        place.map(|place| self.drafts.remove(place)).is_some()
    }

    pub fn has_passed(&self, exercise: Exercise) -> bool {
        self.passed.contains(&exercise)
    }

    pub fn pass(&mut self, exercise: Exercise) {
        self.passed.insert(exercise);
    }

    fn twin(&self, draft: &Draft) -> Option<&Draft> {
        self.iter().find(|kept| (&kept.bot, kept.exercise) == (&draft.bot, draft.exercise))
    }

    fn free_id(&self) -> Option<u32> {
        let after_last = self.iter().filter_map(|draft| draft.id?.checked_add(1)).max();
        (after_last.unwrap_or(1)..=u32::MAX).chain(1..).find(|&id| self.get(Some(id)).is_none())
    }
}

impl Serialize for Bots {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let written = |Draft { id, exercise, bot }: &Draft| {
            let (game, exercise) = (bot.game.slug(), exercise.map(Exercise::slug));
            json!({ "id": id, "game": game, "exercise": exercise, "name": bot.name, "code": bot.code })
        };
        let bots: Vec<_> = self.drafts.iter().map(written).collect();
        let passed: Vec<_> = self.passed.iter().map(|exercise| exercise.slug()).collect();
        json!({ "bots": bots, "passed": passed }).serialize(serializer)
    }
}

impl Stored for Bots {
    fn read(fields: Fields) -> Option<Self> {
        let passed = fields.items("passed", |slug| slug.parsed(Exercise::from_slug));
        let mut bots = Self { drafts: Vec::new(), passed: passed.into_iter().collect() };
        for mut draft in fields.items("bots", read_draft) {
            if draft.id.is_none() || bots.get(draft.id).is_some() {
                draft.id = bots.free_id();
            }
            bots.drafts.push(draft);
        }
        Some(bots)
    }

    /// Two versions of one bot are both kept.
    fn merge(&mut self, other: Self) {
        self.passed.extend(other.passed);
        for draft in other.drafts.into_iter().rev() {
            if self.twin(&draft).is_none() {
                self.drafts.insert(0, Draft { id: self.free_id(), ..draft });
            }
        }
    }
}

fn read_draft(fields: Fields) -> Option<Draft> {
    let game = fields.field("game").parsed(GameId::from_slug)?;
    let exercise = fields.optional("exercise").and_then(|slug| slug.parsed(Exercise::from_slug));
    let (name, code): (String, String) = (fields.or_default("name"), fields.get("code")?);
    Some(Draft {
        id: fields.get("id"),
        exercise: exercise.filter(|exercise| exercise.game() == game),
        bot: Bot::new(&name, game, &code),
    })
}
