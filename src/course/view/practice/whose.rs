//! The question that comes before a class set which is already begun. It shows nothing of that set.

use yew::prelude::*;

use crate::controls::Button;
use crate::controls::text::{Text, t};
use crate::course::practice::Plan;

pub fn whose_is_it(text: &Text, plan: &Plan, on_mine: Callback<()>, on_new: Callback<()>) -> Html {
    html! {
        <section class="card notice">
            <div class="subtitled">
                <h1>{t!(text, "whose")}</h1>
                <span class="note">{plan.skill.map(|skill| text.say(&skill.title())).unwrap_or_default()}</span>
            </div>
            <p class="say" tabindex="-1">{t!(text, "whose.about")}</p>
            <div class="button-grid">
                <Button on_press={on_mine}>{t!(text, "whose.mine")}</Button>
                <Button on_press={on_new}>{t!(text, "whose.new")}</Button>
            </div>
        </section>
    }
}
