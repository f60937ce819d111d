//! Choosing the start and the players.

use std::rc::Rc;

use web_sys::Element;
use yew::prelude::*;

use super::toolbar::sights;
use crate::browser::random::rng;
use crate::controls::text::{Text, t, use_text};
use crate::controls::{
    Button, Dialog, ListEntry, Radios, TextField, alert, radio_options, readings, sending,
};
use crate::games::Mode;
use crate::play::opponent::Opponent;
use crate::play::settings::Settings;
use crate::play::setup::{SetupAction, SetupForm};
use crate::play::side::Side;
use crate::play::state::{Action, Match};
use crate::text::{MAX_LINK_BYTES, Message, Refusal};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub open: bool,
    pub state: Rc<Match>,
    pub send: Callback<Action>,
    pub on_close: Callback<()>,
}

/// It is drawn even while it is closed, so that it remembers a choice of who starts.
#[component]
pub fn SetupDialog(Props { open, state, send, on_close }: &Props) -> Html {
    let (text, form) = (use_text(), use_state(SetupForm::default));
    // On a phone, what is said of a refusal would be below the fold.
    let feedback = use_node_ref();
    use_effect_with((feedback.clone(), form.refusal.clone()), |(feedback, refusal)| {
        if let (Some(feedback), Some(_)) = (feedback.cast::<Element>(), refusal) {
            feedback.scroll_into_view_with_bool(false);
        }
    });
    if !open {
        return Html::default();
    }
    let settings = state.settings();
    let enter = {
        let (form, state, send, on_close) =
            (form.clone(), state.clone(), send.clone(), on_close.clone());
        Callback::from(move |entry: SetupAction| {
            let finishes = matches!(
                entry,
                SetupAction::Submit
                    | SetupAction::Preset(_)
                    | SetupAction::Random(_)
                    | SetupAction::Close
            );
            let mut next = SetupForm::clone(&form);
            if let Some(settings) = next.enter(state.settings(), entry) {
                send.emit(Action::Load(settings));
            }
            if finishes && next.refusal.is_none() {
                next.enter(state.settings(), SetupAction::Close);
                on_close.emit(());
            }
            form.set(next);
        })
    };
    let opponents = [
        (t!(text, "setup-opponent.beginner"), Opponent::Beginner),
        (t!(text, "setup-opponent.casual"), Opponent::Casual),
        (t!(text, "setup-opponent.perfect"), Opponent::Perfect),
        (t!(text, "setup-opponent.human"), Opponent::Human),
    ];
    let starters =
        [Side::You, Side::Opponent].map(|side| (text.say(&settings.player(side).name()), side));
    html! {
        <Dialog title={t!(text, "setup")} on_close={sending(&enter, SetupAction::Close)}>
            <div class="setup">
                <Radios legend={t!(text, "setup-opponent")}
                    options={radio_options(opponents, settings.opponent, &send.reform(Action::SetOpponent))} />
                {modes(&text, settings, &enter)}
                <Radios legend={t!(text, "setup-starter")}
                    options={radio_options(starters, settings.first, &enter.reform(SetupAction::Starter))} />
                {sights(&text, settings.binary, &send.reform(Action::SetBinary))}
                {presets(&text, settings, &enter)}
                <div ref={feedback}>{typed_start(&text, settings, &form, &enter)}</div>
            </div>
        </Dialog>
    }
}

fn modes(text: &Text, settings: &Settings, enter: &Callback<SetupAction>) -> Html {
    if let Some(why) = settings.variant().no_misere {
        return html! { <p class="note">{text.say(&why())}</p> };
    }
    let modes = [
        (t!(text, "setup-mode.normal"), Mode::Normal),
        (t!(text, "setup-mode.misere"), Mode::Misere),
    ];
    html! {
        <Radios legend={t!(text, "setup-mode")}
            options={radio_options(modes, settings.mode(), &enter.reform(SetupAction::Mode))} />
    }
}

fn presets(text: &Text, settings: &Settings, enter: &Callback<SetupAction>) -> Html {
    let random = enter.reform(|()| SetupAction::Random(rng()));
    html! {
        <fieldset>
            <legend>{t!(text, "setup-presets")}</legend>
            <div class="buttons">
                for preset in (settings.variant().presets)(settings.mode()) {
                    <Button on_press={sending(enter, SetupAction::Preset(preset.start))}>{text.say(&preset.label)}</Button>
                }
                <Button on_press={random}>{t!(text, "setup-presets.random")}</Button>
            </div>
            <p class="note">{t!(text, "setup-presets.note")}</p>
        </fieldset>
    }
}

fn typed_start(
    text: &Text,
    settings: &Settings,
    form: &SetupForm,
    enter: &Callback<SetupAction>,
) -> Html {
    let submit = sending(enter, SetupAction::Submit);
    let refused = form.refusal.as_ref();
    let ambiguity = form.ambiguity(settings);
    let is_unanswered = ambiguity.as_ref().is_some_and(|ambiguity| ambiguity.chosen.is_none());
    html! {
        <>
            <div class="entry">
                for field in settings.variant().parameters {
                    <TextField label={text.say(&(field.label)())} value={form.text(settings, field.name)}
                        invalid={refused.is_some_and(|refusal| refusal.field == field.name)}
                        on_type={typing(enter, field.name)} on_enter={submit.clone()}
                        list={ListEntry::whole(MAX_LINK_BYTES, typing(enter, field.name))} />
                }
                <Button class="primary" on_press={&submit}>{t!(text, "setup-start")}</Button>
            </div>
            if let Some(ambiguity) = &ambiguity {
                {readings(text, ambiguity, &enter.reform(SetupAction::Read))}
            }
            <p class="note" aria-live="polite">{form.summary(settings).map(|summary| text.say(&summary)).unwrap_or_default()}</p>
            if let Some(refusal) = refused.filter(|_| !is_unanswered) {
                {alert(text.say(&by_label(settings, refusal)))}
            }
        </>
    }
}

fn typing(enter: &Callback<SetupAction>, field: &'static str) -> Callback<String> {
    enter.reform(move |text| SetupAction::Type { field, text })
}

/// A refusal names its field as a link does, and the form has only labels.
fn by_label(settings: &Settings, refusal: &Refusal) -> Message {
    let field = settings.variant().parameters.iter().find(|field| field.name == refusal.field);
    let message = refusal.problem.message.clone();
    field.map_or(message.clone(), |field| message.replacing("field", (field.label)()))
}
