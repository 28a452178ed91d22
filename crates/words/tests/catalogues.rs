//! The code and the catalogues agree on which messages there are.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use quadrille_engine::{GameId, protocol};
use quadrille_words::check::{faults, needs};

fn english() -> String {
    project("locales/en.ftl") + protocol::ENGLISH
}

fn text_of(path: &Path) -> String {
    if path.is_dir() {
        fs::read_dir(path).unwrap().map(|entry| text_of(&entry.unwrap().path())).collect()
    } else {
        fs::read_to_string(path).unwrap()
    }
}

fn project(path: &str) -> String {
    text_of(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path))
}

/// The id that follows each `opening`, unless that is only the end of a longer name.
fn ids_after(text: &str, opening: &str, quote: &str) -> Vec<String> {
    let id_at = |(start, _): (usize, &str)| {
        let rest = text[start + opening.len()..].trim_start().strip_prefix(quote)?;
        let id = rest.split(|mark: char| !mark.is_alphanumeric() && mark != '-').next()?;
        let stands_alone = !text[..start].ends_with(char::is_alphanumeric);
        (stands_alone && !id.is_empty()).then(|| id.to_owned())
    };
    text.match_indices(opening).filter_map(id_at).collect()
}

fn defined() -> BTreeSet<String> {
    needs(&english()).into_keys().map(Into::into).collect()
}

/// Those of the codes in `why!` and `Refusal::Rule`.
fn engines_messages() -> Vec<String> {
    let source = project("crates/engine/src");
    let codes =
        ["why!(", "code:"].into_iter().flat_map(|opening| ids_after(&source, opening, "\""));
    codes.map(|code| format!("why-{code}")).collect()
}

/// The title and text of each lesson in `courses/`, and what its steps say.
fn lessons_messages() -> Vec<String> {
    let mut ids = Vec::new();
    for entry in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../courses")).unwrap() {
        let path = entry.unwrap().path();
        let (course, text) = (path.file_stem().unwrap().to_string_lossy(), text_of(&path));
        for slug in ids_after(&text, "slug =", "\"") {
            ids.extend(["title", "text"].map(|part| format!("lesson-{part}-{course}-{slug}")));
        }
        let captions = ids_after(&text, "says =", "\"");
        ids.extend(captions.iter().map(|name| format!("lesson-text-step-{name}")));
    }
    ids
}

fn asked_for() -> BTreeSet<String> {
    let games = GameId::ALL.iter().map(|game| game.slug());
    let of_game = |slug| {
        ["game", "blurb", "rules", "winning", "other-names"].map(|it| format!("{it}-{slug}"))
    };
    let of_page = |slug| ["page-title", "page-description"].map(|it| format!("{it}-{slug}"));
    let mut ids: BTreeSet<String> = games.clone().flat_map(of_game).collect();
    ids.extend(games.chain(["home", "puzzles", "learn"]).flat_map(of_page));
    let ideas = GameId::ALL.iter().flat_map(|game| game.ideas());
    ids.extend(ideas.map(|idea| format!("idea-title-{}", idea.name())));
    ids.extend(ids_after(&project("src"), "t!(", "\""));
    ids.extend(ids_after(&project("index.html"), "{{", ""));
    ids.extend(engines_messages());
    ids.extend(lessons_messages());
    ids
}

#[test]
fn every_message_that_the_code_asks_for_exists() {
    assert_eq!(asked_for().difference(&defined()).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn every_message_is_used() {
    let mut used = asked_for();
    used.extend(ids_after(&english(), "{", ""));
    used.insert("list-last".to_owned());
    let build = project("crates/site/src/words.rs");
    used.extend(defined().into_iter().filter(|id| build.contains(&format!("\"{id}\""))));
    assert_eq!(defined().difference(&used).collect::<Vec<_>>(), [""; 0]);
}

/// The names that are given in a call of `t!` or `why!`, from just after its id.
fn arguments_given(call: &str) -> BTreeSet<&str> {
    let mut depth = 0;
    let marks = call.char_indices().map_while(|(at, mark)| {
        depth += i32::from("([{".contains(mark)) - i32::from(")]}".contains(mark));
        (depth >= 0).then_some((at, mark, depth))
    });
    let commas = marks.filter(|&(_, mark, depth)| mark == ',' && depth == 0);
    commas
        .filter_map(|(at, ..)| call[at + 1..].trim_start().split([' ', ',', ')', '\n']).next())
        .collect()
}

#[test]
fn every_message_is_given_the_arguments_that_it_needs() {
    let english = english();
    let needs = needs(&english);
    for (folder, opening, prefix) in [("src", "t!(", ""), ("crates/engine/src", "why!(", "why-")] {
        let source = project(folder);
        let calls = source
            .match_indices(opening)
            .filter(|&(start, _)| !source[..start].ends_with(char::is_alphanumeric));
        let calls = calls.filter_map(|(start, _)| {
            source[start + opening.len()..].trim_start().strip_prefix('"')?.split_once('"')
        });
        for (id, rest) in calls {
            let used = &needs[format!("{prefix}{id}").as_str()].used;
            let mut given = arguments_given(rest);
            if given.contains("about") {
                assert!(used.contains("who"), "{id} has no sentence for the reader");
                given.extend(["who", "name"]);
            }
            assert!(used.is_subset(&given), "{id} needs {used:?}");
        }
    }
}

#[test]
fn the_engine_needs_no_message_from_the_pages_file() {
    let (own, mut wanted) = (needs(protocol::ENGLISH), engines_messages());
    wanted.retain(|id| !own.contains_key(id.as_str()) && id != "why-choice");
    assert_eq!(wanted, [""; 0]);
    assert_eq!(faults(protocol::ENGLISH, protocol::ENGLISH), [""; 0]);
}

#[test]
fn every_language_is_whole() {
    for entry in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../locales")).unwrap() {
        let path = entry.unwrap().path();
        if !path.ends_with("en.ftl") {
            let translation = text_of(&path);
            assert_eq!(
                faults(&english(), translation.trim_start_matches('\u{feff}')),
                [""; 0],
                "{path:?}"
            );
        }
    }
}
