//! The page of one puzzle.

use leptos::prelude::*;
use quadrille_study::puzzles::{Puzzle, PuzzleOfDay, PuzzleSet, Topic, ideas};
use quadrille_table::Route;

use super::levels::LevelLinks;
use super::share::result_text;
use super::store::PuzzleStore;
use crate::browser::{address, clock};
use crate::components::lines::{BoardChoices, Look};
use crate::components::review::Stepper;
use crate::components::solving::{Help, SolvingBoard};
use crate::components::ui::{Button, Confirmed, Icon, Tile, icons};
use crate::components::{
    EngineFailure, MessageLine, OtherDay, PageError, StreakBadge, focus_board,
};
use crate::games;
use crate::store::{DailyDate, daily_streak, page_signal};
use crate::words::{self, idea_title, t};

#[component]
pub fn PuzzlePage(
    look: &'static dyn Look,
    set: PuzzleSet<'static>,
    puzzle: Puzzle,
    daily: Option<PuzzleOfDay>,
    /// That of the puzzles to follow.
    #[prop(optional)]
    topic: Topic,
    /// On the daily puzzle's own page, which leads to the other date within reach.
    #[prop(optional)]
    day: Option<DailyDate>,
) -> impl IntoView {
    let (variant, listed) = (puzzle.game.variant(), set.find(&puzzle));
    let store = PuzzleStore::new(look, puzzle, daily, listed);
    // How many moves of a finished puzzle the player has stepped to.
    let step = page_signal(&format!("step on {daily:?}"), None::<usize>);
    let game = Memo::new(move |_| store.solver.game(step.get()));
    let has_no_win =
        move || store.solver.solution.answer().is_some_and(|solution| solution.right.is_empty());
    let no_puzzle = || view! { <PageError reason=t!("link-not-a-puzzle") /> };
    view! {
        <Show when=move || !has_no_win() fallback=no_puzzle>
            <div class="play single puzzle">
                <SolvingBoard solver=store.solver game />
                <div class="controls">
                    <Show when=move || store.solver.ending().is_some() fallback=move || view! { <HelpTools store /> }>
                        <AfterTools store set topic step />
                    </Show>
                </div>
                <div class="panel stack">
                    <h2>{games::title(variant)}</h2>
                    <Occasion store topic />
                    {daily.map(|day| view! { <DayNote store day /> })}
                    {day.map(|date| view! {
                        <OtherDay date today=t!("puzzle-today") yesterday=t!("puzzle-yesterday") />
                    })}
                    <Afterword store topic step />
                    <Ratings store />
                    <BoardChoices look variant />
                </div>
            </div>
        </Show>
    }
}

#[component]
fn HelpTools(store: PuzzleStore) -> impl IntoView {
    let disabled = Signal::derive(move || !store.solver.is_players_turn());
    view! {
        <MessageLine />
        <div class="actions">
            <Button icon=icons::HINT disabled on_press=move || store.solver.ask_for(Help::Hint)>{t!("hint")}</Button>
            <Confirmed
                icon=icons::EYE
                label=t!("solution")
                question=t!("solution-ends-daily")
                consent=t!("solution-show")
                is_harmless=store.attempt.read_untracked().daily.is_none()
                disabled
                on_confirm=move || store.solver.ask_for(Help::Solution)
            />
            <Button icon=icons::SHARE on_press=move || share_link(store)>{t!("share")}</Button>
        </div>
        <EngineFailure failure=move || store.solver.failure() />
    }
}

#[component]
fn AfterTools(
    store: PuzzleStore,
    set: PuzzleSet<'static>,
    topic: Topic,
    step: RwSignal<Option<usize>>,
) -> impl IntoView {
    let (attempt, streak) = (store.attempt, daily_streak());
    let game = attempt.read_untracked().puzzle.game_id();
    // The puzzles that follow the last missed one are new, and move the rating again.
    Effect::new(move || {
        let missed = store.progress.read_untracked().standing(game).missed;
        let was_asked_for = topic == Topic::Missed && attempt.read_untracked().is_repeat;
        if was_asked_for && missed.due(clock::today()).next().is_none() {
            store.app.announcer.inform(t!("puzzles-none-due"));
        }
    });
    let next = move || {
        let next = store.progress.update(|it| it.deal(game, set, topic, clock::today()));
        // It may be this one again, where an idea has no other.
        step.set(None);
        address::go_to(&topic.route_of(&next));
    };
    let share = move || match attempt.get().daily {
        Some(day) => {
            let text = result_text(&attempt.get(), day, streak.read().days(clock::today()));
            store.app.announcer.share(text, t!("daily-copied"));
        }
        None => share_link(store),
    };
    let analysis = move || {
        let attempt = attempt.read();
        let moves = attempt.puzzle.game.record.moves().len() + step.get().unwrap_or(0);
        let code = format!("{}/{moves}", attempt.game_after(&attempt.moves).to_code());
        address::href(&Route::Analysis(Some(code)))
    };
    view! {
        <MessageLine />
        <div class="actions">
            <Button primary=true icon=icons::NEXT on_press=next>{t!("puzzle-next")}</Button>
            <a class="button" href=analysis>{t!("analyse")}</a>
            <Button icon=icons::SHARE on_press=share>{t!("share")}</Button>
        </div>
    }
}

fn share_link(store: PuzzleStore) {
    store.app.announcer.share_link(&store.attempt.read_untracked().puzzle.route());
}

#[component]
fn DayNote(store: PuzzleStore, day: PuzzleOfDay) -> impl IntoView {
    let today = clock::follow_date();
    view! {
        <p class="puzzle-day">{t!("puzzle-of-day", date = words::date(day.date))} <StreakBadge /></p>
        // Yesterday's other levels are out of reach.
        <Show when=move || today.get() == day.date>
            <LevelLinks progress=store.progress current=day.level />
        </Show>
    }
}

/// Why the player has been given this puzzle, if not just for its difficulty.
#[component]
fn Occasion(store: PuzzleStore, topic: Topic) -> impl IntoView {
    let idea = topic.idea().filter(|&idea| store.listed.is_some_and(|listed| listed.idea == idea));
    view! {
        {idea.map(|idea| view! { <p class="puzzle-topic">{t!("puzzle-topic", idea = idea_title(idea))}</p> })}
        <Show when=move || store.attempt.read().is_repeat>
            <p class="puzzle-topic">{t!("puzzle-repeat")}</p>
        </Show>
    }
}

/// What the solution turns on, and where to learn and practise it.
#[component]
fn IdeaNote(store: PuzzleStore, topic: Topic) -> impl IntoView {
    let game = store.attempt.read_untracked().puzzle.game_id();
    move || {
        let idea = store.solver.solution.answer()?.idea?;
        let lesson = game.ideas().contains(&idea).then(|| {
            view! {
                <li>
                    <a href=address::href(&Route::lesson_on(game, idea))>
                        <Icon outline=icons::BOOK />
                        {t!("puzzle-lesson")}
                    </a>
                </li>
            }
        });
        let has_more = topic.idea() != Some(idea) && ideas(game).any(|other| other == idea);
        let more = has_more.then(|| {
            view! {
                <li>
                    <a href=address::href(&Topic::Idea(idea).route(game))>
                        <Icon outline=icons::PUZZLE />
                        {t!("puzzle-more")}
                    </a>
                </li>
            }
        });
        Some(view! {
            <p class="idea">{t!("idea-about", idea = idea.name())}</p>
            <ul class="chips">{lesson} {more}</ul>
        })
    }
}

/// Once the puzzle is over: its idea, and its moves to step through.
#[component]
fn Afterword(store: PuzzleStore, topic: Topic, step: RwSignal<Option<usize>>) -> impl IntoView {
    let last = move || store.attempt.read().moves.len();
    let restart = move || {
        step.set(None);
        store.restart();
        focus_board();
    };
    view! {
        <Show when=move || store.solver.ending().is_some()>
            <IdeaNote store topic />
            <div class="puzzle-line">
                <Stepper step=move || step.get().unwrap_or_else(last) last on_go=move |to| step.set(Some(to)) />
                <Show when=move || store.attempt.read().daily.is_none()>
                    <Button class="quiet" icon=icons::AGAIN on_press=restart>{t!("exercise-restart")}</Button>
                </Show>
            </div>
        </Show>
    }
}

#[component]
fn Ratings(store: PuzzleStore) -> impl IntoView {
    let Some(difficulty) = store.listed.map(|listed| listed.difficulty) else {
        return view! { <p class="muted">{t!("puzzle-unrated")}</p> }.into_any();
    };
    let standing =
        Memo::new(move |_| store.progress.read().standing(store.attempt.read().puzzle.game_id()));
    let change = move || match store.attempt.read().rating_change {
        Some(change @ ..0) => format!("−{}", change.unsigned_abs()),
        Some(0) => "±0".to_owned(),
        Some(change) => format!("+{change}"),
        None => String::new(),
    };
    view! {
        <div class="tiles">
            <Tile label=t!("puzzle-rating") figure=move || standing.read().rating.to_string() note=change />
            <Tile label=t!("puzzle-difficulty") figure=difficulty.to_string() />
            <Tile label=t!("puzzles-solved") figure=move || standing.read().solved().to_string() />
        </div>
    }
    .into_any()
}
