//! How each kind of widget is drawn.

use yew::prelude::*;

use super::replay::Replay;
use super::tables;
use crate::course::lesson::Place;
use crate::embed::{GameWidget, Input, LessonInput, LessonWidget, Widget};
use crate::play::status;
use crate::ui::controls::sending;
use crate::ui::figures::SumFigure;
use crate::ui::game::GameView;
use crate::ui::lesson::{Lesson, Onward};
use crate::ui::text::{Text, t, use_text};

pub fn draw(text: &Text, widget: &Widget, paused: bool, send: &Callback<Input>) -> Html {
    match widget.clone() {
        Widget::Game(widget) => html! { <Game {widget} {paused} {send} /> },
        Widget::Replay(widget) => html! { <Replay {widget} send={send.reform(Input::Replay)} /> },
        Widget::Table(table) => tables::positions(text, &table, &send.reform(Input::Table)),
        Widget::Sum(sum) => {
            let Some(view) = sum.view.of_heaps() else { return tables::truth_table(text, &sum) };
            let on_edit = send.reform(Input::Sum);
            html! { <SumFigure analysis={*sum.analysis} markup={sum.markup} {view} {on_edit} /> }
        }
        Widget::Lesson(widget) => html! { <OneLesson {widget} {paused} {send} /> },
    }
}

#[derive(PartialEq, Properties)]
struct GameProps {
    widget: GameWidget,
    paused: bool,
    send: Callback<Input>,
}

#[component]
fn Game(GameProps { widget: GameWidget { state, controls }, paused, send }: &GameProps) -> Html {
    let text = use_text();
    let send = use_memo(send.clone(), |send| send.reform(Input::Game));
    html! {
        <>
            if *controls {
                <p class="note rule">{text.say(&status::rule(&state.settings().start))}</p>
            }
            <GameView {state} {paused} {controls} send={Callback::clone(&send)} />
        </>
    }
}

#[derive(PartialEq, Properties)]
struct LessonProps {
    widget: LessonWidget,
    paused: bool,
    send: Callback<Input>,
}

#[component]
fn OneLesson(LessonProps { widget, paused, send }: &LessonProps) -> Html {
    let (text, place, send) = (use_text(), widget.place, send.reform(Input::Lesson));
    let onward = Onward {
        label: t!(text, "widget-start-again"),
        on_press: sending(&send, LessonInput::Go(Place::start_of(place.lesson))),
    };
    html! {
        <Lesson {place} progress={&widget.progress} {onward} {paused}
            on_go={send.reform(LessonInput::Go)} on_finish={send.reform(LessonInput::Finish)}
            on_answer={send.reform(LessonInput::Answer)}>
            <strong>{text.say(&place.lesson().title())}</strong>
        </Lesson>
    }
}
