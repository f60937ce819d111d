//! What a game's start fixes about its board, so that nothing shifts as the game goes on.

use crate::games::{Edge, Position};
use crate::variants::{Picture, Piece, Player, Point, Scale, explained, spread};

#[derive(Clone, Debug, PartialEq)]
pub struct Frame {
    pub start: Picture,
    pub piece: Piece,
    /// A number that needs every column that the game can need: 0 if it has none.
    pub widest: u64,
    /// Whether the columns stand apart from the picture, and not at the ends of its rows.
    pub has_columns_apart: bool,
    /// Whether each heap's digits spell its size, and not something derived from it.
    pub digits_are_sizes: bool,
    /// Whether a line is kept above the board for the banner and for remarks.
    pub has_banner: bool,
    /// The size of the groups that are set aside, which a line of stones should not split.
    pub group_size: Option<u64>,
    /// Where a graph's vertices go.
    pub vertices: Vec<(u8, Point)>,
}

impl Frame {
    pub fn new(start: &Position) -> Self {
        let game = explained(start);
        let (picture, tally) = (game.picture(), game.tally());
        let rows = || tally.iter().flat_map(|tally| &tally.rows);
        let players = [Player::First, Player::Second];
        let set_aside = rows().flat_map(|row| &row.groups).find(|group| group.column.is_none());
        Self {
            piece: game.variant().piece,
            widest: tally.as_ref().map_or(0, |tally| tally.widest),
            has_columns_apart: picture.heaps().is_empty() || rows().any(|row| row.label.is_some()),
            digits_are_sizes: rows()
                .zip(start.heaps())
                .all(|(row, &size)| row.stones_in_columns() == size)
                && tally.as_ref().is_none_or(|tally| tally.scale != Scale::Largest),
            has_banner: game.banner(players).or_else(|| game.remark(players, true)).is_some(),
            group_size: set_aside.map(|group| group.stones),
            vertices: if let Picture::Graph(edges) = &picture { spread(edges) } else { Vec::new() },
            start: picture,
        }
    }

    pub fn ends_of(&self, edge: Edge) -> [Point; 2] {
        edge.ends().map(|end| {
            let found = self.vertices.iter().find(|(vertex, _)| *vertex == end);
            found.map(|&(_, point)| point).unwrap_or_default()
        })
    }
}
