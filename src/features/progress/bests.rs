use leptos::prelude::*;
use quadrille_engine::Outcome;
use quadrille_engine::battleship::{Lineup, Rules};
use quadrille_table::{Opponent, Tally, Transcript, WinningStreak};

use crate::browser::clock;
use crate::components::ui::Tile;
use crate::games::battleship::{fleet_words, house_rules};
use crate::store::daily_streak;
use crate::words::{list, t};

/// The player's unaided bests in one game. One that has not been set is left out.
#[component]
pub fn Bests(
    mut tallies: Vec<Tally>,
    own_games: Vec<Transcript>,
    streak: WinningStreak,
) -> impl IntoView {
    tallies.retain(|tally| tally.kind.sets_records());
    let has_dailies = tallies.iter().any(|tally| tally.kind.opponent == Opponent::Daily);
    let by_fleet = Rules::NAMED.map(|set| fewest_shots(&tallies, set.ships));
    let others = [
        quickest_win(&own_games).filter(|_| by_fleet.iter().all(Option::is_none)),
        winning_streak(streak),
        has_dailies.then(best_daily_streak).flatten(),
    ];
    let accuracies = Rules::NAMED.map(|set| accuracy(&tallies, set.ships));
    let tiles = by_fleet.into_iter().chain(others).chain(accuracies).flatten();
    let tile = |Best { label, figure, note }| view! { <Tile label figure note /> };
    view! { <div class="tiles">{tiles.map(tile).collect_view()}</div> }
}

struct Best {
    label: String,
    figure: String,
    note: String,
}

/// How many moves the only person needed, if they won and nobody resigned.
pub fn moves_to_win(game: &Transcript) -> Option<usize> {
    let you = game.only_person().filter(|&you| game.record.outcome() == Some(Outcome::Won(you)))?;
    Some(game.record.moves_by(you))
}

/// Other ships take other numbers of shots, so each fleet has figures of its own.
fn of_fleet(tallies: &[Tally], ships: Lineup) -> impl Iterator<Item = &Tally> {
    tallies.iter().filter(move |tally| house_rules(tally.kind.rules).ships == ships)
}

fn fewest_shots(tallies: &[Tally], ships: Lineup) -> Option<Best> {
    let fewest = |tally: &Tally| tally.wins_by_shots.iter().position(|&wins| wins > 0);
    let shots = of_fleet(tallies, ships).filter_map(fewest).min()?;
    let note = list([t!("best-in-shots", shots = shots)].into_iter().chain(fleet_words(ships)));
    Some(Best { label: t!("best-quickest"), figure: shots.to_string(), note })
}

fn quickest_win(own_games: &[Transcript]) -> Option<Best> {
    let moves = own_games.iter().filter_map(moves_to_win).min()?;
    let note = t!("best-in-moves", moves = moves);
    Some(Best { label: t!("best-quickest"), figure: moves.to_string(), note })
}

fn winning_streak(WinningStreak { now, best }: WinningStreak) -> Option<Best> {
    let note = t!("best-streak-now", now = now);
    (best > 1).then(|| Best { label: t!("best-wins-in-a-row"), figure: best.to_string(), note })
}

/// It counts dates in a row, not wins in a row.
fn best_daily_streak() -> Option<Best> {
    let streak = daily_streak().get();
    let best = Some(streak.best()).filter(|&days| days > 0)?;
    let note = t!("best-streak-now", now = streak.days(clock::today()));
    Some(Best { label: t!("best-days-in-a-row"), figure: best.to_string(), note })
}

fn accuracy(tallies: &[Tally], ships: Lineup) -> Option<Best> {
    let sum = |count: fn(&Tally) -> u32| {
        of_fleet(tallies, ships).map(|tally| u64::from(count(tally))).sum::<u64>()
    };
    let (hits, shots) = (sum(|tally| tally.hits), sum(|tally| tally.shots));
    let figure = t!("percent", percent = (hits * 100 + shots / 2).checked_div(shots)?);
    let note = list([t!("best-of-shots")].into_iter().chain(fleet_words(ships)));
    Some(Best { label: t!("best-accuracy"), figure, note })
}
