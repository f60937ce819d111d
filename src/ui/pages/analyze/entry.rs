//! The field for the whole list, and what is said about how it was read.

use yew::prelude::*;

use crate::games::excerpt;
use crate::play::analysis::{Edit, LONGEST_SHOWN, List, ListEdit, Shown};
use crate::text::Message;
use crate::ui::controls::{Button, Icon, ListEntry, TextField, alert, icon, sending};
use crate::ui::pages::readings::readings;
use crate::ui::text::{Text, t};

/// What a page says round its list.
pub struct Wording {
    pub label: Message,
    /// What is shown while the field is empty.
    pub example: Option<String>,
    pub summary: Message,
}

pub fn entry(text: &Text, list: &List, wording: Wording, send: &Callback<Edit>) -> Html {
    let (send, is_folded) = (send.reform(Edit::List), list.shown == Shown::Nothing);
    let placeholder = if is_folded { Some(excerpt(&list.text)) } else { wording.example };
    let on_longer = send.reform(|pasted: String| ListEdit::Replace(pasted.into()));
    let pasting = ListEntry { longest: LONGEST_SHOWN, on_longer, is_whole: list.part().is_none() };
    let refusal = list.problem.as_ref().filter(|_| !list.awaits_a_choice());
    html! {
        <>
            <TextField label={text.say(&wording.label)} value={list.in_field().to_owned()} {placeholder}
                invalid={refusal.is_some()} on_type={send.reform(ListEdit::Type)} list={pasting} />
            if is_folded {
                <div class="reading">
                    <p class="note">{t!(text, "analyze-folded")}</p>
                    <Button on_press={sending(&send, ListEdit::Unfold)}>{t!(text, "analyze-folded.unfold")}</Button>
                </div>
            } else if let Some((index, count)) = list.part() {
                {parts(text, index, count, &send.reform(ListEdit::ShowPart))}
            }
            if let Some(ambiguity) = &list.ambiguity {
                {readings(text, ambiguity, &send.reform(ListEdit::Choose))}
            }
            <div class="reading">
                <p role="status">{list.problem.is_none().then(|| text.say(&wording.summary))}</p>
                if let Some(problem) = refusal {
                    {alert(text.say(&problem.message))}
                }
            </div>
        </>
    }
}

fn parts(text: &Text, index: usize, count: usize, show: &Callback<usize>) -> Html {
    html! {
        <div class="reading">
            <Button class="square" repeatable=true label={t!(text, "analyze-part.previous")} disabled={index == 0}
                on_press={sending(show, index.saturating_sub(1))}>{icon(Icon::Left)}</Button>
            <p>{t!(text, "analyze-part", number = index + 1, count)}</p>
            <Button class="square" repeatable=true label={t!(text, "analyze-part.next")} disabled={index + 1 == count}
                on_press={sending(show, index + 1)}>{icon(Icon::Right)}</Button>
        </div>
    }
}
