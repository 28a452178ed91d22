use serde::{Deserialize, Serialize};

use crate::format::{self, Fields, Stored, merge_choice};

/// The choices that hold on every page.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Settings {
    pub theme: Theme,
    pub muted: bool,
    /// Whether a first tap aims a shot and a second fires it.
    pub confirm_shots: bool,
    /// Whether the field for typing a shot is in sight even without a keyboard.
    pub type_shots: bool,
    /// Whether Clever learns the player's habits.
    pub learning: bool,
    /// The pace of a game between two computers.
    pub speed: Speed,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Speed {
    Slow,
    #[default]
    Normal,
    Fast,
}

impl Settings {
    pub const NAME: &str = "settings";
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: Theme::System,
            muted: false,
            confirm_shots: false,
            type_shots: false,
            learning: true,
            speed: Speed::Normal,
        }
    }
}

impl Stored for Settings {
    fn read(fields: Fields) -> Option<Self> {
        Some(Self {
            theme: fields.or_default("theme"),
            muted: fields.or_default("muted"),
            confirm_shots: fields.or_default("confirm_shots"),
            type_shots: fields.added("type_shots").unwrap_or_default(),
            learning: fields.get("learning").unwrap_or(true),
            speed: fields.or_default("speed"),
        })
    }

    fn merge(&mut self, other: Self) {
        let usual = Self::default();
        merge_choice(&mut self.theme, other.theme, &usual.theme);
        merge_choice(&mut self.muted, other.muted, &usual.muted);
        merge_choice(&mut self.confirm_shots, other.confirm_shots, &usual.confirm_shots);
        merge_choice(&mut self.type_shots, other.type_shots, &usual.type_shots);
        merge_choice(&mut self.learning, other.learning, &usual.learning);
        merge_choice(&mut self.speed, other.speed, &usual.speed);
    }

    fn conflicts_with(&self, other: &Self) -> bool {
        format::depends_on_order(self, other)
    }
}

impl Theme {
    /// What identifies it in saves, the stylesheet and the catalogue.
    pub fn id(self) -> &'static str {
        match self {
            Self::System => "system",
            Self::Light => "light",
            Self::Dark => "dark",
        }
    }
}
