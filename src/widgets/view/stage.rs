//! What the loader calls.

use js_sys::Function;
use wasm_bindgen::prelude::*;
use yew::{AppHandle, Callback};

use super::guest::{Guest, Host, Props, Request};
use super::kinds::load_for;
use super::script_api;
use crate::text::{Choice, Problem};
use crate::widgets::{Command, Kind, Widget};

/// Loads what an element needs beyond the core, so that its fallback can stay until then.
#[wasm_bindgen(js_name = loadFor)]
pub async fn load_for_element(tag: String, attributes: JsValue) -> bool {
    let attributes = script_api::fields(&attributes).unwrap_or_default();
    match Kind::named(&tag).map(|kind| Widget::read(kind, &attributes)) {
        Some(Ok(widget)) => load_for(&widget).await,
        _ => true,
    }
}

/// A place to draw widgets. Yew never takes its listeners off a root, so the loader clears and
/// reuses stages instead of dropping them.
#[wasm_bindgen]
pub struct Stage(AppHandle<Guest>);

#[wasm_bindgen]
impl Stage {
    #[wasm_bindgen(constructor)]
    pub fn new(root: web_sys::Element) -> Self {
        Self(yew::Renderer::with_root_and_props(root.clone(), Props { root }).render())
    }

    /// Shows an element by its tag name, or nothing for any other name. `emit` is called with an
    /// event's name and detail, or with `"state"` and the text to pass as `saved` next time.
    pub fn show(&self, tag: &str, attributes: &JsValue, saved: String, emit: Function) {
        let Some(kind) = Kind::named(tag) else { return self.0.send_message(Request::Clear) };
        let emit = Callback::from(move |(name, detail): (&str, JsValue)| {
            let _ = emit.call2(&JsValue::NULL, &name.into(), &detail);
        });
        let host = Host {
            on_event: emit.reform(script_api::event),
            on_save: emit.reform(|saved: String| ("state", saved.into())),
        };
        let attributes = script_api::fields(attributes).unwrap_or_default();
        self.0.send_message(Request::Show { kind, attributes, saved, host });
    }

    /// Runs `move`, `undo` or `reset`, then calls `done` with an error or with nothing.
    pub fn command(&self, name: &str, argument: String, done: Function) {
        let command = match name {
            "move" => Command::Move(argument),
            "undo" => Command::Undo,
            _ => Command::Reset,
        };
        let done = Callback::from(move |result: Result<(), Problem>| {
            let error = result.err().as_ref().map(script_api::error);
            let _ = done.call1(&JsValue::NULL, &error.unwrap_or_default());
        });
        self.0.send_message(Request::Command(command, done));
    }
}
