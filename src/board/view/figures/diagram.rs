//! A game's own drawing.

use yew::prelude::*;

use crate::controls::text::Text;
use crate::text::Rounded;
use crate::variants::{Diagram, Ink, Mark};

/// `overlay` is drawn on top, in the diagram's own lengths.
pub fn diagram(text: &Text, drawn: &Diagram, overlay: Html) -> Html {
    let mark = |mark: &Mark| match mark.clone() {
        Mark::Area(path, ink) => html! { <path class={class(ink)} d={path} /> },
        Mark::Line(path, width, ink) => {
            html! { <path class={classes!("stroked", class(ink))} d={path} stroke-width={Rounded(width).to_string()} /> }
        }
        Mark::Label(at, label, size, ink) => html! {
            <text class={class(ink)} x={Rounded(at.x).to_string()} y={Rounded(at.y).to_string()} font-size={Rounded(size).to_string()}>{label}</text>
        },
    };
    html! {
        <svg class="diagram" viewBox={format!("0 0 {} {}", Rounded(drawn.width), Rounded(drawn.height))} role="img"
            aria-label={text.say(&drawn.description)} ~style={format!("--width:{}", Rounded(drawn.width))}>
            <g>{for drawn.marks.iter().map(mark)}</g>
            {overlay}
        </svg>
    }
}

fn class(ink: Ink) -> &'static str {
    match ink {
        Ink::Plain => "in-ink",
        Ink::Quiet => "in-quiet",
        Ink::Faint => "in-faint",
        Ink::Accent => "in-accent",
        Ink::Tint => "in-tint",
        Ink::Lit => "in-lit",
        Ink::Good => "in-good",
        Ink::Blank => "in-blank",
    }
}
