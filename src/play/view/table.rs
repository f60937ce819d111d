//! The card that a match is played on: the turn, the board, and on the site Nimatron itself.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::computer::use_computer;
use super::nimatron::Nimatron;
use super::status_line::StatusLine;
use crate::board::view::Board;
use crate::board::view::bits::colour;
use crate::controls::text::use_text;
use crate::play::manner::Manner;
use crate::play::review::Slip;
use crate::play::state::{Action, Match};
use crate::text::msg;
use crate::variants::Spotlight;

/// How long a lost game's last position stays, before the board goes back to the slip.
const END_MS: u32 = 1800;
const SPARKS: usize = 18;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub state: Rc<Match>,
    pub send: Callback<Action>,
    pub spotlight: Spotlight,
    /// Holds the computer's move back, while nobody would see it.
    #[prop_or_default]
    pub paused: bool,
    /// Whether the game has yet to be given a first player.
    #[prop_or_default]
    pub is_unstarted: bool,
    #[prop_or_default]
    pub manner: Option<Manner>,
    /// Where a lost game slipped, for the board to go back to.
    #[prop_or_default]
    pub slip: Option<Slip>,
    /// Takes the board's place, under a burst of sparks.
    #[prop_or_default]
    pub prize: Option<Html>,
    /// A film or a diagram, shown in the board's place.
    #[prop_or_default]
    pub screen: Option<Html>,
}

#[component]
pub fn Table(props: &Props) -> Html {
    let Props { state, send, spotlight, manner, prize, .. } = props;
    let text = use_text();
    let announced = use_computer(
        state,
        props.paused,
        None,
        send.reform(|(mv, turn)| Action::Reply { mv, turn }),
    );
    let on_move = use_memo(send.clone(), |send| send.reform(Action::Play));
    let is_open = state.person_to_move() && !props.is_unstarted;

    let rewound = use_rewound(props.slip.clone());
    let (shown, spotlight, line) = match Option::zip(rewound, props.slip.as_ref()) {
        Some((before, slip)) => (
            before,
            Spotlight { preview: Some(slip.better), marks: true, ..*spotlight },
            Some(msg!("nimatron-looks-back", number = slip.game.at + 1)),
        ),
        None => (
            state.clone(),
            Spotlight { preview: announced.or(spotlight.preview), ..*spotlight },
            manner.as_ref().and_then(|manner| manner.line.clone()),
        ),
    };
    html! {
        <div class="card stage-main">
            <div class={classes!("table-top", line.is_some().then_some("speaking"))}>
                <StatusLine {state} paused={props.is_unstarted} />
                if let Some(line) = line {
                    <q class="speech">{text.say(&line)}</q>
                }
                if let Some(manner) = manner {
                    <Nimatron mood={manner.mood} />
                }
            </div>
            <div class={classes!("table-cloth", prize.is_some().then_some("won"), props.screen.is_some().then_some("screening"))}>
                <Board turn={shown.on_board()} {spotlight} room_for_sum={state.settings().binary}
                    on_move={is_open.then(|| Callback::clone(&on_move))} />
                if let Some(screen) = &props.screen {
                    <div class="screen">{screen.clone()}</div>
                }
                if let Some(prize) = prize {
                    <div class="prize">{prize.clone()}{sparks()}</div>
                }
            </div>
        </div>
    }
}

/// The match as it stood at the slip, once its end has been seen.
#[hook]
fn use_rewound(slip: Option<Slip>) -> Option<Rc<Match>> {
    let rewound = use_state_eq(|| None);
    let set_rewound = rewound.setter();
    use_effect_with(slip, move |slip| {
        let timer = slip.as_ref().map(|slip| {
            let (before, set_rewound) = (Match::new(slip.game.clone()), set_rewound.clone());
            Timeout::new(END_MS, move || set_rewound.set(Some(Rc::new(before))))
        });
        move || {
            drop(timer);
            set_rewound.set(None);
        }
    });
    Option::clone(&rewound)
}

fn sparks() -> Html {
    html! {
        <span class="sparks" aria-hidden="true">
            for spark in 0..SPARKS {
                <i class={colour(1 << (spark % 5))} ~style={format!("--turn:{}deg", spark * 360 / SPARKS)} />
            }
        </span>
    }
}
