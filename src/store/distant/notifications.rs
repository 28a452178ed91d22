//! Tells a player who has asked for it that a game needs them, while the site is in the background.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use leptos::task::spawn_local;
use quadrille_distant::{Correspondence, Invitation, Listed, Status};

use super::{SavedGames, status_words, title_with};
use crate::browser::{address, notification};

/// Time for another tab, which has the game on show, to say so.
const PATIENCE_MS: u32 = 1_000;

pub(super) fn notify_of_news(games: SavedGames) {
    let news = Memo::new(move |_| {
        let games = games.read();
        Vec::from_iter(games.iter().filter(|game| game.has_unseen()).filter_map(news_of))
    });
    let (told, timer) = (StoredValue::new(news.get_untracked()), StoredValue::new_local(None));
    let tell = move || {
        let before = std::mem::replace(&mut *told.write_value(), news.get_untracked());
        if document().hidden() && untrack(|| games.notifies()) {
            let fresh = told.get_value().into_iter().filter(|item| !before.contains(item));
            fresh.for_each(|(invitation, listed)| untrack(|| notify(games, invitation, listed)));
        }
    };
    Effect::watch(
        move || news.track(),
        move |_, _, _| timer.set_value(Some(Timeout::new(PATIENCE_MS, tell))),
        false,
    );
}

pub(super) fn withdraw(games: SavedGames, invitation: Invitation) {
    if games.notifies() {
        spawn_local(async move {
            notification::withdraw(&tag(invitation)).await;
        });
    }
}

fn news_of(game: &Correspondence) -> Option<(Invitation, Listed)> {
    let is_news = |status: Status| status.needs_you() && status != Status::ToSend;
    Some((game.invitation(), game.listed().filter(|listed| is_news(listed.status))?))
}

fn notify(games: SavedGames, invitation: Invitation, Listed { game, friend, status, .. }: Listed) {
    let title = title_with(game, &friend);
    let (body, link) = (status_words(status, &friend), address::href(&games.route(invitation)));
    spawn_local(async move { notification::show(&tag(invitation), &title, &body, link).await });
}

fn tag(invitation: Invitation) -> String {
    invitation.result_id(0).to_string()
}
