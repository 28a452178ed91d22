//! Everything that a player reads comes from a catalogue, such as `locales/en.ftl`, through [`t!`].

use std::cell::RefCell;

use leptos::prelude::use_context;
use quadrille_engine::protocol::{Idea, Why};
use quadrille_engine::{Cell, GameId, Seat, Variant};
use quadrille_table::{BadLink, Climb, Columns, Controller, Course, Date, TimeControl};
use quadrille_words::{BadCatalogue, Catalogue, FluentValue};

const STOPS: [char; 7] = ['.', '!', '?', '…', '。', '！', '？'];

thread_local! {
    /// With its language's code.
    static CATALOGUE: RefCell<Option<(String, Catalogue)>> = const { RefCell::new(None) };
}

/// A message with its arguments: `t!("news-undone", moves = 3)`. One that may speak of the reader
/// first takes its [`Subject`]: `t!("result-won", about = names.subject(winner))`.
macro_rules! t {
    ($id:expr, about = $subject:expr $(, $name:ident = $value:expr)* $(,)?) => {{
        let [who, name] = $crate::words::Subject::arguments($subject);
        $crate::words::message($id, &[who, name, $((stringify!($name), $value.into())),*])
    }};
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::words::message($id, &[$((stringify!($name), $value.into())),*])
    };
}

pub(crate) use t;

/// Whom a sentence is about. "You" is no name: verbs agree with it, so it has its own sentences.
pub enum Subject {
    You,
    Named(String),
}

impl Subject {
    /// A message's `$who` and `$name`.
    pub fn arguments(self) -> [(&'static str, FluentValue<'static>); 2] {
        let (who, name) = match self {
            Self::You => ("you", String::new()),
            Self::Named(name) => ("other", name),
        };
        [("who", who.into()), ("name", name.into())]
    }
}

pub fn load(language: &str, source: String) -> Result<(), BadCatalogue> {
    CATALOGUE.set(Some((language.to_owned(), Catalogue::new(language, source)?)));
    Ok(())
}

/// Adds messages to the catalogue, unless the language has changed meanwhile.
pub fn extend(language: &str, source: String) -> Result<(), BadCatalogue> {
    CATALOGUE.with_borrow_mut(|loaded| match loaded {
        Some((code, catalogue)) if code == language => catalogue.add(source),
        _ => Ok(()),
    })
}

pub fn has(id: &str) -> bool {
    CATALOGUE.with_borrow(|loaded| loaded.as_ref().is_some_and(|(_, catalogue)| catalogue.has(id)))
}

fn with_catalogue<T>(read: impl FnOnce(&(String, Catalogue)) -> T) -> T {
    CATALOGUE.with_borrow(|loaded| {
        read(loaded.as_ref().expect("a catalogue is loaded before the app starts"))
    })
}

pub fn language() -> String {
    with_catalogue(|(language, _)| language.clone())
}

pub fn message(id: &str, arguments: &[(&str, FluentValue)]) -> String {
    with_catalogue(|(_, catalogue)| catalogue.format(id, arguments))
}

/// Words one of the engine's reasons.
pub fn explain(why: &Why) -> String {
    with_catalogue(|(_, catalogue)| why.worded(catalogue))
}

/// The same, for a reason that may name a game's cells.
pub fn explain_in(game: GameId, why: &Why) -> String {
    let columns = columns(game);
    explain(&why.clone().naming_cells(&|cell| columns.name(cell)))
}

/// What a catalogue says of how a game is played where its language is spoken, if anything.
fn custom(topic: &str, game: GameId) -> Option<String> {
    let id = format!("{topic}-{}", game.slug());
    has(&id).then(|| message(&id, &[]))
}

/// The language's, unless the page provides its own.
pub fn columns(game: GameId) -> Columns {
    let own = || custom("columns", game).map(|letters| Columns::lettered(&letters));
    use_context::<Columns>().or_else(own).unwrap_or_default()
}

/// The rules that a new player starts with.
pub fn usual_rules(game: GameId) -> Variant {
    let named = custom("usual-rules", game).and_then(|name| Variant::from_full_name(&name));
    named.filter(|&rules| GameId::of(rules) == game).unwrap_or(game.default_variant())
}

/// Joins items as in "a, b, c".
pub fn list(items: impl IntoIterator<Item = String>) -> String {
    items
        .into_iter()
        .reduce(|list, item| t!("list-more", list = list, item = item))
        .unwrap_or_default()
}

/// Ends some words with a full stop, unless they end in a stop of their own.
pub fn sentence(words: String) -> String {
    if words.is_empty() || words.ends_with(STOPS) { words } else { words + &t!("full-stop") }
}

/// Joins whole sentences, leaving out empty ones.
pub fn sentences(parts: impl IntoIterator<Item = String>) -> String {
    let parts = parts.into_iter().filter(|part| !part.is_empty());
    parts.reduce(|first, next| t!("sentences", first = first, next = next)).unwrap_or_default()
}

/// A large number with its digits grouped.
pub fn grouped(number: u64) -> String {
    js_sys::Number::from(number as f64).to_locale_string(&language()).into()
}

/// A number with one decimal place.
pub fn decimal(number: f64) -> String {
    let tenths = (number * 10.0).round() as u32;
    t!("decimal", whole = tenths / 10, tenths = tenths % 10)
}

/// A whole percentage that is 0 or 100 only when that is exact.
pub fn percent(per_mille: u32) -> u32 {
    match per_mille {
        0 | 1000 => per_mille / 10,
        _ => ((per_mille + 5) / 10).clamp(1, 99),
    }
}

/// "3 min + 2 s".
pub fn clock_name(control: TimeControl) -> String {
    t!("clock-name", minutes = control.minutes(), seconds = control.increment())
}

/// "2:05".
pub fn clock_time(seconds: u32) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

pub fn date(date: Date) -> String {
    let (year, month, day) = date.year_month_day();
    t!("date", year = year, month = month, day = day)
}

/// A cell's name, or the words for one of Swap2's choices.
pub fn move_name(cell: Cell) -> String {
    cell.choice().map_or_else(|| cell.to_string(), |choice| t!("choice-name", name = choice.name()))
}

/// The same, in a game whose columns may have other letters.
pub fn move_name_in(game: GameId, cell: Cell) -> String {
    if cell.choice().is_some() { move_name(cell) } else { columns(game).name(cell) }
}

pub fn seat_name(seat: Seat) -> String {
    t!("seat-name", number = seat as usize + 1)
}

/// A computer is called by its strength.
pub fn controller_name(controller: Controller) -> String {
    t!("player-name", id = controller.id())
}

pub fn strength_name(strength: Controller) -> String {
    t!("strength-name", id = strength.id())
}

pub fn climb_words(climb: Climb) -> String {
    let full = strength_name(Controller::CLEVER);
    match climb {
        Climb::ToBeat(rung) => t!("home-beat", strength = strength_name(rung)),
        Climb::ToTie => t!("home-tie", strength = full),
        Climb::Tied => t!("home-tied", strength = full),
        Climb::BeatenFull => t!("home-beaten", strength = full),
    }
}

/// The strengths that some rules have, for a dropdown.
pub fn strength_options(rules: Variant) -> Vec<(Controller, String)> {
    Controller::ladder(rules).map(|rung| (rung, strength_name(rung))).collect()
}

pub fn game_title(game: GameId) -> String {
    t!(&format!("game-{}", game.slug()))
}

pub fn course_subject(course: Course) -> String {
    match course {
        Course::Game(game) => game_title(game),
        Course::Computer => t!("course-computer"),
    }
}

pub fn idea_title(idea: Idea) -> String {
    t!(&format!("idea-title-{}", idea.name()))
}

/// The title of what is saved under a name.
pub fn part_title(name: &str) -> String {
    GameId::from_slug(name).map_or_else(|| t!("part-title", id = name), game_title)
}

pub fn link_fault(fault: BadLink) -> String {
    match fault {
        BadLink::CutOff => t!("link-cut-off"),
        BadLink::Damaged => t!("link-damaged"),
        BadLink::Newer => t!("link-newer"),
        BadLink::Illegal => t!("link-illegal"),
        BadLink::Unfinished => t!("link-unfinished"),
        BadLink::NotAChallenge => t!("link-not-a-challenge"),
        BadLink::NotALesson => t!("link-not-a-lesson"),
        BadLink::NotAPuzzle => t!("link-not-a-puzzle"),
        BadLink::HasSecrets => t!("link-has-secrets"),
    }
}

#[cfg(test)]
mod tests {
    use quadrille_words::check::needs;
    use wasm_bindgen_test::wasm_bindgen_test;

    use super::*;

    macro_rules! catalogues {
        ($($code:literal),*) => { [$(($code, include_str!(concat!("../locales/", $code, ".ftl")))),*] };
    }

    #[wasm_bindgen_test]
    fn any_message_of_any_language_makes_a_sentence_with_one_stop() {
        let (before, mut faults) = (CATALOGUE.take(), Vec::new());
        for (language, source) in
            catalogues!["en", "es", "fr", "de", "pt", "ru", "zh", "zh-Hant", "ja"]
        {
            load(language, source.to_owned()).unwrap();
            for id in needs(source).into_keys() {
                let words = sentence(t!(id, about = Subject::You));
                let stops = words.chars().rev().take_while(|mark| STOPS.contains(mark)).count();
                let is_right = stops == usize::from(!words.is_empty());
                faults.extend((!is_right).then(|| format!("{language} {id}: {words}")));
            }
        }
        CATALOGUE.set(before);
        assert_eq!(faults, [""; 0]);
    }
}
