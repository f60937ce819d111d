//! What the Play page adds to a game that is under way. It loads with the course.

use std::rc::Rc;

use yew::prelude::*;

use super::dock::{Dock, Tone, lead_and_detail};
use super::match_view::Staging;
use super::remedy::remedy;
use crate::browser::address;
use crate::browser::random::rng;
use crate::controls::text::{Text, t};
use crate::controls::{Button, Icon, SendButton, icon, sending};
use crate::play::advice::Advice;
use crate::play::opponent::Opponent;
use crate::play::review::Slip;
use crate::play::setup::dealt_again;
use crate::play::state::{Action, Match};
use crate::play::status::Status;
use crate::text::Fields;
use crate::variants::explained;

pub fn staging(text: &Text, state: &Rc<Match>, send: &Callback<Action>, plain: Staging) -> Staging {
    let slip = Slip::of(state);
    let winner = || text.say(&Status::of(state).turn);
    Staging {
        // The status line says it to screen readers.
        prize: state.person_won().then(|| {
            html! { <p class="hurrah" aria-hidden="true" data-text={winner()}>{icon(Icon::Star)}</p> }
        }),
        dock: state.winner().and_then(|_| ending(text, state, slip.as_ref(), send)),
        slip,
        ways: send_move(text, state).unwrap_or(plain.ways),
        ..plain
    }
}

fn ending(
    text: &Text,
    state: &Rc<Match>,
    slip: Option<&Slip>,
    send: &Callback<Action>,
) -> Option<Html> {
    let (advice, settings) = (Advice::on(state)?, state.settings());
    let deal = {
        let settings = settings.clone();
        send.reform(move |()| Action::Load(dealt_again(&settings, &mut rng())))
    };
    let actions = html! {
        <>
            if let Some(slip) = slip {
                <Button on_press={sending(send, Action::PlayFrom(slip.game.at))}>{t!(text, "retry-from-there")}</Button>
            }
            <Button class="primary" on_press={deal}>{t!(text, "play-again")}</Button>
        </>
    };
    let tone = if advice.is_good_news { Tone::Good } else { Tone::Plain };
    Some(html! {
        <Dock {tone} {actions}>
            if let Some(slip) = slip {
                {text.prose(&slip.words)}{remedy(text, &slip.game, &Fields::default())}
            } else {
                {lead_and_detail(text, &advice.lead, &advice.detail)}
            }
            // The board, which has any score, has gone back to the slip or given way to the prize.
            if let Some(score) = explained(state.position()).banner(state.players()) {
                <span class="score">{text.say(&score)}</span>
            }
        </Dock>
    })
}

/// Between two people, this takes the place of the site's ways on.
fn send_move(text: &Text, state: &Match) -> Option<Html> {
    let settings = state.settings();
    if settings.opponent != Opponent::Human || settings.at == 0 {
        return None;
    }
    let Status { last_move, turn, .. } = Status::of(state);
    let news = last_move.map_or(turn.clone(), |last_move| last_move.then(turn));
    Some(html! {
        <div class="ways">
            <SendButton label={t!(text, "send-move")} words={text.say(&news)}
                link={address::link(&settings.rewound_to(settings.at).write())} />
        </div>
    })
}
