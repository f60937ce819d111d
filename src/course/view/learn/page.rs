//! One lesson on the site, where progress is stored and each step has an address.

use yew::prelude::*;

use super::contents::Contents;
use crate::controls::router::{Page, use_router};
use crate::controls::text::{t, use_text};
use crate::controls::{Title, sending};
use crate::controls::{not_kept, use_kept};
use crate::course::lesson::{CORE, LESSONS, Place, XOR_AT_WORK};
use crate::course::steps_taken::StepsTaken;
use crate::course::view::lesson::{Lesson, Onward};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub place: Option<Place>,
}

#[component]
pub fn LearnPage(props: &Props) -> Html {
    let (text, open, progress) = (use_text(), use_router().open, use_kept::<StepsTaken>());
    let Some(place) = props.place else { return html! { <Contents /> } };
    let on_finish = progress.changing(|steps, place| steps.finish(place));
    let on_answer = progress.changing(|steps, answer| steps.answer(answer));
    let on_switch = progress.changing(|steps, place| steps.switch_attempt(place));
    let next = place.lesson + 1;
    let onward = if [CORE, XOR_AT_WORK, LESSONS.len()].contains(&next) {
        Onward { label: t!(text, "learn-see-all"), on_press: sending(&open, Page::Learn.fields()) }
    } else {
        let on_press = sending(&open, Place::start_of(next).write());
        Onward { label: t!(text, "learn-next-lesson"), on_press }
    };
    html! {
        <>
            <Lesson key={progress.erasures} {place} steps={&progress.record} on_go={open.reform(Place::write)}
                {on_finish} {on_answer} {on_switch} {onward}>
                <Title title={text.say(&place.lesson().title())} list={Page::Learn} list_label={t!(text, "learn-all-lessons")}
                    place={t!(text, "learn-lesson-place", number = next, all = LESSONS.len())} />
            </Lesson>
            {not_kept(&text, progress.is_unsaved)}
        </>
    }
}
