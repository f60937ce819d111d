//! A drawn graph. A winning move's edges have a band behind them, and its tick beside them.

use yew::prelude::*;

use super::moment::View;
use super::targets::{Look, position, tick_mark};
use crate::board::{Gesture, Tick};
use crate::browser::dom;
use crate::controls::text::Text;
use crate::games::{Edge, letter};
use crate::variants::{Picture, Point, Target, nearest_line, place_beside};

/// How far from an edge a tap may be, in percent of the picture.
const REACH: f32 = 6.0;

pub fn graph(text: &Text, view: &View, edges: &[Edge]) -> Html {
    let (frame, targets) = (&view.frame, view.targets());
    let at_start = if let Picture::Graph(edges) = &frame.start { &**edges } else { &[] };
    let vertex = |&(vertex, Point { x, y }): &(u8, Point)| {
        let (target, letter) = (Target::Vertex(vertex), html! { {letter(vertex)} });
        if !edges.iter().any(|edge| edge.ends().contains(&vertex)) {
            return html! { <span class="vertex bare" aria-hidden="true" ~style={position(x, y)}>{letter}</span> };
        }
        let look = Look::new(text.say(&target.name()), "vertex");
        targets.button(target, look.switched(view.picked.contains(&target)).at(x, y), letter)
    };
    let lines: Vec<[Point; 2]> = edges.iter().map(|&edge| frame.ends_of(edge)).collect();
    let tick = |tick: &Tick| {
        let marked = edges.iter().filter(|&&edge| tick.targets.contains(&Target::Edge(edge)));
        let marked: Vec<[Point; 2]> = marked.map(|&edge| frame.ends_of(edge)).collect();
        let Point { x, y } = place_beside(&marked, &lines);
        let look = Look::new(text.say(&view.scene.tick_name(tick)), "tick").at(x, y);
        targets.button(Target::Tick(tick.mv), look, tick_mark())
    };
    // Edges lie too close for a band each, so the pointer gets whichever is nearest.
    let aim = {
        let (edges, lines) = (edges.to_vec(), lines.clone());
        move |event: &MouseEvent| {
            Some(Target::Edge(edges[nearest_line(point_of(event)?, &lines, REACH)?]))
        }
    };
    let onpointermove = {
        let (aim, send) = (aim.clone(), view.send.clone());
        move |event: PointerEvent| {
            if event.pointer_type() == "mouse" {
                send.emit(Gesture::Point(aim(&event)));
            }
        }
    };
    let onclick = view.send.reform(move |click: MouseEvent| match aim(&click) {
        Some(target) => Gesture::Press { target, repeat: click.detail() > 1 },
        None => Gesture::Dismiss,
    });
    html! {
        <div class="picture graph" ~style={format!("--count:{}", frame.vertices.len())}>
            <svg class="target" viewBox="0 0 100 100" aria-hidden="true" {onpointermove} {onclick}>
                {for at_start.iter().map(|&edge| line(view, edge, edges.contains(&edge)))}
            </svg>
            {for frame.vertices.iter().map(vertex)}
            {for view.scene.ticks.iter().map(tick)}
        </div>
    }
}

/// Where the pointer is, in percent of the picture.
fn point_of(event: &MouseEvent) -> Option<Point> {
    let bounds = dom::closest(event, ".graph")?.get_bounding_client_rect();
    let percent = |at: i32, from: f64| ((f64::from(at) - from) * 100.0 / bounds.width()) as f32;
    Some(Point {
        x: percent(event.client_x(), bounds.left()),
        y: percent(event.client_y(), bounds.top()),
    })
}

/// Keys and screen readers reach an edge through its vertex, so the line is for pointers only.
fn line(view: &View, edge: Edge, is_there: bool) -> Html {
    let (target, [from, to]) = (Target::Edge(edge), view.frame.ends_of(edge));
    let path = AttrValue::from(format!("M{from}L{to}"));
    if !is_there {
        let just_cut = view.scene.just_played.contains(&target);
        return html! { <g>{just_cut.then(|| html! { <path class="just-cut" d={path} /> })}</g> };
    }
    let is_ticked = view.scene.ticks.iter().any(|tick| tick.targets.contains(&target));
    html! {
        <g class={classes!(view.is_going(target).then_some("going"))} data-edge={edge.to_string()}>
            <path class={classes!("reach", is_ticked.then_some("band"))} d={&path} />
            <path class="edge" d={path} />
        </g>
    }
}
