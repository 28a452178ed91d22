//! State and commands. Components read its signals, and change a game only through its methods.

mod announcer;
mod app;
mod coach;
mod commentary;
mod computer_turn;
mod daily;
pub mod distant;
mod engine;
mod feedback;
mod game;
mod language;
mod live_game;
mod misses;
mod names;
mod pace;
mod page_memory;
mod review;
mod rule_choice;
mod saved;
mod saved_data;
mod second_try;
mod syllabus;
#[cfg(test)]
mod tests;

pub use announcer::{Announcer, Message};
pub use app::{AppStore, Platform};
pub use coach::{Annotations, Coach};
pub use commentary::{Commentary, Headline};
pub use daily::{DailyDate, daily_streak};
pub use engine::{EngineQuery, Failure, THINKING_MS};
pub use feedback::Feedback;
pub use game::{Experience, GameStore};
pub use language::{LanguageStore, fetch_lesson_texts};
pub use live_game::{LiveGame, Player, Standing};
pub use names::{Names, persons_name};
pub use pace::{Pace, schedule};
pub use page_memory::page_signal;
pub use review::{Review, ReviewRequest};
pub use rule_choice::RuleChoice;
pub use saved::Saved;
pub use saved_data::Trouble;
pub use second_try::{SecondTry, Try};
pub use syllabus::Syllabus;
