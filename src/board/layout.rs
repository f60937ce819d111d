//! How big stones and bits can be in a given width. Lengths are CSS pixels unless they say em.

use super::frame::Frame;
use crate::variants::{Heap, Offer};

/// The smallest target that WCAG 2.2 AA allows.
pub(super) const SMALLEST_TARGET: f32 = 24.0;
/// A narrower board shrinks its own type, so that it still fits when text is enlarged.
const NARROWEST_EM: f32 = 17.0;

const NAME_EM: f32 = 1.1;
/// Each digit of a heap's size, and the gap and equals sign round them.
const SIZE_DIGIT_EM: f32 = 0.66;
const SIZE_MARGIN_EM: f32 = 1.3;
/// The label of a row whose columns stand apart.
const LABEL_EM: f32 = 4.7;

const SMALLEST_STONE_EM: f32 = 1.5;
const LARGEST_STONE_EM: f32 = 4.2;
/// Stones are kept smaller on a board with more than a few lines of them.
const LARGEST_CROWDED_STONE_EM: f32 = 2.75;
const FEW_LINES: u64 = 5;

const SMALLEST_BIT_EM: f32 = 0.9;
const LARGEST_BIT_EM: f32 = 3.0;
const LARGEST_BIT_APART_EM: f32 = 2.2;
const BIT_TO_STONE: f32 = 0.72;

/// A board of heaps up to the first size is always drawn stone by stone, and up to the second if it
/// then has no more than `MOST_LINES` lines.
const ALWAYS_STONES: u64 = 15;
const STONES_IF_THEY_FIT: u64 = 31;
const MOST_LINES: u64 = 10;
const SHORTEST_LINE: u64 = 4;
const LONGEST_LINE: u64 = 16;
const LONGEST_STACK_LINE: u64 = 8;

/// What the page gives the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Room {
    pub width: f32,
    pub font_size: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    pub font_size: f32,
    /// The widths of a row's parts: its letter, each stone, its size and each bit.
    pub name: f32,
    pub stone: f32,
    pub size: f32,
    pub bit: f32,
    pub per_line: u64,
    /// How many lines of stones the heaps take in all.
    pub lines: u64,
    /// Whether every stone has a place. If not, each heap gets one line, which may hold a bar.
    wraps: bool,
}

impl Layout {
    /// `static/css/first-screen.css` does the same sums for 3 4 5, before there is any wasm.
    pub fn fit(room: Room, frame: &Frame, columns: usize) -> Self {
        let em = room.font_size.min(room.width / NARROWEST_EM);
        let heaps = frame.start.heaps();
        let largest = heaps.iter().map(|heap| heap.room).max().unwrap_or(frame.widest);
        let name = NAME_EM * em;
        let size = (SIZE_MARGIN_EM + SIZE_DIGIT_EM * (largest.max(1).ilog10() + 1) as f32) * em;
        let shared = room.width - name - size;
        let inline_columns = if frame.has_columns_apart { 0.0 } else { columns as f32 };
        let for_stones = shared - inline_columns * SMALLEST_BIT_EM * em;
        let smallest_stone = SMALLEST_TARGET.max(SMALLEST_STONE_EM * em);
        let most_per_line = ((for_stones / smallest_stone) as u64).max(SHORTEST_LINE);

        let with_limit = |most_stones| {
            // A stack has no place for every token, since it seldom gets them all.
            let wraps = largest <= most_stones && heaps.iter().all(|heap| heap.size == heap.room);
            let per_line = line_length(frame, wraps, most_per_line);
            let layout =
                Self { font_size: em, name, stone: 0.0, size, bit: 0.0, per_line, lines: 0, wraps };
            Self { lines: heaps.iter().map(|heap| layout.lines_for(heap)).sum(), ..layout }
        };
        let generous = with_limit(STONES_IF_THEY_FIT);
        let is_compact = generous.lines <= MOST_LINES && generous.per_line > SHORTEST_LINE;
        let layout = if is_compact { generous } else { with_limit(ALWAYS_STONES) };

        let per_line = layout.per_line as f32;
        let is_crowded = layout.lines > FEW_LINES || layout.lines > heaps.len() as u64;
        let largest_stone = if is_crowded { LARGEST_CROWDED_STONE_EM } else { LARGEST_STONE_EM };
        let stone = (shared / (per_line + BIT_TO_STONE * inline_columns))
            .min(for_stones / per_line)
            .min(largest_stone * em)
            .max(SMALLEST_TARGET)
            .floor();
        let bit = if frame.has_columns_apart {
            ((room.width - size - LABEL_EM * em) / columns.max(1) as f32)
                .min(LARGEST_BIT_APART_EM * em)
        } else {
            ((shared - stone * per_line) / inline_columns.max(1.0)).min(LARGEST_BIT_EM * em)
        };
        Self { stone, bit: bit.floor(), ..layout }
    }

    /// How many places a heap's row has for stones. `start` is the heap at the start of the game.
    pub fn slots_for(&self, start: &Heap) -> u64 {
        if self.wraps { start.room } else { start.room.min(self.per_line) }
    }

    pub fn lines_for(&self, start: &Heap) -> u64 {
        self.slots_for(start).div_ceil(self.per_line).max(1)
    }

    /// Whether these heaps are drawn as bars. If one does not fit its line then all are, so that
    /// they share one scale.
    pub fn draws_bars(&self, heaps: &[Heap]) -> bool {
        let places = |heap: &Heap| heap.size + u64::from(heap.offer == Offer::Place);
        !self.wraps && heaps.iter().any(|heap| places(heap) > self.per_line)
    }
}

fn line_length(frame: &Frame, wraps: bool, most_per_line: u64) -> u64 {
    let heaps = frame.start.heaps();
    let wanted = |heap: &Heap| match heap.offer {
        _ if wraps => heap.room,
        Offer::Take(_) => LONGEST_LINE,
        Offer::Place => heap.room.min(LONGEST_STACK_LINE),
    };
    let must_break = wraps && heaps.iter().any(|heap| heap.room > most_per_line);
    if !must_break {
        return heaps.iter().map(wanted).max().unwrap_or(0).clamp(1, most_per_line);
    }
    // A line holds whole groups if there are any, and else a power of two, as bundles do.
    let lengths = || (SHORTEST_LINE..=most_per_line.min(LONGEST_LINE)).rev();
    let in_groups = frame.group_size.and_then(|group| lengths().find(|length| length % group == 0));
    in_groups.or_else(|| lengths().find(|length| length.is_power_of_two())).unwrap_or(SHORTEST_LINE)
}
