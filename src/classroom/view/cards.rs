//! Dot cards and parity cards, a sheet of each. They are SVG, which prints even without backgrounds.

use yew::prelude::*;

use crate::board::across;
use crate::controls::print_button;
use crate::controls::router::{Page, href};
use crate::controls::text::{t, use_text};
use crate::course::experiments::parity::SIDE;
use crate::games::bundles;

/// What all the dot cards make together.
const MOST_DOTS: u64 = 63;

#[component]
pub fn CardsToCut() -> Html {
    let text = use_text();
    html! {
        <div class="stack worksheet">
            <div class="buttons screen-only">
                {print_button(&text)}
                <a class="button" href={href(&Page::Teach.fields())}>{t!(text, "teach-back")}</a>
            </div>
            <div class="card sheet">
                <h1>{t!(text, "cut-dots")}</h1>
                <p>{t!(text, "cut-dots.how", most = MOST_DOTS)}</p>
                <div class="cut-out dot-cards">{for bundles(MOST_DOTS).map(dot_card)}</div>
            </div>
            <div class="card sheet">
                <h2>{t!(text, "cut-parity")}</h2>
                <p>{t!(text, "cut-parity.how")}</p>
                <div class="cut-out parity-cards">{for (0..SIDE * SIDE).map(|_| parity_card())}</div>
            </div>
        </div>
    }
}

fn dot_card(bundle: u64) -> Html {
    const PITCH: u64 = 14;
    // Upright, so the longer side of the bundle runs down the card.
    let (down, columns) = (across(bundle), bundle / across(bundle));
    let place =
        |middle: u64, at: u64, of: u64| (middle + at * PITCH - (of - 1) * PITCH / 2).to_string();
    html! {
        <svg viewBox="0 0 100 160" role="img" aria-label={bundle.to_string()}>
            for dot in 0..bundle {
                <circle cx={place(50, dot % columns, columns)} cy={place(66, dot / columns, down)} r="5.5" />
            }
            <text x="50" y="141">{bundle}</text>
        </svg>
    }
}

fn parity_card() -> Html {
    html! {
        <svg viewBox="0 0 80 40" aria-hidden="true">
            <circle cx="20" cy="20" r="16" />
            <text class="knocked-out" x="20" y="20">{1}</text>
            <path d="M40 0v40" />
            <text x="60" y="20">{0}</text>
        </svg>
    }
}
