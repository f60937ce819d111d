//! Under the board: what to pick next, or the button that names the move and what adjusts it.

use yew::prelude::*;

use super::moment::View;
use super::targets::{Look, Targets, tick_mark};
use crate::board::{Gesture, Tick};
use crate::browser::dom;
use crate::controls::text::{Text, t};
use crate::controls::{Button, Icon, icon, sending};
use crate::games::HeapName;
use crate::text::{Message, msg};
use crate::variants::Target;

pub fn controls(text: &Text, view: &View) -> Html {
    let ready = view.preview.as_ref().filter(|_| view.is_ready);
    let main = match ready {
        Some(preview) => html! {
            <Button class="primary confirm" on_press={sending(&view.send, Gesture::Confirm)}>
                {text.say(&preview.name)}
            </Button>
        },
        None if view.is_enabled => {
            html! { <p class="instruction">{text.say(&instruction(view))}</p> }
        }
        None => Html::default(),
    };
    // A stone says its own move when it has the focus, but picks change under a focus that stays.
    let spoken = ready.map(|preview| match &preview.tally {
        Some(tally) if view.bits.is_some() => {
            t!(text, "picked-with-sum", name = preview.name.clone(), sum = tally.total)
        }
        _ => text.say(&preview.name),
    });
    html! {
        <div class="controls">
            <>{for view.scene.ticks_apart().iter().map(|one| tick(text, view, one))}</>
            {stepper(text, view).unwrap_or_default()}
            {choices(text, view).unwrap_or_default()}
            {main}
            <span class="unseen" aria-live="polite">{spoken.unwrap_or_default()}</span>
        </div>
    }
}

fn tick(text: &Text, view: &View, tick: &Tick) -> Html {
    let look = Look::new(text.say(&view.scene.tick_name(tick)), "tick");
    view.targets().button(Target::Tick(tick.mv), look, tick_mark())
}

fn instruction(view: &View) -> Message {
    let pick_stones = if view.has_bars() {
        msg!("instruction-bar")
    } else {
        msg!("instruction-stones", piece = view.frame.piece.key())
    };
    view.scene.instruction(&view.picked).unwrap_or(pick_stones)
}

/// Moves the cut in a bar. As on a row of stones, going left takes more.
fn stepper(text: &Text, view: &View) -> Option<Html> {
    let &picked = view.picked.last().filter(|_| view.has_bars())?;
    let stops = view.scene.stops(&view.picked);
    let (at, last) = (stops.iter().position(|&stop| stop == picked)?, stops.len() - 1);
    let move_name = view.preview.as_ref().map_or(picked.name(), |preview| preview.name.clone());
    let go_to = view.send.reform(move |stop: usize| Gesture::Adjust(stops[stop.min(last)]));
    let oninput = go_to.reform(move |event: InputEvent| dom::typed(&event).parse().unwrap_or(at));
    Some(html! {
        <div class="stepper">
            <Button class="square" label={t!(text, "one-more")} repeatable=true disabled={at == 0}
                on_press={sending(&go_to, at.saturating_sub(1))}>
                {icon(Icon::Left)}
            </Button>
            // Keyed, because Yew sets the value before the maximum, which would clamp it.
            <input key={last} type="range" min="0" max={last.to_string()} ~value={at.to_string()} {oninput}
                aria-label={t!(text, "stones-to-take")} aria-valuetext={text.say(&move_name)} />
            <Button class="square" label={t!(text, "one-fewer")} repeatable=true disabled={at == last}
                on_press={sending(&go_to, at + 1)}>
                {icon(Icon::Right)}
            </Button>
        </div>
    })
}

/// A switch for each target that the picks open up, since lines are hard to hit and to hear.
fn choices(text: &Text, view: &View) -> Option<Html> {
    let (choices, targets) = (view.scene.choices(&view.picked), view.targets());
    let switch = |&target: &Target| {
        let (caption, targets) = match target {
            Target::Edge(edge) => (edge.to_string(), targets.clone()),
            // The stone itself is the tab stop.
            _ => (
                format!("+{}", HeapName(target.heap().unwrap_or(0))),
                Targets { cursor: None, ..targets.clone() },
            ),
        };
        let look =
            Look::new(text.say(&target.name()), "choice").switched(view.picked.contains(&target));
        targets.button(target, look, html! { <span data-text={caption} /> })
    };
    (!choices.is_empty())
        .then(|| html! { <div class="choices">{for choices.iter().map(switch)}</div> })
}
