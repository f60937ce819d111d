//! The shelf of lessons.

use std::ops::Range;

use yew::prelude::*;

use crate::controls::router::{Page, href};
use crate::controls::text::{Text, t, use_text};
use crate::controls::{Icon, Intro, icon};
use crate::controls::{not_kept, use_kept};
use crate::course::lesson::{CORE, LESSONS, Place, XOR_AT_WORK};
use crate::course::steps_taken::StepsTaken;
use crate::course::view::lesson::{coin, cover};

#[component]
pub fn Contents() -> Html {
    let (text, progress) = (use_text(), use_kept::<StepsTaken>());
    let steps = &*progress.record;
    let next = steps.next_step();
    let (label, link) = match next {
        Some(place) if steps.count_done() == 0 && place == Place::default() => {
            (t!(text, "learn-start"), place.write())
        }
        Some(place) => (t!(text, "learn-continue", lesson = place.lesson().title()), place.write()),
        None => (t!(text, "learn-keep-sharp"), Page::Practice.fields()),
    };
    let part = |title: AttrValue, note: Option<AttrValue>, lessons: Range<usize>| {
        html! {
            <section class="shelf">
                <h2>{title}</h2>
                if let Some(note) = note {
                    <p class="note">{note}</p>
                }
                <ol>{for lessons.map(|lesson| entry(&text, steps, lesson, next))}</ol>
            </section>
        }
    };
    html! {
        <div class="contents">
            <Intro title={t!(text, "learn")} about={t!(text, "learn.about")}>{progress.button.clone()}</Intro>
            {not_kept(&text, progress.is_unsaved)}
            <a class="button primary wide" href={href(&link)}>{label}</a>
            {steps.is_nim_champ().then(|| coin(&text))}
            {part(t!(text, "learn.core"), None, 0..CORE)}
            {part(t!(text, "learn.further"), None, CORE..XOR_AT_WORK)}
            {part(t!(text, "learn.xor-at-work"), Some(t!(text, "learn.xor-needs")), XOR_AT_WORK..LESSONS.len())}
            <p class="aside-link"><a href={href(&Page::Teach.fields())}>{t!(text, "learn.for-teachers")}</a></p>
        </div>
    }
}

fn entry(text: &Text, steps: &StepsTaken, lesson: usize, next: Option<Place>) -> Html {
    let unfinished = steps.first_unfinished_in(lesson);
    let place = unfinished.unwrap_or(Place::start_of(lesson));
    let is_next = next == Some(place);
    let (all, done) = (
        Place::within(lesson).count(),
        Place::within(lesson).filter(|&step| steps.is_done(step)).count(),
    );
    html! {
        <li>
            <a class={classes!(is_next.then_some("next"))} href={href(&place.write())}>
                {cover(place.lesson())}
                <strong><span class="number">{lesson + 1}</span>{" "}<span>{text.say(&place.lesson().title())}</span></strong>
                {" "}
                if unfinished.is_none() {
                    <span class="done">{icon(Icon::Check)}<span>{t!(text, "done")}</span></span>
                } else if done > 0 {
                    <span>{t!(text, "progress.steps", done, all)}</span>
                } else {
                    <span>{text.say(&place.lesson().about())}</span>
                }
            </a>
        </li>
    }
}
