//! Choosing the start and the players.

use yew::prelude::*;

use crate::browser::rng;
use crate::games::{Game, Mode, Position};
use crate::play::fields::{Choice, Fields, Refusal};
use crate::play::opponent::Opponent;
use crate::play::presets::{first_for_a_win, preset, random_start};
use crate::play::settings::{BOARD_LIMITS, Settings, Side};
use crate::play::state::Action;
use crate::play::variants::explained;
use crate::play::words;
use crate::ui::controls::{alert, button, fieldset, primary_button, radios, section, text_field};
use crate::ui::hooks::Table;
use crate::ui::tags::{Node, On, div, p, tag};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub table: Table,
    pub on_done: Callback<()>,
    /// Applies what was typed as soon as its field is left, where no game would be lost by it.
    #[prop_or_default]
    pub eager: bool,
}

/// What has been typed over a start's own values, and why it was refused if it was.
#[derive(Clone, Default)]
struct Draft {
    typed: Fields,
    problem: Option<Refusal>,
}

#[component]
pub fn Setup(Props { table: Table { state, send }, on_done, eager }: &Props) -> Html {
    let settings = state.settings().clone();
    let (variant, mode, first) =
        (explained(&settings.start).variant(), settings.start.mode(), settings.first);
    let draft = use_state(Draft::default);
    let typed = &draft.typed;
    let fields = settings.restarted(settings.start.clone(), first).write().and(typed);

    // Starts a game from the form with these fields changed, and closes it if asked to.
    let restart = {
        let (fields, send, draft, on_done) =
            (fields.clone(), send.clone(), draft.clone(), on_done.clone());
        Callback::from(move |(changed, close): (Fields, bool)| {
            match Settings::read(&fields.clone().and(&changed), BOARD_LIMITS) {
                Ok(settings) => {
                    draft.set(Draft::default());
                    send.emit(Action::Load(settings));
                    if close {
                        on_done.emit(());
                    }
                }
                Err(refusal) => draft.set(Draft { problem: Some(refusal), ..(*draft).clone() }),
            }
        })
    };
    let change = |name: &'static str| {
        restart.reform(move |value: &str| (Fields::default().with(name, value), false))
    };
    let start_typed = restart.reform(|()| (Fields::default(), true));
    let winnable = |start: Position| {
        let fields = Settings::new(start.clone()).write().with("mode", start.mode().name());
        (fields.with("first", first_for_a_win(&start).name()), true)
    };

    let preset = |&[label, query]: &[&'static str; 2]| {
        button(label, restart.reform(move |()| winnable(preset(variant, query))))
    };
    let random = restart.reform(move |()| {
        winnable(random_start(variant, &variant.random, mode, first, &mut rng()))
    });
    let starts =
        div("buttons").children(variant.presets.iter().map(preset)).child(button("Random", random));
    let field = |&[name, label, _]: &[&'static str; 3]| {
        let invalid = draft.problem.as_ref().is_some_and(|refusal| refusal.field == name);
        let value = typed.typed(name).map_or_else(
            || fields.typed(name).unwrap_or_default().replace(",", " "),
            str::to_owned,
        );
        let draft = draft.clone();
        let on_type = move |text: String| {
            draft.set(Draft { typed: draft.typed.clone().with(name, &text), ..(*draft).clone() })
        };
        text_field(label, &value, invalid, on_type.into(), start_typed.clone())
    };
    let entry = div("entry")
        .children(variant.settings.iter().map(field))
        .child(primary_button("Start", start_typed.clone()));

    let on_leave = if *eager { start_typed } else { Callback::noop() };
    let entry = entry.on(On::onchange, move |_: Event| on_leave.emit(()));

    let opponents = [
        ("Beginner", Opponent::Beginner),
        ("Casual", Opponent::Casual),
        ("Nimatron (perfect)", Opponent::Perfect),
        ("A friend", Opponent::Human),
    ];
    let starters =
        [Side::You, Side::Opponent].map(|side| (words::player(&settings, side), side.name()));
    let modes = match variant.no_misere {
        None => radios(
            "The last move",
            &[("Wins", Mode::Normal.name()), ("Loses (misère)", Mode::Misere.name())],
            mode.name(),
            change("mode"),
        ),
        Some(why) => p(format!("There is no misère play: {why}.")).class("note"),
    };
    let warning =
        || p("Changing anything but the opponent starts a new game.").class("note wide-part");
    section("panel setup", "Setup")
        .child(
            radios("Opponent", &opponents, settings.opponent, send.reform(Action::SetOpponent))
                .class("wide-part"),
        )
        .child(modes)
        .child(radios("Who starts", &starters, first.name(), change("first")))
        .child((!settings.moves.is_empty()).then(warning))
        .child(fieldset("Start from").child(starts))
        .child(
            tag("div")
                .child(entry)
                .child(draft.problem.as_ref().map(|refusal| alert(&refusal.error))),
        )
        .node()
}
