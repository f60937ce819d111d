//! The link from a missed move to where it is taught.

use yew::prelude::*;

use crate::controls::router::href;
use crate::controls::text::Text;
use crate::play::remedy::Remedy;
use crate::play::settings::Settings;
use crate::text::Fields;

/// It follows a sentence, on the same line. `game` has reached the position of the missed move.
/// A lesson's link also gets the fields `way_back`.
pub fn remedy(text: &Text, game: &Settings, way_back: &Fields) -> Html {
    let Remedy { label, link } = Remedy::for_game(game);
    let link = if link.typed("lesson").is_some() { link.and(way_back) } else { link };
    html! { <>{" "}<a href={href(&link)}>{text.say(&label)}</a></> }
}
