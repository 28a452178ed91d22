//! A round robin of a class's bots.

mod crosstable;
mod round_robin;
mod store;

use leptos::prelude::*;
use leptos::task::spawn_local;
use quadrille_study::bots::Bot;
use web_sys::File;

use self::crosstable::Crosstable;
use self::store::{Entrant, MOST_ENTRANTS, Tournament};
use super::results::Progress;
use super::shelf::{GameChoice, read_bot, stem};
use super::store::BotStore;
use super::wording;
use crate::browser::dom;
use crate::components::MessageLine;
use crate::components::ui::{Button, Choice, FileButton, IconButton, icons};
use crate::words::{game_title, link_fault, t};

/// Each pair plays as many games from one seat as from the other.
const GAME_COUNTS: [usize; 4] = [2, 10, 20, 100];

#[component]
pub fn TournamentPage(store: BotStore) -> impl IntoView {
    let tournament = Tournament::of(store.app);
    let Tournament { game, games_each, entrants, is_running, .. } = tournament;
    let start = move || match entrants.with_untracked(Vec::len) {
        0 | 1 => store.app.announcer.refuse(t!("bots-too-few")),
        _ => tournament.start(),
    };
    let show_table = |is_running: &bool| {
        if !*is_running {
            dom::bring_into_view_soon(".bot-crosstable");
        }
    };
    Effect::watch(move || is_running.get(), move |now, _, _| show_table(now), false);
    view! {
        <section class="sheet-of-paper">
            <p>{t!("bots-tournament-about", most = MOST_ENTRANTS)}</p>
            <Intake store tournament />
            <Roster tournament />
            <div class="bot-choices">
                <GameChoice selected=move || game.get() on_choose=move |chosen| game.set(chosen) />
                <Choice
                    id="bot-games"
                    label=t!("bots-games-each")
                    options=GAME_COUNTS.map(|games| (games, games.to_string())).to_vec()
                    selected=move || games_each.get()
                    on_choose=move |games| games_each.set(games)
                />
                <Button primary=true disabled=is_running on_press=start>{t!("bots-start-tournament")}</Button>
            </div>
            <MessageLine />
            <Show when=move || is_running.get()>
                <Progress progress=move || tournament.progress() on_stop=move || tournament.stop() />
            </Show>
        </section>
        <Show when=move || !is_running.get()>
            <Crosstable tournament />
        </Show>
    }
}

#[component]
fn Intake(store: BotStore, tournament: Tournament) -> impl IntoView {
    let (announcer, pasted) = (store.app.announcer, tournament.pasted);
    let refusals = RwSignal::new(Vec::<String>::new());
    let refuse = move |words: String| {
        announcer.say(words.clone());
        refusals.try_update(|refusals| refusals.push(words));
    };
    let enter = move |source: String, entrant: Result<Entrant, String>| {
        let full = || t!("bots-too-many", most = MOST_ENTRANTS);
        if let Err(reason) = entrant.and_then(|it| tournament.enter(it).ok_or_else(full)) {
            refuse(t!("bots-left-out", source = source, reason = reason));
        }
    };
    let named = |bot: Bot| Entrant { name: wording::name(&bot), bot };
    let add_links = move || {
        refusals.write().clear();
        let linked = Bot::all_linked_in(&pasted.read_untracked());
        if linked.is_empty() {
            return refuse(t!("bots-no-links"));
        }
        pasted.set(String::new());
        for (bot, number) in linked.into_iter().zip(1_usize..) {
            enter(t!("bots-link-number", number = number), bot.map(named).map_err(link_fault));
        }
    };
    // As in the arena, a file's bot is called after the file.
    let add_file = move |file: File| {
        refusals.write().clear();
        spawn_local(async move {
            let bot = read_bot(&file, tournament.game.get_untracked()).await;
            enter(file.name(), bot.map(|bot| Entrant { name: stem(&file), bot }));
        });
    };
    let own = Memo::new(move |_| {
        let (saved, entrants) = (store.saved.read(), tournament.entrants.read());
        let bots = saved.iter().filter(|it| it.exercise.is_none()).map(|it| &it.bot);
        let is_new = |bot: &&Bot| entrants.iter().all(|entrant| entrant.bot != **bot);
        Vec::from_iter(bots.filter(|bot| bot.game == tournament.game.get()).filter(is_new).cloned())
    });
    let add_own = move || {
        refusals.write().clear();
        own.get_untracked().into_iter().for_each(|bot| enter(wording::name(&bot), Ok(named(bot))));
    };
    let refusal = |words: String| view! { <p class="notice" data-notice="">{words}</p> };
    view! {
        <label class="field">
            {t!("bots-links")}
            <textarea
                rows="3"
                spellcheck="false"
                prop:value=pasted
                on:input=move |event| pasted.set(event_target_value(&event))
            />
        </label>
        <div class="actions">
            <Button on_press=add_links>{t!("bots-add-links")}</Button>
            <FileButton label=t!("bots-open-files") multiple=true on_choose=add_file />
            <Show when=move || !own.read().is_empty()>
                <Button on_press=add_own>{t!("bots-add-own")}</Button>
            </Show>
        </div>
        {move || refusals.get().into_iter().map(refusal).collect_view()}
    }
}

#[component]
fn Roster(tournament: Tournament) -> impl IntoView {
    let row = move |Entrant { name, bot }: Entrant| {
        let (label, leaver) = (t!("bots-remove", name = name.clone()), name.clone());
        let remove = move || {
            let next = dom::find(".bot-roster > :focus-within + li button");
            dom::focus(next.or_else(|| dom::find(".bot-roster > :has(+ :focus-within) button")));
            tournament.entrants.write().retain(|entrant| entrant.name != leaver);
        };
        let game = bot.game;
        let other_game = move || (game != tournament.game.get()).then(|| game_title(game));
        view! {
            <li>
                <bdi>{name}</bdi>
                <span class="muted">{other_game}</span>
                <IconButton label class="quiet" icon=icons::CROSS on_press=remove />
            </li>
        }
    };
    view! {
        <ul class="bot-roster">
            <For each=move || tournament.entrants.get() key=|entrant| entrant.name.clone() children=row />
        </ul>
    }
}
