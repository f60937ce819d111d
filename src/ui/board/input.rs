//! What happens on the board, read from the browser's events.
//!
//! Each event is read at once: inside a shadow root, its target is gone by the time Yew handles a
//! message.

use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::Node;
use yew::prelude::*;

use crate::browser::dom;
use crate::games::Move;
use crate::ui::tags::{On, Tag};

/// What choosing a target does.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Plays,
    /// A pointer only selects it, leaving a button or Enter to play it.
    Selects,
    /// It only ever changes the selection.
    Switches,
}

/// Something on the board that stands for a move.
#[derive(Clone, Copy)]
pub struct Target {
    pub mv: Move,
    pub kind: Kind,
}

impl Target {
    pub fn playing(mv: Move) -> Self {
        Self { mv, kind: Kind::Plays }
    }

    pub fn selecting(mv: Move) -> Self {
        Self { mv, kind: Kind::Selects }
    }

    pub fn switching(mv: Move) -> Self {
        Self { mv, kind: Kind::Switches }
    }
}

pub enum Input {
    Resize,
    Hover(Option<Target>),
    Press {
        target: Option<Target>,
        mouse: bool,
    },
    /// Enter, Space and screen readers click without having pressed.
    Click {
        target: Option<Target>,
        pressed: bool,
    },
    Focus(Target),
    /// The focus left the board, Escape was pressed, or a press missed everything.
    Dismiss,
    /// An arrow key led here.
    Step(Move),
    /// The stepper was set to this.
    Adjust(Move),
    Confirm,
}

fn target(event: &Event, targets: &[Target]) -> Option<Target> {
    let element = dom::closest(event, "[data-target]:not([aria-disabled])")?;
    targets.get(element.get_attribute("data-target")?.parse::<usize>().ok()?).copied()
}

fn is_mouse(event: &Event) -> bool {
    event.unchecked_ref::<PointerEvent>().pointer_type() == "mouse"
}

fn leaves_the_board(event: &Event) -> bool {
    let next =
        event.unchecked_ref::<FocusEvent>().related_target().map(JsCast::unchecked_into::<Node>);
    dom::closest(event, ".board").is_some_and(|board| !board.contains(next.as_ref()))
}

/// One set of listeners serves every element, by its index into `targets`.
pub fn listen(board: Tag, targets: Rc<[Target]>, send: &Callback<Input>) -> Tag {
    type Reader = fn(&Event, Option<Target>) -> Option<Input>;
    let readers: [(On, Reader); 6] = [
        (On::onpointermove, |event, target| is_mouse(event).then_some(Input::Hover(target))),
        (On::onpointerleave, |event, _| is_mouse(event).then_some(Input::Hover(None))),
        (On::onpointerdown, |event, target| {
            let missed = target.is_none() && dom::closest(event, ".take").is_none();
            Some(if missed {
                Input::Dismiss
            } else {
                Input::Press { target, mouse: is_mouse(event) }
            })
        }),
        (On::onclick, |event, target| {
            Some(Input::Click { target, pressed: event.unchecked_ref::<MouseEvent>().detail() > 0 })
        }),
        (On::onfocusin, |_, target| target.map(Input::Focus)),
        (On::onfocusout, |event, _| leaves_the_board(event).then_some(Input::Dismiss)),
    ];
    readers.into_iter().fold(board, |board, (kind, read)| {
        let (send, targets) = (send.clone(), targets.clone());
        board.on(kind, move |event| {
            read(&event, target(&event, &targets)).into_iter().for_each(|input| send.emit(input))
        })
    })
}
