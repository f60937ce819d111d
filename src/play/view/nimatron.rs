//! Nimatron: a head of lamps in a brass crown, after the machine of 1940.

use yew::prelude::*;

use crate::play::mood::Mood;

const OPEN_EYES: &str = "M25 48a9 9 0 1018 0 9 9 0 10-18 0M53 48a9 9 0 1018 0 9 9 0 10-18 0";
const NARROW_EYES: &str = "M25 46h18a9 9 0 01-18 0M53 46h18a9 9 0 01-18 0";

/// Pupils and the mouth's lamps are dots: paths of no length, drawn with a round pen.
pub fn nimatron(mood: Mood) -> Html {
    let (class, eyes, pupils, brows, mouth) = match mood {
        Mood::Calm => {
            ("calm", OPEN_EYES, "M34 50h0M62 50h0", "", "M32 68h0m8 2h0m8 1h0m8-1h0m8-2h0")
        }
        Mood::Thinking => ("thinking", OPEN_EYES, "M37 45h0M65 45h0", "", "M32 70h0m8 0h0"),
        Mood::Sly => (
            "sly",
            NARROW_EYES,
            "M37 49h0M65 49h0",
            "M54 39l16-5",
            "M32 69h0m8 2h0m8 1h0m8-2h0m8-4h0",
        ),
        Mood::Worried => (
            "worried",
            OPEN_EYES,
            "M34 48h0M62 48h0",
            "M25 36l12-4M71 36l-12-4",
            "M32 72h0m8-3h0m8-1h0m8 1h0m8 3h0",
        ),
        Mood::Delighted => (
            "delighted",
            "",
            "",
            "M25 51a9 9 0 0118 0M53 51a9 9 0 0118 0",
            "M30 64h0m8 6h0m10 2h0m10-2h0m8-6h0",
        ),
        Mood::NotLooking => (
            "not-looking",
            "",
            "",
            "M25 47a9 7 0 0018 0M53 47a9 7 0 0018 0",
            "M36 70h0m12 0h0m12 0h0",
        ),
        Mood::Beaten => (
            "beaten",
            "",
            "",
            "M28 42l12 12m0-12L28 54M56 42l12 12m0-12L56 54",
            "M32 72h0m8-5h0m8 5h0m8-5h0m8 5h0",
        ),
    };
    html! {
        <svg class={classes!("nimatron", class)} viewBox="0 0 96 84" aria-hidden="true">
            <path class="brass" d="M46.5 8h3v5h-3zM36 13h24v6H36zM27 19h42v7H27zM9 44a5 5 0 00-5 5v12a5 5 0 005 5h78a5 5 0 005-5V49a5 5 0 00-5-5z" />
            <circle class="bulb" cx="48" cy="5" r="4.2" />
            <path class="face" d="M14 84V38a13 13 0 0113-13h42a13 13 0 0113 13v46" />
            <path class="eyes" d={eyes} />
            <path class="pupils" d={pupils} />
            <path class="brows" d={brows} />
            <path class="mouth" d={mouth} />
        </svg>
    }
}

/// Nimatron on top of its cabinet, talking. It keeps room for the `usual` words, so that nothing
/// below it moves when a remark takes their place.
pub fn speaking(mood: Mood, usual: Html, remark: Option<AttrValue>) -> Html {
    html! {
        <div class="host">
            {nimatron(mood)}
            <p class={classes!("speech", remark.is_some().then_some("unsaid"))}>{usual}</p>
            if let Some(remark) = remark {
                <p class="speech remark">{remark}</p>
            }
        </div>
    }
}
