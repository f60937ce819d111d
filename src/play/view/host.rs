//! Nimatron as the host of a game on the site: its face, the rule or a remark, and the sounds.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::nimatron::speaking;
use crate::browser::sound::{self, Sound};
use crate::browser::storage;
use crate::controls::part::{part, use_spare_part};
use crate::controls::text::{Text, use_text};
use crate::games::Move;
use crate::play::mood::Mood;
use crate::play::script::{Occasion, Said};
use crate::play::state::Match;
use crate::play::status;
use crate::text::Message;
use crate::variants::explained;

/// How long a remark stays during a game. The board has moved on by then, and the rule is wanted again.
const REMARK_MS: u32 = 3500;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub state: Rc<Match>,
    /// The move that the computer is making.
    pub announced: Option<Move>,
}

part!(TALKING: fn(&Props, usize) -> Html = talking, in course);

/// Until its script has loaded, it only gives the rule.
#[component]
pub fn Host(props: &Props) -> Html {
    let (text, state) = (use_text(), &props.state);
    let moves_before = *use_state(|| state.settings().at);
    match use_spare_part(&TALKING, state.last_move().map(|_| state.turn())) {
        Some(talking) => talking(props, moves_before),
        None => saying(&text, state, None),
    }
}

fn saying(text: &Text, state: &Match, remark: Option<&Message>) -> Html {
    let rule = text.prose(&status::introduction(&state.settings().start));
    speaking(Mood::of(state), rule, remark.map(|remark| text.say(remark)))
}

fn talking(Props { state, announced }: &Props, moves_before: usize) -> Html {
    html! { <TalkingHost {state} announced={*announced} {moves_before} /> }
}

#[derive(PartialEq, Properties)]
struct TalkingProps {
    state: Rc<Match>,
    announced: Option<Move>,
    /// Those that had been made when the page opened, which make no sound.
    moves_before: usize,
}

#[component]
fn TalkingHost(&TalkingProps { ref state, announced, moves_before }: &TalkingProps) -> Html {
    let (text, remark) = (use_text(), use_state_eq(|| None));
    let say = remark.setter();
    use_effect_with(Occasion::of(state), move |occasion| {
        let remark = |occasion| storage::update(|said: &mut Said| said.remark(occasion))?;
        say.set(occasion.as_ref().and_then(remark));
        let is_mid_game = occasion.as_ref().is_some_and(|occasion| !occasion.is_the_end);
        let timer = is_mid_game.then(|| Timeout::new(REMARK_MS, move || say.set(None)));
        move || drop(timer)
    });
    use_sounds(state, announced, moves_before);
    saying(&text, state, remark.as_ref())
}

#[hook]
fn use_sounds(state: &Rc<Match>, announced: Option<Move>, moves_before: usize) {
    let (state, moves_heard) = (state.clone(), use_mut_ref(|| moves_before));
    use_effect_with((state.settings().at, announced), move |&(at, announced)| {
        let is_a_new_move = moves_heard.replace(at) + 1 == at;
        match announced {
            Some(mv) if !is_a_new_move => {
                let taken: u64 = mv.takes().map(|(_, count)| count).sum();
                let parts = explained(state.position()).targets_of(mv).len() as u64;
                sound::play(Sound::Relays(taken.max(parts)));
            }
            _ if !is_a_new_move => {}
            _ if state.person_won() => sound::play(Sound::Win),
            _ if state.computer_won() => sound::play(Sound::Loss),
            _ => sound::play(Sound::Move),
        }
    });
}
