//! The link from a missed move to where it is taught.

use yew::prelude::*;

use crate::controls::router::href;
use crate::controls::text::Text;
use crate::play::remedy::Remedy;
use crate::play::settings::Settings;

/// It follows a sentence, on the same line. `game` has reached the position of the missed move.
pub fn remedy(text: &Text, game: &Settings) -> Html {
    let Remedy { label, link } = Remedy::for_game(game);
    html! { <>{" "}<a href={href(&link)}>{text.say(&label)}</a></> }
}
