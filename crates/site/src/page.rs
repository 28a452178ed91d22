//! Makes each real page from `index.html`.

use anyhow::{Context, Result};
use quadrille_table::{ROOT_LANGUAGE, Route};

use crate::card::{self, SiteAddress};
use crate::code::{App, BINDINGS, WASM, minified};
use crate::files::integrity;
use crate::screens::Screens;
use crate::style;
use crate::words::{self, Language};

/// Where `index.html` takes the page's screen.
const SLOT: &str = "<slot></slot>";
/// Stands in for a screen that has not been rendered.
const PLAIN_SCREEN: &str =
    r#"<header class="masthead"><span class="brand">{{ site-name }}</span></header>"#;

const BOTS_FRAME: &str = include_str!("../../study/bots/web/frame.js");

/// What all the pages are made of.
pub(crate) struct Pages<'a> {
    pub(crate) template: String,
    pub(crate) app: App,
    pub(crate) worker: String,
    pub(crate) languages: &'a [Language],
    pub(crate) screens: Screens,
    pub(crate) style: &'a str,
    /// The path of the style that the app needs.
    pub(crate) stylesheet: String,
    pub(crate) script: String,
    pub(crate) address: Option<SiteAddress>,
    pub(crate) has_policy: bool,
}

/// The one script that runs before the app. The braces keep its names to itself.
pub(crate) fn script() -> Result<String> {
    let parts = [include_str!("../web/first-screen.js"), include_str!("../web/loader.js")];
    minified(&format!("{{\n{}}}", parts.concat()))
}

impl Pages<'_> {
    /// `version` is empty in a development build.
    pub(crate) fn html(&self, route: &Route, language: &Language, version: &str) -> Result<String> {
        let Self { app: App { folder, scripts, chunks }, worker, stylesheet, script, .. } = self;
        let Language { code, words, .. } = language;
        let (page, root) = (route.address(code), route.way_to_root(code));
        let (screen, screens_page) = match self.screens.get(&page) {
            Some(screen) => (screen.clone(), format!(" data-page=\"{page}\"")),
            None => (words.fill_html(PLAIN_SCREEN)?, String::new()),
        };
        let template = words.fill_html(&self.template)?;
        let (head, body) = template.split_once("</head>").context("index.html has no </head>")?;
        let head = head
            .replace(&format!("lang=\"{ROOT_LANGUAGE}\""), &format!("lang=\"{code}\""))
            .replace(" href=\"", &format!(" href=\"{root}"));
        let body = body.replace(SLOT, &screen);

        let policy = if self.has_policy { policy(script) } else { String::new() };
        let card = card::tags(route, language, self.languages, self.address.as_ref())?;
        let languages = words::list(self.languages);
        // Otherwise a script would be asked for only once the one that imports it had arrived.
        let preloads: String = scripts
            .iter()
            .map(|script| format!("<link rel=\"modulepreload\" href=\"{root}{script}\" />\n"))
            .collect();
        let chunks = serde_json::to_string(chunks)?;
        let style = style::for_markup(self.style, &body)
            .replace("url(\"fonts/", &format!("url(\"{root}fonts/"));
        Ok(format!(
            r#"{head}{policy}{card}<meta name="quadrille-worker" content="{worker}" />
<meta name="quadrille-languages" content="{languages}" />
{preloads}<script data-root="{root}"{screens_page}
data-app="{folder}" data-bindings="{BINDINGS}" data-wasm="{WASM}" data-stylesheet="{stylesheet}"
data-chunks='{chunks}' data-version="{version}">{script}</script>
<style>{style}</style>
</head>{body}"#
        ))
    }
}

/// A bot's frame inherits it, so it allows that frame's script and its kind of worker.
fn policy(script: &str) -> String {
    format!(
        "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; \
         script-src 'self' 'wasm-unsafe-eval' '{}' '{}'; style-src 'self' 'unsafe-inline'; \
         img-src 'self' data:; font-src 'self'; worker-src 'self' data:; \
         connect-src 'self' wss: ws://127.0.0.1:* ws://localhost:*; \
         manifest-src 'self'; base-uri 'none'; form-action 'none'\" />\n",
        integrity(script.as_bytes()),
        // A browser reads any line ending as this one, before it takes the digest.
        integrity(BOTS_FRAME.replace("\r\n", "\n").as_bytes()),
    )
}
