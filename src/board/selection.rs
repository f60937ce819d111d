//! What a player has picked: one state machine for touch, mouse and keys.
//!
//! Its rule is that pressing a target shows its move, and pressing it while that is shown plays
//! it. A mouse or the focus shows a move by pointing, so one click or one Enter is enough.

use super::scene::Scene;
use crate::games::Move;
use crate::variants::{Picking, Picture, Target};

/// How many targets Page Up and Page Down move by.
const LEAP: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// The mouse is over this, or over nothing.
    Point(Option<Target>),
    /// The keyboard's focus has come here.
    Focus(Target),
    /// A tap, a click or Space. `repeat` marks the later presses of a double click or a held key.
    Press {
        target: Target,
        repeat: bool,
    },
    /// As Space, but it also plays a move of several targets from any one of them.
    Enter {
        target: Target,
        repeat: bool,
    },
    /// A slider or a bar was set to this. It never plays.
    Adjust(Target),
    Step(Direction),
    /// The button that names the move.
    Confirm,
    Dismiss,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Left,
    Right,
    Up,
    Down,
    LeapLeft,
    LeapRight,
    First,
    Last,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Selection {
    picked: Vec<Target>,
    /// Shown only while nothing is picked.
    pointed: Option<Target>,
    /// Where the keys left off. It may since have been taken.
    cursor: Option<Target>,
    /// Set by a move, until the player picks again. An echo of the last press must not act, and
    /// the focus that is put back on the cursor shows nothing.
    is_resting: bool,
}

impl Selection {
    pub fn picked(&self) -> &[Target] {
        &self.picked
    }

    /// The move on the button, which [`Gesture::Confirm`] plays.
    pub fn picked_move(&self, scene: &Scene) -> Option<Move> {
        legal_move(scene, &self.picked)
    }

    /// The move to preview: the one picked, or else the one pointed at.
    pub fn shown_move(&self, scene: &Scene) -> Option<Move> {
        match self.pointed {
            Some(target) if self.picked.is_empty() => legal_move(scene, &picks(scene, &[], target)),
            _ => self.picked_move(scene),
        }
    }

    /// The board's one tab stop: where the keys left off, or the nearest target that is left.
    pub fn cursor(&self, scene: &Scene) -> Option<Target> {
        if self.cursor.is_some_and(|cursor| cursor.heap().is_some() && scene.offers(cursor)) {
            return self.cursor;
        }
        let lines = scene.lines(&self.picked);
        let (line, place) = self.locate(&lines)?;
        Some(lines[line][place])
    }

    /// A new turn starts with nothing selected.
    pub fn clear(&mut self) {
        (self.picked, self.pointed) = (Vec::new(), None);
    }

    /// Waits for the player to pick again, as after their own move.
    pub fn rest(&mut self) {
        self.is_resting = true;
    }

    /// Takes an input, and returns the move that it plays, if it plays one.
    pub fn apply(&mut self, scene: &Scene, input: Gesture) -> Option<Move> {
        match input {
            Gesture::Point(target) => self.pointed = target.filter(|&target| scene.offers(target)),
            Gesture::Focus(target) if self.is_resting && self.cursor(scene) == Some(target) => {}
            Gesture::Focus(target) if scene.offers(target) => {
                (self.cursor, self.pointed) = (Some(target), Some(target));
            }
            Gesture::Press { repeat: true, .. } | Gesture::Enter { repeat: true, .. }
                if self.is_resting => {}
            Gesture::Enter { target, .. }
                if self.picked.contains(&target) && self.picked_move(scene).is_some() =>
            {
                return self.play(self.picked_move(scene));
            }
            Gesture::Press { target, .. } | Gesture::Enter { target, .. }
                if scene.offers(target) =>
            {
                return self.press(scene, target);
            }
            Gesture::Adjust(target @ Target::Stones { .. })
                if scene.offers(target) && !self.picked.contains(&target) =>
            {
                self.settle_on(target, scene.game().adjust(&self.picked, target));
            }
            Gesture::Step(direction) => self.step(scene, direction),
            Gesture::Confirm => return self.play(self.picked_move(scene)),
            Gesture::Dismiss => self.clear(),
            Gesture::Focus(_)
            | Gesture::Press { .. }
            | Gesture::Enter { .. }
            | Gesture::Adjust(_) => {}
        }
        None
    }

    fn press(&mut self, scene: &Scene, target: Target) -> Option<Move> {
        let is_whole_move = matches!(target, Target::Tick(_) | Target::Square(_))
            || scene.picking() == Picking::One;
        let own_move = legal_move(scene, &picks(scene, &[], target));
        if is_whole_move && own_move == self.shown_move(scene) {
            self.cursor = Some(target);
            return self.play(own_move);
        }
        self.pick(scene, target);
        None
    }

    fn pick(&mut self, scene: &Scene, target: Target) {
        self.settle_on(target, picks(scene, &self.picked, target));
    }

    fn settle_on(&mut self, target: Target, picked: Vec<Target>) {
        self.picked = picked;
        (self.cursor, self.pointed, self.is_resting) = (Some(target), None, false);
    }

    fn play(&mut self, mv: Option<Move>) -> Option<Move> {
        if mv.is_some() {
            self.clear();
            self.is_resting = true;
        }
        mv
    }

    fn step(&mut self, scene: &Scene, direction: Direction) {
        let lines = scene.lines(&self.picked);
        let Some((line, place)) = self.locate(&lines) else { return };
        let (count, wraps) = (lines[line].len(), !matches!(scene.picture, Picture::Rows(_)));
        // A row is entered at its right-hand end, which is its smallest take.
        let enter = |line: usize| (line, if wraps { 0 } else { lines[line].len() - 1 });
        let (line, place) = match direction {
            Direction::Left if wraps => (line, (place + count - 1) % count),
            Direction::Right if wraps => (line, (place + 1) % count),
            Direction::Left => (line, place.saturating_sub(1)),
            Direction::Right => (line, (place + 1).min(count - 1)),
            Direction::LeapLeft => (line, place.saturating_sub(LEAP)),
            Direction::LeapRight => (line, (place + LEAP).min(count - 1)),
            Direction::First => (line, 0),
            Direction::Last => (line, count - 1),
            Direction::Up if line > 0 => enter(line - 1),
            Direction::Down if line + 1 < lines.len() => enter(line + 1),
            Direction::Up | Direction::Down => (line, place),
        };
        let target = lines[line][place];
        match scene.picking() {
            Picking::One => self.pick(scene, target),
            Picking::Several => {
                (self.cursor, self.pointed, self.is_resting) = (Some(target), Some(target), false)
            }
        }
    }

    /// The cursor's line and its place there.
    fn locate(&self, lines: &[Vec<Target>]) -> Option<(usize, usize)> {
        let place_in = |line: &[Target]| line.iter().position(|&other| Some(other) == self.cursor);
        let exact =
            lines.iter().enumerate().find_map(|(index, line)| Some((index, place_in(line)?)));
        exact.or_else(|| {
            let heap = self.cursor.and_then(Target::heap);
            let index = lines.iter().position(|line| line[0].heap() == heap).unwrap_or(0);
            let line = lines.get(index)?;
            Some((index, if line[0].heap().is_some() { line.len() - 1 } else { 0 }))
        })
    }
}

/// What is picked after `target`. A tick or a square replaces everything with its own move.
fn picks(scene: &Scene, picked: &[Target], target: Target) -> Vec<Target> {
    match target {
        Target::Tick(mv) | Target::Square(mv) => scene.game().targets_of(mv),
        _ => scene.game().pick(picked, target),
    }
}

fn legal_move(scene: &Scene, picked: &[Target]) -> Option<Move> {
    scene.game().picked_move(picked).filter(|&mv| scene.is_legal(mv))
}
