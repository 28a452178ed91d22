//! Choosing among the player's bots, and bringing one in or out.

use leptos::prelude::*;
use leptos::task::spawn_local;
use quadrille_engine::GameId;
use quadrille_study::bots::{BadFile, Bot, Draft};
use quadrille_table::{Profile, tidy_name};
use web_sys::File;

use super::store::BotStore;
use super::wording;
use crate::browser::{address, files};
use crate::components::ui::{Button, Choice, Confirmed, FileButton, Keyed, icons};
use crate::words::{game_title, t};

#[component]
pub fn GameAndBot(store: BotStore) -> impl IntoView {
    let name = Memo::new(move |_| store.draft.read().bot.name.clone());
    let rename = move |event| store.edit(|bot| bot.name = tidy_name(&event_target_value(&event)));
    view! {
        <div class="bot-choices">
            <GameChoice
                selected=move || store.draft.read().bot.game
                on_choose=move |game| store.show_latest(game, None)
            />
            <BotChoice store />
            <label class="field">
                {t!("bots-name")}
                <input
                    type="text"
                    autocomplete="off"
                    maxlength=Profile::LONGEST_NAME
                    placeholder=t!("bots-unnamed")
                    prop:value=name
                    on:input=rename
                />
            </label>
        </div>
    }
}

#[component]
pub fn GameChoice(
    selected: impl Fn() -> GameId + Send + Sync + 'static,
    on_choose: impl Fn(GameId) + Send + Sync + 'static,
) -> impl IntoView {
    let options = Vec::from_iter(GameId::ALL.iter().map(|&game| (game, game_title(game))));
    view! { <Choice id="bot-game" label=t!("analysis-game") options selected on_choose /> }
}

/// Among those for the same game or exercise, if there are several.
#[component]
pub fn BotChoice(store: BotStore) -> impl IntoView {
    let options = Memo::new(move |_| {
        let (bots, shown) = (store.saved.read(), store.draft.read());
        let mut alike = Vec::from_iter(bots.iter().filter(|draft| draft.is_like(&shown)));
        alike.sort_by_key(|draft| draft.id);
        let mut options: Vec<(Option<u32>, String)> = Vec::new();
        for draft in alike {
            let is_taken = |name: &str| options.iter().any(|(_, taken)| taken == name);
            options.push((draft.id, wording::unique(&wording::name(&draft.bot), is_taken)));
        }
        options
    });
    let has_others = move || options.read().iter().any(|(id, _)| *id != store.draft.read().id);
    let choose = move |id| {
        let chosen = store.saved.read_untracked().get(id).cloned();
        chosen.into_iter().for_each(|draft| store.show(draft));
    };
    view! {
        <Show when=has_others>
            <Keyed key=move || options.get()>
                <Choice
                    id="bot-shown"
                    label=t!("bots-mine")
                    options=options.get_untracked()
                    selected=move || store.draft.read().id
                    on_choose=choose
                />
            </Keyed>
        </Show>
    }
}

#[component]
pub fn BotTools(store: BotStore) -> impl IntoView {
    let announcer = store.app.announcer;
    let share = move || match store.draft.get_untracked().bot {
        bot if bot.is_too_long() => announcer.refuse(wording::too_long()),
        bot => announcer.share(address::href(&bot.route()), t!("link-copied")),
    };
    let download = move || {
        let bot = store.draft.get_untracked().bot;
        match files::download(&bot.file_name(), &bot.to_file()) {
            Ok(()) => announcer.inform(t!("bots-downloaded", file = bot.file_name())),
            Err(_) => announcer.refuse(t!("export-failed")),
        }
    };
    let start_afresh = move || {
        let Draft { exercise, bot, .. } = store.draft.get_untracked();
        store.add(Draft::starter(bot.game, exercise));
    };
    let open = move |file: File| {
        spawn_local(async move {
            let Draft { exercise, bot: shown, .. } = store.draft.get_untracked();
            match read_bot(&file, shown.game).await {
                // An exercise takes any code as an answer to itself.
                Ok(bot) if exercise.is_some() => {
                    store.receive(Draft {
                        id: None,
                        exercise,
                        bot: Bot { game: shown.game, ..bot },
                    });
                }
                Ok(bot) => store.receive(Draft::of(bot)),
                Err(reason) => announcer.refuse(reason),
            }
        });
    };
    let shown = Memo::new(move |_| store.draft.read().id);
    view! {
        <div class="actions">
            <Button icon=icons::SHARE on_press=share>{t!("share")}</Button>
            <Button icon=icons::DOWN on_press=download>{t!("bots-download")}</Button>
            <FileButton label=t!("bots-open-file") on_choose=open />
            <Button icon=icons::PLUS on_press=start_afresh>{t!("bots-new")}</Button>
            // The question must not pass from one bot to another.
            <Keyed key=move || shown.get()>
                <Confirmed
                    label=t!("bots-delete")
                    question=t!("bots-delete-question")
                    consent=t!("bots-delete-consent")
                    on_confirm=move || store.delete()
                    disabled=move || shown.get().is_none()
                />
            </Keyed>
        </div>
    }
}

/// A file's name without its ending.
pub fn stem(file: &File) -> String {
    let name = file.name();
    name.rsplit_once('.').map_or(name.as_str(), |(stem, _)| stem).to_owned()
}

/// A script that names no game is taken to be for `game`.
pub async fn read_bot(file: &File, game: GameId) -> Result<Bot, String> {
    if file.size() > Bot::LARGEST_FILE as f64 {
        return Err(wording::bad_file(BadFile::TooLong));
    }
    let text = files::read_text(file).await.map_err(|_| t!("file-unreadable"))?;
    Bot::from_file(&text, &stem(file), game).map_err(wording::bad_file)
}
