//! The classic exercise, worked: for each heap, whether XOR with the nim-sum makes it smaller.

use super::sum::SumWidget;
use crate::games::{Game, Mode, Nim};
use crate::text::{Message, list, msg};

pub struct Trace {
    /// Above the lines.
    pub sum: Message,
    /// One for each heap that the figure has a row for.
    pub lines: Vec<TraceLine>,
    /// Below them.
    pub count: Message,
}

pub struct TraceLine {
    pub size: u64,
    /// `3 ⊕ 2 = 1`.
    pub equation: String,
    /// How many stones the heap's winning move takes, if it has one.
    pub taken: Option<u64>,
}

impl Trace {
    pub fn of(widget: &SumWidget) -> Self {
        let (game, figure) =
            (Nim::new(widget.figure.heaps(), Mode::Normal), widget.figure.figure());
        let takes = game.each_winning_move().flat_map(|mv| mv.takes());
        let takes = Vec::from_iter(takes.take_while(|&(heap, _)| heap < figure.heaps.len()));
        let line = |(heap, &size): (usize, &u64)| TraceLine {
            size,
            equation: list::equation(&[size, game.nim_sum()]),
            taken: takes.iter().find(|&&(other, _)| other == heap).map(|&(_, count)| count),
        };
        let rest = figure.rest.map(|rest| msg!("trace-rest", count = rest.count));
        Self {
            sum: msg!("figure-revealed-sum", sum = game.nim_sum()),
            lines: figure.heaps.iter().enumerate().map(line).collect(),
            count: msg!("trace-count", count = game.count_winning_moves()).then(rest),
        }
    }

    pub fn headings() -> [Message; 4] {
        [
            msg!("trace-heading.heap"),
            msg!("trace-heading.xor"),
            msg!("trace-heading.smaller"),
            msg!("moves.move"),
        ]
    }
}

impl TraceLine {
    pub fn is_smaller(&self) -> Message {
        if self.taken.is_some() { msg!("trace-smaller.yes") } else { msg!("trace-smaller.no") }
    }

    pub fn advice(&self) -> Option<Message> {
        self.taken.map(|count| msg!("trace-take", count))
    }
}
