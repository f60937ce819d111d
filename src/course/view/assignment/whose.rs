//! The question that comes before an assignment which is already begun. It shows nothing of that go.

use yew::prelude::*;

use crate::controls::Button;
use crate::controls::text::{Text, t};

pub fn whose_is_it(text: &Text, on_mine: Callback<()>, on_new: Callback<()>) -> Html {
    html! {
        <section class="card notice">
            <h1>{t!(text, "whose")}</h1>
            <p class="say" tabindex="-1">{t!(text, "whose.about")}</p>
            <div class="button-grid">
                <Button on_press={on_mine}>{t!(text, "whose.mine")}</Button>
                <Button on_press={on_new}>{t!(text, "whose.new")}</Button>
            </div>
        </section>
    }
}
