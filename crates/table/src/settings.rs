use serde::{Deserialize, Serialize};

use crate::format::{Fields, Stored};

/// The choices that hold on every page.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Settings {
    pub theme: Theme,
    pub muted: bool,
    /// Whether a first tap aims a shot and a second fires it.
    pub confirm_shots: bool,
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
            learning: fields.get("learning").unwrap_or(true),
            speed: fields.or_default("speed"),
        })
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
