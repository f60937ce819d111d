//! A class set on paper: the questions, then the answer key on a page of its own.

use yew::prelude::*;

use super::href;
use crate::course::practice::{Plan, Question, Skill};
use crate::games::HeapName;
use crate::play::words::joined;
use crate::ui::controls::{link_button, primary_button};
use crate::ui::tags::{Node, Tag, div, p, span, strong, tag};

pub fn view(plan: &Plan) -> Html {
    let skill = plan.skill.unwrap_or(Skill::NimSum);
    let print = Callback::from(|()| _ = gloo::utils::window().print());
    let back = link_button(
        "Back to the questions",
        href(&Plan { worksheet: false, ..plan.clone() }.write()),
    );
    let answer = |question: &Question| {
        tag("li").child(span("given").child(given(question))).child(strong(question.answer()))
    };
    let sheet = div("card sheet")
        .child(tag("h1").child(format!("Nim: {}", skill.title())))
        .child(p("Name:").class("blank"))
        .child(p(skill.instruction()))
        .child(tag("ol").class("questions").children(plan.questions.iter().map(question)));
    let key = div("card sheet key")
        .child(tag("h2").child("Answer key"))
        .child(tag("ol").children(plan.questions.iter().map(answer)));
    div("stack")
        .child(div("buttons screen-only").child(primary_button("Print", print)).child(back))
        .child(sheet)
        .child(key)
        .node()
}

fn given(Question { skill, heaps, .. }: &Question) -> String {
    match skill {
        Skill::Binary | Skill::NimSum => joined(heaps, " ⊕ "),
        _ => joined(
            heaps
                .iter()
                .enumerate()
                .map(|(heap, size)| format!("{}\u{a0}=\u{a0}{size}", HeapName(heap))),
            ", ",
        ),
    }
}

fn question(question: &Question) -> Tag {
    tag("li").child(strong(given(question))).child(p("Answer:").class("blank"))
}
