//! The field for the whole list, and what is said about how it was read.

use yew::prelude::*;

use crate::analyze::{Analysis, Change, LONGEST_SHOWN, ListEdit, Shown};
use crate::controls::text::{Text, t};
use crate::controls::{Button, Icon, ListEntry, TextField, alert, icon, readings, sending};
use crate::games::excerpt;
use crate::text::list::joined;
use crate::variants::Parameter;

pub fn entry(text: &Text, analysis: &Analysis, change: &Callback<Change>) -> Html {
    let (list, settings, send) =
        (&analysis.list, analysis.variant.parameters, change.reform(Change::List));
    let is_folded = list.shown == Shown::Nothing;
    let example = || analysis.is_example().then(|| joined(analysis.game().start.heaps(), " "));
    let placeholder = if is_folded { Some(excerpt(&list.text)) } else { example() };
    let on_longer = send.reform(|pasted: String| ListEdit::Replace(pasted.into()));
    let pasting = ListEntry { longest: LONGEST_SHOWN, on_longer, is_whole: list.part().is_none() };
    let refusal = list.problem.as_ref().filter(|_| !list.awaits_a_choice());
    html! {
        <>
            if settings.len() > 1 {
                <div class="entry">
                    for &Parameter { name, label, .. } in &settings[1..] {
                        <TextField label={text.say(&label())} value={analysis.rules.typed(name).unwrap_or_default().to_owned()}
                            invalid={analysis.refused_rule == Some(name)} on_enter={Callback::noop()}
                            on_type={change.reform(move |typed| Change::Rule(name, typed))} />
                    }
                </div>
            }
            <TextField label={text.say(&(settings[0].label)())} value={list.in_field().to_owned()} {placeholder}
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
                <p role="status">{list.problem.is_none().then(|| text.say(&analysis.summary()))}</p>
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
