//! The idea behind a mistake: its words, the way to its lesson, and its marks on the board.

use leptos::prelude::*;
use quadrille_engine::protocol::{Idea, Insight};
use quadrille_engine::{Cell, GameId, Size};
use quadrille_table::{Route, Transcript};

use crate::browser::address;
use crate::components::art::{self, Drawing, Stroke};
use crate::components::{Face, Key, Legend};
use crate::store::Review;
use crate::words::{idea_title, t};

const THREAT_SIGN: &str = "!";

/// Says how the idea applies, explains its marks, and leads to its lesson.
#[component]
pub fn InsightNote(review: Review, insight: Insight) -> impl IntoView {
    let moves = (!numbered(&insight).is_empty())
        .then(|| view! { <Key class="badged" words=t!("key-foreseen")>"1"</Key> });
    let threats = (!insight.threats.is_empty()).then(|| {
        view! { <Key class="badged threatens" words=t!("key-completes-line")>{THREAT_SIGN}</Key> }
    });
    view! {
        <div class="insight">
            <p>{explanation(&insight)}</p>
            <Legend><LessonLink review idea=insight.idea />{moves}{threats}</Legend>
        </div>
    }
}

#[component]
pub fn LessonLink(review: Review, idea: Idea) -> impl IntoView {
    let lesson = Route::lesson_on(GameId::of(review.game.read_value().variant()), idea);
    let words = t!("insight-lesson", idea = idea_title(idea));
    view! { <a class="idea-link" href=address::href(&lesson)>{words}</a> }
}

pub fn explanation(Insight { idea, allowed, line, bands, .. }: &Insight) -> String {
    // The boxes before a double deal are simply taken.
    let cell = if *idea == Idea::DoubleDeal { line.last() } else { line.first() };
    let cell = cell.map(Cell::to_string).unwrap_or_default();
    // With no boxes to show, the move played gave no more away than the better one.
    let case = match (*idea, bands.is_empty()) {
        (Idea::SafeLine, true) => "equally-safe".to_owned(),
        (Idea::SmallGift, true) => "equal-gift".to_owned(),
        _ => idea.name(),
    };
    let reason = t!("insight-reason", idea = case, count = bands.len());
    match allowed {
        true => t!("insight-allowed", cell = cell, reason = reason),
        false => t!("insight-missed", cell = cell, reason = reason),
    }
}

/// The moves that get a number. Threats have a sign instead, and a lone better move has its frame.
fn numbered(Insight { allowed, line, threats, .. }: &Insight) -> &[Cell] {
    let count = line.iter().take_while(|cell| !threats.contains(cell)).count();
    &line[..if count == 1 && !allowed { 0 } else { count }]
}

/// Marks the moves and the threats on the board of a game whose last move was the mistake.
pub fn mark_play(faces: &mut [Face], game: &Transcript, insight: &Insight) {
    let (size, played) = (game.variant().size(), game.record.moves().len());
    let mut record = game.record.after(played.saturating_sub(usize::from(!insight.allowed)));
    let leader = record.turn();
    let mut mark = |cell: Cell, class, sign: String, words| {
        let face = &mut faces[size.index(cell)];
        face.classes.extend(["badged", class]);
        face.note = sign;
        face.describe(words);
    };
    for (&cell, number) in numbered(insight).iter().zip(1_usize..) {
        let class = if record.turn() == leader { "leads" } else { "replies" };
        // The board may follow a step a moment before the insight does.
        if record.play(cell).is_err() {
            return;
        }
        mark(cell, class, number.to_string(), t!("cell-foreseen", number = number));
    }
    for &cell in &insight.threats {
        mark(cell, "threatens", THREAT_SIGN.to_owned(), t!("key-completes-line"));
    }
}

/// Tells a screen reader which cells the [`Bands`] cover.
pub fn describe_bands(faces: &mut [Face], size: Size, insight: &Insight) {
    let is_covered = |cell: &Cell| insight.bands.iter().any(|band| band.contains(cell));
    for cell in size.cells().filter(is_covered) {
        faces[size.index(cell)].describe(t!("cell-highlighted"));
    }
}

/// A highlighter's stroke over each line, chain or stretch of water that the idea is about.
#[component]
pub fn Bands(size: Size, #[prop(into)] insight: Signal<Option<Insight>>) -> impl IntoView {
    let outline = move || {
        let insight = insight.read();
        insight.iter().flat_map(|it| &it.bands).map(|band| art::through(band)).collect::<String>()
    };
    view! {
        <Show when=move || insight.read().is_some()>
            <Drawing class="sheet over" size><Stroke class="bands" outline /></Drawing>
        </Show>
    }
}
