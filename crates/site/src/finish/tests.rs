use super::*;

const RELEASE: Settings = Settings { release: true, address: None };
const TRUNK_OUTPUT: [(&str, &str); 7] = [
    (PAGE, "<head><meta content=\"preview.png\"></head><body></body>"),
    ("quadrille.js", "app()"),
    ("quadrille_bg.wasm", "app"),
    ("quadrille-worker.js", "worker()"),
    ("quadrille-worker_bg.wasm", "worker"),
    ("icons/icon.svg", "<svg/>"),
    (PREVIEW, "picture"),
];

fn files(contents: &[(&str, &str)]) -> Files {
    let mut files = Files::default();
    contents.iter().for_each(|&(path, text)| files.put(path, text));
    files
}

fn built(changes: &[(&str, &str)], styles: &[(&str, &str)], settings: &Settings) -> Files {
    let mut site = files(&[&TRUNK_OUTPUT, changes].concat());
    finish(&mut site, &files(styles), settings).unwrap();
    site
}

fn text(mut site: Files, path: &str) -> String {
    site.take_text(path).unwrap()
}

#[test]
fn any_change_and_only_a_change_makes_a_new_version() {
    let version = |changes: &[(&str, &str)], styles: &[(&str, &str)]| {
        let page = text(built(changes, styles, &RELEASE), PAGE);
        page.split_once("data-version=\"").unwrap().1[..16].to_owned()
    };
    let first = version(&[], &[]);
    assert_eq!(version(&[], &[]), first);
    assert_ne!(version(&[], &[("a.css", "a{top:0}")]), first);
    for (path, contents) in TRUNK_OUTPUT {
        assert_ne!(version(&[(path, &format!("{contents};"))], &[]), first, "{path}");
    }
}

#[test]
fn new_worker_wasm_renames_the_workers_script_too() {
    let names = |site: Files| -> Vec<String> {
        site.iter().map(|(path, _)| path.to_owned()).filter(|p| p.starts_with(WORKER)).collect()
    };
    let before = names(built(&[], &[], &RELEASE));
    let after = names(built(&[("quadrille-worker_bg.wasm", "new")], &[], &RELEASE));
    assert_eq!(before.len(), 2);
    assert!(before.iter().all(|name| !after.contains(name)));
}

#[test]
fn styles_are_bundled_in_order_of_name() {
    let styles = [("b.css", "b { top: 0 }"), ("a.css", "a { top: 0 }"), ("a.css~", "old")];
    assert!(text(built(&[], &styles, &RELEASE), PAGE).contains("<style>a{top:0}b{top:0}</style>"));
}

#[test]
fn development_builds_keep_nothing_offline() {
    let served = format!("<head></head><script>{LIVE_RELOAD}</script>");
    let debug = Settings { release: false, address: None };
    for mut site in [built(&[(PAGE, &served)], &[], &RELEASE), built(&[], &[], &debug)] {
        assert!(site.take_text(PAGE).unwrap().contains("data-version=\"\""));
        assert_eq!(text(site, SERVICE_WORKER), offline::retiring_worker());
    }
}

#[test]
fn the_sites_address_makes_the_preview_absolute_however_it_is_typed() {
    for address in ["https://a.test/b", " https://a.test/b/\n", "https://a.test/b/index.html"] {
        let settings = Settings { release: true, address: Some(address.to_owned()) };
        assert!(
            text(built(&[], &[], &settings), PAGE).contains("\"https://a.test/b/preview.png\"")
        );
    }
    let refusal = with_absolute_preview("", "a.test").unwrap_err();
    assert!(refusal.to_string().contains("QUADRILLE_URL"));
}
