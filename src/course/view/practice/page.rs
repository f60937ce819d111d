//! The question in hand, and the score.

use yew::prelude::*;

use super::levels::LevelPicker;
use super::teachers::ForTeachers;
use crate::browser::random::rng;
use crate::controls::hooks::use_kept_focus;
use crate::controls::text::{t, use_text};
use crate::controls::{Button, not_kept, sending, use_kept};
use crate::course::practice::{Action, Plan, Practice, Question};
use crate::course::skill::Level;
use crate::course::view::lesson::{Onward, StepView, meter};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub plan: Plan,
    /// Whether the teacher's panel starts unfolded.
    pub is_for_a_teacher: bool,
}

#[component]
pub fn PracticePage(&Props { plan, is_for_a_teacher }: &Props) -> Html {
    let (text, progress, page) = (use_text(), use_kept::<Practice>(), use_kept_focus(&[".say"]));
    let seed = use_memo(progress.erasures, |_| rng().u64(..));
    let sitting = progress.record.sitting(plan, *seed);
    let Question { skill, level, .. } = sitting.question;
    let send = {
        let shown = sitting.clone();
        progress.changing(move |practice, action| practice.act(&shown, action))
    };
    let onward = Onward { label: t!(text, "next"), on_press: sending(&send, Action::Next) };
    let skip = html! {
        <Button on_press={sending(&send, Action::Skip)}>{t!(text, "practice-skip")}</Button>
    };
    html! {
        <div class="practice" ref={page}>
            <div class="intro">
                <h1>{t!(text, "practice")}</h1>
                <LevelPicker practice={&progress.record} />
                <div class="standing">
                    <p>{t!(text, "practice.about", skill = skill.title(), level = level.number(), top = Level::TOP.number())}</p>
                    // A streak leads to the next level, so a fixed level has none.
                    {plan.level.is_none().then(|| meter(&text, &sitting.score()))}
                </div>
            </div>
            <div>
                <StepView key={format!("{}/{}", sitting.seed, sitting.passed)} run={&sitting.run}
                    send={send.reform(Action::Answer)} {onward} way_out={skip}
                    news={sitting.level_change.map(|change| change.describe())} />
            </div>
            {not_kept(&text, progress.is_unsaved)}
            <ForTeachers {skill} {level} open={is_for_a_teacher} />
        </div>
    }
}
