//! The files that the page's `Download` writes, run as they are.

use std::fs;
use std::path::{Path, PathBuf};

use quadrille_engine::GameId;
use quadrille_engine::battleship::BATTLESHIP;
use quadrille_engine::mnk::TIC_TAC_TOE;
use quadrille_study::bots::Bot;

use crate::{report, report_with_status};

fn folder_of(name: &str, bots: &[Bot]) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::create_dir_all(&folder).unwrap();
    bots.iter().for_each(|bot| fs::write(folder.join(bot.file_name()), bot.to_file()).unwrap());
    folder
}

#[test]
fn every_starter_plays_its_game_without_a_forfeit() {
    let house_rules = [
        (BATTLESHIP, "--turns salvo --no-touching"),
        (BATTLESHIP, "--ships 4,3,3,2,2,2,1,1,1,1 --no-touching --turns hit-again"),
    ];
    for (game, rules) in GameId::ALL.iter().map(|&game| (game, "")).chain(house_rules) {
        let bot = Bot::starter(game);
        let file = folder_of("starters", std::slice::from_ref(&bot)).join(bot.file_name());
        let (game, file) = (game.default_variant(), file.display());
        let duel = format!("duel {game} \"node '{file}'\" hopeless -n 2 --threads 1 {rules}");
        assert_eq!(report(&duel)["games"], 2, "{game}");
    }
}

#[test]
fn a_teachers_folder_plays_a_tournament_whatever_its_bots_print() {
    let chatty =
        "console.log('ready'); const move = async (q) => (console.log(q), q.legal[0]) // end";
    let bots = [("Ada", chatty), ("Bo B.", "function move() { nothing(); }")];
    let folder = folder_of("pages", &bots.map(|(name, code)| Bot::new(name, TIC_TAC_TOE, code)));
    let table =
        report_with_status(&format!("tournament tic-tac-toe '{}' -n 2", folder.display()), 1);
    let [first, second] = [0, 1].map(|place| &table["standings"][place]);
    assert_eq!([&first["name"], &second["name"]], ["Ada", "Bo-B"]);
    assert_eq!([&first["forfeits"], &second["forfeits"]], [0, 2]);
    assert!(table["forfeits"][0]["reason"].as_str().unwrap().contains("nothing is not defined"));
}
