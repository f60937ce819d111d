//! What a board may have besides rows of stones: a ring, a graph or a diagram.
//! They load with the figures.

use yew::prelude::*;

use super::figures::diagram::diagram;
use super::graph::graph;
use super::moment::View;
use super::ring::ring;
use crate::controls::part::{Part, part};
use crate::controls::text::Text;
use crate::games::{Move, Position};
use crate::variants::{Explained, Picture, Spotlight, Target, explained};

type Draw = fn(&Text, &View) -> Html;

part!(SHAPES: Draw = shape, in figures);

/// A ring and a graph are the games with no heap sizes.
pub fn part_for(game: &dyn Explained) -> Option<&'static Part<Draw>> {
    (game.sizes().is_empty() || game.has_diagram()).then_some(&SHAPES)
}

/// Loads what a game's board needs, and says whether it could.
pub async fn load_for(start: &Position) -> bool {
    match part_for(explained(start)) {
        Some(part) => part.load().await.is_some(),
        None => true,
    }
}

fn shape(text: &Text, view: &View) -> Html {
    match &view.scene.picture {
        Picture::Ring(stones) => ring(text, view, stones),
        Picture::Graph(edges) => graph(text, view, edges),
        Picture::Rows(_) => second_picture(text, view).unwrap_or_default(),
    }
}

/// Its squares are for a pointer. The keys and screen readers reach the same moves on the heaps.
fn second_picture(text: &Text, view: &View) -> Option<Html> {
    let preview = view.preview.as_ref().map(|preview| preview.mv);
    let (drawn, targets) =
        (view.scene.diagram(Spotlight { preview, ..view.spotlight })?, view.targets());
    let square = |(path, mv): &(String, Move)| {
        let target = Target::Square(*mv);
        html! { <path class="target" d={path.clone()} onpointermove={targets.on_point(target)} onclick={targets.on_click(target)} /> }
    };
    Some(diagram(text, &drawn, drawn.moves.iter().map(square).collect()))
}
