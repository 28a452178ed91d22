//! The line that puts a game in another site's page.

use leptos::prelude::*;
use quadrille_engine::GameId;
use quadrille_table::{Controller, Embedding};
use web_sys::{FocusEvent, HtmlTextAreaElement};

use crate::browser::{address, languages};
use crate::components::MessageLine;
use crate::components::ui::{Button, Choice};
use crate::store::{AppStore, page_signal};
use crate::words::{self, game_title, strength_options, t};

#[component]
pub fn EmbedForm() -> impl IntoView {
    let announcer = AppStore::from_context().announcer;
    let game = page_signal("embed-game", GameId::ALL[0]);
    let wanted = page_signal("embed-strength", Controller::FIRST_RUNG);
    let strength = Memo::new(move |_| wanted.get().under(game.get().default_variant()));
    let (codes, names): (Vec<_>, Vec<_>) =
        languages::all().into_iter().map(|it| (it.code, it.name)).unzip();
    let current = codes.iter().position(|code| *code == words::language());
    let language = RwSignal::new(current.unwrap_or_default());
    let link = Memo::new(move |_| {
        let code = codes.get(language.get()).cloned().unwrap_or_else(words::language);
        address::root() + &Embedding { game: game.get(), strength: strength.get() }.address(&code)
    });
    let line = move || frame_markup(&link.read(), &game_title(game.get()));
    let select_all = |event: FocusEvent| event_target::<HtmlTextAreaElement>(&event).select();
    view! {
        <div class="embed-choices">
            <Choice
                id="embed-game"
                label=t!("embed-game")
                options=GameId::ALL.iter().map(|&game| (game, game_title(game))).collect()
                selected=move || game.get()
                on_choose=move |chosen| game.set(chosen)
            />
            <For each=move || [game.get()] key=|&game| game let:game>
                <Choice
                    id="embed-strength"
                    label=t!("embed-strength")
                    options=strength_options(game.default_variant())
                    selected=move || strength.get()
                    on_choose=move |chosen| wanted.set(chosen)
                />
            </For>
            <Choice
                id="embed-language"
                label=t!("embed-language")
                options=names.into_iter().enumerate().collect()
                selected=move || language.get()
                on_choose=move |chosen| language.set(chosen)
            />
        </div>
        <label class="field">
            {t!("embed-line")} <textarea readonly prop:value=line on:focus=select_all />
        </label>
        <div class="actions">
            <Button on_press=move || announcer.share(line(), t!("embed-copied"))>
                {t!("embed-copy")}
            </Button>
            <a class="button" href=link target="_blank">{t!("embed-try")}</a>
            <MessageLine />
        </div>
    }
}

fn frame_markup(link: &str, title: &str) -> String {
    let [link, title] = [link, title].map(|text| text.replace('&', "&amp;").replace('"', "&quot;"));
    format!(
        "<iframe src=\"{link}\" title=\"{title}\" width=\"400\" height=\"600\" \
         style=\"max-width: 100%; border: 0\" loading=\"lazy\"></iframe>"
    )
}
