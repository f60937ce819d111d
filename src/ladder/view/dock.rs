//! What a level says at each stage, and the buttons that lead on from it.

use std::rc::Rc;

use yew::prelude::*;

use crate::browser::address;
use crate::controls::router::{Page, href, use_router};
use crate::controls::text::{t, use_text};
use crate::controls::{Button, SendButton, sending};
use crate::games::{Game, Mode};
use crate::ladder::{Chapter, Climb, ClimbChange, Ladder, Stage, Star, Stop};
use crate::play::side::Side;
use crate::play::view::{Dock, Tone, lead_and_detail, remedy};
use crate::text::msg;
use crate::variants::{Sight, explained};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub climb: Rc<Climb>,
    pub ladder: Rc<Ladder>,
    /// Whether a new start would be today's first try.
    pub offers_first_try: bool,
    pub shows_tip: bool,
    pub send: Callback<ClimbChange>,
    pub deal_again: Callback<()>,
}

#[component]
pub fn LevelDock(props: &Props) -> Html {
    let Props { climb, ladder, offers_first_try, shows_tip, send, deal_again } = props;
    let (text, open) = (use_text(), use_router().open);
    let (level, stage, settings) = (climb.level, climb.stage(), climb.state.settings());
    let stars = ladder.stars(level);
    let tip = html! {
        if *shows_tip {
            <span class="tip">{text.prose(&level.tip())}</span>
        }
    };
    let button = |label: AttrValue, on_press| html! { <Button {on_press}>{label}</Button> };
    let main =
        |label: AttrValue, on_press| html! { <Button class="primary" {on_press}>{label}</Button> };
    let (tone, words, actions) = match stage {
        Stage::Choosing => (
            Tone::Why,
            html! { <><strong class="lead">{t!(text, "ladder-choose")}</strong>{" "}{tip}</> },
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
        Stage::Playing if *shows_tip => (Tone::Plain, tip, Vec::new()),
        Stage::Playing => {
            let is_looking = settings.binary == Sight::Goggles && climb.state.person_to_move();
            let game = climb.state.position();
            let warning = || (game.mode() == Mode::Misere).then(|| msg!("ladder-glow-misleads"));
            let seen = explained(game).reason_in_bundles().or_else(warning).filter(|_| is_looking);
            let words = html! {
                <>
                    {seen.map(|seen| text.prose(&seen)).unwrap_or_default()}
                    if let (Stop::Scene(scene), true) = (ladder.way_to(level), settings.binary != Sight::Stones) {
                        {" "}<a href={href(&scene.link(0))}>{t!(text, "ladder-how-to-see")}</a>
                    }
                </>
            };
            (Tone::Plain, words, Vec::new())
        }
        Stage::Won => {
            let news = match Star::all().find(|&star| !stars.has(star)) {
                Some(Star::NoHelp) => msg!("ladder-won.with-help"),
                Some(Star::FirstTry) if *offers_first_try => msg!("ladder-won.with-help"),
                Some(Star::FirstTry) => msg!("ladder-won.after-tries"),
                Some(Star::Win) | None => msg!("ladder-won.perfectly"),
            };
            let onward = match level.next().map(|next| ladder.way_to(next)) {
                Some(next @ Stop::Level(_)) => {
                    main(t!(text, "ladder-next-level"), sending(&open, next.link()))
                }
                Some(scene) => main(text.say(&scene.invitation()), sending(&open, scene.link())),
                None => main(t!(text, "ladder-all-levels"), sending(&open, Page::Ladder.fields())),
            };
            let news = Chapter::ended_by(level).map_or(news, |chapter| chapter.ending());
            let number = level.number();
            let challenge = html! {
                <SendButton class="wordy" label={t!(text, "ladder-send")} words={t!(text, "ladder-send.words", number)}
                    link={address::link(&climb.link())} />
            };
            let words = lead_and_detail(&text, &msg!("ladder-won", number), &news);
            (
                Tone::Good,
                words,
                vec![challenge, button(t!(text, "play-again"), deal_again.clone()), onward],
            )
        }
        Stage::Lost(slip) => {
            let (words, game) = match slip {
                Some(slip) => (slip.words, slip.game),
                None if settings.first == Side::You => {
                    (msg!("ladder-chose-wrong"), settings.rewound_to(0))
                }
                None => (msg!("ladder-chose-wrong.computer"), settings.rewound_to(0)),
            };
            let retry = button(t!(text, "retry-from-there"), sending(send, ClimbChange::Retry));
            let words = html! { <>{text.prose(&words)}{remedy(&text, &game, &level.way_back())}{" "}{tip}</> };
            (
                Tone::Plain,
                words,
                vec![retry, main(t!(text, "ladder-new-start"), deal_again.clone())],
            )
        }
    };
    html! { <Dock {tone} live=true actions={actions.into_iter().collect::<Html>()}>{words}</Dock> }
}
