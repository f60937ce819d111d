//! What Analyze has for every game: its one state, its address and its heading.

use yew::prelude::*;

use super::{classic, study};
use crate::play::analysis::{Change, Desk, Edit, Subject, View};
use crate::text::{Choice, Fields};
use crate::ui::controls::Toggle;
use crate::ui::hooks::{use_kept_focus, use_model};
use crate::ui::pages::intro::Intro;
use crate::ui::pages::picker::game_select;
use crate::ui::router::{Page, use_address, use_router};
use crate::ui::text::{t, use_text};
use crate::variants::Variant;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// As the link has it.
    pub desk: Desk,
    pub view: View,
}

#[component]
pub fn AnalyzePage(props: &Props) -> Html {
    let (text, router, page) = (use_text(), use_router(), use_kept_focus(&["textarea"]));
    let (desk, send) = use_model(|| props.desk.clone(), Desk::apply);
    let (view, link, variant) = (use_state_eq(|| props.view), desk.link(), desk.subject.variant());
    let stand_in = || Fields::default().with("variant", variant.name).marked_incomplete();
    let address = Page::Analyze.fields().and(&link.clone().unwrap_or_else(stand_in));
    // Not `view`, which in a bare frame asks for the figure without the page.
    use_address(if *view == View::default() {
        address
    } else {
        address.with("figure", view.name())
    });

    let on_game = send.reform(move |variant: &'static Variant| {
        // Each game has a step of its own, so Back returns to the last.
        router.record_new_step.emit(Page::Analyze.fields().with("variant", variant.name));
        Change::Game(variant)
    });
    let edit = send.reform(Change::Edit);
    let (about, content) = match &desk.subject {
        Subject::Classic(analysis) => {
            (t!(text, "analyze.about"), classic::content(&text, analysis, &view, &edit))
        }
        Subject::Variant(study) => {
            (t!(text, "analyze.variant"), study::content(&text, study, &send))
        }
    };
    html! {
        <div ref={page}>
            <Intro title={t!(text, "analyze")} {about}>
                <label><span class="unseen">{t!(text, "analyze-game")}</span>{game_select(&text, variant, on_game)}</label>
                if let Subject::Classic(analysis) = &desk.subject {
                    <Toggle label={t!(text, "analyze-ask")} on={analysis.asking} on_switch={edit.reform(Edit::Hide)} />
                }
            </Intro>
            {content}
            if link.is_none() {
                <p class="note">{t!(text, "link-cannot-hold")}</p>
            }
        </div>
    }
}
