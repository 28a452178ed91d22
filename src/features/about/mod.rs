//! What the site is, what it stores and sends, and its licences.

mod embed_form;
#[cfg(test)]
mod tests;

use leptos::prelude::*;
use quadrille_table::Route;

use self::embed_form::EmbedForm;
use crate::browser::address;
use crate::components::ui::{Fold, Paragraphs};
use crate::components::{Loader, on_demand};
use crate::words::t;

pub const PAGE: Loader<()> = on_demand!(about, |_: ()| {
    let (manual, source) = (option_env!("QUADRILLE_MANUAL"), option_env!("QUADRILLE_SOURCE"));
    view! { <AboutPage manual source /> }
});

#[component]
fn AboutPage(
    /// Its address, if the host has set one.
    manual: Option<&'static str>,
    source: Option<&'static str>,
) -> impl IntoView {
    let link = |address: Option<&'static str>, words: String| {
        address.filter(|it| !it.is_empty()).map(|address| view! { <a href=address>{words}</a> })
    };
    view! {
        <div class="prose about">
            <section class="sheet-of-paper">
                <h2>{t!("site-title")}</h2>
                <p>{t!("about-what")}</p>
                <p class="links">
                    {link(manual, t!("about-manual"))} {link(source, t!("about-source"))}
                </p>
            </section>
            <section class="sheet-of-paper">
                <h2>{t!("about-stored-title")}</h2>
                <p>{t!("about-stored")}</p>
                <p class="links"><a href=address::href(&Route::Progress)>{t!("your-data")}</a></p>
                <h2>{t!("about-sent-title")}</h2>
                <Paragraphs words=t!("about-sent") />
            </section>
            <section class="sheet-of-paper">
                <h2>{t!("embed-title")}</h2>
                <p>{t!("embed-about")}</p>
                <EmbedForm />
            </section>
            <section class="sheet-of-paper">
                <h2>{t!("about-licence-title")}</h2>
                <p>{t!("about-licence")}</p>
                <div lang="en">
                    <Licence name="MIT License" text=include_str!("../../../LICENSE") />
                    <Licence
                        name="SIL Open Font License"
                        text=include_str!("../../../public/fonts/OFL.txt")
                    />
                </div>
            </section>
        </div>
    }
}

#[component]
fn Licence(name: &'static str, text: &'static str) -> impl IntoView {
    view! { <Fold title=name.to_owned()><p class="licence muted">{text}</p></Fold> }
}
