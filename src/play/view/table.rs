//! The cabinet that a match is played on: the turn and the board, and on the site Nimatron on top.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::computer::{use_computer, use_told};
use super::host::Host;
use super::status_line::StatusLine;
use crate::board::view::Board;
use crate::board::view::bits::colour;
use crate::play::review::Slip;
use crate::play::state::{Action, Match};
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
    /// Whether Nimatron sits on it and talks. A widget stays as its writer made it.
    #[prop_or_default]
    pub is_hosted: bool,
    /// Buttons for the cabinet's corner.
    #[prop_or_default]
    pub corner: Html,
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
    let Props { state, send, spotlight, prize, .. } = props;
    let announced = use_computer(
        state,
        props.paused,
        None,
        send.reform(|(mv, turn)| Action::Reply { mv, turn }),
    );
    let on_move = use_memo(send.clone(), |send| send.reform(Action::Play));
    let is_open = state.person_to_move() && !props.is_unstarted;

    let told = use_told(state);
    let spotlight = Spotlight { preview: announced.or(spotlight.preview), ..*spotlight };
    let (shown, spotlight) = use_rewound(state, spotlight, props.slip.as_ref());
    let cabinet = html! {
        <div class="card cabinet">
            <div class="table-top">
                <StatusLine {state} paused={props.is_unstarted} />
                {props.corner.clone()}
            </div>
            <div class={classes!("table-cloth", prize.is_some().then_some("won"), props.screen.is_some().then_some("screening"))}>
                <Board turn={shown.on_board()} {spotlight} room_for_sum={state.settings().binary.has_digits()}
                    reaching={announced.is_some()}
                    on_move={is_open.then(|| Callback::clone(&on_move))} />
                if let Some(screen) = &props.screen {
                    <div class="screen">{screen.clone()}</div>
                }
                if let Some(prize) = prize {
                    <div class="prize">{prize.clone()}{sparks()}</div>
                }
            </div>
        </div>
    };
    html! {
        <>
            if props.is_hosted {
                <Host state={told} {announced} />
            }
            {cabinet}
        </>
    }
}

/// What the board shows: the match, or once its end has been seen, its slip and the better move.
#[hook]
pub fn use_rewound(
    state: &Rc<Match>,
    spotlight: Spotlight,
    slip: Option<&Slip>,
) -> (Rc<Match>, Spotlight) {
    let rewound = use_state_eq(|| None);
    let set_rewound = rewound.setter();
    use_effect_with(slip.cloned(), move |slip| {
        let timer = slip.as_ref().map(|slip| {
            let (before, set_rewound) = (Match::new(slip.game.clone()), set_rewound.clone());
            Timeout::new(END_MS, move || set_rewound.set(Some(Rc::new(before))))
        });
        move || {
            drop(timer);
            set_rewound.set(None);
        }
    });
    match Option::clone(&rewound).zip(slip) {
        Some((before, slip)) => {
            (before, Spotlight { preview: Some(slip.better), marks: true, ..spotlight })
        }
        None => (state.clone(), spotlight),
    }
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
