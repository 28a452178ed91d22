//! A frame with no origin, for a stranger's code. Texts pass to and from it on a channel of their own.

use futures::StreamExt;
use futures::channel::mpsc::{self, UnboundedReceiver};
use gloo_events::EventListener;
use js_sys::Array;
use leptos::prelude::document;
use wasm_bindgen::prelude::*;
use web_sys::{EventTarget, HtmlIFrameElement, MessageEvent};

#[wasm_bindgen]
extern "C" {
    type MessageChannel;
    #[wasm_bindgen(constructor)]
    fn new() -> MessageChannel;
    #[wasm_bindgen(method, getter)]
    fn port1(this: &MessageChannel) -> MessagePort;
    #[wasm_bindgen(method, getter)]
    fn port2(this: &MessageChannel) -> MessagePort;

    #[wasm_bindgen(extends = EventTarget)]
    type MessagePort;
    #[wasm_bindgen(method, js_name = postMessage)]
    fn post(this: &MessagePort, text: &str);
    #[wasm_bindgen(method)]
    fn start(this: &MessagePort);
    #[wasm_bindgen(method)]
    fn close(this: &MessagePort);
}

/// Dropping it removes the frame, which ends whatever runs there.
pub struct Sandbox {
    frame: HtmlIFrameElement,
    port: MessagePort,
    heard: UnboundedReceiver<String>,
    _listeners: [EventListener; 2],
}

impl Sandbox {
    /// The document is given whole, since no service worker would serve such a frame offline. Once it
    /// has loaded, it is sent `orders` and its end of the channel.
    pub fn open(markup: &str, orders: String) -> Result<Self, JsValue> {
        let frame: HtmlIFrameElement = document().create_element("iframe")?.unchecked_into();
        frame.set_attribute("sandbox", "allow-scripts")?;
        frame.set_hidden(true);
        frame.set_srcdoc(markup);
        let channel = MessageChannel::new();
        let (port, loaded) = (channel.port1(), frame.clone());
        let on_load = EventListener::once(&frame, "load", move |_| {
            if let Some(window) = loaded.content_window() {
                let far_end = Array::of1(&channel.port2());
                let _ = window.post_message_with_transfer(&orders.into(), "*", &far_end);
            }
        });
        let (sender, heard) = mpsc::unbounded();
        let on_message = EventListener::new(&port, "message", move |event| {
            let text = event.unchecked_ref::<MessageEvent>().data().as_string();
            let _ = sender.unbounded_send(text.unwrap_or_default());
        });
        port.start();
        document().body().ok_or(JsValue::NULL)?.append_child(&frame)?;
        Ok(Self { frame, port, heard, _listeners: [on_load, on_message] })
    }

    pub fn tell(&self, text: &str) {
        self.port.post(text);
    }

    pub async fn hear(&mut self) -> String {
        self.heard.next().await.unwrap_or_default()
    }
}

impl Drop for Sandbox {
    fn drop(&mut self) {
        self.port.close();
        self.frame.remove();
    }
}
