//! How each kind of widget is drawn.

use yew::prelude::*;

use super::lesson::OneLesson;
use super::replay::Replay;
use super::tables;
use crate::board::view::figures::SumFigure;
use crate::controls::text::{Text, use_text};
use crate::play::status;
use crate::play::view::GameView;
use crate::widgets::{GameWidget, Widget, WidgetInput};

pub fn draw(text: &Text, widget: &Widget, paused: bool, send: &Callback<WidgetInput>) -> Html {
    match widget.clone() {
        Widget::Game(widget) => html! { <Game {widget} {paused} {send} /> },
        Widget::Replay(widget) => {
            html! { <Replay {widget} send={send.reform(WidgetInput::Replay)} /> }
        }
        Widget::Table(table) => tables::positions(text, &table, &send.reform(WidgetInput::Table)),
        Widget::Sum(sum) => {
            let Some(view) = sum.view.of_heaps() else { return tables::truth_table(text, &sum) };
            let on_edit = send.reform(WidgetInput::Sum);
            html! { <SumFigure sum={sum.figure} markup={sum.markup} {view} {on_edit} /> }
        }
        Widget::Lesson(widget) => {
            html! { <OneLesson {widget} {paused} send={send.reform(WidgetInput::Lesson)} /> }
        }
    }
}

#[derive(PartialEq, Properties)]
struct GameProps {
    widget: GameWidget,
    paused: bool,
    send: Callback<WidgetInput>,
}

#[component]
fn Game(GameProps { widget: GameWidget { state, controls }, paused, send }: &GameProps) -> Html {
    let text = use_text();
    let send = use_memo(send.clone(), |send| send.reform(WidgetInput::Game));
    html! {
        <>
            if *controls {
                <p class="note rule">{text.say(&status::rule(&state.settings().start))}</p>
            }
            <GameView {state} {paused} {controls} send={Callback::clone(&send)} />
        </>
    }
}
