//! State and commands. Components read its signals, and change a game only through its methods.

mod announcer;
mod app;
mod coach;
mod commentary;
mod computer_turn;
pub mod distant;
mod engine;
mod flash;
mod game;
mod language;
mod names;
mod review;
mod rule_choice;
mod saved;
mod saved_data;
mod second_try;
mod streak;
#[cfg(test)]
mod tests;

pub use announcer::{Announcer, Message};
pub use app::{AppStore, Platform};
pub use coach::{Annotations, Coach};
pub use commentary::{Commentary, Headline, is_cause_to_cheer};
#[cfg(test)]
pub use computer_turn::Pace;
pub use engine::{EngineQuery, Failure, THINKING_MS};
pub use flash::Flash;
pub use game::{Experience, GameStore};
pub use language::LanguageStore;
pub use names::{Names, persons_name};
pub use review::{Review, ReviewRequest};
pub use rule_choice::RuleChoice;
pub use saved::Saved;
pub use saved_data::Trouble;
pub use second_try::{SecondTry, Try};
pub use streak::daily_streak;
