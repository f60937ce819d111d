//! Two switches, the wires from them to each gate, its lamp, and a table of what has been tried.

use yew::prelude::*;

use super::hands::Hands;
use crate::board::Face;
use crate::board::view::bits::digit;
use crate::controls::text::{Text, t};
use crate::controls::{Icon, icon};
use crate::course::experiments::gates::{Gates, Lamp, SETTINGS, Switches};
use crate::games::HeapName;
use crate::text::msg;

pub fn circuit(hands: &Hands, gates: &Gates) -> Html {
    let (text, lamps) = (hands.text, gates.lamps());
    let switch = |(index, is_on): (usize, bool)| {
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
                <div class="terminals">{for gates.switches.into_iter().enumerate().map(switch)}</div>
                {wires(gates.switches, lamps.len())}
                <div class="terminals" aria-live="polite">{for lamps.iter().map(|one| lamp(text, gates, one))}</div>
                if let Some(addition) = gates.addition() {
                    <p class="showing">{addition}</p>
                }
            </div>
            if let Some(tried) = &gates.tried {
                {table(text, gates, &lamps, tried)}
            }
        </div>
    }
}

/// Each switch and each gate is at the middle of an equal share of the width.
fn wires(switches: Switches, gates: usize) -> Html {
    let wires_from = |(index, is_on): (usize, bool)| {
        let (from, terminal) = (25 + 50 * index, index as f32 * 10.0 - 5.0);
        let to = |gate: usize| (gate as f32 + 0.5) * 100.0 / gates as f32 + terminal;
        let path: String = (0..gates)
            .map(|gate| format!("M{from} 0C{from} 12 {0:.1} 8 {0:.1} 20", to(gate)))
            .collect();
        html! { <path class={classes!(is_on.then_some("live"))} d={path} /> }
    };
    html! {
        <svg class="wires" viewBox="0 0 100 20" preserveAspectRatio="none" aria-hidden="true">
            {for switches.into_iter().enumerate().map(wires_from)}
        </svg>
    }
}

fn lamp(text: &Text, gates: &Gates, Lamp { gate, meaning }: &Lamp) -> Html {
    let is_lit = gate.output(gates.switches);
    let gate_name = Some(gate.name()).filter(|_| !gates.is_covered);
    let name = meaning.clone().or(gate_name.clone()).unwrap_or(msg!("gates-lamp"));
    let label =
        if is_lit { t!(text, "gates-lamp.lit", name) } else { t!(text, "gates-lamp.dark", name) };
    html! {
        <div class={classes!("lamp", is_lit.then_some("lit"))} role="img" aria-label={label}>
            <span class="gate">{gate_name.map_or("?".into(), |name| text.say(&name))}</span>
            <span class="bulb">{icon(Icon::Bulb)}<span>{u8::from(is_lit)}</span></span>
            <span>{meaning.as_ref().map(|meaning| text.say(meaning)).unwrap_or_default()}</span>
        </div>
    }
}

fn table(text: &Text, gates: &Gates, lamps: &[Lamp], tried: &[Switches]) -> Html {
    let row = |setting: Switches| {
        let output = |lamp: &Lamp| {
            if tried.contains(&setting) {
                Face::of(lamp.gate.output(setting))
            } else {
                Face::Unknown
            }
        };
        html! {
            <tr aria-current={(setting == gates.switches).then_some("true")}>
                for is_on in setting {
                    <td>{u8::from(is_on)}</td>
                }
                for lamp in lamps {
                    <td class="unpaired">{digit(output(lamp))}</td>
                }
            </tr>
        }
    };
    html! {
        <table class="tried">
            <thead>
                <tr>
                    for index in 0..gates.switches.len() {
                        <th scope="col">{HeapName(index).to_string()}</th>
                    }
                    for lamp in lamps {
                        <th scope="col">{text.say(&lamp.meaning.clone().unwrap_or(lamp.gate.name()))}</th>
                    }
                </tr>
            </thead>
            <tbody>{for SETTINGS.map(row)}</tbody>
        </table>
    }
}
