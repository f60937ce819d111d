//! What the runner asks of an experiment. The defaults suit one that is only looked at.

use fastrand::Rng;

use crate::course::feedback::Feedback;
use crate::text::Message;

pub trait Apparatus {
    /// Draws whatever is left to chance.
    fn deal(&mut self, _rng: &mut Rng) {}

    /// How many parts it has to press. They are numbered from 0.
    fn parts(&self) -> usize {
        0
    }

    fn press(&mut self, _part: usize) -> Option<Feedback> {
        None
    }

    /// Fills in one bit of an answer.
    fn set(&mut self, _bundle: u64, _is_one: bool) {}

    fn type_in(&mut self, _text: String) {}

    /// The label of the main button, while there is one.
    fn check_label(&self) -> Option<Message> {
        None
    }

    fn check(&mut self) -> Option<Feedback> {
        None
    }

    /// Shows the outcome that a quiz has asked the learner to predict.
    fn reveal(&mut self) {}
}
