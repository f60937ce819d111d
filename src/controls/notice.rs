//! A message that something was refused.

use yew::prelude::*;

pub fn alert(message: AttrValue) -> Html {
    html! { <p class="alert" role="alert">{message}</p> }
}
