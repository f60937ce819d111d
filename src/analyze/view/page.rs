//! The page's layout, round its one state.

use yew::prelude::*;

use super::cases::Cases;
use super::entry::entry;
use super::figure::figure;
use super::verdicts::Verdicts;
use crate::analyze::{Analysis, Change};
use crate::board::Edit;
use crate::controls::hooks::{use_after_paint, use_kept_focus, use_model};
use crate::controls::router::{Page, use_address, use_router};
use crate::controls::text::{t, use_text};
use crate::controls::{Intro, Toggle};
use crate::play::view::game_select;
use crate::text::Fields;
use crate::variants::Variant;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// As the link has it.
    pub analysis: Analysis,
}

#[component]
pub fn AnalyzePage(props: &Props) -> Html {
    let (text, router, page) = (use_text(), use_router(), use_kept_focus(&["textarea"]));
    let (analysis, send) = use_model(|| props.analysis.clone(), Analysis::apply);
    let (link, variant) = (analysis.link(), analysis.variant);
    let stand_in = || Fields::default().with("variant", variant.name).marked_incomplete();
    use_address(Page::Analyze.fields().and(&link.clone().unwrap_or_else(stand_in)));
    let on_game = send.reform(move |variant: &'static Variant| {
        // Each game has a step of its own, so Back returns to the last.
        router.record_new_step.emit(Page::Analyze.fields().with("variant", variant.name));
        Change::Game(variant)
    });

    let (is_classic, is_asking, is_read) =
        (analysis.sum.is_some(), analysis.is_asking(), analysis.list.problem.is_none());
    let about = if is_classic { t!(text, "analyze.about") } else { t!(text, "analyze.variant") };
    let verdicts = html! {
        <div class="stack">
            if analysis.sum.as_ref().is_some_and(|sum| sum.hidden() != 0) {
                <p class="note">{t!(text, "analyze-verdicts-hidden")}</p>
            } else if is_read {
                <Verdicts case={analysis.file.case(analysis.case)} />
            }
            if link.is_none() {
                <p class="note">{t!(text, "link-cannot-hold")}</p>
            }
        </div>
    };
    // The answer to a long paste is painted before its figure, which takes about as long again.
    let was_long = use_after_paint(link.is_none());
    let figure = if was_long || link.is_some() {
        figure(&text, &analysis, &send)
    } else {
        html! { <section /> }
    };
    // A figure to edit belongs under the list. Reasoning is long, so it follows the verdicts.
    let [second, third] = if is_classic { [figure, verdicts] } else { [verdicts, figure] };
    html! {
        <div ref={page}>
            <Intro title={t!(text, "analyze")} {about}>
                <label><span class="unseen">{t!(text, "analyze-game")}</span>{game_select(&text, variant, on_game)}</label>
                if is_classic {
                    <Toggle label={t!(text, "analyze-ask")} on={is_asking} on_switch={send.reform(|on| Change::Figure(Edit::Hide(on)))} />
                }
            </Intro>
            <div class={classes!("analyze", is_asking.then_some("asking"), (!is_classic).then_some("study"))}>
                <div class="analyze-entry">
                    {entry(&text, &analysis, &send)}
                    if analysis.file.count() > 1 && is_read {
                        <Cases file={analysis.file.clone()} drawn={analysis.case} shows_answers={!is_asking}
                            on_show={send.reform(Change::ShowCase)} />
                    }
                </div>
                {second}
                {third}
            </div>
        </div>
    }
}
