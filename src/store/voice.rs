use leptos::prelude::*;
use quadrille_table::Settings;

use super::saved::Saved;
use crate::browser::dom;
use crate::browser::share::{self, Shared};
use crate::browser::sound::{Sound, Speaker};

/// Enough for a move, its reply and a hint.
const LINES: usize = 3;

/// The line of text by the board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Message {
    #[default]
    None,
    News(String),
    Refusal(String),
    /// Something that could not be put on the clipboard.
    ToCopy(String),
}

/// Everything that the page says: in the message line, to a screen reader, and as sound.
#[derive(Clone, Copy)]
pub(crate) struct Voice {
    pub(crate) message: RwSignal<Message>,
    /// The live region's lines, which are written in rotation.
    pub(crate) lines: [RwSignal<String>; LINES],
    next_line: StoredValue<usize>,
    last_move: StoredValue<String>,
    speaker: StoredValue<Speaker, LocalStorage>,
    settings: Saved<Settings>,
}

impl Voice {
    pub(super) fn new(settings: Saved<Settings>) -> Self {
        let voice = Self {
            message: RwSignal::default(),
            lines: Default::default(),
            next_line: StoredValue::default(),
            last_move: StoredValue::default(),
            speaker: StoredValue::new_local(Speaker::default()),
            settings,
        };
        dom::on_window("click", move |_| voice.play(None));
        voice
    }

    /// Speaks to a screen reader only.
    pub(crate) fn say(&self, words: String) {
        let next = self.next_line.get_value();
        self.lines[next].set(words);
        self.next_line.set_value((next + 1) % LINES);
    }

    pub(crate) fn sound(&self, sound: Sound) {
        self.play(Some(sound));
    }

    fn play(&self, sound: Option<Sound>) {
        let speaker = self.speaker;
        let play = move || _ = speaker.try_with_value(|speaker| speaker.play(sound));
        match (self.settings.peek().muted, speaker.read_value().is_open()) {
            (true, _) => {}
            (false, true) => play(),
            // Opening the sound device is slow, and the first move should not wait for it.
            (false, false) => dom::in_next_task(Box::new(play)),
        }
    }

    pub(crate) fn inform(&self, words: impl Into<String>) {
        let words = words.into();
        self.message.set(Message::News(words.clone()));
        self.say(words);
    }

    pub(crate) fn refuse(&self, reason: impl Into<String>) {
        let reason = reason.into();
        self.message.set(Message::Refusal(reason.clone()));
        self.say(reason);
        self.sound(Sound::Refusal);
    }

    pub(super) fn tell_move(&self, words: String, sound: Sound) {
        self.message.set(Message::None);
        self.last_move.set_value(words.clone());
        self.say(words);
        self.sound(sound);
    }

    pub(crate) fn repeat_last_move(&self) {
        let words = self.last_move.get_value();
        self.say(if words.is_empty() { "No move yet.".into() } else { words });
    }

    /// Forgets all that was said, which may have named a hidden ship's place.
    pub(crate) fn hush(&self) {
        self.message.set(Message::None);
        self.lines.iter().for_each(|line| line.set(String::new()));
        self.next_line.set_value(0);
        self.last_move.write_value().clear();
    }

    /// Shares a link or a text, and says how that went.
    pub(crate) fn share(&'static self, text: String, copied: &'static str) {
        let then = Box::new({
            let text = text.clone();
            move |shared| match shared {
                Shared::HandedOver => {}
                Shared::Copied => self.inform(copied),
                Shared::Failed => {
                    self.message.set(Message::ToCopy(text));
                    dom::focus_soon(".to-copy textarea");
                }
            }
        });
        share::share(text, then);
    }
}
