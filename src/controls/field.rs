//! A labelled text field.

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::browser::{clipboard, dom};

/// Marks a field as holding one list, which a paste replaces unless it is being typed.
#[derive(Clone, PartialEq)]
pub struct ListEntry {
    /// A browser takes seconds to lay out megabytes, so a longer paste stays out of the field.
    pub longest: usize,
    pub on_longer: Callback<String>,
    /// Whether the field shows all of the list. A paste into a part replaces nothing.
    pub is_whole: bool,
}

impl ListEntry {
    pub fn whole(longest: usize, on_longer: Callback<String>) -> Self {
        Self { longest, on_longer, is_whole: true }
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: AttrValue,
    /// While someone types, this must be just what they typed.
    pub value: AttrValue,
    pub on_type: Callback<String>,
    #[prop_or_default]
    pub placeholder: Option<AttrValue>,
    /// Without this, Enter starts a new line. Forms are no use: a sandboxed frame never submits one.
    #[prop_or_default]
    pub on_enter: Option<Callback<()>>,
    #[prop_or_default]
    pub list: Option<ListEntry>,
    #[prop_or_default]
    pub invalid: bool,
    /// Whether a phone should offer its number keys.
    #[prop_or_default]
    pub numeric: bool,
}

/// A textarea, because some browsers join the lines of a column pasted into an input.
#[component]
pub fn TextField(props: &Props) -> Html {
    let onkeydown = props.on_enter.clone().map(|on_enter| {
        Callback::from(move |event: KeyboardEvent| {
            if event.key() == "Enter" && !event.is_composing() {
                event.prevent_default();
                on_enter.emit(());
            }
        })
    });
    // The text as keys last left it.
    let keyed = use_mut_ref(|| None::<String>);
    let oninput = props.on_type.reform({
        let keyed = keyed.clone();
        move |event: InputEvent| {
            let text = dom::typed(&event);
            *keyed.borrow_mut() = (event.input_type() != "insertFromPaste").then(|| text.clone());
            text
        }
    });
    let onpaste = props.list.clone().map(|ListEntry { longest, on_longer, is_whole }| {
        Callback::from(move |paste: Event| match clipboard::pasted_text(&paste) {
            Some(pasted) if pasted.len() > longest => {
                paste.prevent_default();
                on_longer.emit(pasted);
            }
            Some(pasted) => {
                let is_one_more = pasted.starts_with([' ', ','])
                    && pasted.trim_matches([' ', ',']).parse::<u64>().is_ok();
                if !is_whole || is_one_more || *keyed.borrow() == Some(dom::typed(&paste)) {
                    clipboard::paste_apart(&paste, &pasted);
                } else {
                    clipboard::paste_over_all(&paste);
                }
            }
            None => {}
        })
    });
    // As in an input, which a textarea does not do by itself.
    let onkeyup = props.on_enter.is_some().then_some(Callback::from(|event: KeyboardEvent| {
        if event.key() == "Tab" {
            event.target_unchecked_into::<HtmlTextAreaElement>().select();
        }
    }));
    html! {
        <label class="field">
            <span>{&props.label}</span>
            <textarea rows="1" value={&props.value} autocapitalize="off" spellcheck="false"
                aria-invalid={props.invalid.then_some("true")}
                inputmode={props.numeric.then_some("numeric")}
                enterkeyhint={props.on_enter.is_some().then_some("go")}
                placeholder={props.placeholder.clone()} {oninput} {onpaste} {onkeydown} {onkeyup} />
        </label>
    }
}
