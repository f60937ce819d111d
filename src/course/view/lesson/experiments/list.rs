//! Which picture an experiment gets.

use yew::prelude::*;

use super::hands::Hands;
use super::{cipher, circuit, disks, gates, hamming, leak, parity, program};
use crate::controls::text::Text;
use crate::course::attempt::Response;
use crate::course::experiments::Experiment;
use crate::course::run::Run;

/// With nowhere to send input, it is only looked at.
pub fn experiment(
    text: &Text,
    run: &Run,
    experiment: &Experiment,
    send: Option<&Callback<Response>>,
) -> Html {
    let hands = &Hands { text, send };
    let picture = match experiment {
        Experiment::Circuit(wired) => circuit::diagram(hands, wired),
        Experiment::GateRows(rows) => return gates::rows(text, *rows, run.spotlight().columns),
        Experiment::Cards(cards) => parity::grid(hands, cards),
        Experiment::ParityBit(row) => parity::one_row(text, row),
        Experiment::Cipher(word) => cipher::sums(hands, word),
        Experiment::Leak(pictures) => leak::pictures(hands, pictures),
        Experiment::Disks(rack) => disks::rack(hands, rack, run.spotlight().columns),
        Experiment::Hamming(message) => hamming::message(hands, message),
        Experiment::Program(lines) => program::listing(hands, lines),
    };
    html! { <div class="puzzle"><div class="experiment">{picture}</div></div> }
}
