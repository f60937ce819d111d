//! The SCORM 1.2 run-time of a learning platform that has opened this page.

use std::iter::successors;

use gloo::events::EventListener;
use gloo::utils::window;
use js_sys::{Array, Function, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::Window;

/// The characters that a platform has to keep for a pupil.
pub const MOST_NOTES: usize = 4096;

pub struct Report {
    /// What the platform gives back when the pupil returns.
    pub notes: String,
    pub percentage: usize,
    pub is_complete: bool,
}

#[derive(Clone)]
pub struct Platform(JsValue);

impl Platform {
    /// Begins a session, which ends when the page closes.
    pub fn connect() -> Option<Self> {
        let opener = with_ancestors(window()).last()?.opener().ok().filter(JsValue::is_truthy);
        let of_opener =
            opener.into_iter().flat_map(|opener| with_ancestors(opener.unchecked_into()));
        let api_of =
            |window: Window| Reflect::get(&window, &"API".into()).ok().filter(JsValue::is_object);
        let platform = Self(with_ancestors(window()).chain(of_opener).find_map(api_of)?);
        // After a reload a platform may refuse to begin twice, and still take reports.
        platform.call("LMSInitialize", &[""]);
        let closing = platform.clone();
        EventListener::new(&window(), "pagehide", move |_| _ = closing.call("LMSFinish", &[""]))
            .forget();
        Some(platform)
    }

    pub fn notes(&self) -> String {
        self.call("LMSGetValue", &["cmi.suspend_data"]).as_string().unwrap_or_default()
    }

    /// Whether the platform took it.
    pub fn report(&self, Report { notes, percentage, is_complete }: &Report) -> bool {
        let values = [
            ("cmi.suspend_data", notes.as_str()),
            // Without this, a platform may discard the notes.
            ("cmi.core.exit", "suspend"),
            ("cmi.core.score.min", "0"),
            ("cmi.core.score.max", "100"),
            ("cmi.core.score.raw", &percentage.to_string()),
            ("cmi.core.lesson_status", if *is_complete { "completed" } else { "incomplete" }),
        ];
        let is_yes = |answer: JsValue| answer == "true" || answer == true;
        values.iter().all(|(name, value)| is_yes(self.call("LMSSetValue", &[name, value])))
            && is_yes(self.call("LMSCommit", &[""]))
    }

    fn call(&self, method: &str, arguments: &[&str]) -> JsValue {
        let arguments: Array = arguments.iter().copied().map(JsValue::from).collect();
        let method = Reflect::get(&self.0, &method.into());
        let answer = method.and_then(|method| {
            Reflect::apply(method.unchecked_ref::<Function>(), &self.0, &arguments)
        });
        answer.unwrap_or(JsValue::UNDEFINED)
    }
}

fn with_ancestors(window: Window) -> impl Iterator<Item = Window> {
    successors(Some(window), |window| window.parent().ok()?.filter(|parent| parent != window))
}
