//! Nimatron: a cabinet of lamps with a turning cube on top, after the machine of 1940.

use yew::prelude::*;

use crate::play::manner::Mood;

/// Each lamp is a dot: a path of no length, drawn with a round pen.
const MOUTH: &str = "M14 32h0m5 0h0m5 0h0m5 0h0m5 0h0M14 37h0m5 0h0m5 0h0m5 0h0m5 0h0";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub mood: Mood,
}

#[component]
pub fn Nimatron(Props { mood }: &Props) -> Html {
    let (class, eyes, lit) = match mood {
        Mood::Calm => ("calm", "M17 20v3M31 20v3", "M19 37h0m5 0h0m5 0h0"),
        Mood::Thinking => ("thinking", "M19 19v1M33 19v1", "M14 37h0"),
        Mood::Sly => ("sly", "M14.5 22h5M28.5 22h5", "M19 37h0m5 0h0m5 0h0m5-5h0"),
        Mood::Worried => ("worried", "M15 22l4-3M33 22l-4-3", "M14 37h0m5-5h0m5 5h0m5-5h0m5 5h0"),
        Mood::Delighted => (
            "delighted",
            "M13.5 23l3.5-4 3.5 4M27.5 23l3.5-4 3.5 4",
            "M14 32h0m5 5h0m5 0h0m5 0h0m5-5h0",
        ),
        Mood::Beaten => {
            ("beaten", "M14 18l6 6m0-6l-6 6M28 18l6 6m0-6l-6 6", "M14 37h0m5-5h0m5 0h0m5 0h0m5 5h0")
        }
    };
    html! {
        <svg class={classes!("nimatron", class)} viewBox="0 0 48 48" aria-hidden="true">
            <path class="brass" d="M22.5 7h3v4h-3zM1 22h46v10H1zM10 44h28v4H10z" />
            <rect class="cube" x="20" y="0.5" width="8" height="7" rx="1.5" />
            <rect class="cabinet" x="4.5" y="10.5" width="39" height="34" rx="7" />
            <path class="eyes" d={eyes} />
            <path class="lamps" d={MOUTH} />
            <path class="lamps lit" d={lit} />
        </svg>
    }
}
