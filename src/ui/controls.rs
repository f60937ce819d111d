//! Buttons, switches and fields. Plain functions, since each component type costs download size.

use yew::prelude::*;

use crate::browser::dom;

/// An icon from the style sheet.
pub fn icon(name: &'static str) -> Html {
    html! { <span class={classes!("icon", name)} aria-hidden="true" /> }
}

/// A callback that sends `message` whenever it is called.
pub fn sending<T: Clone + 'static>(to: &Callback<T>, message: T) -> Callback<()> {
    to.reform(move |()| message.clone())
}

pub fn button(label: impl Into<AttrValue>, on_press: Callback<()>) -> Html {
    styled_button("button", label.into(), Some(on_press))
}

pub fn primary_button(label: impl Into<AttrValue>, on_press: Callback<()>) -> Html {
    styled_button("button primary", label.into(), Some(on_press))
}

pub fn button_if(enabled: bool, label: impl Into<AttrValue>, on_press: Callback<()>) -> Html {
    styled_button("button", label.into(), enabled.then_some(on_press))
}

/// Without a callback it is `aria-disabled`: a `disabled` button would drop the keyboard's focus.
pub fn styled_button(
    class: &'static str,
    label: AttrValue,
    on_press: Option<Callback<()>>,
) -> Html {
    html! {
        <button type="button" {class} aria-disabled={on_press.is_none().then_some("true")}
            onclick={on_press.map(|on_press| on_press.reform(|_| ()))}>
            {label}
        </button>
    }
}

pub fn toggle(label: impl Into<AttrValue>, on: bool, on_press: Callback<()>) -> Html {
    html! {
        <button type="button" class="button toggle" aria-pressed={on.to_string()}
            onclick={on_press.reform(|_| ())}>
            <span class="switch" aria-hidden="true" />{label.into()}
        </button>
    }
}

/// A button that folds a panel in and out.
pub fn disclosure(label: impl Into<AttrValue>, open: bool, on_press: Callback<()>) -> Html {
    html! {
        <button type="button" class="button disclosure" aria-expanded={open.to_string()}
            onclick={on_press.reform(|_| ())}>
            {label.into()}{icon("chevron")}
        </button>
    }
}

/// One of a few options, as a row of radio buttons.
pub fn radios<T: Copy + PartialEq + 'static>(
    legend: &'static str,
    options: &[(&str, T)],
    chosen: T,
    on_choose: Callback<T>,
) -> Html {
    let radio = |&(label, value): &(&str, T)| {
        radio(legend, label, value == chosen, sending(&on_choose, value))
    };
    radio_group(legend, options.iter().map(radio).collect())
}

fn radio(name: &'static str, label: &str, checked: bool, on_choose: Callback<()>) -> Html {
    html! {
        <label>
            <input type="radio" {name} {checked} onchange={on_choose.reform(|_| ())} />
            <span>{label}</span>
        </label>
    }
}

fn radio_group(legend: &'static str, radios: Html) -> Html {
    html! { <fieldset class="radios"><legend>{legend}</legend><div>{radios}</div></fieldset> }
}

/// A labelled text field. It handles Enter itself, because forms never submit in a sandboxed frame.
pub fn text_field(
    label: &str,
    value: &str,
    invalid: bool,
    on_type: Callback<String>,
    on_enter: Callback<()>,
) -> Html {
    let onkeydown = move |event: KeyboardEvent| {
        if event.key() == "Enter" && !event.is_composing() {
            event.prevent_default();
            on_enter.emit(());
        }
    };
    // A textarea, because some browsers join the lines of a column pasted into an input.
    html! {
        <label class="field">
            <span>{label}</span>
            <textarea rows="1" value={value.to_owned()} aria-invalid={invalid.then_some("true")}
                autocomplete="off" autocapitalize="off" spellcheck="false" enterkeyhint="go"
                oninput={on_type.reform(|event: InputEvent| dom::typed(&event))}
                {onkeydown} />
        </label>
    }
}

pub fn alert(message: &dyn std::fmt::Display) -> Html {
    html! { <p class="alert" role="alert">{message.to_string()}</p> }
}
