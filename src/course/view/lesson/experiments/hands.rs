//! What every experiment's picture is drawn with.

use yew::prelude::*;

use crate::board::Face;
use crate::board::view::bits::{bit_button, named_digit};
use crate::controls::text::Text;
use crate::course::attempt::Response;
use crate::text::Message;

pub struct Hands<'a> {
    pub text: &'a Text,
    /// There is none while the learner only predicts.
    pub send: Option<&'a Callback<Response>>,
}

impl Hands<'_> {
    pub fn touching<E: 'static>(&self, part: usize) -> Option<Callback<E>> {
        Some(self.send?.reform(move |_| Response::Touch(part)))
    }

    /// A bit, which is a button if it stands for a part that can be pressed.
    pub fn bit(&self, is_one: bool, name: Message, part: Option<usize>) -> Html {
        match part.and_then(|part| self.touching(part)) {
            Some(onclick) => bit_button(self.text, Face::of(is_one), name, None, onclick),
            None => named_digit(self.text, Face::of(is_one), name),
        }
    }
}
