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
use crate::text::{Fields, Message};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub place: Option<Place>,
    pub detour: Option<Detour>,
}

/// A lesson that was opened from somewhere else, to which it leads back.
#[derive(Clone, PartialEq)]
pub struct Detour {
    /// Says so in the address of each step.
    pub mark: Fields,
    pub back: Fields,
    pub label: Message,
}

#[component]
pub fn LearnPage(props: &Props) -> Html {
    let (text, open, progress) = (use_text(), use_router().open, use_kept::<StepsTaken>());
    let Some(place) = props.place else { return html! { <Contents /> } };
    let on_finish = progress.changing(|steps, place| steps.finish(place));
    let on_answer = progress.changing(|steps, answer| steps.answer(answer));
    let on_switch = progress.changing(|steps, place| steps.switch_attempt(place));
    let next = place.lesson + 1;
    let (mark, list, list_label) = match props.detour.clone() {
        Some(Detour { mark, back, label }) => (mark, back, text.say(&label)),
        None => (Fields::default(), Page::Learn.fields(), t!(text, "learn-all-lessons")),
    };
    let onward = if props.detour.is_some() {
        Onward { label: list_label.clone(), on_press: sending(&open, list.clone()) }
    } else if [CORE, XOR_AT_WORK, LESSONS.len()].contains(&next) {
        Onward { label: t!(text, "learn-see-all"), on_press: sending(&open, Page::Learn.fields()) }
    } else {
        let on_press = sending(&open, Place::start_of(next).write());
        Onward { label: t!(text, "learn-next-lesson"), on_press }
    };
    html! {
        <>
            <Lesson key={progress.erasures} {place} steps={&progress.record} on_go={open.reform(move |place: Place| place.write().and(&mark))}
                {on_finish} {on_answer} {on_switch} {onward}>
                <Title title={text.say(&place.lesson().title())} {list} {list_label}
                    place={t!(text, "learn-lesson-place", number = next, all = LESSONS.len())} />
            </Lesson>
            {not_kept(&text, progress.is_unsaved)}
        </>
    }
}
