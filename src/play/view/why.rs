//! One step of Show me why. It loads with the figures.

use yew::prelude::*;

use super::dock::{Dock, Tone};
use crate::board::view::figures::FilmPlayer;
use crate::board::view::figures::diagram::diagram;
use crate::controls::text::{Text, t};
use crate::controls::{Button, sending};
use crate::play::state::Match;
use crate::play::why::Explanation;
use crate::variants::{Spotlight, Step};

pub struct ShownStep {
    pub spotlight: Spotlight,
    /// A film or a diagram, shown in the board's place.
    pub screen: Option<Html>,
    pub dock: Html,
}

/// `show` is told which step to open next, if any.
pub fn why_step(
    text: &Text,
    state: &Match,
    index: usize,
    show: &Callback<Option<usize>>,
) -> Option<ShownStep> {
    let why = Explanation::new(state.position(), state.settings().binary);
    let step = why.step(index)?;
    let film = why.film(index).map(|film| html! { <FilmPlayer {film} /> });
    Some(ShownStep {
        spotlight: step.spotlight,
        screen: film.or(step.diagram.as_ref().map(|drawn| diagram(text, drawn, Html::default()))),
        dock: dock(text, &step, index, why.step_count(), show),
    })
}

fn dock(
    text: &Text,
    step: &Step,
    index: usize,
    count: usize,
    show: &Callback<Option<usize>>,
) -> Html {
    let next = Some(index + 1).filter(|&next| next < count);
    let actions = html! {
        <>
            <span class="count">{t!(text, "step-of", step = index + 1, count)}</span>
            <Button on_press={sending(show, None)}>{t!(text, "close")}</Button>
            <Button disabled={index == 0} on_press={sending(show, index.checked_sub(1))}>{t!(text, "back")}</Button>
            <Button class="primary" on_press={sending(show, next)}>
                {if next.is_some() { t!(text, "next") } else { t!(text, "done") }}
            </Button>
        </>
    };
    html! { <Dock tone={Tone::Why} live=true {actions}>{text.prose(&step.text)}</Dock> }
}
