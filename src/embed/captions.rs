//! Keeps each of a writer's captions with the move that it was written for.

use crate::games::Move;

/// A caption whose move has changed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SetAside {
    pub index: usize,
    pub mv: Move,
    pub caption: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Captioned {
    /// The move that each line was last seen with. It outlasts a move that is deleted to be retyped.
    moves: Vec<Move>,
    pub set_aside: Vec<SetAside>,
}

impl Captioned {
    /// The captions have just been typed for these moves, and any further ones ahead of theirs.
    pub fn tie_to(&mut self, moves: &[Move]) {
        self.moves = moves.to_vec();
    }

    /// The captions as they should be for these moves. One that was set aside comes back with its move.
    pub fn follow(&mut self, moves: &[Move], captions: &str) -> String {
        if self.moves.starts_with(moves) {
            return captions.to_owned();
        }
        let mut lines: Vec<String> = captions.split('\n').map(str::to_owned).collect();
        let earlier = std::mem::replace(&mut self.moves, moves.to_vec());
        for (index, (mv, line)) in earlier.into_iter().zip(&mut lines).enumerate() {
            if moves.get(index) != Some(&mv) && !line.trim().is_empty() {
                self.set_aside.push(SetAside { index, mv, caption: std::mem::take(line) });
            }
        }
        self.put_back(&lines.join("\n"), |aside| moves.get(aside.index) == Some(&aside.mv))
    }

    /// Puts the wanted captions back, on whichever of their lines are still empty.
    pub fn put_back(&mut self, captions: &str, is_wanted: impl Fn(&SetAside) -> bool) -> String {
        let mut lines: Vec<String> = captions.split('\n').map(str::to_owned).collect();
        self.set_aside.retain(|aside| {
            let is_free = lines.get(aside.index).is_none_or(|line| line.trim().is_empty());
            let goes_back = is_free && is_wanted(aside);
            if goes_back {
                lines.resize(lines.len().max(aside.index + 1), String::new());
                lines[aside.index].clone_from(&aside.caption);
            }
            !goes_back
        });
        lines.join("\n")
    }
}
