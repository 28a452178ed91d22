//! A run's progress, its score or verdict, and the games to learn from.

use leptos::prelude::*;
use quadrille_study::bots::Exercise;
use quadrille_study::contest::{Ending, Game};

use super::boards::Boards;
use super::editor::GoToLine;
use super::run::{End, Run, Sight};
use super::store::BotStore;
use super::wording;
use crate::browser::dom;
use crate::components::Notice;
use crate::components::ui::Button;
use crate::words::t;

#[component]
pub fn Results(store: BotStore) -> impl IntoView {
    let exercise = Memo::new(move |_| store.draft.read().exercise);
    let end = Memo::new(move |_| store.run.read().as_ref()?.end.clone());
    let is_running = Memo::new(move |_| store.run.read().is_some() && end.read().is_none());
    let progress = move || {
        store.run.with(|run| run.as_ref().map_or((0, 0), |run| (run.games.len(), run.wanted)))
    };
    let tally = Memo::new(move |_| Some(wording::tally(&store.run.read().as_ref()?.games)));
    // An output speaks whenever it changes, so it waits for the end.
    let score = move || tally.get().filter(|_| !is_running.get()).and_then(wording::score);
    let outcome = move || {
        let (end, run) = (end.get()?, store.run.read_untracked());
        let run = run.as_ref()?;
        let words = wording::verdict(run, exercise.get_untracked());
        let verdict = match end {
            End::Finished | End::Stopped => words.map(|words| passed(store, words)),
            End::NoComputer => words.map(|words| view! { <Notice words /> }.into_any()),
            End::Forfeit(_, sight) | End::Short(_, sight) => {
                words.map(|words| failed(store, words, sight))
            }
        };
        Some(
            view! { {verdict} {lost_games(run, wording::name(&store.draft.read_untracked().bot))} },
        )
    };
    view! {
        <Show when=move || exercise.get().is_none()>
            <div class="bot-score">
                <label for="bot-score">{t!("bots-score")}</label>
                <output id="bot-score">{move || score().unwrap_or_else(|| "–".to_owned())}</output>
                <p class="muted">{move || tally.get().map(wording::endings)}</p>
            </div>
        </Show>
        <Show when=move || is_running.get()>
            <Progress progress on_stop=move || store.stop_run() />
        </Show>
        {outcome}
    }
}

#[component]
pub fn Progress(
    /// The games played, and those wanted.
    #[prop(into)]
    progress: Signal<(usize, usize)>,
    #[prop(into)] on_stop: Callback<()>,
) -> impl IntoView {
    let words = move || t!("bots-progress", played = progress.get().0, games = progress.get().1);
    let stop = move || {
        dom::focus_without_scrolling(dom::find(".bots button.primary"));
        on_stop.run(());
    };
    view! {
        <div class="bot-progress">
            <label>
                {words}
                <progress max=move || progress.get().1 value=move || progress.get().0 />
            </label>
            <Button on_press=stop>{t!("bots-stop")}</Button>
        </div>
    }
}

fn passed(store: BotStore, words: String) -> AnyView {
    let onward = move |next: Exercise| {
        let go = move || {
            store.show_latest(next.game(), Some(next));
            dom::focus_soon(".bot-steps [aria-pressed=true]");
        };
        view! { <Button on_press=go>{t!("bots-next-exercise")}</Button> }
    };
    let next = store.draft.read_untracked().exercise.and_then(Exercise::next);
    view! { <div class="actions bot-passed"><strong>{words}</strong> {next.map(onward)}</div> }
        .into_any()
}

fn failed(store: BotStore, words: String, sight: Option<Sight>) -> AnyView {
    let position =
        |Sight(game, viewer)| view! { <Boards game=Signal::stored(*game) viewer readonly=true /> };
    view! { <Notice words /> <GoToLine line=store.faulty_line /> {sight.map(position)} }.into_any()
}

fn lost_games(run: &Run, name: String) -> Option<AnyView> {
    let link = |(game, number): (&Game, usize)| {
        let href = wording::review_link(game, [name.clone(), String::new()])?;
        Some(view! { <li><a href=href>{t!("bots-game-number", number = number)}</a></li> })
    };
    let lost = run.games.iter().zip(1..).filter(|(game, _)| game.ending == Ending::Loss);
    let links = Vec::from_iter(lost.filter_map(link));
    (!links.is_empty()).then(|| {
        view! {
            <div class="lost-games">
                <p class="muted">{t!("bots-lost-games")}</p>
                <ul class="game-links">{links}</ul>
            </div>
        }
        .into_any()
    })
}
