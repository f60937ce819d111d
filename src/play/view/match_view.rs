//! A playable match: the turn, the board, the advice and the toolbar.

use std::iter::once;
use std::rc::Rc;

use yew::prelude::*;

use super::computer::use_told;
use super::dock::{Dock, Tone, lead_and_detail};
use super::table::Table;
use super::toolbar::Toolbar;
use super::why::{ShownStep, why_step};
use crate::controls::hooks::{setter, use_kept_focus};
use crate::controls::part::{part, use_part_if_any};
use crate::controls::text::{Text, t, use_text};
use crate::controls::{Button, sending};
use crate::play::advice::{Advice, Offer};
use crate::play::review::Slip;
use crate::play::state::{Action, Match};
use crate::variants::Spotlight;

type DrawStep = fn(&Text, &Match, usize, &Callback<Option<usize>>) -> Option<ShownStep>;

part!(WHY_STEP: DrawStep = why_step, in figures);

#[derive(PartialEq, Properties)]
pub struct Props {
    pub state: Rc<Match>,
    pub send: Callback<Action>,
    /// Holds the computer's move back, while nobody would see it.
    #[prop_or_default]
    pub paused: bool,
    /// Without them there is no toolbar, and no dock while anyone can move.
    #[prop_or(true)]
    pub controls: bool,
    #[prop_or_default]
    pub staging: Option<Staging>,
}

/// What the site adds to a game. A widget has none of it, so a figure stays as its writer made it.
#[derive(Clone, Default, PartialEq)]
pub struct Staging {
    pub slip: Option<Slip>,
    pub prize: Option<Html>,
    /// Takes the advice's place.
    pub dock: Option<Html>,
    /// Between the advice and the tools.
    pub ways: Html,
    pub corner: Html,
    pub tools: Html,
}

/// The step of Show me why that is open. It belongs to the turn that it was opened on.
#[derive(Clone, Copy, PartialEq)]
struct OpenStep {
    turn: u32,
    index: usize,
}

#[component]
pub fn GameView(props: &Props) -> Html {
    let Props { state, send, .. } = props;
    let (is_hosted, staging) = (props.staging.is_some(), props.staging.clone().unwrap_or_default());
    let (text, settings, turn) = (use_text(), state.settings(), state.turn());
    let stage = use_kept_focus(&[".dock .primary", ".dock button", ".board"]);

    let told = use_told(state);

    let opened = use_state_eq(|| None::<OpenStep>);
    let show_step =
        setter(&opened).reform(move |index: Option<usize>| Some(OpenStep { turn, index: index? }));
    let is_advising = settings.hints && state.person_to_move();
    let index = opened.filter(|step| step.turn == turn && is_advising).map(|step| step.index);
    let (step, meanwhile) = match index.zip(use_part_if_any(index.map(|_| &WHY_STEP))) {
        Some((index, Ok(why_step))) => (why_step(&text, state, index, &show_step), Html::default()),
        Some((_, Err(meanwhile))) => (None, meanwhile),
        None => (None, Html::default()),
    };
    let ShownStep { spotlight, screen, dock } = step.unwrap_or_else(|| {
        let advice = || advice_dock(&text, &told, send, sending(&show_step, Some(0)), meanwhile);
        ShownStep {
            spotlight: Spotlight {
                marks: is_advising,
                ..Spotlight::up_to(settings.binary.layer())
            },
            screen: None,
            dock: staging.dock.unwrap_or_else(advice),
        }
    });
    let has_dock = props.controls || !(state.person_to_move() || state.computer_to_move());
    let is_unhinted = !settings.hints || !props.controls;
    html! {
        <div class={classes!("stage", "game", is_unhinted.then_some("unhinted"), is_hosted.then_some("hosted"))} ref={stage}>
            <Table {state} {send} {spotlight} {screen} paused={props.paused} {is_hosted}
                slip={staging.slip} prize={staging.prize} corner={staging.corner} />
            <div class="stage-side">
                if has_dock {
                    {dock}
                }
                {staging.ways}
                if props.controls {
                    <Toolbar can_undo={state.can_undo()} can_redo={state.can_redo()}
                        binary={settings.binary} hints={settings.hints} {send}>{staging.tools}</Toolbar>
                }
            </div>
        </div>
    }
}

/// `meanwhile` is there while Show me why loads.
fn advice_dock(
    text: &Text,
    state: &Match,
    send: &Callback<Action>,
    show_why: Callback<()>,
    meanwhile: Html,
) -> Html {
    let Some(advice) = Advice::on(state) else { return Html::default() };
    let button = |offer: &Offer| match offer {
        Offer::ShowWhy => {
            html! { <Button class="wordy" on_press={&show_why}>{t!(text, "show-me-why")}</Button> }
        }
        Offer::SwapStarter => {
            let settings = state.settings();
            let swapped = settings.restarted(settings.start.clone(), settings.first.other());
            html! { <Button on_press={sending(send, Action::Load(swapped))}>{t!(text, "swap-who-starts")}</Button> }
        }
        Offer::LetComputerChoose => {
            let go_on = sending(send, Action::PlayFrom(state.settings().at));
            html! { <Button on_press={go_on}>{t!(text, "let-it-choose")}</Button> }
        }
        Offer::PlayAgain => html! {
            <Button class="primary" on_press={sending(send, Action::NewGame)}>{t!(text, "play-again")}</Button>
        },
    };
    let tone = if advice.is_good_news { Tone::Good } else { Tone::Plain };
    // Show me why is last, so that Yew makes it the Next button and it keeps the focus.
    let actions: Html = once(meanwhile).chain(advice.offers.iter().map(button)).collect();
    // Not live: advice would talk over the status.
    html! {
        <Dock {tone} {actions}>
            {lead_and_detail(text, &advice.lead, &advice.detail)}
        </Dock>
    }
}
