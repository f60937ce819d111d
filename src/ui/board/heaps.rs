//! Heaps as rows: stones in their bundles, then the size, then the bits.

use yew::prelude::*;

use super::Scene;
use crate::games::{HeapName, Move, bundles};
use crate::play::why::Layer;
use crate::play::words::counted;
use crate::ui::bits::colour;
use crate::ui::controls::icon;

pub fn view(scene: &Scene) -> Html {
    let rows = (0..scene.props.position.heaps().len()).map(|heap| Row::new(scene, heap).view());
    html! {
        <>
            <div class="row head">{scene.bits.header()}</div>
            {rows.collect::<Html>()}
        </>
    }
}

struct Row<'a> {
    scene: &'a Scene<'a>,
    heap: usize,
    size: u64,
    /// How many stones the preview leaves.
    staying: u64,
}

impl<'a> Row<'a> {
    fn new(scene: &'a Scene<'a>, heap: usize) -> Self {
        let size = scene.props.position.heaps()[heap];
        let staying = scene.after.as_ref().map_or(size, |after| after.heaps()[heap]);
        Self { scene, heap, size, staying }
    }

    fn view(&self) -> Html {
        let Self { scene, heap, size, staying } = *self;
        let faded = scene.props.spotlight.heap.is_some_and(|picked| picked != heap);
        let label = format!("Heap {}, {}", HeapName(heap), counted(size, "stone"));
        html! {
            <div class={classes!("row", "heap", faded.then_some("faded"))} role="group" aria-label={label}>
                <span class="name" aria-hidden="true">{HeapName(heap).to_string()}</span>
                {if scene.layout.draws_stones(size) { self.stones() } else { self.blocks() }}
                <span class="size" aria-hidden="true">
                    {size}
                    if staying != size { <small class="becomes">{format!("→{staying}")}</small> }
                </span>
                {scene.bits.heap(heap, size, staying)}
            </div>
        }
    }

    /// How many this move takes from this heap, if any.
    fn taken_by(&self, mv: Option<Move>) -> Option<u64> {
        mv.and_then(|Move::Take { heap, count }| (heap == self.heap).then_some(count))
    }

    /// The bundles of the stones that stay, each with the index of its first stone.
    fn bundles(&self) -> Vec<(u64, u64)> {
        let shown = bundles(self.staying).filter(|_| self.scene.bits.layer >= Layer::Bundles);
        shown.map(|bundle| (bundle, self.staying & !(2 * bundle - 1))).collect()
    }

    /// Each stone keeps its slot however the bundles regroup, so none slips from under the pointer.
    fn stones(&self) -> Html {
        let layout = self.scene.layout;
        let per_line = u64::from(layout.per_line);
        let slots = self.scene.props.start.heaps()[self.heap].min(layout.most_stones.into());
        let just_taken = self.taken_by(self.scene.props.last_move).unwrap_or(0);
        let bundles = self.bundles();
        let trays = bundles.iter().map(|&(bundle, first)| {
            let (x, y) = (first % per_line, first / per_line);
            let (width, height) = (bundle.min(per_line), bundle.div_ceil(per_line));
            html! {
                <span key={bundle} class={classes!("tray", colour(bundle))}
                    ~style={format!("--x:{x};--y:{y};--w:{width};--h:{height}")} />
            }
        });
        let stones = (0..slots).map(|index| {
            if index < self.size {
                let bundle = bundles.iter().find(|(bundle, first)| index < first + bundle);
                self.stone(index, bundle.map(|&(bundle, _)| colour(bundle)))
            } else {
                let class = if index < self.size + just_taken { "slot just-taken" } else { "slot" };
                html! { <span {class} /> }
            }
        });
        html! {
            <div class="stones">
                <span class="trays">{trays.collect::<Html>()}</span>
                {stones.collect::<Html>()}
            </div>
        }
    }

    fn stone(&self, index: u64, colour: Option<&'static str>) -> Html {
        let mv = Move::Take { heap: self.heap, count: self.size - index };
        let winning = self.scene.marks.contains(&mv);
        let going = (index >= self.staying).then_some("going");
        let class = classes!("stone", colour, going, winning.then_some("winning"));
        self.button(class, mv, self.scene.name(mv), html! { if winning { {mark(None)} } })
    }

    /// A heap too big to draw stone by stone: one button, which opens the stepper.
    fn blocks(&self) -> Html {
        let scene = self.scene;
        let winning = scene.marks.iter().find_map(|&mv| self.taken_by(Some(mv)));
        let chosen = self.taken_by(scene.preview);
        let count = chosen.or(self.taken_by(scene.cursor).filter(|&count| count > 1)).or(winning);
        let mv = Move::Take { heap: self.heap, count: count.unwrap_or(1) };
        let label = match (chosen, winning) {
            (Some(_), _) => scene.name(mv),
            (None, winning) => {
                let hint =
                    winning.map(|count| format!(", taking {count} wins")).unwrap_or_default();
                format!("Choose how many to take from heap {}{hint}", HeapName(self.heap))
            }
        };
        let block = |&(bundle, _): &(u64, u64)| {
            let style = format!("--weight:{}", bundle.ilog2() + 1);
            html! { <span key={bundle} class={classes!("block", colour(bundle))} ~style={style} data-text={bundle.to_string()} /> }
        };
        let largest = scene.props.start.heaps().iter().copied().max().unwrap_or(1);
        let content = html! {
            <>
                if scene.bits.layer == Layer::Stones {
                    <span class="block bar" ~style={format!("width:{}%", self.staying * 70 / largest)} />
                } else {
                    {self.bundles().iter().map(block).collect::<Html>()}
                }
                if let Some(count) = chosen.filter(|&count| Some(count) != winning) {
                    <span class="block going" data-text={format!("−{count}")} />
                } else if winning.is_some() {
                    {mark(winning)}
                }
            </>
        };
        self.button(classes!("blocks", chosen.map(|_| "chosen")), mv, label, content)
    }

    fn button(&self, class: Classes, mv: Move, label: String, content: Html) -> Html {
        let stepper = !self.scene.layout.draws_stones(self.size);
        let cursor = self.scene.cursor;
        let tab_stop = cursor == Some(mv) || (stepper && self.taken_by(cursor).is_some());
        let previewed = self.scene.preview == Some(mv) && self.scene.bits.layer == Layer::Sum;
        html! {
            <button type="button" {class} data-move={mv.to_string()} data-stepper={stepper.then_some("")}
                aria-label={label} aria-describedby={previewed.then_some("after")}
                aria-disabled={self.scene.props.on_move.is_none().then_some("true")}
                tabindex={if tab_stop { "0" } else { "-1" }}>
                {content}
            </button>
        }
    }
}

/// The sign of a winning move, with how many to take where no stone shows that.
fn mark(count: Option<u64>) -> Html {
    html! { <span class="mark" data-text={count.map(|count| format!("−{count}"))}>{icon("check")}</span> }
}
