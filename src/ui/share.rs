//! Text to copy. It is always shown too, since the clipboard may be blocked.

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::controls::button;
use super::tags::{Node, div, tag};
use crate::browser::clipboard;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// What the text is, as in “Copy link”.
    pub what: &'static str,
    pub text: String,
    /// Whether to copy as soon as it appears.
    #[prop_or_default]
    pub at_once: bool,
}

#[component]
pub fn Copyable(Props { what, text, at_once }: &Props) -> Html {
    let attempt = use_state(|| None);
    let copy = {
        let (text, attempt) = (text.clone(), attempt.setter());
        Callback::from(move |()| {
            let (text, attempt) = (text.clone(), attempt.clone());
            spawn_local(async move { attempt.set(Some((clipboard::copy(&text).await, text))) });
        })
    };
    let first_copy = at_once.then(|| copy.clone());
    use_effect_with((), |()| first_copy.into_iter().for_each(|copy| copy.emit(())));
    let outcome = match &*attempt {
        Some((true, copied)) if copied == text => "Copied.",
        Some((false, _)) => "The clipboard is blocked. Select the text and copy it.",
        _ => "",
    };
    let controls = div("buttons")
        .child(button(format!("Copy {what}"), copy))
        .child(tag("span").attr("aria-live", "polite").child(outcome));
    div("copyable").child(tag("code").child(text.as_str())).child(controls).node()
}
