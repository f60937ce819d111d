//! The Teach page: a plan or the teacher's own assignment, and what else a teacher needs.

use std::rc::Rc;

use yew::prelude::*;

use super::downloads::SaveTheSite;
use super::editor::{Editor, kept_draft};
use super::plan::plan;
use crate::classroom::plans::LessonPlan;
use crate::classroom::sheet::Sheet;
use crate::classroom::subject::Subject;
use crate::controls::router::{Page, href};
use crate::controls::text::{t, use_text};
use crate::controls::{Button, Icon, Intro, icon, use_kept};
use crate::course::assignment::{Assignment, Assignments};
use crate::text::Choice;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub subject: Subject,
}

#[component]
pub fn TeachPage(Props { subject }: &Props) -> Html {
    let text = use_text();
    let plans = LessonPlan::ALL.iter().map(|&(_, plan)| Subject::Plan(plan));
    let tab = |other: Subject| {
        let (title, is_current) = match &other {
            Subject::Plan(plan) => (text.say(&plan.title()), other == *subject),
            Subject::Own(_) => (t!(text, "teach-own"), matches!(subject, Subject::Own(_))),
        };
        match is_current {
            true => html! { <span aria-current="true">{title}</span> },
            false => html! { <a href={href(&other.teachers_link())}>{title}</a> },
        }
    };
    html! {
        <div class="teach">
            <Intro title={t!(text, "teach")} about={t!(text, "teach.about")}>
                <a class="button screen-only" href={href(&Page::Markbook.fields())}>{t!(text, "markbook")}</a>
            </Intro>
            <nav class="subjects screen-only" aria-label={t!(text, "teach.plans")}>
                {for plans.chain([Subject::Own(kept_draft().assignment())]).map(tab)}
            </nav>
            {match subject {
                Subject::Plan(chosen) => plan(&text, *chosen),
                Subject::Own(assignment) => html! { <Editor start={assignment.clone()} /> },
            }}
            <HandedOut />
            <section class="panel stack screen-only">
                <h2>{t!(text, "teach-more")}</h2>
                <p class="note">{t!(text, "teach-more.about")}</p>
                <div class="buttons">
                    <a class="button" href={href(&Page::Teach.fields().with("sheet", Sheet::Cards.name()))}>{t!(text, "teach-cards")}</a>
                    <SaveTheSite />
                </div>
            </section>
        </div>
    }
}

#[component]
fn HandedOut() -> Html {
    let (text, progress) = (use_text(), use_kept::<Assignments>());
    let entry = |assignment: &Rc<Assignment>| {
        let (title, forgotten) = (text.say(&assignment.summary()), assignment.clone());
        let forget = progress.changing(move |record, ()| record.forget_as_made(&forgotten));
        html! {
            <li>
                <a href={href(&assignment.editor_link())}>{&title}</a>
                <Button class="square" label={t!(text, "editor-remove", title = title.to_string())} on_press={forget}>{icon(Icon::Cross)}</Button>
            </li>
        }
    };
    html! {
        if progress.record.made().next().is_some() {
            <section class="panel screen-only">
                <h2>{t!(text, "teach-handed-out")}</h2>
                <ul class="handed-out">{for progress.record.made().map(entry)}</ul>
            </section>
        }
    }
}
