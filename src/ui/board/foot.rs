//! Under the heaps: the nim-sum now and after the preview, and the controls that play it.

use yew::prelude::*;

use super::{Input, Scene, keys};
use crate::browser::dom;
use crate::games::{HeapName, Move, nim_sum};
use crate::play::why::Layer;
use crate::play::words::{capitalised, order};
use crate::ui::controls::icon;

pub fn view(scene: &Scene, pinned: bool, send: &Callback<Input>) -> Html {
    let with_sum = scene.bits.layer == Layer::Sum;
    let pinned = scene.preview.filter(|_| pinned);
    html! {
        <div class={classes!("foot", (scene.bits.layer > Layer::Stones).then_some("with-columns"))}>
            if scene.bits.layer > Layer::Stones {
                <div class="row sum">
                    if with_sum {
                        <span class="label">{"Nim-sum now"}</span>
                        <span class="size">{scene.bits.columns.nim_sum()}</span>
                    }
                    {scene.bits.sum()}
                </div>
            }
            <div class="outlook">
                {after(scene).filter(|_| with_sum).unwrap_or_default()}
                if let Some(mv) = pinned {
                    {controls(scene, mv, send)}
                } else if scene.props.on_move.is_some() && (scene.preview.is_none() || scene.bits.layer == Layer::Stones) {
                    {instruction(scene)}
                }
            </div>
        </div>
    }
}

fn after(scene: &Scene) -> Option<Html> {
    let (mv @ Move::Take { heap, count }, after) = (scene.preview?, scene.after.as_ref()?);
    let sum = nim_sum(after.heaps());
    let winning = scene.marks.contains(&mv);
    // Stones say their own move when focused; a big heap stays focused while its move changes.
    let live = (!scene.layout.draws_stones(scene.props.position.heaps()[heap])).then_some("polite");
    Some(html! {
        <div id="after" class={classes!("row", "after", winning.then_some("winning"))} aria-live={live} aria-atomic="true">
            <span class="label">{format!("After taking {count} from {}", HeapName(heap))}</span>
            <span class="size"><span class="unseen">{", nim-sum "}</span>{sum}</span>
            {scene.bits.plain(sum)}
        </div>
    })
}

fn instruction(scene: &Scene) -> Html {
    let text = if scene.props.position.heaps().iter().all(|&size| scene.layout.draws_stones(size)) {
        "Pick a stone to take it and all that follow it."
    } else {
        "Pick a heap, then choose how many to take."
    };
    html! { <p class="instruction">{text}</p> }
}

/// These are outside the tab order: the arrow keys and Enter do the same on the board itself.
fn controls(scene: &Scene, mv: Move, send: &Callback<Input>) -> Html {
    let Move::Take { heap, count } = mv;
    let size = scene.props.position.heaps()[heap];
    let position = scene.props.position.clone();
    let adjust = send.reform(move |count| {
        Input::Adjust(keys::nearest(&position, Some(Move::Take { heap, count })).unwrap_or(mv))
    });
    let nudge = |label: &'static str, sign, count: u64| {
        html! {
            <button type="button" class="button square" tabindex="-1" aria-label={label}
                onclick={adjust.reform(move |_| count)}>{icon(sign)}</button>
        }
    };
    html! {
        <div class="take">
            if !scene.layout.draws_stones(size) {
                {nudge("One fewer", "minus", count - 1)}
                <input type="range" tabindex="-1" min="1" max={size.to_string()} value={count.to_string()}
                    aria-label="Stones to take" aria-valuetext={scene.name(mv)}
                    oninput={adjust.reform(move |event: InputEvent| dom::typed(&event).parse().unwrap_or(count))} />
                {nudge("One more", "plus", count + 1)}
            }
            <button type="button" class="button primary" tabindex="-1" onclick={send.reform(|_| Input::Confirm)}>
                {capitalised(&order(mv))}
            </button>
        </div>
    }
}
