//! Choosing the start and the players.

use yew::prelude::*;

use crate::browser::rng;
use crate::games::{Game, Mode, Position};
use crate::play::fields::Choice;
use crate::play::opponent::Opponent;
use crate::play::presets::{first_for_a_win, presets, random_start};
use crate::play::settings::{BOARD_LIMITS, Settings, Side};
use crate::play::state::Action;
use crate::play::words::{self, joined};
use crate::ui::controls::{alert, button, fieldset, primary_button, radios, section, text_field};
use crate::ui::hooks::{Table, setter};
use crate::ui::tags::{Node, div, p, tag};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub table: Table,
    pub on_done: Callback<()>,
}

#[component]
pub fn Setup(Props { table: Table { state, send }, on_done }: &Props) -> Html {
    let settings = state.settings().clone();
    let typed = use_state(|| joined(settings.start.heaps(), " "));
    let problem = use_state(|| None);

    let begin = {
        let (settings, send, on_done) = (settings.clone(), send.clone(), on_done.clone());
        Callback::from(move |(start, first): (Position, Side)| {
            send.emit(Action::Load(settings.restarted(start, first)));
            on_done.emit(());
        })
    };
    // Restarts with the typed heaps and one setting changed, and says whether they could be read.
    let restart = {
        let fresh = settings.restarted(settings.start.clone(), settings.first);
        let (fields, send, problem) =
            (fresh.write().with("heaps", &typed), send.clone(), problem.setter());
        Callback::from(move |(name, value): (&str, &str)| {
            let read = Settings::read(&fields.clone().with(name, value), BOARD_LIMITS);
            problem.set(read.clone().err());
            read.map(|settings| send.emit(Action::Load(settings))).is_ok()
        })
    };
    let change = |name: &'static str| {
        let restart = restart.clone();
        Callback::from(move |value: &'static str| _ = restart.emit((name, value)))
    };
    let (mode, first) = (settings.start.mode(), settings.first);
    let start = {
        let (restart, on_done) = (restart.clone(), on_done.clone());
        Callback::from(move |()| {
            if restart.emit(("mode", mode.name())) {
                on_done.emit(());
            }
        })
    };
    let preset = |start: Position| {
        let misere = if start.mode() == Mode::Misere { " misère" } else { "" };
        let label = format!("{}{misere}", joined(start.heaps(), " "));
        button(label, begin.reform(move |()| (start.clone(), first_for_a_win(&start))))
    };
    let opponents = [
        ("Beginner", Opponent::Beginner),
        ("Casual", Opponent::Casual),
        ("Nimatron (perfect)", Opponent::Perfect),
        ("A friend", Opponent::Human),
    ];
    let starters =
        [Side::You, Side::Opponent].map(|side| (words::player(&settings, side), side.name()));
    let modes = [("Wins", Mode::Normal.name()), ("Loses (misère)", Mode::Misere.name())];
    let random = button(
        "Random",
        begin.reform(move |()| {
            (random_start(rng().usize(3..=4), 9, mode, first, &mut rng()), first)
        }),
    );
    let starts = div("buttons").children(presets().into_iter().map(preset)).child(random);
    let entry = div("entry")
        .child(text_field(
            "Your own heaps",
            &typed,
            problem.is_some(),
            setter(&typed),
            start.clone(),
        ))
        .child(primary_button("Start", start));
    section("panel setup", "Setup")
        .child(
            radios("Opponent", &opponents, settings.opponent, send.reform(Action::SetOpponent))
                .class("wide-part"),
        )
        .child(radios("The last stone", &modes, mode.name(), change("mode")))
        .child(radios("Who starts", &starters, first.name(), change("first")))
        .child((!settings.moves.is_empty()).then(|| {
            p("Changing anything but the opponent starts a new game.").class("note wide-part")
        }))
        .child(fieldset("Start from").child(starts))
        .child(tag("div").child(entry).child(problem.as_ref().map(|refusal| alert(&refusal.error))))
        .node()
}
