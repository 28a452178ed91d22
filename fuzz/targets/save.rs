//! Any saved text is read without a panic, and what is read can be saved again and played on.
//! The input's first line is what the first key holds, and any more is the second key's.
#![no_main]

use std::fmt::Debug;

use quadrille_distant::DistantGames;
use quadrille_distant::room::Rooms;
use quadrille_engine::GameId;
use quadrille_fuzz::resealed;
use quadrille_study::analysis::Analyses;
use quadrille_study::bots::Bots;
use quadrille_study::courses::CourseProgress;
use quadrille_study::puzzles::{DailyPuzzles, GAMES, Progress, ReviewMisses};
use quadrille_table::battleship::{Challenges, Daily, Memory, PaperGame};
use quadrille_table::format::{self, Reading, Stored, migration};
use quadrille_table::{Profile, Results, Settings, Streak, Table};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut lines = text.splitn(2, '\n').map(|line| (!line.is_empty()).then(|| resealed(line)));
    let texts = &[lines.next().flatten(), lines.next().flatten()];
    GameId::ALL.iter().filter_map(|game| read(game.slug(), texts)).for_each(play_on);
    read::<Results>(Results::NAME, texts).map(|results| results.tallies());
    read::<Memory>(Memory::NAME, texts).map(|memory| memory.history(Default::default()));
    read::<Daily>(Daily::NAME, texts).map(|daily| Streak::of(daily.sunk()).best());
    read::<DailyPuzzles>(DailyPuzzles::NAME, texts);
    read::<Progress>(Progress::NAME, texts)
        .map(|progress| GAMES.map(|game| progress.standing(game)));
    read::<ReviewMisses>(ReviewMisses::NAME, texts);
    read::<Challenges>(Challenges::NAME, texts);
    read::<PaperGame>(PaperGame::NAME, texts);
    read::<Analyses>(Analyses::NAME, texts);
    read::<CourseProgress>(CourseProgress::NAME, texts);
    read::<Bots>(Bots::NAME, texts);
    read::<DistantGames>(DistantGames::NAME, texts);
    read::<Rooms>(Rooms::NAME, texts);
    read::<Profile>(Profile::NAME, texts);
    read::<Settings>(Settings::NAME, texts);
});

fn read<T: Stored + PartialEq + Debug>(name: &str, texts: &[Option<String>; 2]) -> Option<T> {
    let text = migration::current_text(name, |key| texts[usize::from(key != name)].clone())?;
    format::read(name, &text).value().inspect(|value| assert_survives(name, value))
}

fn assert_survives<T: Stored + PartialEq + Debug>(name: &str, value: &T) {
    assert_eq!(format::read(name, &format::write(value)), Reading::Whole(value.clone()));
}

fn play_on(mut table: Table) {
    let first_legal_turn = |table: &mut Table| {
        let legal = table.current().map(|record| record.legal_moves()).unwrap_or_default();
        table.play(&legal[..table.turn_length().min(legal.len())]).ok();
    };
    let new_game = |table: &mut Table| table.new_game(1);
    for command in [Table::redo, Table::undo, first_legal_turn, new_game, Table::take_back] {
        table.task();
        command(&mut table);
    }
    assert_survives(table.game().slug(), &table);
}
