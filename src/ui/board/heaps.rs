//! Heaps as rows: stones in their bundles, then the size, then the bits.

use super::Scene;
use crate::games::{HeapName, Move, bundles};
use crate::play::why::Layer;
use crate::play::words::counted;
use crate::ui::bits::{becomes, colour};
use crate::ui::controls::icon;
use crate::ui::tags::{Tag, div, span};

pub fn rows(scene: &Scene) -> Vec<Tag> {
    (0..scene.props.position.heaps().len()).map(|heap| Row::new(scene, heap).view()).collect()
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

    fn view(&self) -> Tag {
        let Self { scene, heap, size, staying } = *self;
        div("row heap")
            .class_if(scene.props.spotlight.heap.is_some_and(|picked| picked != heap), "faded")
            .attr("role", "group")
            .label(format!("Heap {}, {}", HeapName(heap), counted(size, "stone")))
            .child(span("name").decorative().child(HeapName(heap).to_string()))
            .child(if scene.layout.draws_stones(size) { self.stones() } else { self.blocks() })
            .child(
                span("size")
                    .decorative()
                    .child(size)
                    .child((staying != size).then(|| becomes(staying))),
            )
            .child(scene.bits.heap(heap, size, staying))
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
    fn stones(&self) -> Tag {
        let layout = self.scene.layout;
        let per_line = u64::from(layout.per_line);
        let slots = self.scene.props.start.heaps()[self.heap].min(layout.most_stones.into());
        let just_taken = self.taken_by(self.scene.props.last_move).unwrap_or(0);
        let bundles = self.bundles();
        let trays = bundles.iter().map(|&(bundle, first)| {
            let (x, y) = (first % per_line, first / per_line);
            let (width, height) = (bundle.min(per_line), bundle.div_ceil(per_line));
            let place = format!("--x:{x};--y:{y};--w:{width};--h:{height}");
            span("tray").class(colour(bundle)).key(bundle).style(place)
        });
        let stones = (0..slots).map(|index| {
            if index < self.size {
                let bundle = bundles.iter().find(|(bundle, first)| index < first + bundle);
                self.stone(index).class(bundle.map(|&(bundle, _)| colour(bundle)))
            } else {
                span("slot").class_if(index < self.size + just_taken, "just-taken")
            }
        });
        div("stones").child(span("trays").children(trays)).children(stones)
    }

    fn stone(&self, index: u64) -> Tag {
        let mv = Move::Take { heap: self.heap, count: self.size - index };
        let winning = self.scene.marks.contains(&mv);
        self.scene
            .button(mv, self.scene.cursor == Some(mv))
            .class("stone")
            .class_if(index >= self.staying, "going")
            .class_if(winning, "winning")
            .child(winning.then(mark))
    }

    /// A heap too big to draw stone by stone: one button, which opens the stepper.
    fn blocks(&self) -> Tag {
        let scene = self.scene;
        let winning = scene.marks.iter().find_map(|&mv| self.taken_by(Some(mv)));
        let chosen = self.taken_by(scene.preview);
        let count = chosen.or(self.taken_by(scene.cursor).filter(|&count| count > 1)).or(winning);
        let mv = Move::Take { heap: self.heap, count: count.unwrap_or(1) };
        let unchosen_label = chosen.is_none().then(|| {
            let hint = winning.map(|count| format!(", taking {count} wins")).unwrap_or_default();
            format!("Choose how many to take from heap {}{hint}", HeapName(self.heap))
        });
        let blocks = self.bundles().into_iter().map(|(bundle, _)| {
            let weight = format!("--weight:{}", bundle.ilog2() + 1);
            span("block")
                .class(colour(bundle))
                .key(bundle)
                .style(weight)
                .attr("data-text", bundle.to_string())
        });
        let largest = scene.props.start.heaps().iter().copied().max().unwrap_or(1);
        let bar = || span("block bar").style(format!("width:{}%", self.staying * 70 / largest));
        let take = chosen.or(winning).map(|count| {
            let chip = if Some(count) == winning { mark() } else { span("block going") };
            chip.attr("data-text", format!("−{count}"))
        });
        scene
            .button(mv, self.taken_by(scene.cursor).is_some())
            .class("blocks")
            .class_if(chosen.is_some(), "chosen")
            .flag("data-stepper", true)
            .label(unchosen_label)
            .children(blocks)
            .child((scene.bits.layer == Layer::Stones).then(bar))
            .child(take)
    }
}

/// The sign of a winning move.
fn mark() -> Tag {
    span("mark").child(icon("check"))
}
