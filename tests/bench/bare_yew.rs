//! The smallest useful Yew app, to time the site's loading against.

use yew::prelude::*;

#[component]
fn Counter() -> Html {
    let count = use_state(|| 0);
    let shown = *count;
    html! { <button onclick={move |_| count.set(shown + 1)}>{shown}</button> }
}

fn main() {
    yew::Renderer::<Counter>::new().render();
}
