use std::rc::Rc;

use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, WebSocket};

pub enum SocketEvent {
    Opened,
    Text(String),
    Closed,
}

/// A WebSocket for text. Dropping it closes it, and it then reports nothing more.
pub struct Socket {
    socket: WebSocket,
    _listeners: [EventListener; 3],
}

impl Socket {
    /// `None` if the browser will not even try the address.
    pub fn open(address: &str, on_event: impl Fn(SocketEvent) + 'static) -> Option<Self> {
        let socket = WebSocket::new(address).ok()?;
        let on_event = Rc::new(on_event);
        let listen = |name, read: fn(&web_sys::Event) -> Option<SocketEvent>| {
            let on_event = Rc::clone(&on_event);
            EventListener::new(&socket, name, move |event| {
                if let Some(event) = read(event) {
                    on_event(event);
                }
            })
        };
        let listeners = [
            listen("open", |_| Some(SocketEvent::Opened)),
            listen("message", |event| {
                event.dyn_ref::<MessageEvent>()?.data().as_string().map(SocketEvent::Text)
            }),
            listen("close", |_| Some(SocketEvent::Closed)),
        ];
        Some(Self { socket, _listeners: listeners })
    }

    /// A socket that has failed reports that by closing.
    pub fn send(&self, text: &str) {
        let _ = self.socket.send_with_str(text);
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        let _ = self.socket.close();
    }
}
