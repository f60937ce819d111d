//! The film's player. It runs through once by itself, unless it is stepped by hand.

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use crate::board::view::bits::colour;
use crate::board::{Film, Shape, Sprite};
use crate::controls::hooks::setting;
use crate::controls::text::{t, use_text};
use crate::controls::{Button, Icon, icon};
use crate::text::Rounded;

const FRAME_MS: u32 = 1700;
/// The first frame has nothing moving in it.
const FIRST_FRAME_MS: u32 = 900;
/// Browsers set very small text badly, so a cell is this many units of the drawing.
const CELL: f32 = 100.0;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub film: Film,
}

#[derive(Clone, Copy, PartialEq)]
struct Playhead {
    frame: usize,
    is_running: bool,
}

const START: Playhead = Playhead { frame: 0, is_running: true };

#[component]
pub fn FilmPlayer(Props { film }: &Props) -> Html {
    let (text, playhead, frames) = (use_text(), use_state_eq(|| START), film.frames());
    let (frame, last) = (playhead.frame, frames.len() - 1);
    let run_on = setting(&playhead, Playhead { frame: frame + 1, is_running: true });
    use_effect_with(*playhead, move |playhead| {
        let wait = if frame == 0 { FIRST_FRAME_MS } else { FRAME_MS };
        let timer = (playhead.is_running && frame < last)
            .then(|| Timeout::new(wait, move || run_on.emit(())));
        move || drop(timer)
    });
    let step_to = |frame| setting(&playhead, Playhead { frame, is_running: false });
    html! {
        <div class="film">
            <svg viewBox={format!("0 0 {} {}", Rounded(film.width() * CELL), Rounded(film.height() * CELL))} aria-hidden="true">
                {for film.sprites(frames[frame]).into_iter().map(sprite)}
            </svg>
            <p class="film-caption" aria-live="polite">{text.prose(&film.describe(frames[frame]))}</p>
            <div class="meter">
                <Button class="square" label={t!(text, "film-back")} repeatable=true disabled={frame == 0}
                    on_press={step_to(frame.saturating_sub(1))}>{icon(Icon::Left)}</Button>
                for index in 0..=last {
                    <span class={classes!("pip", (index <= frame).then_some("full"))} />
                }
                <Button class="square" label={t!(text, "film-forward")} repeatable=true disabled={frame == last}
                    on_press={step_to(last.min(frame + 1))}>{icon(Icon::Right)}</Button>
                <Button class="square" label={t!(text, "film-replay")} on_press={setting(&playhead, START)}>
                    {icon(Icon::Replay)}
                </Button>
            </div>
        </div>
    }
}

fn sprite(Sprite { shape, bundle, centre: (x, y), size }: Sprite) -> Html {
    let (class, drawing) = match shape {
        Shape::Stone => ("pebble", html! { <circle r="45" /> }),
        Shape::One => (
            "one",
            html! { <><rect x="-40" y="-40" width="80" height="80" rx="20" /><text>{1}</text></> },
        ),
        Shape::Zero => ("zero", html! { <text>{0}</text> }),
        Shape::Trace => (
            "trace",
            html! { <><rect x="-36" y="-36" width="72" height="72" rx="18" /><text>{1}</text></> },
        ),
        Shape::Number(number) => ("worth", html! { <text>{number}</text> }),
        Shape::Rule => ("underline", html! { <path d="M-50 0H50" /> }),
    };
    let [x, y, size] = [x * CELL, y * CELL, size].map(Rounded);
    let style = format!("transform:translate({x}px,{y}px) scale({size})");
    html! { <g class={classes!(class, bundle.map(colour))} ~style={style}>{drawing}</g> }
}
