//! Edges between lettered vertices, and their notation.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::FromStr;

use super::{Error, ErrorKind, quoted};

/// The letter of a vertex, from its index.
pub(crate) fn letter(vertex: u8) -> char {
    char::from(b'a' + vertex)
}

/// An edge between two different vertices, written as their letters: `ab`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Edge([u8; 2]);

impl Edge {
    pub(crate) fn between(one: u8, other: u8) -> Self {
        Self([one.min(other), one.max(other)])
    }

    /// Its two vertices in letter order, with `a` as 0.
    pub fn ends(self) -> [u8; 2] {
        self.0
    }

    /// The end that is not `vertex`, if the edge touches `vertex`.
    pub(crate) fn other_end(self, vertex: u8) -> Option<u8> {
        self.0.contains(&vertex).then(|| self.0[0] ^ self.0[1] ^ vertex)
    }
}

impl fmt::Display for Edge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", letter(self.0[0]), letter(self.0[1]))
    }
}

impl FromStr for Edge {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let cause = match *text.trim().to_ascii_lowercase().as_bytes() {
            [one @ b'a'..=b'z', other] if one == other => "joins a vertex to itself.",
            [one @ b'a'..=b'z', other @ b'a'..=b'z'] => {
                return Ok(Self::between(one - b'a', other - b'a'));
            }
            _ => "is not an edge. Write the letters of its two ends: ab.",
        };
        Err(Error::new(ErrorKind::BadNotation, format!("{} {cause}", quoted(text.trim()))))
    }
}

/// Edges that share a vertex: a move in a graph, written `ab.ac`.
#[derive(Clone, Copy, Debug)]
pub struct Star {
    pub(crate) centre: u8,
    /// Bit `n` is set for the edge to vertex `n`.
    pub(crate) ends: u32,
}

impl Star {
    /// The edges, in letter order.
    pub fn edges(self) -> impl Iterator<Item = Edge> {
        (0..26)
            .filter(move |end| self.ends >> end & 1 == 1)
            .map(move |end| Edge::between(self.centre, end))
    }

    /// A single edge is the same move from either end.
    fn identity(self) -> (Option<u8>, u32) {
        ((self.ends.count_ones() != 1).then_some(self.centre), self.ends | 1 << self.centre)
    }

    pub(super) fn parse(text: &str) -> Result<Self, Error> {
        let edges = text.split('.').map(str::parse).collect::<Result<Vec<Edge>, _>>()?;
        let around = |centre| {
            let ends =
                edges.iter().try_fold(0, |ends, edge| Some(ends | 1 << edge.other_end(centre)?))?;
            Some(Self { centre, ends })
        };
        let (kind, cause) = match edges[0].0.into_iter().find_map(around) {
            Some(star) if star.ends.count_ones() as usize == edges.len() => return Ok(star),
            Some(_) => (ErrorKind::BadNotation, "names an edge twice."),
            None => (ErrorKind::IllegalMove, "is not a legal move: its edges share no vertex."),
        };
        Err(Error::new(kind, format!("{} {cause}", quoted(text))))
    }
}

impl PartialEq for Star {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for Star {}

impl Hash for Star {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.identity().hash(state);
    }
}

impl fmt::Display for Star {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.edges()
            .enumerate()
            .try_for_each(|(index, edge)| write!(f, "{}{edge}", if index == 0 { "" } else { "." }))
    }
}
