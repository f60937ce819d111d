//! A drawing that a game makes for itself, in a few kinds of mark that the page and a still both draw.

use std::fmt;

use super::spread::Point;
use crate::games::Move;
use crate::text::Message;
use crate::text::Rounded;

/// Lengths are pixels at about a phone's size.
#[derive(Clone, Debug, PartialEq)]
pub struct Diagram {
    pub width: f32,
    pub height: f32,
    pub description: Message,
    pub marks: Vec<Mark>,
    /// Areas, as SVG paths, that stand for a move when they are tapped.
    pub moves: Vec<(String, Move)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Mark {
    /// An SVG path that is filled.
    Area(String, Ink),
    /// An SVG path that is drawn this thick.
    Line(String, f32, Ink),
    /// Notation, round its centre, in type of this size.
    Label(Point, String, f32, Ink),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Plain,
    Quiet,
    Faint,
    Accent,
    /// A pale ground in the accent's colour.
    Tint,
    /// The ground of an odd column.
    Lit,
    /// For winning moves alone.
    Good,
    /// The colour of the card.
    Blank,
}

impl Diagram {
    pub fn new(width: f32, height: f32, description: Message) -> Self {
        Self { width, height, description, marks: Vec::new(), moves: Vec::new() }
    }

    pub fn label(&mut self, x: f32, y: f32, text: impl ToString, size: f32, ink: Ink) {
        self.marks.push(Mark::Label(Point { x, y }, text.to_string(), size, ink));
    }
}

/// As a path gives it.
impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", Rounded(self.x), Rounded(self.y))
    }
}

pub fn square(Point { x, y }: Point, side: f32) -> String {
    let (corner, side) = (Point { x: x - side / 2.0, y: y - side / 2.0 }, Rounded(side));
    format!("M{corner}h{side}v{side}h-{side}z")
}

pub fn disc(Point { x, y }: Point, radius: f32) -> String {
    let half = |across: f32| format!("a{0} {0} 0 0 0 {1} 0", Rounded(radius), Rounded(across));
    format!("M{}{}{}z", Point { x: x - radius, y }, half(2.0 * radius), half(-2.0 * radius))
}

pub fn line(from: Point, to: Point) -> String {
    format!("M{from}L{to}")
}
