//! Links, files and saves.

use quadrille_engine::battleship::BATTLESHIP;
use quadrille_engine::mnk::TIC_TAC_TOE;
use quadrille_study::bots::{BadFile, Bot, Bots, Draft, Exercise};
use quadrille_table::format::{self, Reading, Stored};
use quadrille_table::{BadLink, Route};

fn ada() -> Bot {
    Bot::new("Ада \"<b>\"", BATTLESHIP, &(Bot::starter(BATTLESHIP).code + "// 😀 </script>"))
}

fn typed(code: &str) -> Bot {
    Bot::new("", TIC_TAC_TOE, code)
}

fn codes(bots: &Bots) -> Vec<&str> {
    bots.iter().map(|draft| draft.bot.code.as_str()).collect()
}

#[test]
fn links_are_found_in_a_text_however_a_mail_has_treated_them() {
    let link = format!("https://a.test/ru/{}", ada().route().fragment());
    let (start, end) = link.split_at(70);
    let (capitals, encoded) = (link.to_uppercase(), link.replace('#', "?a%23"));
    let pasted = format!("#1 {link}\n{capitals} thanks\n> {start}\n> {end}. #/bots ({encoded})");
    assert_eq!(Bot::all_linked_in(&pasted), vec![Ok(ada()); 4]);
    assert_eq!(Route::find_in(&link), Some(ada().route()));
}

#[test]
fn a_spoilt_link_says_how() {
    let Route::Bots(Some(code)) = ada().route() else { panic!() };
    assert_eq!(Bot::from_code(&code[..code.len() - 20]), Err(BadLink::CutOff));
    assert_eq!(Bot::from_code(&code.replacen('1', "2", 1)), Err(BadLink::Newer));
    for place in 1..code.len() - 8 {
        let other = if &code[place..=place] == "0" { "v" } else { "0" };
        let changed = Bot::from_code(&[&code[..place], other, &code[place + 1..]].concat());
        assert!(changed.ok().is_none_or(|bot| bot == ada()), "{place}");
    }
    let Route::Bots(Some(bomb)) = typed(&" ".repeat(300_000)).route() else { panic!() };
    assert_eq!(Bot::from_code(&bomb), Err(BadLink::Damaged));
}

#[test]
fn a_downloaded_file_opens_again_even_from_windows() {
    for bot in [ada(), Bot::starter(BATTLESHIP)] {
        for file in [bot.to_file(), format!("\u{feff}{}", bot.to_file().replace('\n', "\r\n"))] {
            assert_eq!(Bot::from_file(&file, "other", TIC_TAC_TOE).as_ref(), Ok(&bot));
        }
    }
    assert_eq!([ada(), typed("")].map(|bot| bot.file_name()), ["Ада-b.js", "tic-tac-toe-bot.js"]);
}

#[test]
fn any_other_script_is_taken_whole_or_refused_with_the_reason() {
    let read = |text: &str| Bot::from_file(text, "Bo", TIC_TAC_TOE);
    assert_eq!(read("move = 1\n"), Ok(Bot::new("Bo", TIC_TAC_TOE, "move = 1\n")));
    assert_eq!(read(" \n"), Err(BadFile::Empty));
    assert_eq!(read("PK\0\0"), Err(BadFile::NotText));
    assert_eq!(read(&"é".repeat(Bot::LONGEST + 1)), Err(BadFile::TooLong));
}

#[test]
fn each_game_and_each_exercise_keeps_its_own_code() {
    let mut bots = Bots::default();
    for (exercise, code) in [(None, "own"), (Some(Exercise::Win), "win"), (None, "own, more")] {
        bots.edit(&bots.latest(TIC_TAC_TOE, exercise), typed(code));
    }
    assert_eq!(codes(&bots), ["own, more", "win"]);
    assert_eq!(bots.latest(BATTLESHIP, None), Draft::starter(BATTLESHIP, None));
}

#[test]
fn neither_a_link_nor_a_stale_tab_replaces_code() {
    let mut bots = Bots::default();
    let seen_by_both = bots.open(Draft::of(typed("first")));
    bots.edit(&seen_by_both, typed("one tab's"));
    bots.edit(&seen_by_both, typed("the other's"));
    assert_eq!(bots.open(Draft::of(typed("linked"))), bots.open(Draft::of(typed("linked"))));
    assert_eq!(codes(&bots), ["linked", "the other's", "one tab's"]);
}

#[test]
fn an_import_keeps_both_versions_and_adds_nothing_twice() {
    let mut here = Bots::default();
    let draft = here.open(Draft::of(typed("then")));
    let mut file = here.clone();
    file.pass(Exercise::Block);
    here.edit(&draft, typed("now"));
    here.merge(file.clone());
    here.merge(file);
    assert_eq!(codes(&here), ["now", "then"]);
    assert!(here.has_passed(Exercise::Block));
    assert_eq!(format::read(Bots::NAME, &format::write(&here)), Reading::Whole(here));
}

#[test]
fn one_damaged_bot_does_not_cost_the_others() {
    let text = r#"{"version":3,"data":{"passed":["win"],"bots":[
        {"id":1,"game":"tic-tac-toe","exercise":"win","name":"","code":"a"},
        {"id":2,"game":"chess","name":"","code":"b"},
        {"id":1,"game":"gomoku","name":"Ada","code":"c"}]}}"#;
    let Reading::Salvaged(bots) = format::read::<Bots>(Bots::NAME, text) else { panic!() };
    assert_eq!(codes(&bots), ["c", "a"]);
    assert_eq!(bots.get(Some(2)).unwrap().bot.name, "Ada");
}
