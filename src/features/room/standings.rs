use leptos::prelude::*;
use quadrille_distant::room::Row;

use super::store::RoomStore;
use super::words::{points, tie_break};
use crate::components::ui::Each;
use crate::words::t;

#[component]
pub fn Standings(
    /// The places to show, from 0. By default, all.
    #[prop(default = (0, usize::MAX).into(), into)]
    places: Signal<(usize, usize)>,
) -> impl IntoView {
    let RoomStore { overview, tournament, .. } = RoomStore::from_context();
    let rows = move || {
        let ((from, to), tournament) = (places.get(), tournament.read());
        let rows = tournament.iter().flat_map(|progress| &progress.standings);
        Vec::from_iter(rows.take(to).skip(from).cloned())
    };
    let row = move |row: Row| {
        let Row { rank, person, name, half_points, won, drawn, lost, has_gone, .. } = row;
        view! {
            <tr
                class:gone=has_gone
                aria-current=move || (overview.read().you == person).then_some("true")
                data-medal=(half_points > 0 && rank <= 3).then_some(rank)
            >
                <td class="rank"><span>{rank}</span></td>
                <th scope="row">
                    <bdi>{name}</bdi>
                    {has_gone.then(|| view! { " " <span class="muted">{t!("room-gone")}</span> })}
                </th>
                <td class="record">{format!("{won}–{drawn}–{lost}")}</td>
                <td class="points">{points(half_points)}</td>
                <td class="tie-break">{tie_break(row.tie_break)}</td>
            </tr>
        }
    };
    let column = |id: &'static str| t!("room-column", column = id);
    view! {
        <table class="standings" aria-label=t!("room-standings")>
            <thead>
                <tr>
                    <th scope="col" class="rank"><span class="unseen">{column("rank")}</span></th>
                    <th scope="col" class="name">{column("name")}</th>
                    <th scope="col" class="record">{column("record")}</th>
                    <th scope="col" class="points">{column("points")}</th>
                    <th scope="col" class="tie-break">{column("tie-break")}</th>
                </tr>
            </thead>
            <tbody><Each items=rows children=row /></tbody>
        </table>
    }
}
