//! The table of positions, and XOR's truth table.

use yew::prelude::*;

use crate::board::Face;
use crate::board::view::bits;
use crate::board::view::figures::working::working;
use crate::browser::dom;
use crate::controls::text::{Text, t};
use crate::controls::{Icon, alert, icon};
use crate::widgets::{SumWidget, TableInput, TableRow, TableWidget};

pub fn positions(text: &Text, table: &TableWidget, send: &Callback<TableInput>) -> Html {
    let sum_heading = table.sum_heading().map(|heading| text.say(&heading));
    let row = |(index, row): (usize, &TableRow)| {
        let is_open = table.open == Some(index);
        // The whole row takes a tap, and its button's clicks bubble to it.
        let onclick = send.reform(move |_| TableInput::Open((!is_open).then_some(index)));
        html! {
            <>
                <tr class={classes!("position", row.is_safe.then_some("safe"))} {onclick}>
                    <th scope="row">
                        <button type="button" class="disclosure numbers" aria-expanded={is_open.to_string()}>
                            {icon(Icon::Down)}
                            <span>
                                if let Some(pattern) = &row.pattern {
                                    <i translate="no">{pattern.name()}</i>{" "}
                                }
                                <span>{&row.name}</span>
                            </span>
                        </button>
                    </th>
                    if sum_heading.is_some() {
                        <td class="total">{row.sum}</td>
                    }
                    <td class="verdict-cell">
                        {icon(if row.is_safe { Icon::Check } else { Icon::Cross })}
                        <span>{text.say(&row.verdict())}</span>
                    </td>
                    <td class="total count">{text.say(&row.winning_moves())}</td>
                </tr>
                if is_open {
                    <tr class="working">
                        <td colspan={if sum_heading.is_some() { "4" } else { "3" }}>
                            {row.working().map(|columns| working(&columns)).unwrap_or_default()}
                            <p class="note">{text.say(&row.reason())}</p>
                        </td>
                    </tr>
                }
            </>
        }
    };
    let letters = table.letters().map(|letter| html! {
        <label>
            <i translate="no">{letter.name}</i>{" = "}
            <input inputmode="numeric" autocomplete="off" aria-label={letter.name} value={letter.text.clone()} ~style={format!("--digits:{}", letter.text.len())} aria-invalid={letter.is_refused.then_some("true")}
                oninput={send.reform(move |event: InputEvent| TableInput::Type(letter.index, dom::typed(&event)))} />
        </label>
    });
    html! {
        <>
            <div class="letters">{for letters}</div>
            if let Some(problem) = &table.problem {
                {alert(text.say(problem))}
            }
            <table class="positions">
                <caption class="note">{text.say(&table.caption())}</caption>
                <thead>
                    <tr>
                        <th scope="col">{text.say(&table.position_heading())}</th>
                        if let Some(heading) = &sum_heading {
                            <th scope="col" class="total">{heading}</th>
                        }
                        <th scope="col">{t!(text, "table-verdict")}</th>
                        <th scope="col" class="total">{t!(text, "table-moves")}</th>
                    </tr>
                </thead>
                <tbody>{for table.rows.iter().enumerate().map(row)}</tbody>
            </table>
        </>
    }
}

pub fn truth_table(text: &Text, sum: &SumWidget) -> Html {
    let digit = |bit: u64| bits::digit(if bit == 0 { Face::Zero } else { Face::One });
    html! {
        <table class="truth-table" aria-label={t!(text, "truth-table")}>
            <thead>
                <tr>
                    for heading in sum.truth_headings() {
                        <th scope="col">{heading}</th>
                    }
                </tr>
            </thead>
            <tbody>
                for [first, second, xor] in SumWidget::truth_table() {
                    <tr><td>{digit(first)}</td><td>{digit(second)}</td><td class="unpaired">{digit(xor)}</td></tr>
                }
            </tbody>
        </table>
    }
}
