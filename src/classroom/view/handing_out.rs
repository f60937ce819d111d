//! The ways in which an assignment gets to a class.

use std::rc::Rc;

use yew::prelude::*;

use super::downloads::SaveAsScorm;
use crate::browser::address;
use crate::classroom::subject::Subject;
use crate::controls::hooks::setting;
use crate::controls::router::{Page, use_router};
use crate::controls::text::{t, use_text};
use crate::controls::{Button, Dialog, Icon, SharedLink, icon, sending, use_kept};
use crate::course::assignment::Assignments;
use crate::text::Choice;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub subject: Subject,
    pub is_ready: bool,
}

#[component]
pub fn HandingOut(Props { subject, is_ready }: &Props) -> Html {
    let (text, open, progress) = (use_text(), use_router().open, use_kept::<Assignments>());
    let (assignment, is_handing_out, disabled) =
        (Rc::new(subject.assignment()), use_state_eq(|| false), !is_ready);
    let link = text.language().named_in(subject.pupils_link());
    let hand_out = {
        let own = matches!(subject, Subject::Own(_)).then(|| assignment.clone());
        setting(&is_handing_out, true).reform(move |()| {
            own.clone().and_then(|own| progress.update(|record| record.remember_as_made(own)));
        })
    };
    let worksheet = assignment.link().with("worksheet", true.name());
    html! {
        <div class="buttons handing-out screen-only">
            <Button class="primary" {disabled} on_press={hand_out}>{icon(Icon::Share)}<span>{t!(text, "hand-out")}</span></Button>
            <Button {disabled} on_press={sending(&open, subject.slide_link(0))}>{t!(text, "present")}</Button>
            if let Subject::Plan(plan) = subject {
                <Button on_press={sending(&open, plan.in_full().editor_link())}>{t!(text, "teach-change")}</Button>
            }
            <Button disabled={disabled || assignment.questions().next().is_none()} on_press={sending(&open, worksheet)}>
                {t!(text, "teachers-worksheet")}
            </Button>
            <SaveAsScorm title={text.say(&subject.title())} link={link.clone()} {disabled} />
            if *is_handing_out {
                <Dialog title={t!(text, "hand-out")} on_close={setting(&is_handing_out, false)}>
                    <p>{t!(text, "hand-out.about")}</p>
                    <SharedLink link={address::link(&link)} />
                    <div class="buttons">
                        <Button class="wordy" on_press={sending(&open, link.clone())}>{t!(text, "hand-out.try")}</Button>
                        <Button class="wordy" on_press={sending(&open, Page::Markbook.fields())}>{t!(text, "markbook")}</Button>
                    </div>
                </Dialog>
            }
        </div>
    }
}
