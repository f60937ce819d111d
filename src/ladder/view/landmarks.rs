//! The places of the Fair, each drawn in a box of 120 by 80.

use yew::prelude::*;

use crate::ladder::Chapter;

/// A chapter's name, then its walls, its brass lines and its lamps.
const LANDMARKS: [(&str, [&str; 3]); 9] = [
    (
        "first-wins",
        [
            "M14 78V30h14v48zM92 78V30h14v48zM17 30v-9h8v9zM95 30v-9h8v9zM28 40a40 30 0 0164 0v13a40 26 0 00-64 0z",
            "M21 21V6l10 4-10 4M99 21V6l10 4-10 4M46 78V66h28v12M60 66v12",
            "M36 41h0m11-5h0m13-1h0m13 1h0m11 5h0",
        ],
    ),
    (
        "mirror",
        [
            "M18 78V36a19 19 0 0138 0v42zM64 78V36a19 19 0 0138 0v42z",
            "M60 8v70M27 44l12-14M27 56l20-24M93 44L81 30M93 56L73 32",
            "M30 68h0m14 0h0M76 68h0m14 0h0",
        ],
    ),
    (
        "three-heaps",
        [
            "M42 78l18-40 18 40z",
            "M60 6a32 32 0 100 64 32 32 0 000-64v64M28 38h64M37 15l46 46M83 15L37 61",
            "M60 6h0M83 15h0M92 38h0M83 61h0M60 70h0M37 61h0M28 38h0M37 15h0M60 38h0",
        ],
    ),
    (
        "goggles",
        [
            "M20 78V54h12V32h13V20h30v12h13v22h12v24z",
            "M60 20V8M41 47a8 8 0 1016 0 8 8 0 10-16 0M63 47a8 8 0 1016 0 8 8 0 10-16 0h-6",
            "M60 6h0M49 47h0m22 0h0M48 66h0m8 2h0m8 0h0m8-2h0",
        ],
    ),
    (
        "who-starts",
        [
            "M52 78l5-62h6l5 62zM28 16a38 22 0 0164 0zM20 44a11 10 0 0122 0zM78 56a11 10 0 0122 0z",
            "M31 16v18M89 16v30M20 44l11 13 11-13M78 56l11 13 11-13",
            "M31 59h0M89 71h0M46 12h0m14-2h0m14 2h0",
        ],
    ),
    (
        "misere",
        [
            "M30 8h60v40h11L60 78 19 48h11z",
            "M53 8v22h14V8M36 28h10v12H36zM74 28h10v12H74zM30 48h60M80 63v11h8V57",
            "M41 34h0m38 0h0M60 59h0",
        ],
    ),
    (
        "bits",
        [
            "M14 78V32a60 44 0 0192 0v46z",
            "M14 70h92M45 38h0M75 38h0M30 56h0M75 56h0",
            "M30 38h0m30 0h0m30 0h0M45 56h0m15 0h0m30 0h0",
        ],
    ),
    (
        "new-rules",
        [
            "M12 78V44h18v34zM34 78V22h8v-9h6v9h8v56zM60 78V38h18v40zM82 78V54h26v24z",
            "M78 16a15 6 0 1030 0 15 6 0 10-30 0l-6-5v10zM45 13V4",
            "M21 54h0M45 32h0m0 14h0m0 14h0M69 50h0m0 14h0M95 65h0",
        ],
    ),
    (
        "harder-rules",
        [
            "M22 78L32 2l10 76zM52 53a25 25 0 1050 0 25 25 0 10-50 0z",
            "M39 60q32 14 74 12",
            "M62 14h0m14-7h0m14 9h0m12-8h0m8 14h0",
        ],
    ),
];

pub fn landmark(chapter: &Chapter, is_lit: bool) -> Html {
    let found = LANDMARKS.iter().find(|(name, _)| *name == chapter.name);
    let [walls, lines, lamps] = found.map(|&(_, paths)| paths).unwrap_or_default();
    html! {
        <svg class={classes!("landmark", is_lit.then_some("lit-up"))} viewBox="0 0 120 80" aria-hidden="true">
            <path class="walls" d={walls} />
            <path d={lines} />
            <path class="bulbs" d={lamps} />
        </svg>
    }
}

#[test]
fn every_chapter_has_its_landmark() {
    assert!(Chapter::all().iter().map(|chapter| chapter.name).eq(LANDMARKS.map(|(name, _)| name)));
}
