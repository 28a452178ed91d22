use quadrille_distant::{Correspondence, Courier, News, Order, Reach};
use serde_json::{Value, json};

use crate::support::*;

struct Desk {
    courier: Courier,
    game: Correspondence,
}

impl Desk {
    /// One relay, which has listed nothing.
    fn connected() -> Self {
        let mut desk = Self { courier: Courier::new(1), game: pair("tic-tac-toe")[0].clone() };
        desk.connect(0);
        desk
    }

    fn connect(&mut self, now: u64) {
        assert_eq!(self.orders(now), [Order::Open]);
        self.courier.note_opened(0);
        let request = self.sent(now).unwrap();
        self.hear(json!(["EOSE", request[1]]), now);
    }

    fn orders(&mut self, now: u64) -> Vec<Order> {
        self.game.stamp(NOW);
        let orders = self.courier.orders(std::slice::from_ref(&self.game), now);
        orders.into_iter().map(|(_, order)| order).collect()
    }

    fn sent(&mut self, now: u64) -> Option<Value> {
        let Order::Send(text) = self.orders(now).pop()? else { panic!("not a frame") };
        Some(serde_json::from_str(&text).unwrap())
    }

    fn hear(&mut self, frame: Value, now: u64) -> Option<News> {
        self.courier.hear(0, &frame.to_string(), now)
    }

    fn answer(&mut self, event: &Value, reason: &str, now: u64) -> Option<News> {
        self.hear(json!(["OK", event[1]["id"], reason.is_empty(), reason]), now)
    }
}

#[test]
fn nothing_is_opened_without_a_game_and_nothing_is_said_twice() {
    assert_eq!(Courier::new(3).orders(&[], 0), []);
    let mut desk = Desk::connected();
    let event = desk.sent(0).unwrap();
    assert_eq!((&event[1]["kind"], &event[1]["tags"][1][0]), (&json!(30078), &json!("expiration")));
    assert!(matches!(desk.answer(&event, "", 0), Some(News::Sent(..))));
    assert_eq!(desk.orders(3_600_000), []);
}

#[test]
fn moves_made_while_a_relay_is_answering_leave_together_with_a_later_stamp() {
    let mut desk = Desk::connected();
    let first = desk.sent(0).unwrap();
    play(&mut desk.game, "A1");
    assert_eq!(desk.sent(1), None);
    desk.game.run(quadrille_distant::Command::AskUndo).unwrap();
    desk.answer(&first, "", 2);
    let second = desk.sent(2).unwrap();
    assert!(second[1]["created_at"].as_u64() > first[1]["created_at"].as_u64());
    desk.answer(&second, "", 3);
    assert_eq!(desk.sent(3), None);
}

#[test]
fn a_refusal_is_followed_by_a_rest() {
    for (reason, rest) in
        [("rate-limited: slow down", 5_000), ("auth-required: who?", 600_000), ("pow: 20", 600_000)]
    {
        let mut desk = Desk::connected();
        let event = desk.sent(0).unwrap();
        assert_eq!(desk.answer(&event, reason, 0), None);
        assert_eq!(desk.courier.reach(), Reach::Unreached);
        assert_eq!(desk.sent(rest - 1), None);
        assert_eq!(desk.sent(rest), Some(event));
    }
}

#[test]
fn a_silent_relay_is_dropped_and_one_that_comes_back_empty_is_filled() {
    let mut desk = Desk::connected();
    let event = desk.sent(0).unwrap();
    assert_eq!(desk.orders(8_000), [Order::Close]);
    assert_eq!((desk.courier.reach(), desk.orders(8_100)), (Reach::Unreached, vec![]));
    desk.connect(8_500);
    assert_eq!(desk.sent(8_500), Some(event));
}

#[test]
fn a_relay_that_already_holds_the_letter_is_not_sent_it() {
    let event = Desk::connected().sent(0).unwrap();
    let mut desk = Desk::connected();
    let Some(News::Arrived(_, letter)) = desk.hear(json!(["EVENT", "", event[1]]), 0) else {
        panic!()
    };
    desk.game.receive_from_relay(&letter).unwrap();
    assert!(desk.game.is_sent());
    assert_eq!(desk.sent(0), None);
}

#[test]
fn rubbish_from_a_relay_is_ignored() {
    let mut desk = Desk::connected();
    let huge = json!(["EVENT", "", {"content": "A".repeat(100_000)}]).to_string();
    let deep = "[".repeat(10_000);
    for text in [
        "",
        "null",
        "[]",
        r#"["EVENT"]"#,
        r#"["EVENT","",{"tags":[[]]}]"#,
        r#"["OK"]"#,
        &huge,
        &deep,
    ] {
        assert_eq!(desk.courier.hear(0, text, 0), None);
    }
    assert_eq!(desk.courier.reach(), Reach::Reached);
}
