//! A ring of numbered stones. A winning run has a band behind it, and its tick inside the ring.

use std::f32::consts::{PI, TAU};

use yew::prelude::*;

use super::moment::View;
use super::targets::{Look, order, position, tick_mark};
use crate::board::Tick;
use crate::controls::text::Text;
use crate::text::Rounded;
use crate::variants::Target;

/// Lengths are in percent of the picture.
const LARGEST_STONE: f32 = 21.0;
const TICK_INSET: f32 = 8.0;

struct Circle {
    count: f32,
    stone: f32,
    radius: f32,
}

impl Circle {
    /// The largest stones that fit round the edge, side by side.
    fn of(count: usize) -> Self {
        let count = count as f32;
        let stone = (100.0 * PI / (count + PI)).min(LARGEST_STONE);
        Self { count, stone, radius: 50.0 - stone / 2.0 }
    }

    /// `place` counts stones clockwise from the top, and may lie between two.
    fn point(&self, place: f32, radius: f32) -> (f32, f32) {
        let (sin, cos) = (TAU * place / self.count).sin_cos();
        (50.0 + radius * sin, 50.0 - radius * cos)
    }
}

/// The places of a run's first and last stones.
fn span_of(tick: &Tick) -> (f32, f32) {
    let first = if let Some(&Target::RingStone(stone)) = tick.targets.first() { stone } else { 0 };
    (first as f32, (first + tick.targets.len()) as f32 - 1.0)
}

pub fn ring(text: &Text, view: &View, stones: &[bool]) -> Html {
    let (circle, targets) = (Circle::of(stones.len()), view.targets());
    let radius = circle.radius;
    let place = |(index, &is_there): (usize, &bool)| {
        let (target, (x, y)) = (Target::RingStone(index), circle.point(index as f32, radius));
        if !is_there {
            let just_taken = view.scene.just_played.contains(&target).then_some("just-taken");
            return html! { <span class={classes!("slot", just_taken)} ~style={position(x, y)} /> };
        }
        let class = classes!("stone", view.is_going(target).then_some("going"));
        let look =
            Look::new(text.say(&target.name()), class).switched(view.picked.contains(&target));
        let going = view.preview.as_ref().map_or(&[][..], |preview| &preview.targets);
        let nth = going.iter().position(|&other| other == target).unwrap_or(0);
        let style = format!("{};{}", position(x, y), order(nth as u64, going.len() as u64));
        targets.button(
            target,
            Look { style: Some(style), ..look },
            html! { <><span class="number">{index + 1}</span><i class="hand" /></> },
        )
    };
    let band = |tick: &Tick| {
        let (first, last) = span_of(tick);
        let [(x1, y1), (x2, y2)] = [first, last].map(|place| circle.point(place, radius));
        let [x1, y1, x2, y2, radius] = [x1, y1, x2, y2, radius].map(Rounded);
        let path = format!("M{x1} {y1}A{radius} {radius} 0 0 1 {x2} {y2}h0");
        html! { <path class="band" d={path} stroke-width={Rounded(circle.stone).to_string()} /> }
    };
    let tick = |tick: &Tick| {
        let (first, last) = span_of(tick);
        let (x, y) = circle.point((first + last) / 2.0, radius - circle.stone / 2.0 - TICK_INSET);
        let look = Look::new(text.say(&view.scene.tick_name(tick)), "tick").at(x, y);
        targets.button(Target::Tick(tick.mv), look, tick_mark())
    };
    html! {
        <div class="picture ring" ~style={format!("--count:{};--piece:{}%", stones.len(), Rounded(circle.stone))}>
            <svg viewBox="0 0 100 100" aria-hidden="true">
                <circle cx="50" cy="50" r={Rounded(radius).to_string()} />
                {for view.scene.ticks.iter().map(band)}
            </svg>
            {for stones.iter().enumerate().map(place)}
            {for view.scene.ticks.iter().map(tick)}
        </div>
    }
}
