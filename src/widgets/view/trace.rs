//! The search for winning moves, as a table whose heaps the reader can change.

use yew::prelude::*;

use crate::board::Edit;
use crate::board::view::figures::size_box;
use crate::controls::alert;
use crate::controls::text::Text;
use crate::widgets::{SumWidget, Trace};

pub fn trace(text: &Text, sum: &SumWidget, on_edit: &Callback<Edit>) -> Html {
    let Trace { sum: above, lines, count } = Trace::of(sum);
    let digits = lines.iter().map(|line| line.size.to_string().len()).max().unwrap_or(1);
    html! {
        <div class="trace" ~style={format!("--digits:{digits}")}>
            <p>{text.say(&above)}</p>
            <table>
                <thead>
                    <tr>{for Trace::headings().map(|heading| html! { <th scope="col">{text.say(&heading)}</th> })}</tr>
                </thead>
                <tbody>
                    for (heap, line) in lines.iter().enumerate() {
                        <tr class={line.taken.map(|_| "winning")}>
                            <th scope="row">
                                <bdi>{sum.markup.name_of(heap)}</bdi>
                                {size_box(text, &sum.figure, &sum.markup, heap, on_edit)}
                            </th>
                            // With spaces that may break, so that the numbers need not.
                            <td><span class="numbers">{line.equation.replace('\u{a0}', " ")}</span></td>
                            <td>{text.say(&line.is_smaller())}</td>
                            <td>{line.advice().map(|advice| text.say(&advice)).unwrap_or_default()}</td>
                        </tr>
                    }
                </tbody>
            </table>
            <p aria-live="polite"><strong>{text.say(&count)}</strong></p>
            if let Some(problem) = sum.figure.draft.as_ref().and_then(|draft| draft.problem.as_ref()) {
                {alert(text.say(&problem.message))}
            }
        </div>
    }
}
