//! A word, a letter to a line: its bits, the key's, and their XOR.

use yew::prelude::*;

use super::hands::Hands;
use crate::board::Face;
use crate::board::view::bits::digit;
use crate::controls::text::t;
use crate::controls::{TextField, sending};
use crate::course::attempt::Response;
use crate::course::experiments::cipher::{COLUMNS, Cipher, LONGEST_WORD, Stage, Sum, symbol};
use crate::games::bundles;

pub fn sums(&Hands { text, send }: &Hands, cipher: &Cipher) -> Html {
    let (plain, hidden) = ((t!(text, "cipher-plain"), "c2"), (t!(text, "cipher-scrambled"), "c3"));
    let [(from, from_colour), (to, to_colour)] =
        if cipher.stage == Stage::Restored { [hidden, plain] } else { [plain, hidden] };
    let sums = cipher.sums();
    // Room is kept for the longest word, so that the button stays put while one is typed.
    let lines = if send.is_some() { LONGEST_WORD } else { sums.len() };
    html! {
        <div class="cipher">
            if let Some(send) = send {
                <TextField label={t!(text, "cipher-word")} value={cipher.word.clone()}
                    on_type={send.reform(Response::Type)} on_enter={sending(send, Response::Check)} />
            }
            <table>
                <thead>
                    <tr><th scope="col">{from}</th><th scope="col">{t!(text, "cipher-key")}</th><th scope="col">{to}</th></tr>
                </thead>
                <tbody>{for (0..lines).map(|index| line(sums.get(index), [from_colour, to_colour]))}</tbody>
            </table>
        </div>
    }
}

fn line(sum: Option<&Sum>, [from_colour, to_colour]: [&'static str; 2]) -> Html {
    let Some(&Sum { input, key, output }) = sum else {
        return html! { <tr><td /><td /><td /></tr> };
    };
    let bits = |number: Option<u64>| -> Html {
        let face = |bundle| number.map_or(Face::Unknown, |number| Face::of(number & bundle != 0));
        bundles(COLUMNS).map(face).map(digit).collect()
    };
    let letter = |number: Option<u64>| html! { <b translate="no">{number.map_or('?', symbol)}</b> };
    html! {
        <tr>
            <td><span class={classes!("unpaired", from_colour)}>{letter(Some(input))}{bits(Some(input))}</span></td>
            <td><span class="unpaired c6"><i>{"⊕"}</i>{bits(Some(key))}<i>{"="}</i></span></td>
            <td><span class={classes!("unpaired", to_colour)}>{bits(output)}{letter(output)}</span></td>
        </tr>
    }
}
