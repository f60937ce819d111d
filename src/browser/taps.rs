//! Making a double tap on a button count once.
//!
//! A button such as Next changes the screen, so the second tap would land on whatever replaced it.

use std::cell::Cell;
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, MouseEvent};

use super::dom;

/// Controls that a quick second tap should not follow up.
const GUARDED: &str = "a, .button:not([data-repeatable]), [data-once]";
const DOUBLE_TAP_MS: f64 = 350.0;
const DOUBLE_TAP_PX: i32 = 30;

/// A click on a guarded control.
#[derive(Clone, Copy)]
struct Tap {
    time: f64,
    x: i32,
    y: i32,
}

impl Tap {
    fn is_repeated_by(&self, click: &MouseEvent) -> bool {
        let is_near = (click.client_x() - self.x).abs().max((click.client_y() - self.y).abs())
            < DOUBLE_TAP_PX;
        // Safari on a touch screen does not count taps, so there they are timed.
        let is_quick = click.time_stamp() - self.time < DOUBLE_TAP_MS && is_touch_screen();
        is_near && (click.detail() > 1 || is_quick)
    }
}

fn is_touch_screen() -> bool {
    gloo::utils::window().navigator().max_touch_points() > 0
}

/// Guards the document or shadow root that holds `content`, until the listeners are dropped.
pub fn guard_double_taps(content: &Element) -> [EventListener; 3] {
    let last = Rc::new(Cell::new(None::<Tap>));
    // A tap is the first click after a pointer goes down. A label passes that on to its input as
    // another click, in the same place, which is no second tap.
    let is_pressed = Rc::new(Cell::new(false));
    let on_pointer = {
        let is_pressed = is_pressed.clone();
        move |_: &Event| is_pressed.set(true)
    };
    // The second press would take the focus from wherever the first has put it.
    let on_press = {
        let last = last.clone();
        move |event: &Event| {
            let press = event.dyn_ref::<MouseEvent>();
            if last.get().zip(press).is_some_and(|(tap, press)| tap.is_repeated_by(press)) {
                event.prevent_default();
            }
        }
    };
    let on_click = move |event: &Event| {
        // Keys and screen readers click with no pointer.
        let is_tap = |click: &&MouseEvent| is_pressed.take() && click.detail() > 0;
        let Some(click) = event.dyn_ref::<MouseEvent>().filter(is_tap) else { return };
        if last.take().is_some_and(|tap| tap.is_repeated_by(click)) {
            event.prevent_default();
            event.stop_propagation();
        } else if dom::closest(event, GUARDED).is_some() {
            last.set(Some(Tap {
                time: event.time_stamp(),
                x: click.client_x(),
                y: click.client_y(),
            }));
        }
    };
    // Capturing above Yew's root is the only way to come before its handlers.
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    let root = content.get_root_node();
    [
        EventListener::new_with_options(&root, "pointerdown", options, on_pointer),
        EventListener::new_with_options(&root, "mousedown", options, on_press),
        EventListener::new_with_options(&root, "click", options, on_click),
    ]
}
