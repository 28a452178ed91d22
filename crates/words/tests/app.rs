//! The app and the English catalogue agree on which messages there are.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use quadrille_engine::GameId;

const ENGLISH: &str = include_str!("../../../locales/en.ftl");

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

/// The engine's own messages are checked in `engine.rs`.
fn defined() -> BTreeSet<String> {
    let ids = ENGLISH.lines().filter_map(|line| Some(line.split_once(" =")?.0));
    ids.filter(|id| !id.starts_with([' ', '#']) && !id.starts_with("why-"))
        .map(Into::into)
        .collect()
}

fn asked_for() -> BTreeSet<String> {
    let of_game =
        |game: &GameId| ["game", "blurb", "rules"].map(|kind| format!("{kind}-{}", game.slug()));
    let mut ids: BTreeSet<String> = GameId::ALL.iter().flat_map(of_game).collect();
    ids.extend(ids_after(&project("src"), "t!(", "\""));
    ids.extend(ids_after(&project("index.html"), "{{", ""));
    ids
}

#[test]
fn every_message_that_the_app_asks_for_exists() {
    assert_eq!(asked_for().difference(&defined()).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn every_message_is_used() {
    let mut used = asked_for();
    used.extend(ids_after(ENGLISH, "{", ""));
    used.insert("list-last".to_owned());
    let build = project("crates/site/src/words.rs");
    used.extend(defined().into_iter().filter(|id| build.contains(&format!("\"{id}\""))));
    assert_eq!(defined().difference(&used).collect::<Vec<_>>(), [""; 0]);
}

/// The names that are given in a call of `t!`, from just after its id.
fn arguments_given(call: &str) -> BTreeSet<&str> {
    let mut depth = 0;
    let marks = call.char_indices().map_while(|(at, mark)| {
        depth += i32::from("([{".contains(mark)) - i32::from(")]}".contains(mark));
        (depth >= 0).then_some((at, mark, depth))
    });
    let commas = marks.filter(|&(_, mark, depth)| mark == ',' && depth == 0);
    commas.filter_map(|(at, ..)| Some(call[at + 1..].split_once(" =")?.0.trim())).collect()
}

#[test]
fn every_message_is_given_the_arguments_that_it_needs() {
    let (source, needs) = (project("src"), quadrille_words::check::needs(ENGLISH));
    let calls = source
        .match_indices("t!(")
        .filter(|&(start, _)| !source[..start].ends_with(char::is_alphanumeric));
    let calls = calls.filter_map(|(start, _)| {
        source[start + 3..].trim_start().strip_prefix('"')?.split_once('"')
    });
    for (id, rest) in calls {
        assert!(
            needs[id].used.is_subset(&arguments_given(rest)),
            "{id} needs {:?}",
            needs[id].used
        );
    }
}
