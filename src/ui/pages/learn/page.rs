//! One lesson on the site, where progress is stored and each step has an address.

use yew::prelude::*;

use super::contents::Contents;
use crate::course::lesson::{CORE, LESSONS, Place, XOR_AT_WORK};
use crate::ui::controls::sending;
use crate::ui::lesson::{Lesson, Onward};
use crate::ui::pages::title::Title;
use crate::ui::progress::{changing, not_kept, use_progress};
use crate::ui::router::{Page, use_router};
use crate::ui::text::{t, use_text};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub place: Option<Place>,
}

#[component]
pub fn LearnPage(props: &Props) -> Html {
    let (text, open, progress) = (use_text(), use_router().open, use_progress());
    let Some(place) = props.place else { return html! { <Contents /> } };
    let on_finish = changing(|progress, place| progress.steps.finish(place));
    let on_answer = changing(|progress, answer| progress.steps.answer(answer));
    let on_switch = changing(|progress, place| progress.steps.switch_attempt(place));
    let next = place.lesson + 1;
    let onward = if [CORE, XOR_AT_WORK, LESSONS.len()].contains(&next) {
        Onward { label: t!(text, "learn-see-all"), on_press: sending(&open, Page::Learn.fields()) }
    } else {
        let on_press = sending(&open, Place::start_of(next).write());
        Onward { label: t!(text, "learn-next-lesson"), on_press }
    };
    html! {
        <>
            <Lesson key={progress.erasures} {place} progress={&progress.record} on_go={open.reform(Place::write)}
                {on_finish} {on_answer} {on_switch} {onward}>
                <Title title={text.say(&place.lesson().title())} list={Page::Learn} list_label={t!(text, "learn-all-lessons")}
                    place={t!(text, "learn-lesson-place", number = next, all = LESSONS.len())} />
            </Lesson>
            {not_kept(&text, &progress)}
        </>
    }
}
