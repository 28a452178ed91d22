use leptos::prelude::*;
use quadrille_table::format;
use quadrille_table::{Change, Import, Profile};

use super::part_summary::{language_name, summary, telling_apart};
use crate::browser::dom;
use crate::components::ui::Button;
use crate::words::{self, part_title, t};

/// Says what an import will change, and asks about each conflict and whether to go on.
#[component]
pub fn ImportPreview(
    #[prop(into)] import: Signal<Import>,
    /// It is given the parts in which the file's side was chosen.
    #[prop(into)]
    on_confirm: Callback<(Vec<&'static str>,)>,
    #[prop(into)] on_cancel: Callback<()>,
) -> impl IntoView {
    dom::focus_soon(".import-preview");
    let from_file = RwSignal::new(Vec::new());
    let lines = move || {
        let import = import.get();
        let agreed = import.changes.iter().filter(|change| change.rival.is_none());
        let mut lines: Vec<String> = agreed.map(change_words).collect();
        if !import.set_aside.is_empty() {
            lines.push(t!("import-sets-aside", pieces = import.set_aside.len()));
        }
        lines.extend(language_words(import, &from_file.read()));
        lines.into_iter().map(|line| view! { <li>{line}</li> }).collect_view()
    };
    let conflicts = move || {
        let conflict = |Change { name, merged, rival, .. }| {
            let sides = telling_apart(name, [&merged, &rival?]);
            Some(view! { <Conflict name sides from_file /> })
        };
        import.get().changes.into_iter().filter_map(conflict).collect_view()
    };
    view! {
        <section class="import-preview" tabindex="-1" aria-label=t!("import-preview")>
            <p>{t!("import-warning")}</p>
            <ul class="bullets">{lines}</ul>
            {conflicts}
            <div class="actions">
                <Button primary=true on_press=move || on_confirm.run((from_file.get(),))>
                    {t!("import-confirm")}
                </Button>
                <Button on_press=on_cancel>{t!("cancel")}</Button>
            </div>
        </section>
    }
}

#[component]
fn Conflict(
    name: &'static str,
    /// This browser's and the file's, in words.
    sides: [String; 2],
    from_file: RwSignal<Vec<&'static str>>,
) -> impl IntoView {
    let side = move |is_files: bool, words: String| {
        let choose = move |_| {
            from_file.write().retain(|&chosen| chosen != name);
            from_file.write().extend(is_files.then_some(name));
        };
        let is_chosen = move || from_file.read().contains(&name) == is_files;
        view! {
            <label class="checkbox">
                <input type="radio" name=name prop:checked=is_chosen on:change=choose />
                {words}
            </label>
        }
    };
    let [here, in_file] = sides;
    view! {
        <fieldset>
            <legend>{t!("import-conflict", part = part_title(name))}</legend>
            {side(false, t!("import-keep", summary = here))}
            {side(true, t!("import-take", summary = in_file))}
        </fieldset>
    }
}

fn change_words(change: &Change) -> String {
    let (part, after) = (part_title(change.name), summary(change.name, &change.merged));
    if change.is_new {
        t!("import-adds", part = part, after = after)
    } else {
        t!("import-merges", part = part, after = after)
    }
}

/// Says so if the page will then be in another language.
fn language_words(import: Import, from_file: &[&str]) -> Option<String> {
    let settled = import.settle(from_file);
    let profile: Profile = format::read(Profile::NAME, settled.part(Profile::NAME)?).value()?;
    let code = profile.language.filter(|code| *code != words::language())?;
    Some(t!("import-changes-language", language = language_name(&code)))
}
