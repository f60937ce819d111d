//! The end of a lesson: what the learner now knows.

use yew::prelude::*;

use super::step::Onward;
use crate::board::view::figures::miniature::miniature;
use crate::controls::Button;
use crate::controls::text::{Text, t};
use crate::course::cover::Cover;
use crate::course::lesson::Lesson;

pub fn cover(lesson: &Lesson) -> Html {
    let picture = match lesson.cover() {
        Cover::Heaps(heaps, layer) => miniature(&heaps, layer),
        Cover::Sign(sign) => html! { <span class="sign" translate="no" data-text={sign} /> },
    };
    html! { <span class="cover" aria-hidden="true">{picture}</span> }
}

pub fn ending(text: &Text, lesson: &Lesson, onward: Option<Onward>) -> Html {
    html! {
        <div class="ending">
            {cover(lesson)}
            <h2>{t!(text, "learn-outcome")}</h2>
            <p class="say" tabindex="-1">{text.prose(&lesson.outcome())}</p>
            if let Some(Onward { label, on_press }) = onward {
                <Button class="primary" {on_press}>{label}</Button>
            }
        </div>
    }
}
