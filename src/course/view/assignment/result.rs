//! What a result's link shows. It stores nothing.

use std::rc::Rc;

use yew::prelude::*;

use super::card::marked;
use super::page::AssignmentPage;
use crate::browser::own_entry;
use crate::controls::router::{Page, href, use_router};
use crate::controls::text::{t, use_text};
use crate::controls::use_kept;
use crate::course::assignment::{Assignment, Assignments, Card};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub assignment: Rc<Assignment>,
    pub card: Card,
}

#[component]
pub fn ResultPage(Props { assignment, card }: &Props) -> Html {
    let (text, is_withheld) = (use_text(), use_withholding(assignment, card));
    if is_withheld {
        return html! { <AssignmentPage {assignment} /> };
    }
    html! {
        <div class="assignment">
            {marked(&text, assignment, card, Html::default())}
            <p class="note">{t!(text, "result-no-proof")}</p>
            <div class="buttons afterthoughts">
                <a class="button wordy" href={href(&assignment.link())}>{t!(text, "result-try-the-set")}</a>
                <a class="button wordy" href={href(&Page::Markbook.fields())}>{t!(text, "result-mark-a-class")}</a>
            </div>
        </div>
    }
}

/// Whether the card may be the last pupil's: it is reached by a reload or Back on the device where
/// it was made, or it has been erased since the page opened. Then it leaves the address too.
#[hook]
fn use_withholding(assignment: &Rc<Assignment>, card: &Card) -> bool {
    let progress = use_kept::<Assignments>();
    let made_here = progress.record.go(assignment, 0).card;
    let has_these_answers = made_here.answers == card.answers;
    let is_own = has_these_answers && made_here.shown_name() == card.shown_name();
    let (was_marked, was_own, erasures) =
        *use_state(|| (own_entry::is_marked(), is_own, progress.erasures));
    let is_erased = use_mut_ref(|| false);
    *is_erased.borrow_mut() |= progress.erasures != erasures || (was_own && !has_these_answers);
    let is_erased = *is_erased.borrow();

    let (record, blank) = (use_router().record, assignment.link());
    use_effect_with(is_erased, move |&is_erased| {
        if is_erased {
            record.emit(blank);
        } else if was_own {
            own_entry::mark();
        }
    });
    was_marked || is_erased
}
