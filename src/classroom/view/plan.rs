//! One lesson plan, a row at a time.

use yew::prelude::*;

use super::handing_out::HandingOut;
use crate::classroom::plans::{Activity, LessonPlan};
use crate::classroom::subject::Subject;
use crate::controls::router::href;
use crate::controls::text::{Text, t};

pub fn plan(text: &Text, plan: LessonPlan) -> Html {
    let subject = Subject::Plan(plan);
    let slides = subject.slides();
    let row = |row: &Activity| {
        let slide = slides.iter().position(|slide| slide.activity.as_ref() == Some(row));
        let (title, count) = (row.title.clone(), row.items.len());
        let who = if row.is_together || count == 0 {
            t!(text, "teach-together")
        } else {
            t!(text, "teach-in-pairs", count)
        };
        html! {
            <li class="card">
                <div>
                    <h2>{text.say(&title)}</h2>
                    <p class="note">{t!(text, "teach-minutes", from = row.starts, to = row.starts + row.minutes)}{" · "}{who}</p>
                </div>
                {notes(text, row)}
                <a class="button screen-only" href={href(&subject.slide_link(slide.unwrap_or(0)))}
                    aria-label={t!(text, "teach-open.named", title)}>{t!(text, "teach-open")}</a>
            </li>
        }
    };
    html! {
        <>
            <p><strong>{text.say(&plan.aim())}</strong>{" "}<span>{t!(text, "teach.needs")}</span></p>
            <HandingOut subject={subject.clone()} is_ready=true />
            <ol class="plan">{for plan.rows().iter().map(row)}</ol>
        </>
    }
}

pub fn notes(text: &Text, row: &Activity) -> Html {
    html! {
        <div>
            <p><strong>{t!(text, "teach-say")}</strong>{" "}<q>{text.say(&row.say)}</q></p>
            <p><strong>{t!(text, "teach-expect")}</strong>{" "}<span>{text.say(&row.expect)}</span></p>
        </div>
    }
}
