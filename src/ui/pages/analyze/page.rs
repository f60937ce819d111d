//! The Analyze page for classic Nim.

use yew::prelude::*;

use super::cases::Cases;
use super::entry::{Wording, entry};
use super::game_choice::GameChoice;
use super::verdicts::Verdicts;
use crate::play::analysis::{Analysis, Edit, View};
use crate::text::list::joined;
use crate::text::{Choice, Fields, msg};
use crate::ui::controls::{Radios, Toggle, radio_options};
use crate::ui::figures::SumFigure;
use crate::ui::hooks::{setter, use_kept_focus, use_model};
use crate::ui::pages::intro::Intro;
use crate::ui::router::{Page, use_address};
use crate::ui::text::{t, use_text};
use crate::variants::VARIANTS;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub analysis: Analysis,
    pub view: View,
}

#[component]
pub fn AnalyzePage(props: &Props) -> Html {
    let text = use_text();
    let (analysis, send) = use_model(|| props.analysis.clone(), Analysis::apply);
    let view = use_state_eq(|| props.view);
    let page = use_kept_focus(&["textarea"]);

    let link = analysis.link();
    let fits_a_link = link.is_some();
    let address =
        Page::Analyze.fields().and(&link.unwrap_or_else(|| Fields::default().marked_incomplete()));
    // Not `view`, which in a bare frame asks for the figure without the page.
    use_address(if *view == View::default() {
        address
    } else {
        address.with("figure", view.name())
    });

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
        example: joined(analysis.heaps().iter().take(3), " "),
        summary: analysis.summary(),
    };
    html! {
        <div ref={page}>
            <Intro title={t!(text, "analyze")} about={t!(text, "analyze.about")}>
                <GameChoice chosen={VARIANTS[0]} />
                <Toggle label={t!(text, "analyze-ask")} on={analysis.asking}
                    on_switch={send.reform(Edit::Hide)} />
            </Intro>
            <div class={classes!("analyze", analysis.asking.then_some("asking"))}>
                <div class="analyze-entry">
                    {entry(&text, &analysis.list, wording, &send)}
                    if file.count() > 1 && !is_stale {
                        <Cases file={file.clone()} drawn={analysis.case} shows_answers={!analysis.asking} on_edit={&send} />
                    }
                </div>
                <div class="panel analyze-figure" inert={is_stale}>
                    <div class="analyze-view">
                        <Radios legend={t!(text, "analyze-view")}
                            options={radio_options(views, *view, &setter(&view))} />
                        if let Some(title) = file.title(analysis.case) {
                            <strong>{text.say(&title)}</strong>
                        }
                    </div>
                    <SumFigure analysis={Analysis::clone(&analysis)} view={*view} on_edit={&send} />
                </div>
                <div class="stack">
                    if shows_answers {
                        <Verdicts case={file.case(analysis.case)} />
                    } else if !is_stale {
                        <p class="note">{t!(text, "analyze-verdicts-hidden")}</p>
                    }
                    if !fits_a_link {
                        <p class="note">{t!(text, "analyze-too-long-for-a-link")}</p>
                    }
                </div>
            </div>
        </div>
    }
}
