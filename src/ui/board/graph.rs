//! A drawn graph. Picking a vertex selects it, and then each of its edges switches in and out.

use super::input::Target;
use super::scene::{Scene, mark};
use super::spread::Point;
use crate::games::{Edge, Graph, Move, Position, Star, letter};
use crate::play::words::counted;
use crate::ui::controls::bare_button;
use crate::ui::tags::{Tag, div, span, tag};

fn star(mv: Option<Move>) -> Option<Star> {
    if let Some(Move::Cut(star)) = mv { Some(star) } else { None }
}

fn covers(mv: Option<Move>, edge: Edge) -> bool {
    star(mv).is_some_and(|star| star.edges().any(|other| other == edge))
}

/// A lone edge, as seen from its other end.
fn turned(Star { centre, ends }: Star) -> Option<Star> {
    ends.is_power_of_two().then(|| Star { centre: ends.ilog2() as u8, ends: 1 << centre })
}

/// The selection after picking `edge`.
fn picking(selected: Option<Move>, edge: Edge) -> Move {
    let toggled =
        |Star { centre, ends }| Some(Star { centre, ends: ends ^ 1 << edge.other_end(centre)? });

    let [first, second] = edge.ends();
    let joined = star(selected).and_then(|star| toggled(star).or_else(|| toggled(turned(star)?)));
    Move::Cut(joined.unwrap_or(Star { centre: first, ends: 1 << second }))
}

/// The edges at a vertex.
pub fn edges_at(game: &Graph, vertex: u8) -> Vec<Edge> {
    game.edges().into_iter().filter(|edge| edge.ends().contains(&vertex)).collect()
}

pub fn view(scene: &Scene, game: &Graph, points: &[Option<Point>]) -> Tag {
    let start =
        if let Position::Graph(start) = &scene.props.start { start.edges() } else { Vec::new() };
    let (left, chosen) = (game.edges(), star(scene.preview));
    let line = |edge: Edge| {
        let [(x1, y1), (x2, y2)] =
            edge.ends().map(|end| points[usize::from(end)].unwrap_or_default());
        let path = || tag("path").attr("d", format!("M{x1} {y1}L{x2} {y2}"));
        if !left.contains(&edge) {
            return tag("g")
                .class(if covers(scene.props.last_move, edge) { "just-cut" } else { "cut" })
                .child(path());
        }
        let group = tag("g")
            .class_if(covers(scene.preview, edge), "going")
            .class_if(chosen.is_some_and(|star| edge.ends().contains(&star.centre)), "at-hand")
            .child(path())
            .child(path().class("reach"));
        scene.aim(group, Target::selecting(picking(scene.pinned, edge)))
    };
    let vertex = |(centre, point): (u8, &Option<Point>)| {
        let (x, y) = (*point)?;
        Some(
            vertex(scene, game, centre)
                .attr("data-text", letter(centre).to_string())
                .style(format!("left:{x}%;top:{y}%")),
        )
    };
    let lines = tag("svg")
        .attr("viewBox", "0 0 100 100")
        .decorative()
        .children(start.into_iter().map(line));
    div("picture")
        .style(format!("--count:{}", 2 * points.iter().flatten().count()))
        .child(div("graph").child(lines).children((0..).zip(points).filter_map(vertex)))
}

fn vertex(scene: &Scene, game: &Graph, centre: u8) -> Tag {
    let degree = edges_at(game, centre).len();
    if degree == 0 {
        return span("vertex bare").decorative();
    }
    let here = |mv: Option<Move>| star(mv).filter(|star| star.centre == centre);
    let winning =
        scene.facts.marks.iter().find_map(|&mv| {
            here(Some(mv)).or_else(|| here(turned(star(Some(mv))?).map(Move::Cut)))
        });
    let selection = here(scene.pinned).or(winning).unwrap_or(Star { centre, ends: 0 });
    let label = (here(scene.pinned).is_none() || selection.ends == 0).then(|| {
        let hint = if winning.is_some() { ", has a winning move" } else { "" };
        format!("Vertex {}, {}{hint}", letter(centre), counted(degree as u64, "edge"))
    });
    scene
        .button(Target::selecting(Move::Cut(selection)), here(scene.cursor).is_some())
        .label(label)
        .class("vertex")
        .class_if(here(scene.preview).is_some(), "chosen")
        .child(winning.map(|_| mark()))
}

/// A switch for each edge at the selected vertex, since lines are hard to hit and to hear.
pub fn edge_switches(scene: &Scene, game: &Graph, selected: Star) -> Tag {
    let switch = |edge: Edge| {
        let on = covers(scene.pinned, edge);
        let button = bare_button()
            .class("button")
            .class_if(on, "primary")
            .attr("aria-pressed", on.to_string());
        scene.aim(
            button.attr("tabindex", "-1").child(edge.to_string()),
            Target::switching(picking(scene.pinned, edge)),
        )
    };
    div("edges").children(edges_at(game, selected.centre).into_iter().map(switch))
}
