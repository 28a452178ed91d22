//! A game to step through: one opened from a link, or one under review.

use leptos::prelude::*;
use quadrille_engine::battleship::Chart;
use quadrille_engine::protocol::Verdict;
use quadrille_engine::{BySeat, Game, Position, Seat, Setup, Variant};
use quadrille_table::{GameId, Player, Route, Transcript};

use crate::browser::address;
use crate::components::Legend;
use crate::components::controls::{Button, Choice, Confirmed, link, live_paragraph, options};
use crate::components::line_board::LineBoard;
use crate::components::messages::MessageLine;
use crate::components::review_graph::ReviewGraph;
use crate::components::review_panel::{Findings, MoveList, Stepper};
use crate::components::sea::{ENEMY, OWN, Scene, Sea};
use crate::reactive::{afresh, effect, memo, nothing, redrawn, text};
use crate::store::commentary::{self, seat_name};
use crate::store::{Annotations, Review, Suite};

const PLAY_ON: &str = "Play on from here";
const HEAT_LEGEND: &str =
    "The odds in percent when the shot was aimed, taking all layouts to be equally likely.";

pub(crate) fn page(game: Transcript, is_judged: bool) -> AnyView {
    let is_naval = matches!(game.record.setup().variant(), Variant::Battleship(_));
    let shooter = RwSignal::new(game.only_person().unwrap_or_default() as usize);
    let has_two_sides = matches!(game.record.setup(), Setup::Battleship(_));
    let game = StoredValue::new(game);
    let chooser = has_two_sides.then(|| {
        let on_choose = Callback::new(move |index| shooter.set(index));
        view! { <div class="shooter"><Choice label="Shots by" options=options(&Seat::BOTH.map(seat_name)) selected=shooter.into() on_choose /></div> }
    });
    let body = afresh(text(move || shooter.get().to_string()), move || {
        let shooter = Some(Seat::BOTH[shooter.get()]).filter(|_| is_naval);
        body(Review::new(game.get_value(), shooter, is_judged), is_judged, has_two_sides)
    });
    view! { <div class="play single review annotated">{body} {chooser}</div> }.into_any()
}

fn body(review: Review, is_judged: bool, has_two_sides: bool) -> AnyView {
    let (suite, game) = (Suite::current(), review.game);
    let shown = memo(move || Transcript {
        record: review.record_at(review.step.get()),
        ..game.get_value()
    });
    let headline = text(move || match (review.move_at(review.step.get()), review.shooter) {
        (None, _) => "The start".into(),
        (Some((seat, cell)), None) => {
            format!("{} played {cell}", commentary::mover(&shown.read(), seat))
        }
        (Some((seat, _)), Some(_)) => {
            let last = commentary::reports_of(shown.read().record.position(), seat).pop();
            last.map(commentary::shot).unwrap_or_default()
        }
    });
    let result = text(move || {
        commentary::result(&shown.read())
            .map(|(headline, detail)| headline + " " + &detail)
            .unwrap_or_default()
    });
    let comment = text(move || {
        review.grade_at(review.step.get()).map(|grade| grade.comment).unwrap_or_default()
    });
    effect(move || {
        suite.voice.say(format!("{}. {} {}", headline.get(), comment.get(), result.get()))
    });
    let annotations = memo(move || {
        let Some(grade) = review.grade_at(review.step.get()) else { return Annotations::default() };
        let best = Vec::from_iter((grade.verdict != Verdict::Good).then_some(grade.best.cell));
        Annotations { marks: if review.shooter.is_some() { grade.marks } else { Vec::new() }, best }
    });
    let scene = move |owner: Seat, annotations: Annotations| {
        let apart = review.quarry().is_some_and(|fleet| !fleet.touching());
        Scene {
            chart: revealed(&shown.read(), owner),
            apart,
            latest: 1,
            aimed: Vec::new(),
            annotations,
        }
    };
    let board = match review.shooter {
        Some(shooter) => view! { <Sea name=ENEMY scene=memo(move || scene(shooter.other(), annotations.get())) /> }.into_any(),
        None => view! { <LineBoard game=shown annotations on_choose=Callback::new(drop) ready=Signal::stored(false) /> }.into_any(),
    };
    let own_side = review.shooter.filter(|_| has_two_sides).map(|shooter| {
        view! { <div class="own-waters"><h2>{format!("{}’s waters", seat_name(shooter))}</h2> <Sea name=OWN scene=memo(move || scene(shooter, Annotations::default())) /></div> }
    });
    let judgement = match is_judged {
        true => view! {
            <ReviewGraph review />
            <Findings review />
            {review.shooter.map(|_| view! { <Legend heat=true words=HEAT_LEGEND /> })}
        }
        .into_any(),
        false => nothing(),
    };
    view! {
        <div class="turn-line">
            <div class="turn-words">{live_paragraph("turn", headline)} {live_paragraph("turn-detail", result)}</div>
        </div>
        <div class="stage wanted">{board}</div>
        <div class="controls">
            <Stepper review />
            {is_judged.then(|| live_paragraph("comment", comment))}
            {actions(review, is_judged)}
            <MessageLine />
        </div>
        <div class="panel stack">{judgement} <MoveList review /> {own_side}</div>
    }
    .into_any()
}

/// One seat's waters with all its ships, which a finished game no longer hides.
fn revealed(game: &Transcript, owner: Seat) -> Chart {
    match game.record.position() {
        Position::Battleship(battle) => std::mem::take(&mut battle.view(owner)[owner]),
        Position::Hunt(hunt) => hunt.view(owner),
        _ => Chart::default(),
    }
}

fn actions(review: Review, is_judged: bool) -> AnyView {
    let (suite, game) = (Suite::current(), review.game);
    let page = GameId::of(game.read_value().record.setup().variant());
    // At a mistake, "here" is where it could still have been avoided.
    let start = move || {
        review.record_at(review.step.get() - usize::from(review.is_faulted(review.step.get())))
    };
    let can_play_on = memo(move || start().turn().is_some());
    let play_on = move || {
        let (record, before) = (start(), game.get_value());
        let person = before.only_person().or(record.turn()).unwrap_or_default();
        let computer = Some(before.players[person.other()])
            .filter(|player| !player.is_human())
            .unwrap_or(Player::Clever);
        let players = BySeat::from_fn(|seat| if seat == person { Player::Human } else { computer });
        let from = Transcript { record, players, ..before };
        suite.command(page, &mut |table| table.play_on(from.clone(), suite.roll()));
        suite.sit_at(page);
    };
    let play_on =
        redrawn(move || match (can_play_on.get(), suite.table(page).read().is_in_progress()) {
            (true, true) => view! {
                <Confirmed
                    label=PLAY_ON
                    question="This will abandon the game that you have in progress."
                    consent="Abandon it"
                    on_confirm=play_on
                />
            }
            .into_any(),
            _ => view! { <Button label=PLAY_ON enabled=can_play_on on_press=play_on /> }.into_any(),
        });
    let share = move || {
        suite.voice.share(address::link_to(&Route::Shared(game.get_value())), "Link copied.")
    };
    let is_daily = game.read_value().is_daily();
    let (way_back, words) = if is_daily {
        (Route::Daily, "Back to the daily fleet")
    } else {
        (Route::Play(page), "Go to your own game")
    };
    view! {
        <div class="actions">
            {(!is_judged).then(|| view! { <Button label="Review" class="primary" on_press=move || address::go_to(&Route::Review(game.get_value())) /> })}
            {review.shooter.is_none().then_some(play_on)}
            {(!is_daily).then(|| view! { <Button label="Share" on_press=share /> })}
            {link("", &way_back, words)}
        </div>
    }
    .into_any()
}
