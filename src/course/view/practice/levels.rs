//! Every skill with the learner's level in it. Each choice is a link, so Back returns from it.

use std::rc::Rc;

use yew::prelude::*;

use crate::controls::hooks::setting;
use crate::controls::router::href;
use crate::controls::text::{Text, t, use_text};
use crate::controls::{Button, Dialog};
use crate::course::practice::{Plan, Practice};
use crate::course::skill::{Level, Skill};
use crate::text::msg;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub practice: Rc<Practice>,
}

#[component]
pub fn LevelPicker(Props { practice }: &Props) -> Html {
    let (text, is_open) = (use_text(), use_state_eq(|| false));
    let skills = Skill::all().map(Some).chain([None]);
    html! {
        <div>
            <Button on_press={setting(&is_open, true)}>{t!(text, "levels")}</Button>
            if *is_open {
                <Dialog title={t!(text, "levels")} on_close={setting(&is_open, false)}>
                    <p class="note">{t!(text, "levels.about")}</p>
                    <ul class="levels">{for skills.map(|skill| row(&text, practice, skill))}</ul>
                </Dialog>
            }
        </div>
    }
}

/// With no skill, the row of mixed practice.
fn row(text: &Text, practice: &Practice, skill: Option<Skill>) -> Html {
    let title = skill.map_or(msg!("levels.mixed"), Skill::title);
    let link = |level| href(&Plan { skill, level }.link());
    let fixed = |fixed: Level| {
        let is_yours = skill.is_some_and(|skill| practice.levels.of(skill) == fixed);
        let (skill, level) = (title.clone(), fixed.number());
        let label = if is_yours {
            t!(text, "level-link.yours", skill, level)
        } else {
            t!(text, "level-link", skill, level)
        };
        html! {
            <a class={classes!("button", "square", is_yours.then_some("primary"))}
                href={link(Some(fixed))} aria-label={label}>{level}</a>
        }
    };
    html! {
        <li>
            <a href={link(None)}>{text.say(&title)}</a>
            <span>{for Level::all().map(fixed)}</span>
        </li>
    }
}
