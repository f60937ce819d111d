//! The link to hand out, and the way to a class set.

use yew::prelude::*;

use crate::browser::address;
use crate::browser::random::rng;
use crate::controls::router::use_router;
use crate::controls::text::{t, use_text};
use crate::controls::{Button, SharedLink};
use crate::course::assignment::Assignment;
use crate::course::practice::{Plan, Question};
use crate::course::skill::{Level, Skill};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub skill: Skill,
    pub level: Level,
    /// Whether it starts unfolded.
    pub open: bool,
}

#[component]
pub fn ForTeachers(&Props { skill, level, open }: &Props) -> Html {
    let (text, plan) = (use_text(), Plan { skill: Some(skill), level: Some(level) });
    let make = use_router().open.reform(move |()| {
        Assignment::from_iter(Question::set(skill, level, &mut rng())).editor_link()
    });
    html! {
        <details class="panel teachers" {open}>
            <summary>{t!(text, "teachers")}</summary>
            <div class="stack">
                <div class="buttons"><Button on_press={make}>{t!(text, "teachers-make-set")}</Button></div>
                <p>{t!(text, "teachers.endless")}</p>
                <SharedLink link={address::link(&text.language().named_in(plan.link()))} />
            </div>
        </details>
    }
}
