//! Graph Nim: each component as the Nim heap that it equals.

use fastrand::Rng;

use super::parts::{Parts, winning_reply};
use super::{Explained, Variant, built};
use crate::games::{Component, Edge, Error, ErrorKind, Graph, letter};
use crate::play::settings::Side;
use crate::play::tally::Tally;
use crate::play::why::Step;
use crate::play::words::joined;

pub const VARIANT: Variant = Variant {
    name: "graph",
    title: "Graph Nim",
    summary: "Pick a vertex, and remove one or more of its edges.",
    piece: "edge",
    picture: ["M8 26h0M18 6h0M28 26h0M42 10h0", "M28 26H8L18 6l10 20L42 10"],
    settings: &[["edges", "Your own edges", "ab,ac,bc,bd,ef,eg"]],
    first: Side::You,
    no_misere: None,
    presets: &[
        ["Flag and fork", "edges=ab,ac,bc,bd,ef,eg"],
        ["House", "edges=ab,ac,bc,bd,ce,de"],
        ["Stars", "edges=ab,ac,de,df,dg,hi,hj,hk,hl"],
        ["Complete", "edges=ab,ac,ad,ae,bc,bd,be,cd,ce,de"],
    ],
    random: |rng| vec![random_edges(rng)],
    build: |start| {
        built("edges", Graph::new(&start.fields.parse("edges", "", read_edges)?, start.mode))
    },
};

fn read_edges(text: &str) -> Result<Vec<Edge>, Error> {
    let words = text.split([',', ';']).flat_map(str::split_whitespace);
    let edges = words.map(str::parse).collect::<Result<Vec<Edge>, _>>()?;
    if edges.is_empty() {
        return Err(Error::new(
            ErrorKind::BadNotation,
            "There are no edges here. Write them like ab, bc, ca.",
        ));
    }
    Ok(edges)
}

fn random_edges(rng: &mut Rng) -> String {
    let mut edges: Vec<Edge> =
        (0..7).flat_map(|one| (0..one).map(move |other| Edge::between(one, other))).collect();
    rng.shuffle(&mut edges);
    joined(&edges[..rng.usize(6..=8)], ",")
}

fn parts(game: &Graph) -> Parts {
    let part = |Component { edges, value }| {
        let touched = |vertex: &u8| edges.iter().any(|edge: &Edge| edge.ends().contains(vertex));
        (joined((0..26).filter(touched).map(letter), ""), value.unwrap_or(0))
    };
    Parts {
        position: game.clone().into(),
        noun: "piece",
        parts: game.components().into_iter().map(part).collect(),
    }
}

impl Explained for Graph {
    fn variant(&self) -> &'static Variant {
        &VARIANT
    }

    fn values(&self) -> Vec<String> {
        vec![joined(self.edges(), ",")]
    }

    fn tally(&self) -> Option<Tally> {
        parts(self).tally(self.largest_value())
    }

    fn reason(&self, binary: bool) -> String {
        parts(self).reason(binary)
    }

    fn why(&self) -> Vec<Step> {
        parts(self).why()
    }

    fn remark(&self, _: [&str; 2], hints: bool) -> Option<String> {
        winning_reply(self, hints)
    }
}
