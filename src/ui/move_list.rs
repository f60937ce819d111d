//! The moves so far, and after the game, where a win was thrown away.

use yew::prelude::*;

use super::controls::{button, sending};
use super::hooks::Table;
use crate::games::nim_sum;
use crate::play::review::{ReviewedMove, review};
use crate::play::state::Action;
use crate::play::words::{self, capitalised, joined, order};

pub fn view(Table { state, send }: &Table) -> Html {
    let settings = state.settings();
    if settings.at == 0 {
        return Html::default();
    }
    let over = state.winner().is_some();
    let judged = over && settings.hints;
    let moves = review(settings);
    let row = |(index, ReviewedMove { before, side, mv, better }): (usize, &ReviewedMove)| {
        let better = better.filter(|_| judged);
        html! {
            <tr class={better.map(|_| "slip")}>
                <th scope="row">{index + 1}</th>
                <td class="numbers">{joined(before.heaps(), " ")}</td>
                if settings.binary { <td class="numbers">{nim_sum(before.heaps())}</td> }
                <td>
                    <span class="who">{words::player(settings, *side)}{": "}</span>{order(*mv)}
                    if let Some(better) = better {
                        <p><strong>{"Threw away a win. "}</strong>{capitalised(&order(better))}{" instead."}</p>
                        {button("Play on from here", sending(send, Action::PlayFrom(index)))}
                    }
                </td>
            </tr>
        }
    };
    html! {
        <section class="moves" aria-labelledby="moves">
            <h2 id="moves">{"Moves"}</h2>
            if judged && moves.iter().all(|row| row.better.is_none()) {
                <p>{"Nobody threw away a win."}</p>
            } else if over && !judged {
                {button("Review with hints", sending(send, Action::SetHints(true)))}
            }
            <table>
                <thead>
                    <tr>
                        <th scope="col">{"No."}</th>
                        <th scope="col">{"Heaps"}</th>
                        if settings.binary { <th scope="col">{"Nim-sum"}</th> }
                        <th scope="col">{"Move"}</th>
                    </tr>
                </thead>
                <tbody>{moves.iter().enumerate().map(row).collect::<Html>()}</tbody>
            </table>
        </section>
    }
}
