//! One of many options, as the browser's own list.

use yew::prelude::*;

use crate::browser::dom;

pub fn select<T: Copy + PartialEq + 'static>(
    options: impl IntoIterator<Item = (AttrValue, T)>,
    chosen: T,
    on_choose: Callback<T>,
) -> Html {
    let options = Vec::from_iter(options);
    let drawn: Html = (options.iter().enumerate())
        .map(|(index, (label, value))| html! { <option value={index.to_string()} selected={*value == chosen}>{label}</option> })
        .collect();
    let onchange = move |event: Event| {
        if let Some(&(_, value)) =
            dom::typed(&event).parse().ok().and_then(|index: usize| options.get(index))
        {
            on_choose.emit(value);
        }
    };
    html! { <select {onchange}>{drawn}</select> }
}
