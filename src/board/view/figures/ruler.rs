//! Measuring the room that a figure has.

use web_sys::Element;
use yew::prelude::*;

use crate::board::Room;
use crate::browser::dom::{self, SizeWatch};

pub struct Ruler {
    /// For an element as wide as the room and one em tall, so that it is resized with either.
    pub node: NodeRef,
    /// There is none until it is measured, before the first paint, or while it is not displayed.
    pub room: Option<Room>,
}

#[hook]
pub fn use_ruler() -> Ruler {
    let (node, room) = (use_node_ref(), use_state_eq(|| None));
    let set_room = room.setter();
    use_effect_with(node.clone(), move |node| {
        let watch = node.cast::<Element>().and_then(|element| {
            let ruler = element.clone();
            let measure = move || set_room.set(room_of(&ruler));
            measure();
            SizeWatch::new(&element, Box::new(measure))
        });
        move || drop(watch)
    });
    Ruler { node, room: *room }
}

pub fn room_of(element: &Element) -> Option<Room> {
    let width = Some(element.client_width() as f32).filter(|&width| width > 0.0)?;
    Some(Room { width, font_size: dom::font_size(element)? })
}
