//! A question as a widget, which is drawn once the course has loaded.

use std::rc::Rc;
use std::sync::Arc;

use yew::prelude::*;

use crate::controls::part::{part, use_part};
use crate::controls::text::{Text, t, use_text};
use crate::controls::{alert, sending};
use crate::course::attempt::Attempt;
use crate::course::given::Given;
use crate::course::run::Run;
use crate::course::view::lesson::{Onward, StepView};
use crate::text::Fields;
use crate::widgets::{Event, QuestionInput, QuestionWidget};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub widget: QuestionWidget,
    pub send: Callback<QuestionInput>,
}

part!(QUESTION: fn(&Text, &Props) -> Html = question, in course);

#[component]
pub fn OneQuestion(props: &Props) -> Html {
    let text = use_text();
    use_part(&QUESTION).map_or_else(|meanwhile| meanwhile, |question| question(&text, props))
}

fn question(text: &Text, Props { widget, send }: &Props) -> Html {
    let step = match widget.question() {
        Ok(question) => Arc::new(question.typed_step()),
        Err(refusal) => return alert(text.say(&refusal.problem.message)),
    };
    let begun = Run::replay(step.clone(), &Fields::decode(&widget.progress));
    let run = Rc::new(begun.unwrap_or_else(|| Run::new(step, Attempt::new(0))));
    let on_input = {
        let shown = run.clone();
        send.filter_reform(move |input| {
            let mut run = Run::clone(&shown);
            run.apply(input);
            let answer = run.last_answer.filter(|&given| given != Given::Hinted);
            let event = answer
                .map(|given| Event::Answered { is_right: run.is_done(), given: given.to_string() });
            let progress = run.attempt.write(Fields::default()).to_query();
            (run.attempt != shown.attempt).then_some(QuestionInput { progress, event })
        })
    };
    let afresh = QuestionInput { progress: String::new(), event: None };
    let onward = Onward { label: t!(text, "widget-start-again"), on_press: sending(send, afresh) };
    html! {
        <StepView {run} send={move |input| _ = on_input.emit(input)} {onward} news={None} way_out={None::<Html>}
            wording={widget.wording().map(|words| AttrValue::from(words.to_owned()))} />
    }
}
