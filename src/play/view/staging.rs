//! What the Play page puts round a game: Nimatron, the ending, and the ways on from it.

use std::rc::Rc;

use yew::prelude::*;

use super::dock::{Dock, Tone};
use super::match_view::Staging;
use super::remedy::remedy;
use crate::browser::address;
use crate::browser::random::rng;
use crate::controls::router::{Page, href};
use crate::controls::text::{Text, t, use_text};
use crate::controls::{Button, Icon, SendButton, icon, sending};
use crate::play::advice::Advice;
use crate::play::manner::Manner;
use crate::play::opponent::Opponent;
use crate::play::review::Slip;
use crate::play::settings::Settings;
use crate::play::setup::dealt_again;
use crate::play::state::{Action, Match};
use crate::play::status::Status;

pub fn staging(text: &Text, state: &Rc<Match>, send: &Callback<Action>) -> Staging {
    let slip = Slip::of(state);
    let winner = || text.say(&Status::of(state).turn);
    Staging {
        manner: Manner::of(state),
        // The status line says it to screen readers.
        prize: state.person_won().then(|| {
            html! { <p class="hurrah" aria-hidden="true" data-text={winner()}>{icon(Icon::Star)}</p> }
        }),
        dock: state.winner().and_then(|_| ending(text, state, slip.as_ref(), send)),
        slip,
    }
}

fn ending(
    text: &Text,
    state: &Rc<Match>,
    slip: Option<&Slip>,
    send: &Callback<Action>,
) -> Option<Html> {
    let (advice, settings) = (Advice::on(state)?, state.settings());
    let deal = |hints: bool| {
        let settings = Settings { hints, ..settings.clone() };
        send.reform(move |()| Action::Load(dealt_again(&settings, &mut rng())))
    };
    let actions = html! {
        <>
            if let Some(slip) = slip {
                <Button on_press={sending(send, Action::PlayFrom(slip.game.at))}>{t!(text, "retry-from-there")}</Button>
            } else if settings.hints {
                <Button on_press={deal(false)}>{t!(text, "try-without-hints")}</Button>
            }
            <Button class="primary" on_press={deal(settings.hints)}>{t!(text, "play-again")}</Button>
        </>
    };
    let tone = if advice.is_good_news { Tone::Good } else { Tone::Plain };
    Some(html! {
        <Dock {tone} {actions}>
            if let Some(slip) = slip {
                {text.prose(&slip.words)}{remedy(text, &slip.game)}
            } else {
                <strong>{text.say(&advice.lead)}</strong>{" "}<span>{text.say(&advice.detail)}</span>
            }
        </Dock>
    })
}

/// The ladder and the course, or between two people the way to send a move.
pub fn ways_on(text: &Text, state: &Match) -> Html {
    let settings = state.settings();
    if settings.opponent != Opponent::Human || settings.at == 0 {
        return html! { <Ways /> };
    }
    let Status { last_move, turn, .. } = Status::of(state);
    let news = last_move.map_or(turn.clone(), |last_move| last_move.then(turn));
    html! {
        <div class="ways">
            <SendButton label={t!(text, "send-move")} words={text.say(&news)}
                link={address::link(&settings.rewound_to(settings.at).write())} />
        </div>
    }
}

#[component]
fn Ways() -> Html {
    let text = use_text();
    html! {
        <div class="ways">
            <a class="button" href={href(&Page::Ladder.fields())}>
                {icon(Icon::Ladder)}<span>{t!(text, "way-to-ladder")}</span>
            </a>
            <a class="button" href={href(&Page::Learn.fields())}>
                {icon(Icon::Bulb)}<span>{t!(text, "way-to-course")}</span>
            </a>
        </div>
    }
}
