//! What happens on the board, read from the browser's events.
//!
//! Each event is read at once: inside a shadow root, its target is gone by the time Yew handles a
//! message.

use wasm_bindgen::JsCast;
use web_sys::Node;
use yew::prelude::*;

use crate::browser::dom;
use crate::games::Move;
use crate::ui::tags::{On, Tag};

/// Something on the board that stands for a move.
#[derive(Clone, Copy)]
pub struct Target {
    pub mv: Move,
    /// Whether a pointer only selects it, leaving a button to play it.
    pub selects: bool,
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
    /// The focus left the board.
    Blur,
    /// An arrow key led here.
    Step(Move),
    /// The stepper was set to this.
    Adjust(Move),
    Confirm,
}

fn target(event: &Event) -> Option<Target> {
    let element = dom::closest(event, "[data-move]")?;
    let mv = element.get_attribute("data-move")?.parse().ok()?;
    Some(Target { mv, selects: element.has_attribute("data-stepper") })
}

fn is_mouse(event: &Event) -> bool {
    event.unchecked_ref::<PointerEvent>().pointer_type() == "mouse"
}

fn leaves_the_board(event: &Event) -> bool {
    let next =
        event.unchecked_ref::<FocusEvent>().related_target().map(JsCast::unchecked_into::<Node>);
    dom::closest(event, ".board").is_some_and(|board| !board.contains(next.as_ref()))
}

pub fn listen(board: Tag, send: &Callback<Input>) -> Tag {
    type Reader = fn(&Event) -> Option<Input>;
    let readers: [(On, Reader); 6] = [
        (On::onpointermove, |event| is_mouse(event).then(|| Input::Hover(target(event)))),
        (On::onpointerleave, |event| is_mouse(event).then_some(Input::Hover(None))),
        (On::onpointerdown, |event| {
            Some(Input::Press { target: target(event), mouse: is_mouse(event) })
        }),
        (On::onclick, |event| {
            Some(Input::Click {
                target: target(event),
                pressed: event.unchecked_ref::<MouseEvent>().detail() > 0,
            })
        }),
        (On::onfocusin, |event| target(event).map(Input::Focus)),
        (On::onfocusout, |event| leaves_the_board(event).then_some(Input::Blur)),
    ];
    readers.into_iter().fold(board, |board, (kind, read)| {
        let send = send.clone();
        board.on(kind, move |event| read(&event).into_iter().for_each(|input| send.emit(input)))
    })
}
