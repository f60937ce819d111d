//! The Learn page: the list of lessons, or one of them.

use yew::prelude::*;

use super::{href, intro};
use crate::course::lesson::{CORE, LESSONS, Place};
use crate::course::progress::Progress;
use crate::play::fields::Fields;
use crate::ui::controls::{button, icon, link_button, sending};
use crate::ui::hooks::use_kept_focus;
use crate::ui::lesson::{LessonView, coin};
use crate::ui::progress;
use crate::ui::site::use_router;
use crate::ui::tags::{Node, Tag, div, p, span, strong, tag};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub place: Option<Place>,
}

#[component]
pub fn LearnPage(props: &Props) -> Html {
    // What “Start fresh” cleared, so that a slip of the finger can be undone.
    let cleared = use_state(Progress::default);
    let page = use_kept_focus(&[".fresh"]);
    let open = use_router().open;
    let progress = progress::load();
    let content = match props.place {
        Some(place) => {
            let finish = Callback::from(move |()| {
                progress::update(|progress| progress.finish(place));
                cleared.set(Progress::default());
            });
            lesson(place, &progress, finish, open)
        }
        None => {
            let label = if progress.is_empty() {
                (!cleared.is_empty()).then_some("Bring my progress back")
            } else {
                Some("Start fresh")
            };
            let swap = Callback::from(move |()| {
                progress::update(|stored| {
                    let restored =
                        if stored.is_empty() { (*cleared).clone() } else { Progress::default() };
                    cleared.set(std::mem::replace(stored, restored));
                });
            });
            contents(&progress, label.map(|label| button(label, swap).class("fresh")))
        }
    };
    content.node_ref(&page).node()
}

fn lesson(place: Place, progress: &Progress, finish: Callback<()>, open: Callback<Fields>) -> Tag {
    let index = Fields::default().with("page", "learn");
    let onward = match LESSONS.get(place.lesson + 1) {
        Some(next) if place.lesson + 1 != CORE => (
            format!("Next: {}", next.title()),
            sending(&open, Place { lesson: place.lesson + 1, step: 0 }.write()),
        ),
        _ => ("See all lessons".into(), sending(&open, index.clone())),
    };
    let view = LessonView { place, progress, go: open.reform(Place::write), finish, onward };
    let back = tag("a").attr("href", href(&index)).child("All lessons");
    let heading = div("intro")
        .child(p(back).class("crumb").child(format!(
            " · Lesson {} of {}",
            place.lesson + 1,
            LESSONS.len()
        )))
        .child(tag("h1").child(place.lesson().title()))
        .child(view.trail());
    tag("div").child(heading).child(view.step())
}

fn contents(progress: &Progress, fresh: Option<Tag>) -> Tag {
    let next = progress.first_unfinished();
    let entry = |lesson: usize| {
        let unfinished = progress.first_unfinished_in(lesson);
        let place = unfinished.unwrap_or(Place { lesson, step: 0 });
        let badge = match unfinished {
            Some(_) => span("badge").child(lesson as u64 + 1),
            None => span("badge done").child(icon("check")).child(span("unseen").child("Done: ")),
        };
        let words = tag("span")
            .child(strong(place.lesson().title()))
            .child(" ")
            .child(place.lesson().about());
        let link = tag("a")
            .attr("href", href(&place.write()))
            .class_if(next == unfinished && next.is_some(), "next");
        tag("li").child(link.child(badge).child(words))
    };
    let part = |title: &str, lessons: std::ops::Range<usize>| {
        tag("section")
            .class("lessons")
            .child(tag("h2").child(title))
            .child(tag("ol").children(lessons.map(entry)))
    };
    let start = match next {
        Some(Place { lesson: 0, step: 0 }) => {
            link_button("Start the first lesson", href(&Place { lesson: 0, step: 0 }.write()))
        }
        Some(place) => {
            link_button(&format!("Continue: {}", place.lesson().title()), href(&place.write()))
        }
        None => link_button("Keep sharp in Practice", "?page=practice".into()),
    };
    tag("div")
        .child(intro("Learn to win", None, "Seven short lessons take you from the rules to beating Nimatron. No binary needed to start."))
        .child(div("buttons").child(start.class("primary")).child(fresh))
        .child(progress.is_nim_champ().then(coin))
        .child(part("The core", 0..CORE))
        .child(part("Going further", CORE..LESSONS.len()))
}
