//! A question as a widget.

use std::rc::Rc;
use std::sync::Arc;

use yew::prelude::*;

use crate::controls::text::{Text, t};
use crate::controls::{alert, sending};
use crate::course::attempt::Attempt;
use crate::course::given::Given;
use crate::course::run::Run;
use crate::course::view::lesson::{Onward, StepView};
use crate::text::Fields;
use crate::widgets::{Event, QuestionInput, QuestionWidget};

pub fn question(text: &Text, widget: &QuestionWidget, send: &Callback<QuestionInput>) -> Html {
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
