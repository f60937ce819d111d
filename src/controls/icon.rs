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
    Ladder,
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
        Icon::Ladder => "M7 2v20M17 2v20M7 6h10M7 12h10M7 18h10",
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
