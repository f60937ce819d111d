//! Analyze for classic Nim, whose figure can be edited.

use yew::prelude::*;

use super::cases::Cases;
use super::entry::{Wording, entry};
use super::verdicts::Verdicts;
use crate::play::analysis::{Analysis, Edit, View};
use crate::text::list::joined;
use crate::text::msg;
use crate::ui::controls::{Radios, radio_options};
use crate::ui::figures::SumFigure;
use crate::ui::hooks::setter;
use crate::ui::text::{Text, t};

pub fn content(
    text: &Text,
    analysis: &Analysis,
    view: &UseStateHandle<View>,
    send: &Callback<Edit>,
) -> Html {
    // While the list is refused, the last figure stays in its place, faded and out of reach.
    let is_stale = analysis.list.problem.is_some();
    let shows_answers = !is_stale && analysis.hidden() == 0;
    let views = [
        (t!(text, "analyze-view.columns"), View::Columns),
        (t!(text, "analyze-view.pairs"), View::Pairs),
    ];
    let file = analysis.file();
    let wording = Wording {
        label: msg!("analyze-heaps"),
        example: analysis.is_example().then(|| joined(analysis.heaps(), " ")),
        summary: analysis.summary(),
    };
    html! {
        <div class={classes!("analyze", analysis.asking.then_some("asking"))}>
            <div class="analyze-entry">
                {entry(text, &analysis.list, wording, send)}
                if file.count() > 1 && !is_stale {
                    <Cases file={file.clone()} drawn={analysis.case} shows_answers={!analysis.asking} on_edit={send} />
                }
            </div>
            <div class="panel analyze-figure" inert={is_stale}>
                <div class="analyze-view">
                    <Radios legend={t!(text, "analyze-view")}
                        options={radio_options(views, **view, &setter(view))} />
                    if let Some(title) = file.title(analysis.case) {
                        <strong>{text.say(&title)}</strong>
                    }
                </div>
                <SumFigure analysis={analysis.clone()} view={**view} on_edit={send} />
            </div>
            <div class="stack">
                if shows_answers {
                    <Verdicts case={file.case(analysis.case)} />
                } else if !is_stale {
                    <p class="note">{t!(text, "analyze-verdicts-hidden")}</p>
                }
            </div>
        </div>
    }
}
