use leptos::prelude::*;
use leptos::task::spawn_local;
use quadrille_table::{NamesInLink, Route, Transcript};
use web_sys::Event;

use super::Names;
use crate::browser::share::{Shared, share};
use crate::browser::sound::{Sound, Speaker};
use crate::browser::{address, dom, vibration};
use crate::words::t;

/// Enough for a move, its reply and a hint.
const SPOKEN_LINES: usize = 3;

/// What a message line shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    News(String),
    /// Explains the frame that the coach has drawn round a move.
    Hint(String),
    Refusal(String),
    /// Something that could not be put on the clipboard.
    ToCopy(String),
}

/// Where something is said, and to whom.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Audience {
    /// Which message line shows it. The page's main one is 0.
    line: u32,
    /// It is for whoever holds the device now, and nobody after them.
    is_private: bool,
}

#[derive(Clone, Default)]
struct Said {
    /// There is one message at a time, in the whole page.
    message: Option<(Audience, Message)>,
    /// The live region's lines, each with a number of its own.
    spoken: Vec<(Audience, u32, String)>,
    last_move: Option<(Audience, String)>,
}

/// Everything that the page says: in a message line, to a screen reader, and as sound.
#[derive(Clone, Copy)]
pub struct Announcer {
    said: RwSignal<Said>,
    audience: Audience,
    last_number: StoredValue<u32>,
    speaker: StoredValue<Speaker, LocalStorage>,
    is_muted: Signal<bool>,
}

impl Announcer {
    pub(super) fn new(is_muted: Signal<bool>) -> Self {
        let announcer = Self {
            said: RwSignal::default(),
            audience: Audience::default(),
            last_number: StoredValue::default(),
            speaker: StoredValue::new_local(Speaker::default()),
            is_muted,
        };
        dom::on_window("click", move |_: &Event| announcer.with_speaker(Speaker::get_ready));
        announcer
    }

    /// An announcer whose messages appear in a line of its own, by the controls that cause them.
    #[must_use]
    pub fn with_own_line(self) -> Self {
        Self { audience: Audience { line: self.next_number(), ..self.audience }, ..self }
    }

    /// An announcer whose words [`Self::forget_private`] takes back.
    #[must_use]
    pub fn privately(self) -> Self {
        Self { audience: Audience { is_private: true, ..self.audience }, ..self }
    }

    fn next_number(self) -> u32 {
        *self.last_number.write_value() += 1;
        self.last_number.get_value()
    }

    /// The message for this announcer's line.
    pub fn message(self) -> Option<Message> {
        let (audience, message) = self.said.read().message.clone()?;
        (audience.line == self.audience.line).then_some(message)
    }

    pub fn spoken_lines(self) -> Vec<(u32, String)> {
        self.said.read().spoken.iter().map(|(_, number, words)| (*number, words.clone())).collect()
    }

    /// Shows a message without speaking it.
    pub fn show(self, message: Message) {
        self.said.write().message = Some((self.audience, message));
    }

    pub fn clear_message(self) {
        self.said.write().message = None;
    }

    /// Takes down a message that is no longer true, unless another has replaced it.
    pub fn withdraw(self, message: &Message) {
        self.said.write().message.take_if(|(_, shown)| shown == message);
    }

    pub(super) fn withdraw_hint(self) {
        self.said.write().message.take_if(|(_, shown)| matches!(shown, Message::Hint(_)));
    }

    /// Speaks to a screen reader only.
    pub fn say(self, words: String) {
        let number = self.next_number();
        let spoken = &mut self.said.write().spoken;
        spoken.push((self.audience, number, words));
        spoken.drain(..spoken.len().saturating_sub(SPOKEN_LINES));
    }

    pub fn inform(self, words: String) {
        self.show(Message::News(words.clone()));
        self.say(words);
    }

    pub fn hint(self, reason: String) {
        self.show(Message::Hint(reason.clone()));
        self.say(reason);
    }

    pub fn refuse(self, reason: String) {
        self.show(Message::Refusal(reason.clone()));
        self.say(reason);
        self.sound(Sound::Refusal);
    }

    pub fn tell_move(self, words: String, sound: Sound) {
        self.clear_message();
        self.said.write().last_move = Some((self.audience, words.clone()));
        self.say(words);
        dom::after_paint(move || self.sound(sound));
    }

    pub fn repeat_last_move(self) {
        let last_move = self.said.read_untracked().last_move.clone();
        let (audience, words) = last_move.unwrap_or_else(|| (self.audience, t!("no-move-yet")));
        Self { audience, ..self }.say(words);
    }

    pub fn forget_all(self) {
        self.said.set(Said::default());
    }

    pub fn forget_private(self) {
        let mut said = self.said.write();
        said.message.take_if(|(audience, _)| audience.is_private);
        said.spoken.retain(|(audience, ..)| !audience.is_private);
        said.last_move.take_if(|(audience, _)| audience.is_private);
    }

    pub fn share_link(self, route: &Route) {
        self.share(address::href(route), t!("link-copied"));
    }

    /// Shares a link to a game, with whatever names its players have typed.
    pub fn share_game(self, game: Transcript, names: &Names) {
        let link = address::href(&Route::Shared(game));
        self.share(NamesInLink(names.typed().clone()).added_to(&link), t!("link-copied"));
    }

    /// Shares a link or a text, and says how that went.
    pub fn share(self, text: String, news_of_copy: String) {
        self.share_then(text, news_of_copy, || {});
    }

    /// The same, and goes on unless the player backs out.
    pub fn share_then(self, text: String, news_of_copy: String, go_on: impl FnOnce() + 'static) {
        spawn_local(async move {
            match share(&text).await {
                Shared::Cancelled => return,
                Shared::HandedOver => {}
                Shared::Copied => self.inform(news_of_copy),
                Shared::Failed => {
                    self.show(Message::ToCopy(text));
                    dom::focus_soon(".to-copy textarea");
                }
            }
            go_on();
        });
    }

    pub fn sound(self, sound: Sound) {
        self.with_speaker(move |speaker| {
            speaker.play(sound);
            vibration::accompany(sound);
        });
    }

    /// Does nothing while the page is muted, or once it is gone.
    fn with_speaker(self, action: impl FnOnce(&Speaker) + 'static) {
        let act = move || {
            self.speaker.try_with_value(action);
        };
        match (self.is_muted.try_get_untracked(), self.speaker.try_with_value(Speaker::is_open)) {
            (Some(false), Some(true)) => act(),
            // Opening the sound device is slow, so the first tap is painted before it.
            (Some(false), Some(false)) => dom::after_paint(act),
            _ => {}
        }
    }
}
