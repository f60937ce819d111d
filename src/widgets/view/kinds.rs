//! How each kind of widget is drawn, and which part of the program draws it.

use yew::prelude::*;

use super::lesson::lesson;
use super::question::question;
use super::replay::Replay;
use super::tables;
use super::trace::trace;
use crate::board::view::figures::SumFigure;
use crate::board::view::{self as board, Board};
use crate::board::{Edit, View};
use crate::controls::part::{Part, part};
use crate::controls::text::{Text, use_text};
use crate::play::state::Match;
use crate::play::status;
use crate::play::view::GameView;
use crate::variants::{Layer, Spotlight, explained};
use crate::widgets::{GameWidget, SumView, SumWidget, Widget, WidgetInput};

/// The flag holds the computer's move back.
type Draw = fn(&Text, &Widget, bool, &Callback<WidgetInput>) -> Html;

part!(FIGURES: Draw = draw_figure, in figures);
part!(COURSE: Draw = draw_from_the_course, in course);

/// A game and most views of a sum are in none, and [`draw_first`] draws them.
pub fn part_for(widget: &Widget) -> Option<&'static Part<Draw>> {
    match widget {
        Widget::Game(_) => None,
        Widget::Sum(sum) if sum.view != SumView::Moves => None,
        Widget::Sum(_) | Widget::Replay(_) | Widget::Table(_) => Some(&FIGURES),
        Widget::Question(_) | Widget::Lesson(_) => Some(&COURSE),
    }
}

/// Loads what a widget needs, and says whether it could.
pub async fn load_for(widget: &Widget) -> bool {
    match (widget, part_for(widget)) {
        (Widget::Game(game), _) => board::load_for(&game.state.settings().start).await,
        (_, Some(part)) => part.load().await.is_some(),
        (_, None) => true,
    }
}

pub fn draw_first(
    text: &Text,
    widget: &Widget,
    paused: bool,
    send: &Callback<WidgetInput>,
) -> Html {
    match widget.clone() {
        Widget::Game(widget) => html! { <Game {widget} {paused} {send} /> },
        Widget::Sum(widget) => sum(text, widget, send.reform(WidgetInput::Sum)),
        _ => Html::default(),
    }
}

fn draw_figure(text: &Text, widget: &Widget, _: bool, send: &Callback<WidgetInput>) -> Html {
    match widget {
        Widget::Replay(widget) => {
            html! { <Replay widget={widget.clone()} send={send.reform(WidgetInput::Replay)} /> }
        }
        Widget::Table(table) => tables::positions(text, table, &send.reform(WidgetInput::Table)),
        Widget::Sum(sum) => trace(text, sum, &send.reform(WidgetInput::Sum)),
        _ => Html::default(),
    }
}

fn draw_from_the_course(
    text: &Text,
    widget: &Widget,
    paused: bool,
    send: &Callback<WidgetInput>,
) -> Html {
    match widget {
        Widget::Question(widget) => question(text, widget, &send.reform(WidgetInput::Question)),
        Widget::Lesson(widget) => lesson(text, widget, paused, &send.reform(WidgetInput::Lesson)),
        _ => Html::default(),
    }
}

fn sum(text: &Text, sum: SumWidget, on_edit: Callback<Edit>) -> Html {
    let view = match sum.view {
        SumView::Columns | SumView::Inline | SumView::Moves => View::Columns,
        SumView::Pairs => View::Pairs,
        SumView::TruthTable => return tables::truth_table(text, &sum),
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
