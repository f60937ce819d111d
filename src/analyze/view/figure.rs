//! The panel that shows how the verdict is reached.

use yew::prelude::*;

use crate::analyze::{Analysis, Change, Reasoning};
use crate::board::View;
use crate::board::view::figures::SumFigure;
use crate::board::view::figures::diagram::diagram;
use crate::board::view::figures::working::working;
use crate::controls::hooks::use_after_paint_from;
use crate::controls::text::{Text, t, use_text};
use crate::controls::{Radios, radio_options};
use crate::games::Position;

/// While the list is refused, the last figure stays in its place, faded and out of reach.
pub fn figure(text: &Text, analysis: &Analysis, send: &Callback<Change>) -> Html {
    let views = [
        (t!(text, "analyze-view.columns"), View::Columns),
        (t!(text, "analyze-view.pairs"), View::Pairs),
    ];
    html! {
        <section class={classes!("panel", "cabinet", "analyze-figure", analysis.sum.is_none().then_some("stack"))}
            inert={analysis.list.problem.is_some()}>
            <div class="analyze-view">
                if analysis.sum.is_some() {
                    <Radios legend={t!(text, "analyze-view")}
                        options={radio_options(views, analysis.view, &send.reform(Change::View))} />
                } else {
                    <h2>{t!(text, "analyze-working")}</h2>
                }
                if let Some(title) = analysis.file.title(analysis.case) {
                    <strong>{text.say(&title)}</strong>
                }
            </div>
            if let Some(sum) = &analysis.sum {
                <SumFigure sum={sum.clone()} view={analysis.view} on_edit={send.reform(Change::Figure)} />
            } else {
                <LaterReasoning position={analysis.game().position()} />
            }
        </section>
    }
}

#[derive(PartialEq, Properties)]
struct ReasoningProps {
    position: Position,
}

/// It can hold a thousand digits, so the verdicts are painted first.
#[component]
fn LaterReasoning(ReasoningProps { position }: &ReasoningProps) -> Html {
    let (text, position) = (use_text(), use_after_paint_from(None, Some(position.clone())));
    let drawn = use_memo((text, position), |(text, position)| {
        position
            .as_ref()
            .map(|position| reasoning(text, &Reasoning::of(position)))
            .unwrap_or_default()
    });
    Html::clone(&drawn)
}

fn reasoning(text: &Text, reasoning: &Reasoning) -> Html {
    html! {
        <>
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
