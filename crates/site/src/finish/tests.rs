use super::*;
use crate::code::{APP, WORKER};

const RELEASE: Settings = Settings { as_deployed: true, address: None, relays: None };
const ENGLISH: &str = include_str!("../../../../locales/en.ftl");
const TRUNK_OUTPUT: [(&str, &str); 11] = [
    (PAGE, include_str!("../../../../index.html")),
    (MANIFEST, "{}"),
    ("quadrille.js", "app()"),
    ("quadrille_bg.wasm", "app"),
    ("chunks/link.js", "link()"),
    ("chunks/split_a.wasm", "chunk"),
    ("chunks/map.json", r#"{"a": ["chunks/split_a.wasm"]}"#),
    ("quadrille-worker.js", "worker()"),
    ("quadrille-worker_bg.wasm", "worker"),
    ("icons/icon.svg", "<svg/>"),
    ("previews/home.png", "picture"),
];

fn sources(style: &str, more_messages: &str) -> Sources {
    let locales = Files::of(&[("en.ftl", &format!("{ENGLISH}\n{more_messages}"))]);
    Sources { style: style.to_owned(), locales, app: None }
}

fn built_from(changes: &[(&str, &str)], sources: &Sources, settings: &Settings) -> Files {
    let mut site = Files::of(&[&TRUNK_OUTPUT, changes].concat());
    finish(&mut site, sources, settings).unwrap();
    site
}

fn built(changes: &[(&str, &str)], settings: &Settings) -> Files {
    built_from(changes, &sources("", ""), settings)
}

fn text(mut site: Files, path: &str) -> String {
    site.take_text(path).unwrap()
}

fn names(site: &Files, start: &str) -> Vec<String> {
    site.iter().map(|(path, _)| path.to_owned()).filter(|path| path.starts_with(start)).collect()
}

#[test]
fn any_change_and_only_a_change_makes_a_new_version() {
    let version = |site| text(site, PAGE).split_once("data-version=\"").unwrap().1[..16].to_owned();
    let first = version(built(&[], &RELEASE));
    assert_eq!(version(built(&[], &RELEASE)), first);
    assert_ne!(version(built_from(&[], &sources("a{top:0}", ""), &RELEASE)), first);
    assert_ne!(version(built_from(&[], &sources("", "new = New"), &RELEASE)), first);
    for (path, contents) in TRUNK_OUTPUT {
        let changed =
            if path.ends_with(".json") { r#"{"b": []}"#.into() } else { format!("{contents};") };
        assert_ne!(version(built(&[(path, &changed)], &RELEASE)), first, "{path}");
    }
}

#[test]
fn one_new_file_renames_all_that_work_with_it() {
    for (start, count, changed) in
        [(WORKER, 2, "quadrille-worker_bg.wasm"), (APP, 5, "chunks/split_a.wasm")]
    {
        let before = names(&built(&[], &RELEASE), start);
        let after = names(&built(&[(changed, "new")], &RELEASE), start);
        assert_eq!(before.len(), count);
        assert!(before.iter().all(|name| !after.contains(name)));
    }
}

#[test]
fn generated_scripts_stay_as_they_were_written() {
    let script = "import * as a from \"./a.js\"\nimport * as b from \"./b.js\"\n";
    let site = built(&[(code::BINDINGS, script)], &RELEASE);
    assert!(site.iter().any(|(_, bytes)| bytes == script.as_bytes()));
}

#[test]
fn the_page_has_its_words_its_style_and_the_map_of_chunks() {
    let site = built_from(&[], &sources(".brand{top:0}.other{top:1}", ""), &RELEASE);
    let stylesheet = &names(&site, STYLESHEET)[0];
    assert_eq!(site.get(stylesheet).unwrap(), b".brand{top:0}.other{top:1}");
    let page = text(site, PAGE);
    assert!(page.contains(" · Quadrille</title>"));
    assert!(page.contains("<style>.brand{top:0}</style>") && page.contains(stylesheet));
    assert!(page.contains(r#"data-chunks='{"a":["chunks/split_a.wasm"]}'"#));
}

#[test]
fn the_chunks_the_catalogue_and_the_style_are_kept_offline_and_checked() {
    let site = built(&[], &RELEASE);
    let needed =
        [names(&site, APP), names(&site, words::CATALOGUES), names(&site, STYLESHEET)].concat();
    let script = text(site, SERVICE_WORKER);
    for path in needed.iter().filter(|path| !path.ends_with(code::CHUNK_MAP)) {
        assert!(script.contains(&format!("=\",\"path\":\"{path}\"")), "{path}");
    }
    assert!(!script.contains(&format!("\"path\":\"{SERVICE_WORKER}\"")));
}

#[test]
fn development_builds_keep_nothing_offline() {
    let served = format!("<head></head><script>{LIVE_RELOAD}</script>");
    let debug = Settings { as_deployed: false, ..RELEASE };
    for mut site in [built(&[(PAGE, &served)], &RELEASE), built(&[], &debug)] {
        assert!(site.take_text(PAGE).unwrap().contains("data-version=\"\""));
        assert_eq!(text(site, SERVICE_WORKER), offline::retiring_worker().unwrap());
    }
}

#[test]
fn the_sites_address_may_be_typed_in_several_ways() {
    for address in ["https://a.test/b", " https://a.test/b/\n", "https://a.test/b/index.html"] {
        let settings = Settings { address: Some(address.to_owned()), ..RELEASE };
        let page = text(built(&[], &settings), PAGE);
        assert!(page.contains("\"https://a.test/b/previews/home.png\""));
    }
    let refusal = SiteAddress::parse("a.test").err().unwrap();
    assert!(refusal.to_string().contains("QUADRILLE_URL"));
}

fn in_two_languages(address: Option<&str>) -> Files {
    let russian = "page-title-gomoku = Гомоку";
    let locales = Files::of(&[("en.ftl", ENGLISH), ("ru.ftl", russian)]);
    let settings = Settings { address: address.map(str::to_owned), ..RELEASE };
    built_from(&[], &Sources { locales, ..sources("", "") }, &settings)
}

#[test]
fn each_page_names_itself_and_its_translations_and_is_in_the_sitemap() {
    let mut site = in_two_languages(Some("https://a.test/b"));
    let page = site.take_text("ru/gomoku/index.html").unwrap();
    for part in [
        r#"<html lang="ru">"#,
        "<title>Гомоку · Quadrille</title>",
        r#"content="https://a.test/b/previews/gomoku.png""#,
        r#"rel="canonical" href="https://a.test/b/ru/gomoku/""#,
        r#"hreflang="ru" href="https://a.test/b/ru/gomoku/""#,
        r#"hreflang="en" href="https://a.test/b/gomoku/""#,
        r#"hreflang="x-default" href="https://a.test/b/gomoku/""#,
        r#"rel="manifest" href="../../manifest.json""#,
    ] {
        assert!(page.contains(part), "{part}");
    }
    let sitemap = text(site, SITEMAP);
    assert_eq!(sitemap.matches("<loc>").count(), 2 * Route::real_pages().count());
    assert!(sitemap.contains("<loc>https://a.test/b/ru/gomoku/</loc>"));
}

#[test]
fn a_code_with_a_script_has_its_pages_in_either_case_under_one_canonical_address() {
    let locales = Files::of(&[("en.ftl", ENGLISH), ("zh-Hant.ftl", "")]);
    let settings = Settings { address: Some("https://a.test".to_owned()), ..RELEASE };
    let mut site = built_from(&[], &Sources { locales, ..sources("", "") }, &settings);
    let page = site.take_text("zh-hant/gomoku/index.html").unwrap();
    assert_eq!(site.take_text("zh-Hant/gomoku/index.html").unwrap(), page);
    assert!(page.contains(r#"rel="canonical" href="https://a.test/zh-Hant/gomoku/""#));
    assert!(!text(site, SITEMAP).contains("zh-hant"));
}

#[test]
fn without_the_sites_address_all_that_needs_it_is_left_out() {
    let site = in_two_languages(None);
    assert!(site.get(SITEMAP).is_none());
    let page = text(site, "ru/gomoku/index.html");
    assert!(!page.contains(r#"rel="canonical""#) && !page.contains("hreflang="));
    assert!(page.contains(r#"content="../../previews/gomoku.png""#));
}

#[test]
fn the_relays_may_be_replaced_by_others_or_by_none() {
    let usual = [(RELAYS, r#"["wss://usual"]"#)];
    let listing = |relays: Option<&str>| {
        text(built(&usual, &Settings { relays: relays.map(str::to_owned), ..RELEASE }), RELAYS)
    };
    assert_eq!(listing(None), usual[0].1);
    assert_eq!(listing(Some(" wss://a  ws://127.0.0.1:7")), r#"["wss://a","ws://127.0.0.1:7"]"#);
    assert_eq!(listing(Some("")), "[]");
}
