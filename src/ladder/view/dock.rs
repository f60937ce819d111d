//! What a level says at each stage, and the buttons that lead on from it.

use std::rc::Rc;

use yew::prelude::*;

use crate::controls::router::{Page, use_router};
use crate::controls::text::{t, use_text};
use crate::controls::{Button, sending};
use crate::ladder::{Climb, ClimbChange, Stage, Star, Stars};
use crate::play::side::Side;
use crate::play::view::{Dock, Tone, remedy};
use crate::text::msg;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub climb: Rc<Climb>,
    pub stars: Stars,
    /// Whether a new start would be today's first try.
    pub offers_first_try: bool,
    pub send: Callback<ClimbChange>,
    pub deal_again: Callback<()>,
}

#[component]
pub fn LevelDock(Props { climb, stars, offers_first_try, send, deal_again }: &Props) -> Html {
    let (text, open) = (use_text(), use_router().open);
    let (level, stage) = (climb.level, climb.stage());
    let button = |label: AttrValue, on_press| html! { <Button {on_press}>{label}</Button> };
    let main =
        |label: AttrValue, on_press| html! { <Button class="primary" {on_press}>{label}</Button> };
    let (tone, words, actions) = match stage {
        Stage::Choosing => (
            Tone::Why,
            text.prose(&msg!("ladder-choose").then(level.tip())),
            vec![
                button(
                    t!(text, "ladder-choose.you"),
                    sending(send, ClimbChange::Choose(Side::You)),
                ),
                button(
                    t!(text, "ladder-choose.computer"),
                    sending(send, ClimbChange::Choose(Side::Opponent)),
                ),
            ],
        ),
        Stage::Playing => (Tone::Plain, text.prose(&level.tip()), Vec::new()),
        Stage::Won => {
            let news = match Star::all().find(|&star| !stars.has(star)) {
                Some(Star::NoHelp) => msg!("ladder-won.with-help"),
                Some(Star::FirstTry) if *offers_first_try => msg!("ladder-won.with-help"),
                Some(Star::FirstTry) => msg!("ladder-won.after-tries"),
                Some(Star::Win) | None => msg!("ladder-won.perfectly"),
            };
            let onward = match level.next() {
                Some(next) => main(t!(text, "ladder-next-level"), sending(&open, next.write())),
                None => main(t!(text, "ladder-all-levels"), sending(&open, Page::Ladder.fields())),
            };
            let words = text.prose(&msg!("ladder-won", number = level.number()).then(news));
            (Tone::Good, words, vec![button(t!(text, "play-again"), deal_again.clone()), onward])
        }
        Stage::Lost(slip) => {
            let settings = climb.state.settings();
            let (words, game) = match slip {
                Some(slip) => (slip.words, slip.game),
                None if settings.first == Side::You => {
                    (msg!("ladder-chose-wrong"), settings.rewound_to(0))
                }
                None => (msg!("ladder-chose-wrong.computer"), settings.rewound_to(0)),
            };
            let retry = button(t!(text, "retry-from-there"), sending(send, ClimbChange::Retry));
            let words = html! { <>{text.prose(&words)}{remedy(&text, &game)}</> };
            (
                Tone::Plain,
                words,
                vec![retry, main(t!(text, "ladder-new-start"), deal_again.clone())],
            )
        }
    };
    html! { <Dock {tone} live=true actions={actions.into_iter().collect::<Html>()}>{words}</Dock> }
}
