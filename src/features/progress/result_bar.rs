use leptos::prelude::*;
use quadrille_engine::{GameId, Seat};
use quadrille_table::{Controller, Kind, Opponent, Tally};

use crate::games::listing;
use crate::store::persons_name;
use crate::words::{controller_name, list, t};

/// The games against one opponent, as a bar and in words. What never happened is left out.
#[component]
pub fn ResultBar(tally: Tally) -> impl IntoView {
    let won_by = |seat, count: u32| {
        t!("bar-won-by", seat = persons_name(&tally.kind.names, seat), count = count)
    };
    let (wins, losses) = if matches!(tally.kind.opponent, Opponent::Friend | Opponent::Computers) {
        (won_by(Seat::First, tally.wins), won_by(Seat::Second, tally.losses))
    } else {
        (t!("bar-won", count = tally.wins), t!("bar-lost", count = tally.losses))
    };
    let mut parts = vec![
        ("won", tally.wins, wins),
        ("drawn", tally.draws, t!("bar-drawn", count = tally.draws)),
        ("lost", tally.losses, losses),
        ("abandoned", tally.abandoned, t!("bar-abandoned", count = tally.abandoned)),
    ];
    parts.retain(|&(_, count, _)| count > 0);
    let bar = parts
        .iter()
        .map(|&(class, count, _)| view! { <i class=class style=format!("flex:{count}") /> });
    let words = parts
        .iter()
        .map(|(class, _, words)| view! { <span class=*class>{words.clone()}</span> " " });
    let rules = (listing(GameId::of(tally.kind.rules)).differences)(tally.kind.rules);
    let assisted = tally.kind.assisted.then(|| t!("assisted"));
    view! {
        <li>
            <h3>
                {list([Some(opponent_name(&tally.kind)), rules, assisted].into_iter().flatten())}
            </h3>
            <p class="counts">{words.collect_view()}</p>
            <div class="result-bar" aria-hidden="true">{bar.collect_view()}</div>
        </li>
    }
}

pub fn opponent_name(kind: &Kind) -> String {
    let has_names = kind.names.0.iter().any(|name| !name.is_empty());
    match kind.opponent {
        Opponent::Seated(Controller::Remote) if has_names => {
            persons_name(&kind.names, Seat::Second)
        }
        Opponent::Friend if has_names => {
            let [first, second] = Seat::BOTH.map(|seat| persons_name(&kind.names, seat));
            t!("opponent-pair", first = first, second = second)
        }
        Opponent::Seated(Controller::Remote) => t!("opponent-distant"),
        Opponent::Seated(controller) => controller_name(controller),
        Opponent::Friend => t!("opponent-friend"),
        Opponent::Daily => t!("title-daily"),
        Opponent::Challenge => t!("opponent-challenge"),
        Opponent::Computers => t!("opponent-computers"),
    }
}
