//! Each saved part in a few words.

use quadrille_distant::DistantGames;
use quadrille_distant::room::Rooms;
use quadrille_engine::battleship::BATTLESHIP;
use quadrille_engine::{GameId, Seat};
use quadrille_study::analysis::Analyses;
use quadrille_study::bots::Bots;
use quadrille_study::courses::{CourseProgress, Outline};
use quadrille_study::puzzles::{DailyPuzzles, Progress, ReviewMisses};
use quadrille_table::battleship::{Challenges, Daily, Memory, PaperGame};
use quadrille_table::format::{self, Stored};
use quadrille_table::{Controller, Course, Profile, Results, Settings, Speed, Table, Tally};

use crate::browser::{clock, languages};
use crate::games::listing;
use crate::store::persons_name;
use crate::words::{
    controller_name, date, game_title, list, move_name_in, seat_name, strength_name, t,
};

/// Two versions of a part that conflict. Where they would sound alike, it adds where they part.
pub fn telling_apart(name: &str, texts: [&str; 2]) -> [String; 2] {
    let moves = texts.map(|text| moves_in(name, text));
    let parting = moves[0].iter().zip(&moves[1]).position(|(ours, theirs)| ours != theirs);
    [0, 1].map(|side| {
        let fork =
            parting.map(|at| t!("summary-move", number = at + 1, cell = moves[side][at].clone()));
        let claim = rival_claim(name, texts[side], texts[1 - side]);
        list([summary(name, texts[side])].into_iter().chain(fork).chain(claim))
    })
}

/// When one side last used the seat that it disputes with the other.
fn rival_claim(name: &str, ours: &str, theirs: &str) -> Option<String> {
    if name != DistantGames::NAME {
        return None;
    }
    let read = |text| format::read::<DistantGames>(name, text).value();
    let (ours, theirs) = (read(ours)?, read(theirs)?);
    let moment = u64::from(ours.rivals_of(&theirs).next()?.last_written()?) * 1000;
    let day = date(clock::date_at(moment)?);
    Some(t!("summary-seat-used", date = day, time = clock::time_at(moment)))
}

fn moves_in(name: &str, text: &str) -> Vec<String> {
    let cells = if name == PaperGame::NAME {
        let game = format::read::<PaperGame>(name, text).value();
        game.map(|game| game.reports.iter().map(|report| report.cell).collect())
    } else {
        format::read::<Table>(name, text).value().map(|table| table.moves().to_vec())
    };
    let game = GameId::from_slug(name).unwrap_or(BATTLESHIP);
    cells.unwrap_or_default().into_iter().map(|cell| move_name_in(game, cell)).collect()
}

pub fn summary(name: &str, text: &str) -> String {
    match name {
        Settings::NAME => describe(name, text, settings_summary),
        Profile::NAME => describe(name, text, profile_summary),
        Results::NAME => describe(name, text, |results: Results| {
            t!(
                "game-count",
                games = results.tallies().iter().map(Tally::games).fold(0, u32::saturating_add)
            )
        }),
        Memory::NAME => {
            describe(name, text, |memory: Memory| t!("game-count", games = memory.games()))
        }
        Daily::NAME => {
            describe(name, text, |daily: Daily| t!("summary-daily", fleets = daily.sunk().len()))
        }
        Challenges::NAME => {
            describe(name, text, |saved: Challenges| t!("summary-hunts", hunts = saved.hunts()))
        }
        PaperGame::NAME => {
            describe(name, text, |game: PaperGame| t!("shot-count", shots = game.reports.len()))
        }
        Bots::NAME => {
            describe(name, text, |saved: Bots| t!("summary-bots", bots = saved.iter().count()))
        }
        DistantGames::NAME => describe(name, text, distant_summary),
        CourseProgress::NAME => describe(name, text, |saved: CourseProgress| {
            let done = Course::all().map(|course| saved.lessons_done(Outline::of(course)));
            t!("summary-lessons", done = done.sum::<usize>())
        }),
        Rooms::NAME => describe(name, text, rooms_summary),
        Analyses::NAME => describe(name, text, |saved: Analyses| {
            t!("summary-analyses", boards = saved.earlier().len() + 1)
        }),
        Progress::NAME => {
            describe(name, text, |saved: Progress| t!("summary-puzzles", solved = saved.solved()))
        }
        DailyPuzzles::NAME => describe(name, text, |saved: DailyPuzzles| {
            t!("summary-puzzles", solved = saved.solved().len())
        }),
        ReviewMisses::NAME => {
            describe(name, text, |saved: ReviewMisses| t!("move-count", moves = saved.count()))
        }
        _ => describe(name, text, table_summary),
    }
}

fn describe<T: Stored>(name: &str, text: &str, words: fn(T) -> String) -> String {
    format::read(name, text).value().map(words).unwrap_or_default()
}

fn settings_summary(settings: Settings) -> String {
    let sound = if settings.muted { "off" } else { "on" };
    let speed = match settings.speed {
        Speed::Slow => Some(t!("speed-slow")),
        Speed::Normal => None,
        Speed::Fast => Some(t!("speed-fast")),
    };
    let look = t!("summary-settings", theme = settings.theme.id(), sound = sound);
    let choices = [
        speed.map(|speed| t!("summary-speed", speed = speed)),
        settings.confirm_shots.then(|| t!("confirm-shots")),
        settings.type_shots.then(|| t!("type-shots")),
        (!settings.learning).then(|| t!("summary-not-learning")),
    ];
    list([look].into_iter().chain(choices.into_iter().flatten()))
}

fn table_summary(table: Table) -> String {
    let game = match table.outcome() {
        Some(_) => t!("summary-finished-game"),
        None if table.variant().has_secrets() && table.is_under_way() && !table.has_started() => {
            t!("summary-placing")
        }
        None => t!("summary-open-game", moves = table.moves().len()),
    };
    let [first, second] = table.players().0.map(controller_name);
    let players = t!("summary-players", first = first, second = second);
    let rules = (listing(table.game()).differences)(table.variant());
    let [first, second] = Seat::BOTH.map(|seat| table.score(seat));
    let state = t!("summary-table", game = game, first = first, second = second);
    list([Some(players), rules, Some(state)].into_iter().flatten())
}

/// Two that conflict differ in whose seat they hold.
fn distant_summary(games: DistantGames) -> String {
    let count = |seat| {
        let games = games.iter().filter(|game| game.seat() == Some(seat)).count();
        (games > 0).then(|| t!("summary-seats", games = games, seat = seat_name(seat)))
    };
    let counts = Vec::from_iter(Seat::BOTH.into_iter().filter_map(count));
    if counts.is_empty() { t!("game-count", games = games.iter().count()) } else { list(counts) }
}

/// Two that conflict differ in who they are in a room.
fn rooms_summary(rooms: Rooms) -> String {
    let joined = rooms.iter().filter(|room| room.takes_part()).map(|room| {
        t!("summary-room", game = game_title(room.invitation().game()), name = room.own_name())
    });
    Some(list(joined)).filter(|words| !words.is_empty()).unwrap_or_else(|| t!("summary-no-room"))
}

fn profile_summary(profile: Profile) -> String {
    let names = Seat::BOTH.map(|seat| persons_name(profile.names(), seat));
    let climbed = GameId::ALL.iter().filter(|&&game| profile.rung(game) != Controller::FIRST_RUNG);
    let rung = |&game| {
        t!("summary-rung", game = game_title(game), strength = strength_name(profile.rung(game)))
    };
    let language = profile.language.as_deref().map(language_name);
    let choices = [
        language,
        profile.one_tap.then(|| t!("one-tap")),
        profile.gomoku.stones.then(|| t!("gomoku-stones")),
        profile.gomoku.tokens.then(|| t!("gomoku-show-tokens")),
        profile.gomoku.move_numbers.then(|| t!("gomoku-move-numbers")),
        profile.gomoku.rows_up.then(|| t!("gomoku-rows-up")),
    ];
    list(names.into_iter().chain(choices.into_iter().flatten()).chain(climbed.map(rung)))
}

pub fn language_name(code: &str) -> String {
    let language = languages::all().into_iter().find(|language| language.code == code);
    language.map_or_else(|| code.to_owned(), |language| language.name)
}
