//! Analyze for any game but classic Nim.

use yew::prelude::*;

use super::cases::Cases;
use super::entry::{Wording, entry};
use super::verdicts::Verdicts;
use crate::play::analysis::{Change, Study};
use crate::ui::controls::TextField;
use crate::ui::figures::diagram::diagram;
use crate::ui::figures::working::working;
use crate::ui::text::{Text, t};
use crate::variants::Parameter;

pub fn content(text: &Text, study: &Study, send: &Callback<Change>) -> Html {
    let (variant, edit, is_stale) =
        (study.variant, send.reform(Change::Edit), study.list.problem.is_some());
    let wording =
        Wording { label: (variant.parameters[0].label)(), example: None, summary: study.summary() };
    html! {
        <div class="analyze study">
            <div class="analyze-entry">
                <div class="entry">
                    for &Parameter { name, label, .. } in &variant.parameters[1..] {
                        <TextField label={text.say(&label())} value={study.rules.typed(name).unwrap_or_default().to_owned()}
                            invalid={study.refused_rule == Some(name)} on_enter={Callback::noop()}
                            on_type={send.reform(move |typed| Change::Rule(name, typed))} />
                    }
                </div>
                {entry(text, &study.list, wording, &edit)}
                if study.file.count() > 1 && !is_stale {
                    <Cases file={study.file.clone()} drawn={study.case} on_edit={&edit} />
                }
            </div>
            <div class="stack">
                if !is_stale {
                    <Verdicts case={study.file.case(study.case)} />
                }
            </div>
            <section class="panel stack analyze-figure" inert={is_stale}>{reasoning(text, study)}</section>
        </div>
    }
}

fn reasoning(text: &Text, study: &Study) -> Html {
    let reasoning = study.reasoning();
    html! {
        <>
            <div class="analyze-view">
                <h2>{t!(text, "analyze-working")}</h2>
                if let Some(title) = study.file.title(study.case) {
                    <strong>{text.say(&title)}</strong>
                }
            </div>
            if let Some(drawn) = &reasoning.diagram {
                {diagram(text, drawn, Html::default())}
            }
            if let Some(columns) = &reasoning.columns {
                {working(columns)}
            }
            for paragraph in &reasoning.paragraphs {
                <p>{text.prose(paragraph)}</p>
            }
        </>
    }
}
