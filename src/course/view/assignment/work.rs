//! The item in hand, under its title and the pupil's place.

use yew::prelude::*;

use crate::controls::text::{Text, t};
use crate::controls::{Button, sending};
use crate::course::assignment::{Action, Go};
use crate::course::view::lesson::{Onward, StepView};

/// There is none at the end.
pub fn work(text: &Text, go: &Go, send: &Callback<Action>) -> Option<Html> {
    let (item, run) = go.item().zip(go.run.as_ref())?;
    let (number, all) = (go.passed + 1, go.assignment.items.len());
    let label = if number == all { t!(text, "learn-finish") } else { t!(text, "next") };
    let onward = Onward { label, on_press: sending(send, Action::Next) };
    let skip = html! {
        <Button class="wordy skip" on_press={sending(send, Action::Skip)}>{t!(text, "practice-skip")}</Button>
    };
    Some(html! {
        <div>
            <div class="assignment-heading">
                <h1>{text.say(&item.title())}</h1>
                <p>{t!(text, "assignment-place", number, all)}</p>
                <progress value={go.card.answers.len().to_string()} max={all.to_string()} aria-hidden="true" />
            </div>
            <div>
                <StepView key={format!("{}/{}", go.seed, go.passed)} {run} send={send.reform(Action::Answer)}
                    {onward} way_out={skip} news={None} />
            </div>
        </div>
    })
}
