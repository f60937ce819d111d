//! What a result's link shows. It stores nothing.

use yew::prelude::*;

use super::card::marked;
use super::page::PracticePage;
use crate::browser::own_entry;
use crate::controls::router::{href, use_router};
use crate::controls::text::{t, use_text};
use crate::controls::use_kept;
use crate::course::practice::Practice;
use crate::course::practice::{Card, Link, Plan, View};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub plan: Plan,
    pub card: Card,
}

#[component]
pub fn ResultPage(Props { plan, card }: &Props) -> Html {
    let (text, is_withheld) = (use_text(), use_withholding(plan, card));
    if is_withheld {
        return html! { <PracticePage link={Link { plan: plan.clone(), view: View::Pupil }} /> };
    }
    html! {
        <div class="stack">
            <div class="subtitled">
                <h1>{t!(text, "result")}</h1>
                <span class="note">{plan.skill.map(|skill| text.say(&skill.title())).unwrap_or_default()}</span>
            </div>
            {marked(&text, plan, card)}
            <p><a href={href(&plan.link(View::Pupil))}>{t!(text, "result-try-the-set")}</a></p>
        </div>
    }
}

/// Whether the card may be the last pupil's: it is reached by a reload or Back on the device where
/// it was made, or it has been erased since the page opened. Then it leaves the address too.
#[hook]
fn use_withholding(plan: &Plan, card: &Card) -> bool {
    let progress = use_kept::<Practice>();
    let made_here = progress.record.sitting(plan, 0).card;
    let has_these_answers = made_here.answers == card.answers;
    let is_own = has_these_answers && made_here.shown_name() == card.shown_name();
    let (was_marked, was_own, erasures) =
        *use_state(|| (own_entry::is_marked(), is_own, progress.erasures));
    let is_erased = use_mut_ref(|| false);
    *is_erased.borrow_mut() |= progress.erasures != erasures || (was_own && !has_these_answers);
    let is_erased = *is_erased.borrow();

    let (record, blank) = (use_router().record, plan.link(View::Pupil));
    use_effect_with(is_erased, move |&is_erased| {
        if is_erased {
            record.emit(blank);
        } else if was_own {
            own_entry::mark();
        }
    });
    was_marked || is_erased
}
