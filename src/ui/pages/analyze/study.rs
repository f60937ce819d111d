//! The Analyze page for any game but classic Nim.

use yew::prelude::*;

use super::cases::Cases;
use super::entry::{Wording, entry};
use super::game_choice::GameChoice;
use super::verdicts::Verdicts;
use crate::play::analysis::{Change, Study};
use crate::text::Fields;
use crate::ui::controls::TextField;
use crate::ui::figures::diagram::diagram;
use crate::ui::figures::working::working;
use crate::ui::hooks::{use_kept_focus, use_model};
use crate::ui::pages::intro::Intro;
use crate::ui::router::{Page, use_address};
use crate::ui::text::{Text, t, use_text};
use crate::variants::Parameter;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub study: Study,
}

#[component]
pub fn StudyPage(props: &Props) -> Html {
    let (text, page) = (use_text(), use_kept_focus(&["textarea"]));
    let (study, send) = use_model(|| props.study.clone(), Study::apply);
    let (variant, link) = (study.variant, study.link());
    use_address(
        Page::Analyze.fields().and(
            &link
                .clone()
                .unwrap_or(Fields::default().with("variant", variant.name).marked_incomplete()),
        ),
    );

    let (edit, is_stale) = (send.reform(Change::List), study.list.problem.is_some());
    let wording = Wording {
        label: (variant.parameters[0].label)(),
        example: String::new(),
        summary: study.summary(),
    };
    html! {
        <div ref={page}>
            <Intro title={t!(text, "analyze")} about={t!(text, "analyze.variant")}>
                <GameChoice chosen={variant} />
            </Intro>
            <div class="analyze study">
                <div class="analyze-entry">
                    <div class="entry">
                        for &Parameter { name, label, .. } in &variant.parameters[1..] {
                            <TextField label={text.say(&label())} value={study.rules.typed(name).unwrap_or_default().to_owned()}
                                invalid={study.refused_rule == Some(name)} on_enter={Callback::noop()}
                                on_type={send.reform(move |typed| Change::Rule(name, typed))} />
                        }
                    </div>
                    {entry(&text, &study.list, wording, &edit)}
                    if study.file.count() > 1 && !is_stale {
                        <Cases file={study.file.clone()} drawn={study.case} on_edit={&edit} />
                    }
                </div>
                <div class="stack">
                    if !is_stale {
                        <Verdicts case={study.file.case(study.case)} />
                    }
                    if link.is_none() {
                        <p class="note">{t!(text, "analyze-too-long-for-a-link")}</p>
                    }
                </div>
                <section class="panel stack analyze-figure" inert={is_stale}>{reasoning(&text, &study)}</section>
            </div>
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
                {working(text, columns)}
            }
            for paragraph in &reasoning.paragraphs {
                <p>{text.prose(paragraph)}</p>
            }
        </>
    }
}
