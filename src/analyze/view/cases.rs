//! The table that answers a file of cases.

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::analyze::CaseFile;
use crate::browser::clipboard;
use crate::controls::hooks::setting;
use crate::controls::text::{Text, t, use_text};
use crate::controls::{Button, Copyable};

const FIRST_LISTED: usize = 10;
const MORE_LISTED: usize = 200;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub file: CaseFile,
    /// The case that the rest of the page is about.
    pub drawn: usize,
    pub shows_answers: bool,
    pub on_show: Callback<usize>,
}

#[component]
pub fn Cases(props: &Props) -> Html {
    let &Props { ref file, shows_answers, .. } = props;
    let (text, listed) = (use_text(), use_state(|| FIRST_LISTED));
    let unlisted = file.count().saturating_sub(*listed);
    html! {
        <section class="panel analyze-cases" aria-label={t!(text, "cases")}>
            <div class="case-rows">
                <table>
                    <thead>
                        <tr>
                            <th scope="col">{t!(text, "cases-case")}</th>
                            <th scope="col">{text.say(&file.heading())}</th>
                            if shows_answers {
                                <th scope="col">{t!(text, "cases-normal")}</th>
                                <th scope="col">{t!(text, "cases-misere")}</th>
                            }
                        </tr>
                    </thead>
                    <tbody>
                        for index in 0..file.count().min(*listed) {
                            {row(&text, props, index)}
                        }
                    </tbody>
                </table>
                if unlisted > 0 {
                    <Button on_press={setting(&listed, *listed + MORE_LISTED)}>
                        {t!(text, "analyze-more", count = unlisted)}
                    </Button>
                }
            </div>
            if shows_answers {
                <p class="note">{t!(text, "cases.note")}</p>
                <CopyAnswers file={file.clone()} />
            }
        </section>
    }
}

fn row(
    text: &Text,
    &Props { ref file, drawn, shows_answers, ref on_show }: &Props,
    index: usize,
) -> Html {
    let (case, number) = (file.row(index), index + 1);
    let answer = |outcome| html! { <td>{text.say(&outcome)}</td> };
    html! {
        <tr>
            <th scope="row">
                <button type="button" class="button" aria-pressed={(index == drawn).to_string()}
                    aria-label={t!(text, "cases-show", number)}
                    onclick={on_show.reform(move |_| index)}>
                    {number}
                </button>
            </th>
            <td class="numbers">{&case.position}</td>
            if shows_answers {
                {for case.outcomes.map(answer)}
            }
        </tr>
    }
}

#[derive(PartialEq, Properties)]
struct CopyProps {
    file: CaseFile,
}

enum Attempt {
    Copied,
    Blocked(AttrValue),
}

/// The answers can be megabytes, so they are written out only when asked for, and are shown only
/// if the clipboard is blocked.
#[component]
fn CopyAnswers(CopyProps { file }: &CopyProps) -> Html {
    let (text, last) = (use_text(), use_state(|| None::<(CaseFile, Attempt)>));
    let copy = {
        let (text, file, last) = (text.clone(), file.clone(), last.setter());
        Callback::from(move |()| {
            let (answers, file, last) = (file.as_text(&*text.0), file.clone(), last.clone());
            spawn_local(async move {
                let copied = clipboard::copy(&answers).await;
                let attempt =
                    if copied { Attempt::Copied } else { Attempt::Blocked(answers.into()) };
                last.set(Some((file, attempt)));
            });
        })
    };
    let attempt = last.as_ref().filter(|(of, _)| of == file).map(|(_, attempt)| attempt);
    let label = t!(text, "cases-copy");
    match attempt {
        Some(Attempt::Blocked(content)) => html! { <Copyable {label} {content} at_once=true /> },
        _ => html! {
            <div class="buttons">
                <Button on_press={copy}>{label}</Button>
                <span aria-live="polite">{attempt.map(|_| t!(text, "copied"))}</span>
            </div>
        },
    }
}
