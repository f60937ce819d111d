//! The link to hand out, and the way to a class set and its key.

use yew::prelude::*;

use crate::browser::address;
use crate::browser::random::rng;
use crate::controls::router::href;
use crate::controls::text::{t, use_text};
use crate::controls::{Button, SharedLink};
use crate::course::practice::{Plan, View};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub plan: Plan,
    /// Whether it starts unfolded.
    pub open: bool,
    /// Told a newly made class set.
    pub on_set: Callback<Plan>,
}

#[component]
pub fn ForTeachers(Props { plan, open, on_set }: &Props) -> Html {
    let text = use_text();
    let Some(skill) = plan.skill else { return Html::default() };
    let level = plan.level.unwrap_or_default();
    let make = on_set.reform(move |()| Plan::class_set(skill, level, &mut rng()));
    let (about, make_label) = if plan.is_set() {
        (t!(text, "teachers.set"), t!(text, "teachers-make-another"))
    } else {
        (t!(text, "teachers.endless"), t!(text, "teachers-make-set"))
    };
    html! {
        <details class="panel teachers" open={*open}>
            <summary>{t!(text, "teachers")}</summary>
            <div class="stack">
                <div class="buttons">
                    <Button on_press={make}>{make_label}</Button>
                    if plan.is_set() {
                        <a class="button" href={href(&plan.link(View::Worksheet))}>
                            {t!(text, "teachers-worksheet")}
                        </a>
                    }
                </div>
                <p>{about}</p>
                <SharedLink link={address::link(&text.language().named_in(plan.link(View::Pupil)))} />
            </div>
        </details>
    }
}
