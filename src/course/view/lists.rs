//! The lessons, the skills and the levels, each as a list to choose from.

use yew::prelude::*;

use crate::controls::text::{Text, t};
use crate::controls::{labelled, select};
use crate::course::lesson::LESSONS;
use crate::course::skill::{Level, Skill};
use crate::text::Choice;

pub fn lessons(text: &Text, chosen: usize, on_choose: Callback<usize>) -> Html {
    let options = LESSONS
        .iter()
        .enumerate()
        .map(|(index, lesson)| (lesson.name, text.say(&lesson.title()), index));
    labelled(t!(text, "embed-lesson"), select(options, chosen, on_choose))
}

pub fn skills(text: &Text, chosen: Skill, on_choose: Callback<Skill>) -> Html {
    let options = Skill::all().map(|skill| (skill.name(), text.say(&skill.title()), skill));
    labelled(t!(text, "editor-skill"), select(options, chosen, on_choose))
}

pub fn levels(text: &Text, chosen: Level, on_choose: Callback<Level>) -> Html {
    let options = Level::all().map(|level| (level.name(), level.name().into(), level));
    labelled(t!(text, "editor-level"), select(options, chosen, on_choose))
}
