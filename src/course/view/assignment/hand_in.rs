//! The pupil's name, and the button that sends the result.

use yew::prelude::*;

use crate::browser::address;
use crate::controls::hooks::setting;
use crate::controls::text::{t, use_text};
use crate::controls::{Button, Icon, SendButton, TextField, alert, icon};
use crate::course::assignment::{Action, Go};
use crate::text::msg;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub go: Go,
    pub send: Callback<Action>,
}

#[component]
pub fn HandIn(Props { go: Go { assignment, card, .. }, send }: &Props) -> Html {
    let (text, has_tried) = (use_text(), use_state_eq(|| false));
    let name = card.shown_name();
    let lacks_name = (*has_tried && name.is_none()).then(|| msg!("result-name.missing"));
    let (label, problem) = (t!(text, "hand-in"), card.name_problem().or(lacks_name));
    html! {
        <div class="hand-in">
            <TextField label={t!(text, "result-name")} value={card.name.clone()} invalid={problem.is_some()}
                on_type={send.reform(Action::Name)} on_enter={Callback::noop()} />
            <div class="buttons">
                if let Some(name) = name {
                    <SendButton {label} words={t!(text, "hand-in.words", name)} link={address::link(&card.link(assignment))} />
                } else {
                    <Button class="primary" on_press={setting(&has_tried, true)}>{icon(Icon::Share)}<span>{label}</span></Button>
                }
            </div>
            if let Some(problem) = problem {
                {alert(text.say(&problem))}
            }
            <p class="note">{t!(text, "hand-in.note")}</p>
        </div>
    }
}
