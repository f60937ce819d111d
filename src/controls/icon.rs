//! Line icons in a 24 by 24 box, which take the size and colour of the text.

use yew::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Icon {
    Check,
    Cross,
    Down,
    Left,
    Right,
    Plus,
    Xor,
    Undo,
    Redo,
    Share,
    Menu,
    Expand,
    Shrink,
    Star,
    Map,
    Goggles,
    Bits,
    Games,
    Sliders,
    Sound,
    Silence,
    Globe,
    Bulb,
    Replay,
    Disk,
    BrokenDisk,
    Code,
}

/// Screen readers skip it, so whatever holds it needs a name of its own.
pub fn icon(icon: Icon) -> Html {
    let path = match icon {
        Icon::Check => "M5 13l5 5L19 7",
        Icon::Cross => "M6 6l12 12M18 6L6 18",
        Icon::Down => "M6 9l6 6 6-6",
        Icon::Left => "M15 6l-6 6 6 6",
        Icon::Right => "M9 6l6 6-6 6",
        Icon::Plus => "M12 5v14M5 12h14",
        Icon::Xor => "M12 2a10 10 0 100 20 10 10 0 000-20v20M2 12h20",
        Icon::Undo => "M9 4L4 9l5 5M4 9h10a6 6 0 010 12h-3",
        Icon::Redo => "M15 4l5 5-5 5M20 9H10a6 6 0 000 12h3",
        Icon::Share => "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
        Icon::Menu => "M4 6h16M4 12h16M4 18h16",
        Icon::Expand => "M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5",
        Icon::Shrink => "M9 4v5H4M15 4v5h5M9 20v-5H4M15 20v-5h5",
        Icon::Star => {
            "M12 2.5l2.9 6.1 6.6.9-4.8 4.6 1.2 6.6-5.9-3.2-5.9 3.2 1.2-6.6L2.5 9.5l6.6-.9z"
        }
        Icon::Map => "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",
        Icon::Goggles => {
            "M2 12a4.5 4.5 0 109 0 4.5 4.5 0 10-9 0M13 12a4.5 4.5 0 109 0 4.5 4.5 0 10-9 0h-2"
        }
        Icon::Bits => "M4 7l3-2v14M13 9a3.5 4 0 017 0v6a3.5 4 0 01-7 0z",
        Icon::Games => "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
        Icon::Sliders => {
            "M3 7h9m6 0h3M12 7a3 3 0 106 0 3 3 0 10-6 0M3 17h3m6 0h9M6 17a3 3 0 106 0 3 3 0 10-6 0"
        }
        Icon::Sound => "M3 9v6h4l5 4V5L7 9zM16 9a4 4 0 010 6M18.5 5.5a9 9 0 010 13",
        Icon::Globe => "M12 2a10 10 0 100 20 10 10 0 000-20c-6 5-6 15 0 20 6-5 6-15 0-20M2 12h20",
        Icon::Silence => "M3 9v6h4l5 4V5L7 9zM16 9l6 6m0-6l-6 6",
        Icon::Replay => "M4 4v5h5M4.5 9a8 8 0 11-.3 5",
        Icon::Disk => "M3 6a9 3.5 0 0018 0A9 3.5 0 003 6v12a9 3.5 0 0018 0V6M3 12a9 3.5 0 0018 0",
        Icon::BrokenDisk => {
            "M3 6a9 3.5 0 0018 0A9 3.5 0 003 6v12a9 3.5 0 0018 0V6M14 2l-4 8 5 4-4 8"
        }
        Icon::Code => "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2m4 0v2m-5 4h5m-3-3h0",
        Icon::Bulb => "M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8zM10 21.5h4",
    };
    let is_an_arrow = matches!(icon, Icon::Left | Icon::Right | Icon::Undo | Icon::Redo);
    html! { <svg class={classes!("icon", is_an_arrow.then_some("arrow"))} viewBox="0 0 24 24" aria-hidden="true"><path d={path} /></svg> }
}
