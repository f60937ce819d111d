//! How each kind of widget is drawn.

use yew::prelude::*;

use super::lesson::OneLesson;
use super::question::OneQuestion;
use super::replay::Replay;
use super::tables;
use super::trace::trace;
use crate::board::view::Board;
use crate::board::view::figures::SumFigure;
use crate::board::{Edit, View};
use crate::controls::text::{Text, use_text};
use crate::play::state::Match;
use crate::play::status;
use crate::play::view::GameView;
use crate::variants::{Layer, Spotlight, explained};
use crate::widgets::{GameWidget, SumView, SumWidget, Widget, WidgetInput};

pub fn draw(text: &Text, widget: &Widget, paused: bool, send: &Callback<WidgetInput>) -> Html {
    match widget.clone() {
        Widget::Game(widget) => html! { <Game {widget} {paused} {send} /> },
        Widget::Replay(widget) => {
            html! { <Replay {widget} send={send.reform(WidgetInput::Replay)} /> }
        }
        Widget::Table(table) => tables::positions(text, &table, &send.reform(WidgetInput::Table)),
        Widget::Sum(widget) => sum(text, widget, send.reform(WidgetInput::Sum)),
        Widget::Question(widget) => {
            html! { <OneQuestion {widget} send={send.reform(WidgetInput::Question)} /> }
        }
        Widget::Lesson(widget) => {
            html! { <OneLesson {widget} {paused} send={send.reform(WidgetInput::Lesson)} /> }
        }
    }
}

fn sum(text: &Text, sum: SumWidget, on_edit: Callback<Edit>) -> Html {
    let view = match sum.view {
        SumView::Columns | SumView::Inline => View::Columns,
        SumView::Pairs => View::Pairs,
        SumView::TruthTable => return tables::truth_table(text, &sum),
        SumView::Moves => return trace(text, &sum, &on_edit),
        SumView::Heaps => return stones(text, &sum.picture()),
    };
    html! { <SumFigure sum={sum.figure} markup={sum.markup} {view} {on_edit} /> }
}

fn stones(text: &Text, game: &Match) -> Html {
    html! {
        <div class="stones-alone" role="img" aria-label={text.say(&explained(game.position()).describe())}>
            <div inert=true><Board turn={game.on_board()} spotlight={Spotlight::up_to(Layer::Stones)} still=true /></div>
        </div>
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
