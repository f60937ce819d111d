//! A replay: the board, the table that grows beside it, the caption and the steps.

use std::rc::Rc;

use yew::prelude::*;

use crate::board::view::Board;
use crate::controls::hooks::use_kept_focus;
use crate::controls::text::{Text, Worded, t, use_text};
use crate::controls::{Button, Icon, icon, sending};
use crate::play::state::Action;
use crate::play::view::{StatusLine, use_computer};
use crate::variants::Spotlight;
use crate::widgets::{ReplayInput, ReplayLine, ReplayWidget};

#[derive(Clone, PartialEq, Properties)]
pub struct Props {
    pub widget: ReplayWidget,
    pub send: Callback<ReplayInput>,
}

#[component]
pub fn Replay(props: &Props) -> Html {
    let text = use_text();
    let named = use_memo((text, props.widget.players.clone()), |(text, players)| match players {
        Some(players) => Text(Rc::new(players.naming(text.0.clone()))),
        None => text.clone(),
    });
    html! { <Worded context={Text::clone(&named)}><Telling ..props.clone() /></Worded> }
}

#[component]
fn Telling(Props { widget, send }: &Props) -> Html {
    let (text, state) = (use_text(), widget.shown());
    let (settings, try_it) = (state.settings(), send.reform(ReplayInput::Try));
    let node = use_kept_focus(&[".steps .primary"]);
    let preview = use_computer(
        state,
        widget.trial.is_none(),
        None,
        try_it.reform(|(mv, turn)| Action::Reply { mv, turn }),
    );
    let layer = settings.binary.layer();
    let spotlight = Spotlight { preview, marks: settings.hints, ..Spotlight::up_to(layer) };
    let on_move = (widget.controls && state.person_to_move()).then(|| try_it.reform(Action::Play));
    let story = (
        text.clone(),
        widget.script.settings().rewound_to(widget.move_count()),
        widget.captions.clone(),
    );
    let for_paper = use_memo(story, |_| in_full(&text, widget));
    let caption = match widget.caption() {
        Some(caption) => caption.to_owned().into(),
        None => widget.remark().map(|remark| text.say(&remark)).unwrap_or_default(),
    };
    html! {
        <div class="replay" ref={node}>
            <div class="stage game">
                <div class="card">
                    <StatusLine {state} />
                    <Board turn={state.on_board()} {spotlight} {on_move} room_for_sum={settings.binary.has_digits()} still={!widget.controls} />
                </div>
            </div>
            <p class="caption" aria-live="polite" data-longest={widget.longest_caption().to_owned()}>
                <span dir="auto">{caption}</span>
            </p>
            {steps(&text, widget, &send.reform(ReplayInput::Go))}
            {table(&text, widget)}
            {Html::clone(&for_paper)}
        </div>
    }
}

fn in_full(text: &Text, widget: &ReplayWidget) -> Html {
    html! {
        <ol class="in-full">
            for (played, caption) in widget.in_full() {
                <li><strong>{text.say(&played)}</strong><p dir="auto">{caption.to_owned()}</p></li>
            }
        </ol>
    }
}

/// From a trial, Previous goes back to where it began.
fn steps(text: &Text, widget: &ReplayWidget, go: &Callback<usize>) -> Html {
    let (at, count, is_trying) = (widget.at(), widget.move_count(), widget.trial.is_some());
    let previous = if is_trying { Some(at) } else { at.checked_sub(1) };
    html! {
        <div class="steps">
            <Button repeatable=true disabled={previous.is_none()} on_press={sending(go, previous.unwrap_or(at))}>
                {icon(Icon::Left)}<span>{t!(text, "replay-previous")}</span>
            </Button>
            if is_trying {
                <Button on_press={sending(go, at)}>{t!(text, "replay-come-back")}</Button>
            } else {
                <span class="count">{t!(text, "replay-place", at, count)}</span>
            }
            <Button class="primary" repeatable=true disabled={at == count} on_press={sending(go, at + 1)}>
                <span>{t!(text, "next")}</span>{icon(Icon::Right)}
            </Button>
        </div>
    }
}

fn table(text: &Text, widget: &ReplayWidget) -> Html {
    let sum_heading = widget.sum_heading();
    let row = |line: ReplayLine| {
        html! {
            <tr class={line.is_trial.then_some("tried")}>
                <th scope="row" class="numbers">{line.position}</th>
                if sum_heading.is_some() {
                    <td class="total">{line.sum}</td>
                }
                <td>{line.played.map(|played| text.say(&played)).unwrap_or_default()}</td>
            </tr>
        }
    };
    html! {
        <div class="history" role="group" aria-label={t!(text, "moves")} tabindex="0">
            <table>
                <thead>
                    <tr>
                        <th scope="col">{text.say(&widget.position_heading())}</th>
                        if let Some(heading) = &sum_heading {
                            <th scope="col" class="total">{text.say(heading)}</th>
                        }
                        <th scope="col">{t!(text, "moves.move")}</th>
                    </tr>
                </thead>
                <tbody>{for widget.lines().into_iter().map(row)}</tbody>
            </table>
        </div>
    }
}
