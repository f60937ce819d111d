//! The Rust half of the custom elements. The loader of an older release may be calling it, so
//! what is exported here only ever grows.

use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::Element;
use yew::{AppHandle, Callback};

use super::widget::{Command, Message, Notice, Props, Widget};
use crate::browser::script_api::{self, object, thrown};
use crate::course::embed::Kind;
use crate::play::fields::{Choice, Fields};
use crate::play::settings::Side;

/// A place to draw widgets. Yew never takes its listeners off a root, so the loader blanks and
/// reuses stages instead of dropping them.
#[wasm_bindgen]
pub struct Stage(AppHandle<Widget>);

#[wasm_bindgen]
impl Stage {
    #[wasm_bindgen(constructor)]
    pub fn new(root: Element) -> Self {
        Self(yew::Renderer::with_root(root).render())
    }

    /// Shows an element by its tag name, or nothing for any other name. `emit` is called with an
    /// event's name and detail, or with `"state"` and the text to pass as `saved` next time.
    pub fn show(&mut self, tag: &str, attributes: &JsValue, saved: &str, emit: Function) {
        let kind = Kind::ALL.iter().find(|(name, _)| *name == tag).map(|&(_, kind)| kind);
        let attributes =
            kind.unwrap_or_default().own(&script_api::fields(attributes).unwrap_or_default());
        let saved =
            saved.split_once('\n').map(|(old, state)| (Fields::decode(old), Fields::decode(state)));
        let notify = Callback::from(move |notice| {
            let (name, detail) = event(notice);
            let _ = emit.call2(&JsValue::NULL, &name.into(), &detail);
        });
        self.0.update(Props { kind, attributes, saved, notify });
    }

    /// Runs `move`, `undo` or `reset`, then calls `done` with an error or with nothing.
    pub fn command(&self, name: &str, argument: String, done: Function) {
        let command = match name {
            "move" => Command::Move(argument),
            "undo" => Command::Undo,
            _ => Command::Reset,
        };
        let done = Callback::from(move |result: Result<(), _>| {
            let _ =
                done.call1(&JsValue::NULL, &result.err().as_ref().map(thrown).unwrap_or_default());
        });
        self.0.send_message(Message::Command(command, done));
    }
}

fn event(notice: Notice) -> (&'static str, JsValue) {
    let player = |side| JsValue::from(if side == Side::You { "you" } else { "opponent" });
    match notice {
        Notice::Moved(mv, side) => {
            ("nim-move", object(&[("move", mv.to_string().into()), ("player", player(side))]))
        }
        Notice::Won(side) => ("nim-end", object(&[("winner", player(side))])),
        Notice::LessonEnded(lesson) => ("nim-lesson-end", object(&[("lesson", lesson.into())])),
        Notice::Changed(attributes, state) => {
            ("state", format!("{}\n{}", attributes.to_query(), state.to_query()).into())
        }
    }
}
