//! A courier and one relay, frame by frame. Whole games through relays are in the simulation.

use data_encoding::HEXLOWER;
use quadrille_distant::{
    Command, Correspondence, Courier, Finding, HostClock, Order, Reach, Trial,
};
use quadrille_engine::Seat;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::support::*;

const DAY: u32 = 86_400;

struct Desk {
    courier: Courier,
    games: Vec<Correspondence>,
    /// By the device's clock, since 1970.
    seconds: u32,
    now: u64,
    /// The ids of the subscriptions to letters of the present kind, and of the former.
    subscription: Value,
    former: Value,
}

impl Desk {
    fn new(game: Correspondence) -> Self {
        let (subscription, former) = (Value::Null, Value::Null);
        Self {
            courier: Courier::new(1),
            games: vec![game],
            seconds: NOW,
            now: 0,
            subscription,
            former,
        }
    }

    /// The relay has listed nothing, and has been offered this event.
    fn offering() -> (Self, Value) {
        let mut desk = Self::new(pair("tic-tac-toe")[0].clone());
        let event = desk.connect(&[]).unwrap();
        (desk, event)
    }

    /// The relay has served the letter back.
    fn settled() -> (Self, Value) {
        let (mut desk, event) = Self::offering();
        desk.answer(&event, "");
        desk.answer_check(&[&event]);
        assert_eq!(desk.state(), (true, Reach::Reached));
        (desk, event)
    }

    fn subscribe(&mut self) {
        assert_eq!(self.orders(), [Order::Open]);
        self.courier.note_opened(0);
        self.subscription = self.sent().unwrap()[1].clone();
    }

    /// Gives the event that it then offers.
    fn connect(&mut self, stored: &[&Value]) -> Option<Value> {
        self.subscribe();
        self.list(&self.subscription.clone(), stored);
        let frames = self.frames();
        if let Some(request) = frames.iter().find(|frame| frame[0] == "REQ") {
            assert_eq!(request[2]["kinds"], json!([30078]));
            self.former = request[1].clone();
        }
        frames.into_iter().find(|frame| frame[0] == "EVENT").map(|frame| frame[1].clone())
    }

    fn orders(&mut self) -> Vec<Order> {
        self.games.iter_mut().for_each(|game| self.courier.stamp(game, self.seconds));
        self.courier.orders(&self.games, self.now).into_iter().map(|(_, order)| order).collect()
    }

    /// All but those that end a subscription.
    fn frames(&mut self) -> Vec<Value> {
        let frames = self.orders().into_iter().map(|order| {
            let Order::Send(text) = order else { panic!("{order:?} is not a frame") };
            serde_json::from_str::<Value>(&text).unwrap()
        });
        frames.filter(|frame| frame[0] != "CLOSE").collect()
    }

    fn sent(&mut self) -> Option<Value> {
        self.frames().pop()
    }

    fn offered(&mut self) -> Option<Value> {
        self.sent().filter(|frame| frame[0] == "EVENT").map(|frame| frame[1].clone())
    }

    fn after(&mut self, milliseconds: u64) -> &mut Self {
        self.now += milliseconds;
        self
    }

    fn hear(&mut self, frame: Value) {
        if let Some(news) = self.courier.hear(0, &frame.to_string(), self.now) {
            let game = self.games.iter_mut().find(|game| game.invitation().topic() == news.topic);
            self.courier.deliver(news, game.unwrap()).unwrap();
        }
    }

    fn list(&mut self, id: &Value, events: &[&Value]) {
        events.iter().for_each(|event| self.hear(json!(["EVENT", id, event])));
        self.hear(json!(["EOSE", id]));
    }

    fn pass_on(&mut self, event: &Value) {
        self.hear(json!(["EVENT", self.subscription, event]));
    }

    fn answer(&mut self, event: &Value, refusal: &str) {
        self.hear(json!(["OK", event["id"], refusal.is_empty(), refusal]));
    }

    fn answer_check(&mut self, events: &[&Value]) {
        let request = self.sent().unwrap();
        assert_eq!(request[0], "REQ");
        self.list(&request[1], events);
    }

    fn state(&mut self) -> (bool, Reach) {
        assert_eq!(self.sent(), None);
        (self.games[0].is_sent(), self.courier.reach())
    }
}

fn event_of(game: &Correspondence) -> Value {
    Desk::new(game.clone()).connect(&[]).unwrap()
}

/// The same letter as the first release would have signed it.
fn as_former_kind(mut event: Value, secret: u8) -> Value {
    use k256::schnorr::signature::hazmat::PrehashSigner;
    let [author, stamp, tags, content] =
        ["pubkey", "created_at", "tags", "content"].map(|field| &event[field]);
    let id = Sha256::digest(json!([0, author, stamp, 30078, tags, content]).to_string());
    let key = k256::schnorr::SigningKey::from_slice(&[secret; 32]).unwrap();
    event["sig"] = json!(HEXLOWER.encode(&key.sign_prehash(&id).unwrap().to_bytes()));
    (event["id"], event["kind"]) = (json!(HEXLOWER.encode(&id)), json!(30078));
    event
}

#[test]
fn nothing_is_opened_without_a_game() {
    assert_eq!(Courier::new(3).orders(&[] as &[Correspondence], 0), []);
}

#[test]
fn a_letter_is_sent_only_once_the_relay_has_served_it_from_its_store() {
    let (mut desk, event) = Desk::offering();
    assert_eq!((&event["kind"], &event["tags"][1][0]), (&json!(36427), &json!("expiration")));
    desk.pass_on(&event);
    assert_eq!(desk.state(), (false, Reach::Trying));
    desk.answer(&event, "");
    desk.answer_check(&[]);
    assert_eq!(desk.state(), (false, Reach::Trying));
    desk.after(2_000).answer_check(&[&event]);
    assert_eq!(desk.state(), (true, Reach::Reached));
}

#[test]
fn moves_made_while_a_relay_is_answering_leave_together_with_a_later_stamp() {
    let (mut desk, _) = Desk::settled();
    play(&mut desk.games[0], "A1");
    let first = desk.offered().unwrap();
    for name in ["A", "Ann"] {
        desk.games[0].run(Command::Rename(name.to_owned())).unwrap();
        assert_eq!(desk.sent(), None);
    }
    desk.pass_on(&first);
    let second = desk.offered().unwrap();
    assert!(second["created_at"].as_u64() > first["created_at"].as_u64());
    desk.answer(&second, "");
    assert_eq!(desk.state(), (false, Reach::Reached));
    desk.pass_on(&second);
    assert_eq!(desk.state(), (true, Reach::Reached));
}

#[test]
fn letters_of_the_former_kind_are_read_but_do_not_count_as_sent() {
    let [mut inviter, mut guest] = pair("tic-tac-toe");
    play(&mut inviter, "B2");
    guest.stamp(NOW);
    let left = [as_former_kind(event_of(&inviter), 1), as_former_kind(event_of(&guest), 2)];
    let mut desk = Desk::new(guest);
    assert!(desk.connect(&[]).is_some());
    desk.list(&desk.former.clone(), &left.each_ref());
    assert_eq!(moves(&desk.games[0]), cells("B2"));
    assert!(!desk.games[0].is_sent());
}

#[test]
fn the_former_kind_is_asked_for_again_after_a_steady_socket_is_lost() {
    let (mut desk, event) = Desk::settled();
    desk.after(30_000).courier.note_closed(0, 30_000);
    desk.former = Value::Null;
    desk.after(500).connect(&[&event]);
    assert_ne!(desk.former, Value::Null);
}

#[test]
fn a_relay_that_objects_to_the_former_kind_still_carries_the_game() {
    let (mut desk, event) = Desk::settled();
    desk.hear(json!(["CLOSED", desk.former, "auth-required: for the author only"]));
    assert_eq!(desk.state(), (true, Reach::Reached));
    desk.courier.note_closed(0, 0);
    desk.former = Value::Null;
    assert_eq!(desk.after(500).connect(&[&event]), None);
    assert_eq!((desk.state(), desk.former), ((true, Reach::Reached), Value::Null));
}

#[test]
fn a_refusal_is_followed_by_a_rest() {
    for (reason, rest) in [
        ("rate-limited: slow down", 5_000),
        ("no", 5_000),
        ("auth-required: who?", 600_000),
        ("ERROR: auth-required: who?", 600_000),
        ("pow: 20", 600_000),
        ("banned: too many rate-limit violations", 600_000),
        ("Policy violated and pubkey is not in our web of trust.", 600_000),
    ] {
        let (mut desk, event) = Desk::offering();
        desk.answer(&event, reason);
        assert_eq!(desk.state(), (false, Reach::Unreached));
        assert_eq!(desk.after(rest - 1).offered(), None, "{reason}");
        desk.hear(json!(["NOTICE", "still here"]));
        assert_eq!(desk.after(1).offered(), Some(event), "{reason}");
    }
}

#[test]
fn a_relay_that_ends_the_subscription_is_left_alone_for_longer_each_time() {
    for (reason, rests) in
        [("error: busy", [5_000, 10_000, 20_000]), ("ERROR: auth-required: who?", [600_000; 3])]
    {
        let mut desk = Desk::new(invite("tic-tac-toe"));
        for rest in rests {
            desk.connect(&[]);
            desk.hear(json!(["CLOSED", desk.subscription, reason]));
            assert_eq!(
                (desk.orders(), desk.courier.reach()),
                (vec![Order::Close], Reach::Unreached)
            );
            desk.courier.start_over();
            assert_eq!(desk.after(rest - 1).orders(), []);
            desk.after(1);
        }
    }
}

#[test]
fn a_letter_that_is_refused_does_not_hold_up_another_games() {
    let mut desk = Desk::new(invite("tic-tac-toe"));
    desk.games.push(accept(&invite("gomoku"), 2));
    let first = desk.connect(&[]).unwrap();
    desk.answer(&first, "invalid: too large");
    assert_ne!(desk.after(5_000).offered().unwrap()["pubkey"], first["pubkey"]);
}

#[test]
fn a_refusal_is_forgotten_when_the_seats_other_browser_has_sent_a_later_letter() {
    let (mut desk, event) = Desk::offering();
    let mut other_browser = desk.games[0].clone();
    play(&mut other_browser, "A1");
    desk.answer(&event, "invalid: a newer event exists");
    assert_eq!(desk.state(), (false, Reach::Unreached));
    // It has yet to serve anything from its store, so it is offered the later letter too.
    let later = event_of(&other_browser);
    desk.pass_on(&later);
    assert_eq!(desk.after(5_000).offered().as_ref(), Some(&later));
    desk.answer(&later, "duplicate: have it");
    desk.answer_check(&[&later]);
    assert_eq!(desk.state(), (true, Reach::Reached));

    desk.games[0].run(Command::Rename("Ann".to_owned())).unwrap();
    let event = desk.offered().unwrap();
    desk.answer(&event, "invalid: a newer event exists");
    other_browser.run(Command::AskUndo).unwrap();
    other_browser.stamp(NOW + 9);
    desk.pass_on(&event_of(&other_browser));
    assert_eq!(desk.state(), (true, Reach::Reached));
}

#[test]
fn a_silent_socket_is_probed_and_dropped_and_a_relay_that_comes_back_empty_is_filled() {
    let (mut desk, event) = Desk::settled();
    assert_eq!(desk.after(19_999).sent(), None);
    desk.after(1).answer_check(&[]);
    assert_eq!(desk.after(20_000).sent().unwrap()[0], "REQ");
    assert_eq!(desk.after(8_000).orders(), [Order::Close]);
    assert_eq!(desk.courier.reach(), Reach::Trying);
    assert_eq!(desk.after(500).connect(&[]), Some(event));
    assert_eq!(desk.after(8_000).orders(), [Order::Close]);
    assert_eq!(desk.courier.reach(), Reach::Unreached);
}

#[test]
fn a_relay_that_already_holds_the_letter_is_not_sent_it() {
    let game = pair("tic-tac-toe")[0].clone();
    let mut desk = Desk::new(game.clone());
    assert_eq!(desk.connect(&[&event_of(&game)]), None);
    assert_eq!(desk.state(), (true, Reach::Reached));
}

#[test]
fn a_stamp_from_the_future_comes_down_as_far_as_the_relay_allows() {
    let (mut desk, held) = Desk::settled();
    desk.seconds = NOW + DAY;
    play(&mut desk.games[0], "A1");
    let early = desk.offered().unwrap();
    desk.answer(&early, "invalid: created_at too late");
    desk.seconds = NOW - 5;
    let stamp = desk.offered().unwrap()["created_at"].as_u64();
    assert_eq!(stamp, held["created_at"].as_u64().map(|held| held + 1));
}

#[test]
fn it_stays_up_for_a_relay_that_has_served_it_and_is_still_listing() {
    let mut game = pair("tic-tac-toe")[0].clone();
    game.stamp(NOW + 8 * DAY);
    let mut ahead = Desk::new(game.clone());
    ahead.seconds = NOW + 8 * DAY;
    let held = ahead.connect(&[]).unwrap();

    let mut desk = Desk { courier: Courier::new(2), ..Desk::new(game) };
    desk.orders();
    (0..2).for_each(|relay| desk.courier.note_opened(relay));
    desk.subscription = desk.sent().unwrap()[1].clone();
    desk.pass_on(&held);
    desk.courier.hear(1, &json!(["EOSE", desk.subscription]).to_string(), 0);
    play(&mut desk.games[0], "A1");
    assert_eq!(desk.offered().unwrap()["created_at"], NOW + 8 * DAY + 1);
}

#[test]
fn a_friend_who_had_the_future_by_link_still_hears_what_comes_after() {
    let [mut inviter, mut guest] = pair("tic-tac-toe");
    inviter.run(Command::Rename("A".to_owned())).unwrap();
    inviter.stamp(NOW + DAY);
    let early = letter(&mut inviter);
    guest.receive(&early).unwrap();
    inviter.run(Command::Rename("Ann".to_owned())).unwrap();
    play(&mut inviter, "A1");
    let event = event_of(&inviter);
    assert_eq!(event["created_at"], NOW);

    let mut desk = Desk::new(guest);
    desk.connect(&[&event]);
    desk.games[0].receive(&early).unwrap();
    assert_eq!(desk.games[0].name(Seat::First), "Ann");
}

#[test]
fn the_hosts_date_is_aged_only_if_the_device_bears_that_out() {
    const DATE: u64 = NOW as u64 * 1000;
    const HOUR: u64 = 3_600_000;
    let seconds = |age, device| HostClock::new(DATE, age, device, 700).seconds(9_700);
    assert_eq!(seconds(0, DATE + HOUR), NOW + 9);
    assert_eq!(seconds(0, DATE - HOUR), NOW + 9);
    assert_eq!(seconds(5 * HOUR, DATE + HOUR), NOW + 9);
    assert_eq!(seconds(5 * HOUR, DATE + 5 * HOUR), NOW + 5 * 3600 + 9);
}

#[test]
fn a_trial_of_a_relay_that_falls_silent_quotes_the_start_of_its_notice() {
    let mut trial = Trial::new(&key(1), NOW, 0);
    trial.note_opened(0);
    trial.hear(&json!(["NOTICE", "é".repeat(900)]).to_string(), 0);
    trial.orders(7_999);
    assert_eq!(trial.finding(), None);
    assert_eq!(trial.orders(8_000), [Order::Close]);
    assert_eq!(trial.finding(), Some(&Finding::NoAnswer("é".repeat(200))));
}

#[test]
fn rubbish_from_a_relay_is_ignored() {
    let (mut desk, _) = Desk::settled();
    let huge = json!(["EVENT", "", {"content": "A".repeat(100_000)}]).to_string();
    let deep = "[".repeat(10_000);
    for text in [
        "",
        "null",
        "[]",
        r#"["EVENT"]"#,
        r#"["EVENT","",{"tags":[[]]}]"#,
        r#"["OK"]"#,
        r#"["CLOSED"]"#,
        &huge,
        &deep,
    ] {
        assert_eq!(desk.courier.hear(0, text, 0), None);
    }
    assert_eq!(desk.state(), (true, Reach::Reached));
}
