//! All that one drawing of the board depends on.

use std::rc::Rc;

use yew::Callback;

use super::targets::Targets;
use crate::board::{Bits, Frame, Gesture, Layout, Preview, Scene};
use crate::variants::{Spotlight, Target};

#[derive(PartialEq)]
pub struct View {
    pub frame: Rc<Frame>,
    pub scene: Rc<Scene>,
    pub layout: Layout,
    pub spotlight: Spotlight,
    /// The columns, if the game has any and there is room for them.
    pub bits: Option<Bits>,
    pub preview: Option<Preview>,
    pub picked: Vec<Target>,
    /// Whether the preview is of the picks, and so waits for a button to play it.
    pub is_ready: bool,
    pub cursor: Option<Target>,
    pub is_enabled: bool,
    /// Whether the preview is the computer's move, which its hand is making.
    pub is_reaching: bool,
    pub send: Callback<Gesture>,
}

impl View {
    pub fn targets(&self) -> Targets {
        Targets { cursor: self.cursor, send: self.send.clone() }
    }

    pub fn has_bars(&self) -> bool {
        self.layout.draws_bars(self.scene.picture.heaps())
    }

    /// Whether this is picked, or is part of the move being previewed.
    pub fn is_going(&self, target: Target) -> bool {
        self.picked.contains(&target)
            || self.preview.as_ref().is_some_and(|preview| preview.targets.contains(&target))
    }
}
