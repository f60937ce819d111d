//! The Practice page.

use std::rc::Rc;

use yew::prelude::*;

use super::{href, intro};
use crate::browser::{address, rng};
use crate::course::practice::{LEVELS, Plan, Practice, Question, RUN_TO_RISE, Skill};
use crate::play::fields::Choice;
use crate::ui::controls::meter;
use crate::ui::controls::{button, disclosure, link_button, radios, section, sending};
use crate::ui::hooks::{setting, use_kept_focus, use_model};
use crate::ui::lesson::step::StepView;
use crate::ui::progress;
use crate::ui::share::Copyable;
use crate::ui::site::use_address;
use crate::ui::tags::{Node, Tag, div, p, strong, tag};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub plan: Plan,
}

#[derive(Clone)]
enum Change {
    Follow(Plan),
    Advance { clean: bool },
}

fn apply((serial, practice): &mut (u64, Practice), change: Change) {
    *serial += 1;
    progress::update(|progress| match change {
        Change::Follow(plan) => *practice = Practice::new(plan, progress, rng()),
        Change::Advance { clean } => practice.advance(clean, progress),
    });
}

#[component]
pub fn PracticePage(props: &Props) -> Html {
    let (model, send) =
        use_model(|| (0, Practice::new(props.plan.clone(), &progress::load(), rng())), apply);
    let (serial, practice) = &*model;
    let choosing = use_state(|| false);
    let page = use_kept_focus(&[".say", ".primary"]);
    use_address(Some(practice.plan.write()));

    // Pupils who follow a class link are not offered its answer key.
    let set_by_teacher = !props.plan.questions.is_empty() && practice.plan == props.plan;
    let about = match &practice.question {
        Some(Question { skill, level, .. }) => {
            format!("{} · level {level} of {LEVELS}", skill.title())
        }
        None => "That was the last question.".into(),
    };
    let options = disclosure("Skill and level", *choosing, setting(&choosing, !*choosing));
    let card = match &practice.question {
        Some(question) => {
            let on_next = send.reform(|clean| Change::Advance { clean });
            let step = html! { <StepView step={Rc::new(question.step())} next_label={"Next".to_owned()} {on_next} /> };
            let skip =
                button("Skip", sending(&send, Change::Advance { clean: false })).class("skip");
            tag("div").child(step).child(div("toolbar").child(score(practice)).child(skip))
        }
        None => finished(practice, &send),
    };
    tag("div")
        .node_ref(&page)
        .child(intro("Practice", Some(options), &about))
        .child(choosing.then(|| choices(practice, &send)))
        .child(card.key(*serial))
        .child(for_a_class(practice, &send).filter(|_| !set_by_teacher))
        .node()
}

fn score(practice: &Practice) -> Tag {
    match practice.plan.questions.len() {
        0 => {
            let run = practice.run.max(0) as usize;
            meter(&format!("{run} of {RUN_TO_RISE} in a row"), run, RUN_TO_RISE as usize)
        }
        all => meter(&format!("Question {} of {all}", practice.asked + 1), 0, 0),
    }
}

fn finished(practice: &Practice, send: &Callback<Change>) -> Tag {
    let again = button("Do them again", sending(send, Change::Follow(practice.plan.clone())));
    let more =
        sending(send, Change::Follow(Plan { skill: practice.plan.skill, ..Plan::default() }));
    div("card notice")
        .child(
            p(strong(format!("{} of {} right first time.", practice.clean, practice.asked)))
                .class("say")
                .attr("tabindex", "-1"),
        )
        .child(div("buttons").child(again).child(button("Keep practising", more).class("primary")))
}

fn choices(practice: &Practice, send: &Callback<Change>) -> Tag {
    let Plan { skill, level, .. } = practice.plan;
    let skills = Skill::ALL.iter().map(|&(_, skill)| (skill.title(), Some(skill)));
    let skills: Vec<_> = [("Each in turn", None)].into_iter().chain(skills).collect();
    let levels =
        [("Grows with you", None), ("1", Some(1)), ("2", Some(2)), ("3", Some(3)), ("4", Some(4))];
    let follow = |skill, level| Change::Follow(Plan { skill, level, ..Plan::default() });
    section("panel stack", "Skill and level")
        .child(radios("Skill", &skills, skill, send.reform(move |skill| follow(skill, level))))
        .child(radios("Level", &levels, level, send.reform(move |level| follow(skill, level))))
}

fn for_a_class(practice: &Practice, send: &Callback<Change>) -> Option<Tag> {
    let &Question { skill, level, .. } = practice.question.as_ref()?;
    let is_set = !practice.plan.questions.is_empty();
    let plan = Plan { skill: Some(skill), level: Some(level), ..practice.plan.clone() };
    let about = if is_set {
        "Everyone who opens this link gets these same questions."
    } else {
        "This link opens endless questions on this skill and level."
    };
    let make = send.reform(move |()| Change::Follow(Plan::class_set(skill, level, &mut rng())));
    let worksheet = is_set.then(|| {
        link_button(
            "Worksheet and answer key",
            href(&Plan { worksheet: true, ..plan.clone() }.write()),
        )
    });
    let body = div("stack")
        .child(p(about))
        .child(html! { <Copyable what="link" text={address::link(&plan.write())} /> })
        .child(
            div("buttons")
                .child(button(if is_set { "Make another set" } else { "Make a class set" }, make))
                .child(worksheet),
        );
    Some(tag("details").class("panel").child(tag("summary").child("For teachers")).child(body))
}
