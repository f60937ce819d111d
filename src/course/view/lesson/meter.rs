//! A count, with a pip for each thing counted.

use yew::prelude::*;

use crate::controls::text::Text;
use crate::course::drill::Score;

pub fn meter(text: &Text, Score { label, done, all }: &Score) -> Html {
    html! {
        <div class="meter">
            <span>{text.say(label)}</span>
            for index in 0..*all {
                <span class={classes!("pip", (index < *done).then_some("full"))} />
            }
        </div>
    }
}
