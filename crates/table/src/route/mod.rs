mod course;
mod pages;
mod pasted;
mod place;

use percent_encoding::percent_decode_str;
use quadrille_engine::protocol::Idea;
use quadrille_engine::{GameId, Record, Setup, mnk};

pub use self::course::Course;
pub use self::pages::ROOT_LANGUAGE;
pub use self::place::Place;
use crate::{BadLink, Token, Transcript};

/// What an address asks for. Any code follows the `#`, so the server never sees it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Home,
    Play(GameId),
    Daily,
    /// Setting a solo game for a friend.
    NewChallenge,
    /// A solo game that a friend has set, before its first move.
    Challenge(Transcript),
    /// A position or a finished game, to look at.
    Shared(Transcript),
    /// The same, with the coach's judgement.
    Review(Transcript),
    /// Choosing the terms of a game with a distant friend.
    Invite(GameId),
    /// Such a game, with the code of its link, which its page reads.
    Distant(GameId, String),
    /// Making a room, or with more to the path one room, which its page reads.
    Room(Option<String>),
    /// The analysis board, with the code of what to open there, which its page reads.
    Analysis(Option<String>),
    /// The choice of puzzles, or with more to the path one puzzle, which its page reads.
    Puzzles(Option<String>),
    /// Writing a bot. More to the path names another of its pages, or is a bot's code.
    Bots(Option<String>),
    /// The statistics, and all that is saved.
    Progress,
    About,
    /// The list of courses.
    Learn,
    /// The list of a course's lessons.
    Course(Course),
    /// A lesson, by its own name or by that of an idea which it teaches. Its page looks it up.
    Lesson(Course, String),
    /// The lesson on minimax, at this position.
    Minimax(Transcript),
    Broken(BadLink),
    Unknown,
}

impl Route {
    /// Reads the part of an address from its `#`, as chat and mail may have left it. Words that
    /// have stuck to its end are ignored.
    pub fn parse(fragment: &str) -> Self {
        let path = tidy(fragment);
        let (page, code) = path.split_once('/').unwrap_or((&path, ""));
        let with_game = |route: fn(Transcript) -> Result<Self, BadLink>| {
            Transcript::from_start_of(code)
                .and_then(|(game, _)| route(game))
                .unwrap_or_else(Self::Broken)
        };
        match page {
            "" => Self::Home,
            "hunt" => with_game(|game| unplayed_solo(game).map(Self::Challenge)),
            "game" => with_game(|game| without_secrets(game).map(Self::Shared)),
            "review" => with_game(|game| without_secrets(game).map(Self::Review)),
            "friend" => distant(code).unwrap_or_else(Self::Broken),
            "room" if !code.is_empty() => Self::Room(Some(code.to_owned())),
            "analysis" if !code.is_empty() => Self::Analysis(Some(code.to_owned())),
            "puzzles" if !code.is_empty() => Self::Puzzles(Some(code.to_owned())),
            "bots" if !code.is_empty() => Self::Bots(Some(code.to_owned())),
            "learn" if !code.is_empty() => {
                with_game(|game| plain_tic_tac_toe(game).map(Self::Minimax))
            }
            "course" => course(code),
            _ if names_page("statistics", &path) => Self::Progress,
            _ => Self::plain_pages()
                .find(|page| names_page(&page.path(), &path))
                .unwrap_or(Self::Unknown),
        }
    }

    /// The lesson that teaches one of a game's ideas.
    pub fn lesson_on(game: GameId, idea: Idea) -> Self {
        Self::Lesson(Course::Game(game), idea.name())
    }

    /// The address from its `#`. One that led nowhere gives the way home.
    pub fn fragment(&self) -> String {
        format!("#/{}", self.path())
    }

    fn path(&self) -> String {
        match self {
            Self::Home | Self::Broken(_) | Self::Unknown => String::new(),
            Self::Play(game) => game.slug().to_owned(),
            Self::Daily => "daily".to_owned(),
            Self::NewChallenge => "challenge".to_owned(),
            Self::Progress => "progress".to_owned(),
            Self::About => "about".to_owned(),
            Self::Learn => "learn".to_owned(),
            Self::Course(course) => format!("course/{}", course.slug()),
            Self::Lesson(course, lesson) => format!("course/{}/{lesson}", course.slug()),
            Self::Minimax(game) => format!("learn/{}", game.to_code()),
            Self::Analysis(None) => "analysis".to_owned(),
            Self::Analysis(Some(code)) => format!("analysis/{code}"),
            Self::Puzzles(None) => "puzzles".to_owned(),
            Self::Puzzles(Some(path)) => format!("puzzles/{path}"),
            Self::Bots(None) => "bots".to_owned(),
            Self::Bots(Some(path)) => format!("bots/{path}"),
            Self::Invite(game) => format!("invite/{}", game.slug()),
            Self::Distant(game, code) => format!("friend/{}/{code}", game.slug()),
            Self::Room(None) => "room".to_owned(),
            Self::Room(Some(path)) => format!("room/{path}"),
            Self::Challenge(game) => format!("hunt/{}", game.to_code()),
            Self::Shared(game) => format!("game/{}", game.to_code()),
            Self::Review(game) => format!("review/{}", game.to_code()),
        }
    }

    fn plain_pages() -> impl Iterator<Item = Self> {
        let games = GameId::ALL.iter().flat_map(|&game| [Self::Play(game), Self::Invite(game)]);
        games.chain([
            Self::Daily,
            Self::NewChallenge,
            Self::Room(None),
            Self::Analysis(None),
            Self::Bots(None),
            Self::Puzzles(None),
            Self::Progress,
            Self::About,
            Self::Learn,
        ])
    }
}

/// A path that goes on with `-` or `/` names another page, perhaps of a later release.
fn names_page(name: &str, path: &str) -> bool {
    path.strip_prefix(name).is_some_and(|rest| !rest.starts_with(['-', '/']))
}

fn course(path: &str) -> Route {
    let (name, lesson) = path.split_once('/').unwrap_or((path, ""));
    match Course::all().find(|course| names_page(course.slug(), name)) {
        Some(course) if lesson.is_empty() => Route::Course(course),
        Some(course) => Route::Lesson(course, lesson.to_owned()),
        None if path.is_empty() => Route::Learn,
        None => Route::Unknown,
    }
}

fn distant(path: &str) -> Result<Route, BadLink> {
    let (slug, code) = path.split_once('/').ok_or(BadLink::CutOff)?;
    Ok(Route::Distant(GameId::from_slug(slug).ok_or(BadLink::Newer)?, code.to_owned()))
}

fn without_secrets(game: Transcript) -> Result<Transcript, BadLink> {
    if game.holds_secrets() { Err(BadLink::Unfinished) } else { Ok(game) }
}

fn plain_tic_tac_toe(game: Transcript) -> Result<Transcript, BadLink> {
    let is_plain = game.after(0).record == Record::new(Setup::Mnk(mnk::Setup::default()));
    if is_plain && game.first_token == Token::X { Ok(game) } else { Err(BadLink::NotALesson) }
}

fn unplayed_solo(game: Transcript) -> Result<Transcript, BadLink> {
    let is_unplayed = game.record.moves().is_empty() && game.outcome().is_none();
    if game.is_solo() && is_unplayed { Ok(game) } else { Err(BadLink::NotAChallenge) }
}

/// Undoes percent-encoding, and drops line breaks, a mail's quoting, an added query and the
/// punctuation around.
fn tidy(fragment: &str) -> String {
    let text = unescaped(fragment);
    let path = text.trim_start_matches(['#', '!', '/', ' ']).split(['?', '&', '#']).next();
    let is_padding = |mark: char| !mark.is_ascii_alphanumeric();
    let is_litter =
        |mark: char| mark.is_whitespace() || matches!(mark, '>' | '%' | '\u{ad}' | '\u{200b}');
    path.unwrap_or_default().trim_matches(is_padding).replace(is_litter, "")
}

/// A link that passes through two redirectors is encoded twice.
fn unescaped(text: &str) -> String {
    let decoded = |text: &str| percent_decode_str(text).decode_utf8_lossy().into_owned();
    decoded(&decoded(text)).to_ascii_lowercase()
}
