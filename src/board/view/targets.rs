//! Buttons that stand for targets, and how the browser's events on them become input.

use web_sys::Element;
use yew::prelude::*;

use crate::board::{Direction, Gesture};
use crate::controls::{Icon, icon};
use crate::text::{Message, Rounded, msg};
use crate::variants::Target;

#[derive(Clone, PartialEq)]
pub struct Targets {
    /// The one tab stop.
    pub cursor: Option<Target>,
    pub send: Callback<Gesture>,
}

/// How one target's button looks.
pub struct Look {
    pub label: AttrValue,
    pub class: Classes,
    pub style: Option<String>,
    /// Whether it is switched in, where a move is made of several targets.
    pub pressed: Option<&'static str>,
}

impl Look {
    pub fn new(label: AttrValue, class: impl Into<Classes>) -> Self {
        Self { label, class: class.into(), style: None, pressed: None }
    }

    /// At a point given in percent of the picture.
    pub fn at(self, x: f32, y: f32) -> Self {
        Self { style: Some(position(x, y)), ..self }
    }

    pub fn switched(self, on: bool) -> Self {
        Self { pressed: Some(if on { "true" } else { "false" }), ..self }
    }
}

pub fn position(x: f32, y: f32) -> String {
    format!("left:{}%;top:{}%", Rounded(x), Rounded(y))
}

/// A stone's place among those that are going, for them to go out one by one.
pub fn order(nth: u64, count: u64) -> String {
    format!("--nth:{nth};--of:{count}")
}

impl Targets {
    pub fn tabindex(&self, target: Target) -> &'static str {
        if self.cursor == Some(target) { "0" } else { "-1" }
    }

    pub fn button(&self, target: Target, look: Look, content: Html) -> Html {
        let send = self.send.clone();
        let onfocus = move |event: FocusEvent| {
            // A tap moves the focus too, but must not count as pointing.
            if event.target_unchecked_into::<Element>().matches(":focus-visible") == Ok(true) {
                send.emit(Gesture::Focus(target));
            }
        };
        let point = self.on_point(target);
        html! {
            <button type="button" class={classes!("target", look.class)} ~style={look.style.unwrap_or_default()}
                aria-label={look.label} aria-pressed={look.pressed} tabindex={self.tabindex(target)}
                onpointermove={point.clone()} onpointerdown={point} {onfocus}
                onclick={self.on_click(target)} onkeydown={self.on_enter(target)}>
                {content}
            </button>
        }
    }

    pub fn on_point(&self, target: Target) -> Callback<PointerEvent> {
        let send = self.send.clone();
        Callback::from(move |event: PointerEvent| {
            if event.pointer_type() == "mouse" {
                send.emit(Gesture::Point(Some(target)));
            }
        })
    }

    pub fn on_click(&self, target: Target) -> Callback<MouseEvent> {
        let send = self.send.clone();
        Callback::from(move |click: MouseEvent| {
            // A screen reader clicks with no pointer, and may not have moved the focus here.
            if click.detail() == 0 {
                send.emit(Gesture::Focus(target));
            }
            send.emit(Gesture::Press { target, repeat: click.detail() > 1 });
        })
    }

    pub fn on_enter(&self, target: Target) -> Callback<KeyboardEvent> {
        let send = self.send.clone();
        Callback::from(move |event: KeyboardEvent| {
            if event.key() == "Enter" {
                consume(&event);
                send.emit(Gesture::Enter { target, repeat: event.repeat() });
            }
        })
    }
}

/// The input that a key stands for anywhere on the board, if it stands for any.
pub fn key_input(event: &KeyboardEvent) -> Option<Gesture> {
    if event.alt_key() || event.ctrl_key() || event.meta_key() {
        return None;
    }
    Some(Gesture::Step(match event.key().as_str() {
        "Escape" => return Some(Gesture::Dismiss),
        "ArrowLeft" => Direction::Left,
        "ArrowRight" => Direction::Right,
        "ArrowUp" => Direction::Up,
        "ArrowDown" => Direction::Down,
        "PageUp" => Direction::LeapLeft,
        "PageDown" => Direction::LeapRight,
        "Home" => Direction::First,
        "End" => Direction::Last,
        _ => return None,
    }))
}

/// Keeps the browser and a host page from acting on a key too.
pub fn consume(event: &KeyboardEvent) {
    event.prevent_default();
    event.stop_propagation();
}

/// A target's accessible name.
pub fn name(target: Target, wins: bool) -> Message {
    if wins { msg!("target-winning", target = target.name()) } else { target.name() }
}

/// The sign of a winning move.
pub fn tick_mark() -> Html {
    html! { <span class="mark">{icon(Icon::Check)}</span> }
}
