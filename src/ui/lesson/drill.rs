//! A step that is played on the board.

use yew::prelude::*;

use crate::browser::dom;
use crate::course::drill::{Example, Goal};
use crate::course::run::{Input, Run, Verdict};
use crate::games::{Game, Mode, Move, Nim};
use crate::play::state::Action;
use crate::play::why::Spotlight;
use crate::play::words::joined;
use crate::ui::board::Board;
use crate::ui::controls::{button, cell, icon, meter, sending, table};
use crate::ui::game::status;
use crate::ui::tags::{On, Tag, p, span, tag};

pub fn view(run: &Run, goal: &Goal, announced: Option<Move>, send: &Callback<Input>) -> Tag {
    let state = &run.drill.state;
    let spotlight = run.spotlight();
    let spotlight = Spotlight { preview: spotlight.preview.or(announced), ..spotlight };
    let on_move = (run.is_open() && state.person_to_move())
        .then(|| send.reform(|mv| Input::Game(Action::Play(mv))));
    let board = html! {
        <Board start={state.settings().start.clone()} position={state.position().clone()} {spotlight}
            last_move={state.last_move()} {on_move}
            refuting={run.verdict() == Some(Verdict::Wrong)} />
    };
    let examples = match goal {
        Goal::Win(examples) if !examples.is_empty() => Some(examples_table(run, examples, send)),
        _ => None,
    };
    let score = run.drill.score(&run.step, goal).map(|(done, rounds)| {
        let what = match goal {
            Goal::Streak(_) => "Games won",
            Goal::Collect => "Values found",
            _ => "Moves done",
        };
        meter(&format!("{what}: {done} of {rounds}"), done, rounds)
    });
    let misere = state.position().mode() == Mode::Misere;
    tag("div")
        .child(examples)
        .child(score)
        .child(misere.then(|| p("In this game the last stone loses.").class("note")))
        .child(status(state).class_if(!run.is_open(), "paused"))
        .child(board)
}

fn examples_table(run: &Run, examples: &[Example], send: &Callback<Input>) -> Tag {
    let row = |(index, Example { pattern, heaps }): (usize, &Example)| {
        let sizes = joined(heaps, " ");
        let play = |(mode, name): (Mode, &str)| {
            let game = Nim::new(&**heaps, mode);
            let verdict = if game.mover_wins() { "Not safe" } else { "Safe" };
            let playing = run.drill.state.settings().start == game.into();
            let play = button(verdict, sending(send, Input::Example(index, mode)))
                .label(format!("{verdict}: play {sizes}, {name}"))
                .flag("aria-current", playing)
                .class_if(playing, "primary")
                .child(icon("play"));
            cell(play)
        };
        let heading = tag("th").attr("scope", "row").child(span("numbers").child(sizes.as_str()));
        tag("tr")
            .child(heading.child(tag("small").child(pattern.as_str())))
            .children([(Mode::Normal, "normal"), (Mode::Misere, "misère")].map(play))
    };
    let show_board = |click| {
        if let Some(step) =
            dom::closest(&click, "button").and_then(|_| dom::closest(&click, ".step"))
        {
            dom::focus(&step, Some(".board"), true);
        }
    };
    table(&["Heaps", "Normal", "Misère"], examples.iter().enumerate().map(row).collect())
        .class("examples")
        .on(On::onclick, show_board)
}
