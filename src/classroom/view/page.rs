//! One lesson plan, a row at a time, and what there is to print.

use fastrand::Rng;
use yew::prelude::*;

use crate::browser::address;
use crate::classroom::{Activity, LessonPlan, Sheet};
use crate::controls::router::{Page, href};
use crate::controls::text::{Text, t, use_text};
use crate::controls::{Intro, QrButton, alert};
use crate::course::practice::{Plan, View};
use crate::course::skill::{Level, Skill};
use crate::text::Choice;
use crate::text::reach::Reach;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub plan: LessonPlan,
}

#[component]
pub fn TeachPage(&Props { plan }: &Props) -> Html {
    let text = use_text();
    let worksheet = |skill: Skill| {
        let set = Plan::class_set(skill, Level::Two, &mut Rng::with_seed(0));
        html! { <li><a href={href(&set.link(View::Worksheet))}>{t!(text, "teach-worksheet", skill = skill.title())}</a></li> }
    };
    html! {
        <div class="teach">
            <Intro title={t!(text, "teach")} about={t!(text, "teach.about")} />
            <div class="buttons screen-only" role="group" aria-label={t!(text, "teach.plans")}>
                for &(_, other) in LessonPlan::ALL {
                    <a class={classes!("button", (other == plan).then_some("primary"))} href={href(&other.link())}
                        aria-current={(other == plan).then_some("true")}>{text.say(&other.title())}</a>
                }
            </div>
            if let Some(warning) = address::reach(&address::here()).and_then(Reach::warning) {
                {alert(text.say(&warning))}
            }
            <p><strong>{text.say(&plan.aim())}</strong>{" "}<span>{t!(text, "teach.needs")}</span></p>
            <ol class="plan">{for plan.rows().iter().map(|one| row(&text, one))}</ol>
            <section class="panel screen-only">
                <h2>{t!(text, "teach-more")}</h2>
                <ul>
                    <li><a href={href(&Page::Teach.fields().with("sheet", Sheet::Cards.name()))}>{t!(text, "teach-cards")}</a></li>
                    {for plan.skills().map(worksheet)}
                    <li><a href={href(&Plan::endless(Some(plan.skills()[0]), None).link(View::Teacher))}>{t!(text, "teach-own-set")}</a></li>
                </ul>
            </section>
        </div>
    }
}

fn row(text: &Text, row: &Activity) -> Html {
    let title = text.say(&row.title);
    let who = if row.tasks == 0 {
        t!(text, "teach-together")
    } else {
        t!(text, "teach-in-pairs", count = row.tasks)
    };
    html! {
        <li class="card">
            <div>
                <h2>{&title}</h2>
                <p class="note">{t!(text, "teach-minutes", from = row.starts, to = row.starts + row.minutes)}{" · "}{who}</p>
            </div>
            <div>
                <p><strong>{t!(text, "teach-say")}</strong>{" "}<q>{text.say(&row.say)}</q></p>
                <p><strong>{t!(text, "teach-expect")}</strong>{" "}<span>{text.say(&row.expect)}</span></p>
            </div>
            <div class="buttons screen-only">
                <a class="button" href={href(&row.link)} aria-label={t!(text, "teach-open.named", title = row.title.clone())}>
                    {t!(text, "teach-open")}
                </a>
                <QrButton link={address::link(&text.language().named_in(row.link.clone()))} {title} />
            </div>
        </li>
    }
}
