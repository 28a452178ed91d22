//! A person's game against the bot in the editor.

use std::rc::Rc;

use futures::lock::Mutex;
use leptos::prelude::*;
use quadrille_engine::battleship::Fleet;
use quadrille_engine::{BySeat, Cell, Seat};
use quadrille_study::bots::{Bot, Bout, Fault, Reply};
use quadrille_table::{Controller, NamesInLink, Route, Token, Transcript};

use super::boards::Boards;
use super::editor::GoToLine;
use super::player::{BotPlayer, fresh_bout};
use super::store::BotStore;
use super::task::{Task, wait};
use super::wording;
use crate::browser::{address, random_seed};
use crate::components::ui::Button;
use crate::components::{MessageLine, Notice, TurnWords};
use crate::games::battleship::BattleCommentary;
use crate::games::with_look;
use crate::store::{Commentary, Feedback, Headline, Names};
use crate::words::{sentences, t};

#[derive(Clone)]
pub struct HandGame {
    pub id: u64,
    /// How many came just before it.
    pub number: usize,
    bot: Bot,
    bout: Bout,
    fault: Option<Fault>,
}

impl HandGame {
    pub fn new(bot: Bot, id: u64, number: usize) -> Self {
        let bout = fresh_bout(bot.game.default_variant());
        let mut game = Self { id, number, bot, bout, fault: None };
        game.hide_own_fleet();
        game
    }

    fn you(&self) -> Seat {
        Seat::BOTH[self.number % 2]
    }

    fn awaits(&self, seat: Seat) -> bool {
        self.fault.is_none() && self.bout.question().is_some_and(|(mover, _)| mover == seat)
    }

    /// The person's is drawn at random, since it is the bot that is on trial.
    fn hide_own_fleet(&mut self) {
        let asked = self.bout.question().filter(|(seat, _)| *seat == self.you());
        if let Some((_, question)) = asked.filter(|_| self.bout.record().is_none()) {
            let fleet = Fleet::random(random_seed(), question.touching);
            self.bout.hide(fleet.into()).expect("a random fleet is allowed");
        }
    }

    fn names(&self) -> Names {
        let mut typed = BySeat::<String>::default();
        typed[self.you().other()] = wording::name(&self.bot);
        Names::new(self.players(), &typed, Some(self.you()))
    }

    fn players(&self) -> BySeat<Controller> {
        BySeat::from_fn(
            |seat| if seat == self.you() { Controller::Person } else { Controller::Remote },
        )
    }

    fn transcript(&self) -> Option<Transcript> {
        let (record, players) = (self.bout.record()?.clone(), self.players());
        let resigned = self.fault.as_ref().map(|_| self.you().other());
        Some(Transcript { resigned, ..Transcript::of(record, players, Token::X) })
    }
}

#[component]
pub fn ByHand(store: BotStore) -> impl IntoView {
    let first = store.by_hand.get_untracked()?;
    let page = first.bot.game;
    Some(match page.default_variant().has_secrets() {
        true => view! { <Table store first commentary=&BattleCommentary /> }.into_any(),
        false => with_look(
            page,
            move |look| view! { <Table store first=first.clone() commentary=look /> },
        )
        .into_any(),
    })
}

#[component]
fn Table(store: BotStore, first: HandGame, commentary: &'static dyn Commentary) -> impl IntoView {
    let (id, you, names) = (first.id, first.you(), StoredValue::new(first.names()));
    let feedback = Feedback::new(store.app.announcer.with_own_line());
    let bot = Rc::new(Mutex::new(BotPlayer::new(first.bot.clone(), Some(store.console))));
    // The store's may already be another game, in the moment before this table goes.
    let game = RwSignal::new(first);
    let shown = Memo::new(move |_| game.read().transcript());
    // Moves are told from here, since the bot's task is out of reach of the page's column letters.
    Effect::new(move |known: Option<usize>| {
        let Some(after) = shown.get() else { return 0 };
        let count = after.record.moves().len();
        if let Some(known) = known.filter(|&known| known < count) {
            untrack(|| feedback.tell(commentary.tell(&after, &names.read_value(), known)));
        }
        count
    });
    let go_on = move |next: HandGame| {
        if let Some(kept) = store.by_hand.write().as_mut().filter(|kept| kept.id == id) {
            kept.clone_from(&next);
        }
        game.set(next);
    };

    let task = Task::default();
    Effect::new(move || {
        let (mut next, bot) = (game.get(), bot.clone());
        let Some((_, question)) = next.bout.question().filter(|_| next.awaits(you.other())) else {
            return;
        };
        task.start(async move {
            if next.bout.record().is_some() {
                wait(store.app.pace().pause_ms).await;
            }
            next.fault = bot.lock().await.take_turn(&mut next.bout, question).await.err();
            next.hide_own_fleet();
            if let Some(fault) = &next.fault {
                store.mark(fault);
                feedback.announcer.say(forfeit(fault));
            }
            go_on(next);
        });
    });
    let play = move |cell: Cell| {
        let mut next = game.get_untracked();
        let now = next.transcript().filter(|_| next.awaits(you));
        let reply = Reply { cell: cell.to_string(), ..Reply::default() };
        if now.and_then(|now| feedback.try_move(now, cell)).is_some()
            && next.bout.take(&reply).is_ok()
        {
            go_on(next);
        }
    };

    let headline = move || {
        let (game, names) = (game.read(), names.read_value());
        let result = shown.get().and_then(|it| commentary.result(&it, &names));
        match result {
            _ if game.fault.is_some() => Headline::win(&names, you, String::new()),
            Some(result) => result,
            None if game.awaits(you) => Headline::new(t!("your-turn"), String::new()),
            None => Headline::new(t!("is-thinking", name = names.of(you.other())), String::new()),
        }
    };
    let review = move || {
        let over = shown.get().filter(|it| it.outcome().is_some())?;
        let names = NamesInLink(names.read_value().typed().clone());
        let href = names.added_to(&address::href(&Route::Review(over)));
        Some(view! { <a class="button" href=href>{t!("review")}</a> })
    };
    let has_begun = Memo::new(move |_| shown.read().is_some());
    let boards = move || {
        let start = has_begun.get().then(|| shown.get_untracked())??;
        let position = Signal::derive(move || shown.get().unwrap_or_else(|| start.clone()));
        let readonly = move || !game.read().awaits(you);
        Some(view! {
            <Boards game=position viewer=you shows_own=true on_choose=play readonly refused=feedback.refused() />
        })
    };
    view! {
        <div class="hand-line"><TurnWords headline /></div>
        {move || game.read().fault.as_ref().map(|fault| view! { <Notice words=forfeit(fault) /> })}
        <GoToLine line=store.faulty_line />
        {boards}
        <MessageLine announcer=feedback.announcer />
        <div class="actions">
            <Button on_press=move || store.start_by_hand()>{t!("new-game")}</Button>
            {review}
        </div>
    }
}

fn forfeit(fault: &Fault) -> String {
    sentences([t!("bots-forfeits"), wording::fault(fault)])
}
