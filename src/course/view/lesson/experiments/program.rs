//! A program, the signs that may fill its gap, and what it prints.

use yew::prelude::*;

use super::hands::Hands;
use crate::board::Bits;
use crate::board::view::bits;
use crate::board::view::figures::columns;
use crate::controls::text::{Text, t};
use crate::course::experiments::program::{GAP, Listing, OPERATORS, Operator, Program};
use crate::variants::Layer;

pub fn listing(hands: &Hands, program: &Program) -> Html {
    let (text, source) = (hands.text, program.source());
    let code = match source.split_once(GAP) {
        Some((before, after)) => html! {
            <><span>{before}</span><mark>{program.operator.map_or(GAP, Operator::sign)}</mark><span>{after}</span></>
        },
        None => html! { {source} },
    };
    let sign = |(part, operator): (usize, Operator)| {
        html! {
            <button type="button" class="button" aria-pressed={(program.operator == Some(operator)).to_string()}
                onclick={hands.touching(part)}>
                <code>{operator.sign()}</code>{" "}<span>{text.say(&operator.name())}</span>
            </button>
        }
    };
    let output = match program.output() {
        Some(output) if output.is_empty() => t!(text, "program-output.nothing"),
        Some(output) => output.into(),
        None => "…".into(),
    };
    html! {
        <div class="program">
            <pre translate="no"><code>{code}</code></pre>
            if program.listing != Listing::Expression {
                <div class="signs" role="group" aria-label={t!(text, "program-signs")}>
                    {for OPERATORS.into_iter().enumerate().map(sign)}
                </div>
            }
            <p class="printed" aria-live="polite"><span>{t!(text, "program-output")}</span>{" "}<samp>{output}</samp></p>
            if program.listing == Listing::Expression {
                {working(text, program)}
            }
        </div>
    }
}

fn working(text: &Text, program: &Program) -> Html {
    let numbers = program.numbers();
    let widest = numbers.iter().copied().max().unwrap_or(1);
    let bits = Bits::new(&numbers, widest, if program.has_run { Layer::Sum } else { Layer::Bits });
    let row = |(index, &number): (usize, &u64)| {
        let sign = if index == 0 { "" } else { "^" };
        columns::row("lettered", sign.into(), html! { {number} }, bits::row(text, &bits.row(index)))
    };
    let (size, digits) = match program.output() {
        Some(sum) => (sum, bits.sum()),
        None => ("?".into(), bits.plain(0).unknown_in(u64::MAX)),
    };
    let sum = columns::row("sum", AttrValue::default(), html! { {size} }, bits::row(text, &digits));
    columns::frame(text, &bits, widest, numbers.iter().enumerate().map(row).chain([sum]).collect())
}
