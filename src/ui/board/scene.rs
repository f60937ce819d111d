//! All that one drawing of the board depends on.

use std::cell::RefCell;

use super::Props;
use super::input::Target;
use super::layout::Layout;
use crate::games::{Game, HeapName, Move, Position};
use crate::play::tally::Tally;
use crate::play::variants::explained;
use crate::play::why::Layer;
use crate::play::words::{capitalised, order};
use crate::ui::bits::Bits;
use crate::ui::controls::{bare_button, icon};
use crate::ui::tags::{Tag, span};

/// What is worked out once for each position, rather than at every move of the pointer.
#[derive(Default)]
pub struct Facts {
    pub tally: Option<Tally>,
    /// The winning moves, if they are to be marked.
    pub marks: Vec<Move>,
    /// The most that can be taken from each heap.
    pub reach: Vec<u64>,
}

impl Facts {
    pub fn new(Props { position, spotlight, .. }: &Props) -> Self {
        let mut reach = vec![0; position.heaps().len()];
        for mv in position.legal_moves().take_while(|_| !position.heaps().is_empty()) {
            if let Move::Take { heap, count } = mv {
                reach[heap] = count;
            }
        }
        let marks = if spotlight.marks { position.winning_moves() } else { Vec::new() };
        Self { tally: explained(position).tally(), marks, reach }
    }
}

pub struct Scene<'a> {
    pub props: &'a Props,
    pub facts: &'a Facts,
    pub layout: Layout,
    pub bits: Bits,
    /// The one tab stop.
    pub cursor: Option<Move>,
    pub preview: Option<Move>,
    /// The preview, if it stays without a pointer on it and so needs a button to play it.
    pub pinned: Option<Move>,
    /// The position that the preview leads to, and its columns.
    pub after: Option<Position>,
    pub tally_after: Option<Tally>,
    /// What each element stands for, by its `data-target`.
    pub targets: RefCell<Vec<Target>>,
}

impl Scene<'_> {
    pub fn is_marked(&self, mv: Move) -> bool {
        self.facts.marks.contains(&mv)
    }

    /// The accessible name of something that plays `mv`.
    pub fn name(&self, mv: Move) -> String {
        let name = match mv {
            Move::Take { heap, count } => format!("Take {count} from heap {}", HeapName(heap)),
            Move::Place { stack } => format!("Put a token on stack {}", HeapName(stack)),
            _ => capitalised(&order(mv)),
        };
        name + if self.is_marked(mv) { ", winning move" } else { "" }
    }

    /// Makes an element stand for a move.
    pub fn aim(&self, element: Tag, target: Target) -> Tag {
        let mut targets = self.targets.borrow_mut();
        targets.push(target);
        element.attr("data-target", (targets.len() - 1).to_string())
    }

    pub fn button(&self, target: Target, tab_stop: bool) -> Tag {
        let previewed = self.preview == Some(target.mv)
            && self.tally_after.is_some()
            && self.bits.layer == Layer::Sum;
        self.aim(bare_button(), target)
            .label(self.name(target.mv))
            .attr("aria-describedby", previewed.then_some("after"))
            .flag("aria-disabled", self.props.on_move.is_none())
            .attr("tabindex", if tab_stop { "0" } else { "-1" })
    }
}

/// The sign of a winning move.
pub fn mark() -> Tag {
    span("mark").child(icon("check"))
}
