//! Switches, the wires from them to each gate, its lamp, and the truth table.

use yew::prelude::*;

use super::gates::{SYMBOL_HEIGHT, symbol};
use super::hands::Hands;
use crate::board::Face;
use crate::board::view::bits::{digit, zero_or_one};
use crate::controls::text::{Text, t};
use crate::controls::{Icon, icon};
use crate::course::attempt::Response;
use crate::course::experiments::circuit::{Circuit, Entry, Lamp, Switches};
use crate::games::HeapName;
use crate::text::{list, msg};

pub fn diagram(hands: &Hands, circuit: &Circuit) -> Html {
    let (text, lamps, switches) =
        (hands.text, circuit.lamps(), &circuit.switches[..circuit.inputs()]);
    let switch = |(index, &is_on): (usize, &bool)| {
        let (name, onclick) = (HeapName(index), hands.touching(index));
        html! {
            <button type="button" class="button" aria-label={t!(text, "gates-switch", name)} data-repeatable=""
                aria-pressed={is_on.to_string()} disabled={onclick.is_none()} {onclick}>
                <span>{name.to_string()}</span><span class="switch" /><span data-text={u8::from(is_on).to_string()} />
            </button>
        }
    };
    html! {
        <div class="circuit-and-table">
            <div class="circuit">
                <div class="terminals">{for switches.iter().enumerate().map(switch)}</div>
                {wires(switches, lamps.len())}
                <div class="terminals" aria-live="polite">{for lamps.iter().map(|one| lamp(text, circuit, one))}</div>
                if let Some(addition) = circuit.addition() {
                    <p class="showing">{addition}</p>
                }
            </div>
            if !circuit.rows().is_empty() {
                {table(hands, circuit, &lamps)}
            }
        </div>
    }
}

/// Each switch and each gate is at the middle of an equal share of the height.
fn wires(switches: &[bool], gates: usize) -> Html {
    let height = SYMBOL_HEIGHT * gates.max(switches.len());
    let middle = |index: usize, count: usize| (2 * index + 1) * height / (2 * count);
    let wires_from = |(index, &is_on): (usize, &bool)| {
        let from = middle(index, switches.len());
        let terminal = (2 * index + 1) * SYMBOL_HEIGHT / (2 * switches.len());
        let to = |gate| middle(gate, gates) + terminal - SYMBOL_HEIGHT / 2;
        let path: String =
            (0..gates).map(|gate| format!("M0 {from}C16 {from} 10 {0} 26 {0}", to(gate))).collect();
        html! { <path class={classes!(is_on.then_some("live"))} d={path} /> }
    };
    html! {
        <svg class="wires" viewBox={format!("0 0 26 {height}")} aria-hidden="true">
            {for switches.iter().enumerate().map(wires_from)}
        </svg>
    }
}

fn lamp(text: &Text, circuit: &Circuit, Lamp { gate, meaning }: &Lamp) -> Html {
    let (is_lit, shown) = (gate.output(circuit.switches), (!circuit.is_covered).then_some(*gate));
    let gate_name = shown.map(|gate| gate.name());
    let name = meaning.clone().or(gate_name.clone()).unwrap_or(msg!("gates-lamp"));
    let label =
        if is_lit { t!(text, "gates-lamp.lit", name) } else { t!(text, "gates-lamp.dark", name) };
    html! {
        <div class={classes!("lamp", is_lit.then_some("lit"))} role="img" aria-label={label}>
            {symbol(shown)}
            <span class="bulb">{icon(Icon::Bulb)}<span>{u8::from(is_lit)}</span></span>
            <span class="names">
                for name in gate_name.iter().chain(meaning) {
                    <span>{text.say(name)}</span>
                }
            </span>
        </div>
    }
}

fn table(hands: &Hands, circuit: &Circuit, lamps: &[Lamp]) -> Html {
    let text = hands.text;
    let row = |(row, setting): (usize, Switches)| {
        let inputs = &setting.map(u8::from)[..circuit.inputs()];
        let output = |&Lamp { gate, .. }: &Lamp| match circuit.entry(row, gate) {
            Entry::Known(is_one) => digit(Face::of(is_one)),
            Entry::Untried => digit(Face::Unknown),
            Entry::Asked(bundle, answer) => {
                let name =
                    msg!("gates-entry", gate = gate.name(), inputs = list::joined(inputs, " "));
                let on_set = hands
                    .send
                    .cloned()
                    .unwrap_or_default()
                    .reform(move |is_one| Response::Set(bundle, is_one));
                zero_or_one(text, answer.map_or(Face::Unknown, Face::of), name, &on_set)
            }
        };
        html! {
            <tr aria-current={(setting == circuit.switches).then_some("true")}>
                for input in inputs {
                    <td>{*input}</td>
                }
                for lamp in lamps {
                    <td class="unpaired">{output(lamp)}</td>
                }
            </tr>
        }
    };
    html! {
        <table class="tried">
            <thead>
                <tr>
                    for index in 0..circuit.inputs() {
                        <th scope="col">{HeapName(index).to_string()}</th>
                    }
                    for lamp in lamps {
                        <th scope="col">{text.say(&lamp.meaning.clone().unwrap_or(lamp.gate.name()))}</th>
                    }
                </tr>
            </thead>
            <tbody>{for circuit.rows().into_iter().enumerate().map(row)}</tbody>
        </table>
    }
}
