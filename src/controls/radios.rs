//! One of a few options, as a row of radio buttons.

use std::sync::atomic::{AtomicUsize, Ordering};

use yew::prelude::*;

use super::button::sending;

/// How many have been made.
static GROUPS: AtomicUsize = AtomicUsize::new(0);

#[derive(PartialEq)]
pub struct RadioOption {
    label: AttrValue,
    checked: bool,
    on_choose: Callback<()>,
}

/// The options of [`Radios`], from a label and a value each.
pub fn radio_options<T: Clone + PartialEq + 'static>(
    options: impl IntoIterator<Item = (AttrValue, T)>,
    chosen: T,
    on_choose: &Callback<T>,
) -> Vec<RadioOption> {
    let option = |(label, value)| RadioOption {
        label,
        checked: value == chosen,
        on_choose: sending(on_choose, value),
    };
    options.into_iter().map(option).collect()
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub legend: AttrValue,
    pub options: Vec<RadioOption>,
}

#[component]
pub fn Radios(Props { legend, options }: &Props) -> Html {
    // The legend would not do for a name, since two may be translated alike.
    let name = use_memo((), |()| format!("group-{}", GROUPS.fetch_add(1, Ordering::Relaxed)));
    // Arrow keys click too. Unlike a change, a click tells of choosing what is already lit.
    html! {
        <fieldset class="radios">
            <legend>{legend}</legend>
            <div>
                for option in options {
                    <label>
                        <input type="radio" name={name.to_string()} checked={option.checked}
                            onclick={option.on_choose.reform(|_| ())} />
                        <span>{&option.label}</span>
                    </label>
                }
            </div>
        </fieldset>
    }
}
