//! One step of a scene.

use yew::prelude::*;

use crate::controls::hooks::use_model;
use crate::controls::router::{Page, use_router};
use crate::controls::text::{t, use_text};
use crate::controls::{Button, Title, sending, use_kept};
use crate::course::attempt::Attempt;
use crate::course::run::Run;
use crate::course::view::lesson::{Onward, StepView};
use crate::ladder::{Ladder, Level, Scene, Stop};
use crate::play::mood::Mood;
use crate::play::view::speaking;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub scene: Scene,
    pub step: usize,
}

#[component]
pub fn ScenePage(&Props { scene, step }: &Props) -> Html {
    let (text, open, progress, steps) =
        (use_text(), use_router().open, use_kept::<Ladder>(), scene.steps());
    let (run, send) = use_model(|| Run::new(steps[step].clone(), Attempt::new(0)), Run::apply);
    let (level, is_last) = (Stop::Level(Level::after(scene)), step + 1 == steps.len());
    let see = progress.changing(move |ladder, ()| ladder.see(scene));
    use_effect_with(is_last && run.is_done(), {
        let see = see.clone();
        move |&is_over| {
            if is_over {
                see.emit(());
            }
        }
    });
    let onward = match is_last {
        true => {
            Onward { label: text.say(&level.invitation()), on_press: sending(&open, level.link()) }
        }
        false => Onward { label: t!(text, "next"), on_press: sending(&open, scene.link(step + 1)) },
    };
    let skip = open.reform(move |()| {
        see.emit(());
        level.link()
    });
    let way_out =
        html! { <Button class="wordy" on_press={skip}>{t!(text, "ladder-skip-scene")}</Button> };
    html! {
        <div class="lesson scene">
            <div class="lesson-heading">
                <Title title={text.say(&scene.title())} place={t!(text, "step-of", step = step + 1, count = steps.len())}
                    list={Page::Ladder.fields()} list_label={t!(text, "ladder-all-levels")} />
            </div>
            if step == 0 {
                {speaking(if scene == Scene::Goggles { Mood::Worried } else { Mood::Sly }, text.prose(&scene.line()), None)}
            }
            <StepView {run} {send} {onward} news={None} {way_out} />
        </div>
    }
}
