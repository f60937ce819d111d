//! Where the trays under a heap's stones lie, on the board and in a still alike.

use crate::variants::Group;

/// A group's tray, or the piece of it that is on one line. Lengths are in stones.
#[derive(Clone, Copy, Debug)]
pub struct Tray<'a> {
    pub group: &'a Group,
    /// Which of the group's repeats it holds.
    pub copy: u64,
    /// How many stones of that are in earlier pieces.
    pub offset: u64,
    pub x: u64,
    pub y: u64,
    pub width: u64,
    pub height: u64,
}

pub fn trays(groups: &[Group], per_line: u64) -> Vec<Tray<'_>> {
    let (mut trays, mut at) = (Vec::new(), 0);
    let copies = groups.iter().flat_map(|group| (0..group.repeat).map(move |copy| (group, copy)));
    for (group, copy) in copies {
        let (first, end) = (at, at + group.stones);
        while at < end {
            let (x, y, rest) = (at % per_line, at / per_line, end - at);
            let is_whole_lines = at == first && x == 0 && rest.is_multiple_of(per_line);
            let (width, height) = match is_whole_lines {
                true => (per_line, rest / per_line),
                false => (rest.min(per_line - x), 1),
            };
            trays.push(Tray { group, copy, offset: at - first, x, y, width, height });
            at += width * height;
        }
    }
    trays
}
