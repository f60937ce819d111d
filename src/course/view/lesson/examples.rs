//! A table of positions, any of which can be played.

use yew::prelude::*;

use crate::controls::text::{Text, t};
use crate::controls::{Button, sending};
use crate::course::attempt::Response;
use crate::course::step::Example;
use crate::games::Mode;
use crate::text::{list, msg};

pub fn examples(text: &Text, examples: &[Example], send: &Callback<Response>) -> Html {
    let row = |(index, example): (usize, &Example)| {
        let heaps = list::joined(&example.heaps, " ");
        let play = |mode| {
            let is_safe = example.is_safe(mode);
            let verdict = if is_safe { msg!("quiz-safe") } else { msg!("quiz-not-safe") };
            let (shown, heaps) = (text.say(&verdict), heaps.as_str());
            let label = match mode {
                Mode::Normal => t!(text, "examples-normal.play", verdict, heaps),
                Mode::Misere => t!(text, "examples-misere.play", verdict, heaps),
            };
            let on_press = sending(send, Response::Example { index, mode });
            html! { <td><Button {label} {on_press}>{shown}</Button></td> }
        };
        html! {
            <tr>
                <th scope="row">
                    <span class="numbers">{heaps.clone()}</span>
                    {" "}
                    <span class="pattern">{text.say(&example.pattern)}</span>
                </th>
                {play(Mode::Normal)}
                {play(Mode::Misere)}
            </tr>
        }
    };
    html! {
        <table class="examples">
            <thead>
                <tr>
                    <th scope="col">{t!(text, "examples-heaps")}</th>
                    <th scope="col">{t!(text, "examples-normal")}</th>
                    <th scope="col">{t!(text, "examples-misere")}</th>
                </tr>
            </thead>
            <tbody>{for examples.iter().enumerate().map(row)}</tbody>
        </table>
    }
}
