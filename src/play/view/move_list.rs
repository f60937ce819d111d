//! The moves so far, and after the game, where a win was thrown away.

use std::rc::Rc;

use yew::prelude::*;

use crate::controls::hooks::setting;
use crate::controls::text::{Text, t, use_text};
use crate::controls::{Button, sending};
use crate::play::review::{ReviewedMove, position_heading, review};
use crate::play::state::{Action, Match};
use crate::text::msg;

/// Only the latest moves are listed until more are asked for, so that a long game stays quick.
const LATEST: usize = 12;
const MORE: usize = 100;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub state: Rc<Match>,
    pub send: Callback<Action>,
}

#[component]
pub fn MoveList(Props { state, send }: &Props) -> Html {
    let (text, listed) = (use_text(), use_state(|| LATEST));
    let settings = state.settings();
    let Some(first) = review(state).next() else { return Html::default() };
    let is_over = state.winner().is_some();
    let is_judged = is_over && settings.hints;
    let first_slip =
        is_judged.then(|| review(state).find(|played| played.better().is_some())).flatten();
    let unlisted = settings.at.saturating_sub(*listed);
    let has_sums = settings.binary.has_digits() && first.sum_before().is_some();
    let table = Table { text: &text, state, send, is_judged, has_sums };
    html! {
        <section class="moves" aria-label={t!(text, "moves")}>
            <h2>{t!(text, "moves")}</h2>
            if is_judged && first_slip.is_none() {
                <p>{t!(text, "moves.no-slip")}</p>
            } else if is_over && !is_judged {
                <Button on_press={sending(send, Action::SetHints(true))}>{t!(text, "moves.review")}</Button>
            }
            if unlisted > 0 {
                <Button on_press={setting(&listed, *listed + MORE)}>{t!(text, "moves.earlier")}</Button>
            }
            <table>
                <thead>
                    <tr>
                        <th scope="col">{t!(text, "moves.number")}</th>
                        <th scope="col">{text.say(&position_heading(state))}</th>
                        if has_sums {
                            <th scope="col" class="total">{t!(text, "moves.sum")}</th>
                        }
                        <th scope="col">{t!(text, "moves.move")}</th>
                    </tr>
                </thead>
                <tbody>
                    // The first slip is listed however long ago it was.
                    {for first_slip.filter(|slip| slip.index < unlisted).into_iter()
                        .chain(review(state).skip(unlisted)).map(|played| table.row(&played))}
                </tbody>
            </table>
        </section>
    }
}

struct Table<'a> {
    text: &'a Text,
    state: &'a Match,
    send: &'a Callback<Action>,
    is_judged: bool,
    has_sums: bool,
}

impl Table<'_> {
    fn row(&self, played: &ReviewedMove) -> Html {
        let text = self.text;
        let name = self.state.settings().player(played.side).name();
        let better = self.is_judged.then(|| played.better()).flatten();
        html! {
            <tr key={played.index} class={better.map(|_| "slip")}>
                <th scope="row">{played.index + 1}</th>
                <td class="numbers">{played.brief()}</td>
                if self.has_sums {
                    <td class="total">{played.sum_before()}</td>
                }
                <td>
                    <span>{t!(text, "moves.played", name, advice = played.describe(played.mv))}</span>
                    if let Some(better) = better {
                        <p>{text.prose(&msg!("moves.slip", advice = played.describe(better)))}</p>
                        <Button on_press={sending(self.send, Action::PlayFrom(played.index))}>
                            {t!(text, "moves.play-on")}
                        </Button>
                    }
                </td>
            </tr>
        }
    }
}
