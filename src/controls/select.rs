//! One of many options, as the browser's own list.

use yew::prelude::*;

use crate::browser::dom;

/// Each option has a name that never changes, a label and a value.
pub fn select<T: Copy + PartialEq + 'static>(
    options: impl IntoIterator<Item = (&'static str, AttrValue, T)>,
    chosen: T,
    on_choose: Callback<T>,
) -> Html {
    let options = Vec::from_iter(options);
    let drawn: Html = (options.iter())
        .map(|(name, label, value)| html! { <option value={*name} selected={*value == chosen}>{label}</option> })
        .collect();
    let onchange = move |event: Event| {
        let picked = dom::typed(&event);
        if let Some(&(.., value)) = options.iter().find(|(name, ..)| *name == picked) {
            on_choose.emit(value);
        }
    };
    html! { <select {onchange}>{drawn}</select> }
}

pub fn labelled(label: AttrValue, select: Html) -> Html {
    html! { <label class="field listed"><span>{label}</span>{select}</label> }
}
