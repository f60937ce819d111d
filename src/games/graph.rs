//! Graph Nim: pick a vertex, and remove one or more of its edges.

use std::sync::Arc;

use super::edges::{Edge, Star};
use super::search::{Nimber, mex};
use super::{Error, ErrorKind, Game, Mode, Move, Moves, sealed::Sealed};

const MOST_EDGES: usize = 16;

/// A set of the starting graph's edges: bit `n` stands for the `n`th in letter order.
type EdgeSet = usize;

/// A graph. A move removes one or more edges at one vertex, so a star is a Nim heap.
///
/// ```
/// use nimsum::{Game, Graph, Mode};
///
/// let mut triangle = Graph::new(&["ab".parse()?, "bc".parse()?, "ca".parse()?], Mode::Normal)?;
/// assert!(!triangle.mover_wins());
/// triangle.play("bc".parse()?)?;
/// assert_eq!(triangle.winning_moves(), ["ab.ac".parse()?]);
/// # Ok::<(), nimsum::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Graph {
    solved: Arc<Solved>,
    left: EdgeSet,
    mode: Mode,
}

#[derive(PartialEq, Eq)]
struct Solved {
    edges: Vec<Edge>,
    /// The edges at each vertex.
    at: [EdgeSet; 26],
    /// For every set of edges, a value that is 0 exactly when it is lost. In normal play, its nimber.
    values: Vec<u8>,
    largest: u8,
}

impl std::fmt::Debug for Solved {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.edges.fmt(f)
    }
}

/// A connected part of a [`Graph`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Component {
    /// Its edges, in letter order.
    pub edges: Vec<Edge>,
    /// The Nim heap that it equals. There is none in misère play.
    pub value: Option<Nimber>,
}

impl Graph {
    /// A graph of these edges, solved there and then for every position that can follow.
    ///
    /// # Errors
    ///
    /// If there are more than 16 edges, or one is given twice.
    pub fn new(given: &[Edge], mode: Mode) -> Result<Self, Error> {
        if given.len() > MOST_EDGES {
            return Err(Error::new(
                ErrorKind::TooLong,
                format!("{} edges are too many: the limit is {MOST_EDGES}.", given.len()),
            ));
        }
        let mut edges: Vec<Edge> = Vec::new();
        for &edge in given {
            if edges.contains(&edge) {
                return Err(Error::new(
                    ErrorKind::BadValue,
                    format!("The edge {edge} is given twice."),
                ));
            }
            edges.insert(edges.iter().filter(|other| other.ends() < edge.ends()).count(), edge);
        }
        let mut at = [0; 26];
        for (index, edge) in edges.iter().enumerate() {
            edge.ends().into_iter().for_each(|end| at[usize::from(end)] |= 1 << index);
        }
        let values = solve(&at, edges.len(), mode);
        let largest = values.iter().copied().max().unwrap_or(0);
        Ok(Self {
            left: values.len() - 1,
            solved: Arc::new(Solved { edges, at, values, largest }),
            mode,
        })
    }

    /// The edges that are left, in letter order.
    pub fn edges(&self) -> Vec<Edge> {
        self.listed(self.left).collect()
    }

    /// The connected parts, in the order of their first edges.
    pub fn components(&self) -> Vec<Component> {
        let (mut components, mut rest) = (Vec::new(), self.left);
        while rest != 0 {
            let (mut part, mut grown) = (0, rest & rest.wrapping_neg());
            while part != grown {
                part = grown;
                grown = self
                    .solved
                    .at
                    .iter()
                    .filter(|&at| at & part != 0)
                    .fold(part, |all, at| all | at & rest);
            }
            rest ^= part;
            let value = (self.mode == Mode::Normal).then(|| self.solved.values[part].into());
            components.push(Component { edges: self.listed(part).collect(), value });
        }
        components
    }

    /// The largest value that any part of the starting graph has.
    pub(crate) fn largest_value(&self) -> Nimber {
        self.solved.largest.into()
    }

    fn listed(&self, set: EdgeSet) -> impl Iterator<Item = Edge> {
        self.solved
            .edges
            .iter()
            .enumerate()
            .filter(move |(index, _)| set >> index & 1 == 1)
            .map(|(_, &edge)| edge)
    }

    /// Each move as its vertex and its edges. A single edge counts at its first end only.
    fn cuts(&self) -> impl Iterator<Item = (u8, EdgeSet)> {
        (0..26).flat_map(move |vertex| {
            let all = self.solved.at[usize::from(vertex)] & self.left;
            let next =
                move |set: EdgeSet| Some(set.wrapping_sub(all) & all).filter(|&next| next != 0);
            let is_first = move |set: EdgeSet| {
                self.solved.edges[set.trailing_zeros() as usize].ends()[0] == vertex
            };
            let subsets = std::iter::successors(next(0), move |&set| next(set));
            subsets
                .filter(move |&set| !set.is_power_of_two() || is_first(set))
                .map(move |set| (vertex, set))
        })
    }

    fn winning_cuts(&self) -> impl Iterator<Item = (u8, EdgeSet)> {
        self.cuts().filter(|&(_, set)| self.solved.values[self.left ^ set] == 0)
    }

    fn as_move(&self, (centre, set): (u8, EdgeSet)) -> Move {
        let ends = self
            .listed(set)
            .filter_map(|edge| edge.other_end(centre))
            .fold(0, |ends, end| ends | 1 << end);
        Move::Cut(Star { centre, ends })
    }
}

/// The value of every set of edges.
///
/// A vertex of degree 16 has 65,535 moves, too many to try from each set. But the values that a
/// vertex can reach are those of removing one edge, and those it can reach after that: so a set
/// costs two steps for each of its edges.
fn solve(at: &[EdgeSet; 26], edges: usize, mode: Mode) -> Vec<u8> {
    // An edge's other end adds no move of its own if it is a leaf, so one end is enough.
    let mut hubs: Vec<EdgeSet> = at.iter().copied().filter(|set| set.count_ones() > 1).collect();
    let covered = hubs.iter().fold(0, |all, set| all | set);
    hubs.extend((0..edges).map(|edge| 1 << edge).filter(|edge| edge & covered == 0));

    let mut values = vec![u8::from(mode == Mode::Misere); 1 << edges];
    let mut reachable = vec![0u32; values.len() * hubs.len()];
    for set in 1..values.len() {
        let (mut options, mut hub) = (0, 0);
        while hub < hubs.len() {
            let (mut removable, mut from_hub) = (set & hubs[hub], 0);
            while removable != 0 {
                let after = set ^ (removable & removable.wrapping_neg());
                from_hub |= 1 << values[after] | reachable[after * hubs.len() + hub];
                removable &= removable - 1;
            }
            reachable[set * hubs.len() + hub] = from_hub;
            options |= from_hub;
            hub += 1;
        }
        values[set] = mex(options);
    }
    values
}

impl Sealed for Graph {}

impl Game for Graph {
    fn mode(&self) -> Mode {
        self.mode
    }

    fn legal_moves(&self) -> Moves<'_> {
        Box::new(self.cuts().map(|cut| self.as_move(cut)))
    }

    fn play(&mut self, mv: Move) -> Result<(), Error> {
        let (Move::Cut(star @ Star { ends: 1.., .. }), mut left) = (mv, self.left) else {
            return Err(mv.illegal(format_args!("a move in a graph looks like ab.ac")));
        };
        for edge in star.edges() {
            let index = self
                .solved
                .edges
                .iter()
                .position(|&other| other == edge)
                .filter(|index| left >> index & 1 == 1);
            left ^=
                1 << index.ok_or_else(|| mv.illegal(format_args!("there is no edge {edge}")))?;
        }
        self.left = left;
        Ok(())
    }

    fn mover_wins(&self) -> bool {
        self.solved.values[self.left] != 0
    }

    fn each_winning_move(&self) -> Moves<'_> {
        Box::new(self.winning_cuts().map(|cut| self.as_move(cut)))
    }

    fn count_winning_moves(&self) -> usize {
        self.winning_cuts().count()
    }
}
