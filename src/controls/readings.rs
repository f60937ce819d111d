//! The readings of an ambiguous text, to choose from at one press.

use yew::prelude::*;

use super::text::Text;
use crate::games::Reading;
use crate::text::Ambiguity;

/// They stay after a choice, so that it can be changed.
pub fn readings(text: &Text, ambiguity: &Ambiguity, on_choose: &Callback<Reading>) -> Html {
    let question = text.say(&ambiguity.question);
    html! {
        <div class="readings" role="group" aria-label={&question}>
            <p role="alert">{&question}</p>
            <div class="buttons">
                for &(ref words, reading) in &ambiguity.readings {
                    <button type="button" class="button" aria-pressed={(ambiguity.chosen == Some(reading)).to_string()}
                        onclick={on_choose.reform(move |_| reading)}>
                        {text.say(words)}
                    </button>
                }
            </div>
        </div>
    }
}
