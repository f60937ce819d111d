//! The button on a page that is made for paper.

use yew::prelude::*;

use super::button::Button;
use super::text::{Text, t};

pub fn print_button(text: &Text) -> Html {
    let print = |()| _ = gloo::utils::window().print();
    html! { <Button class="primary" on_press={print}>{t!(text, "worksheet-print")}</Button> }
}
