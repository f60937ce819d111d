//! Heaps as rows: stones in their bundles, then the size, then the bits.

use super::input::Target;
use super::scene::{Scene, mark};
use crate::games::{HeapName, Move, Position};
use crate::play::tally::{Group, Tally};
use crate::play::why::Layer;
use crate::play::words::counted;
use crate::ui::bits::{becomes, colour};
use crate::ui::controls::icon;
use crate::ui::tags::{Tag, div, span};

/// With `inline`, each row runs on into its bits.
pub fn rows(scene: &Scene, inline: bool) -> Vec<Tag> {
    (0..scene.props.position.heaps().len()).map(|heap| Row::new(scene, heap).view(inline)).collect()
}

/// The most that each heap can ever hold.
pub fn capacities(start: &Position) -> Vec<u64> {
    let to_come = if let Position::Building(game) = start { game.to_place() } else { 0 };
    start.heaps().iter().map(|size| size + to_come).collect()
}

/// A group's colour: its column's, or grey if it is set aside.
fn group_colour(group: &Group) -> &'static str {
    group.column.map_or("aside", colour)
}

struct Row<'a> {
    scene: &'a Scene<'a>,
    heap: usize,
    size: u64,
    /// How many stones the preview leaves, and how they are grouped.
    staying: u64,
    groups: &'a [Group],
    /// The move that adds a token here, while tokens are being placed.
    placing: Option<Move>,
}

impl<'a> Row<'a> {
    fn new(scene: &'a Scene<'a>, heap: usize) -> Self {
        let position = &scene.props.position;
        let tally = scene.tally_after.as_ref().or(scene.facts.tally.as_ref());
        let groups = tally
            .filter(|_| scene.bits.layer >= Layer::Bundles)
            .map(|tally| &*tally.rows[heap].groups);
        Self {
            scene,
            heap,
            size: position.heaps()[heap],
            staying: scene.after.as_ref().unwrap_or(position).heaps()[heap],
            groups: groups.unwrap_or_default(),
            placing: matches!(position, Position::Building(game) if game.to_place() > 0)
                .then_some(Move::Place { stack: heap }),
        }
    }

    fn view(&self, inline: bool) -> Tag {
        let Self { scene, heap, size, staying, .. } = *self;
        let capacity = capacities(&scene.props.start)[heap];
        let picture = match (
            self.placing,
            scene.layout.draws_stones(size + u64::from(self.placing.is_some())),
        ) {
            (None, true) => self.stones(div("stones")),
            (None, false) => self.blocks(self.stepper_button()),
            (Some(mv), as_stones) => {
                let button = scene.button(Target::playing(mv), scene.cursor == Some(mv));
                if as_stones {
                    self.stones(button.class("stones"))
                } else {
                    self.blocks(button).child(scene.is_marked(mv).then(mark))
                }
            }
        };
        let digits = |tally: &Tally| tally.rows[heap].digits;
        let now = scene.facts.tally.as_ref().map_or(0, digits);
        div("row heap")
            .class_if(scene.props.spotlight.heap.is_some_and(|picked| picked != heap), "faded")
            .style(format!("--slots:{}", capacity.min(scene.layout.most_stones.into())))
            .attr("role", "group")
            .label(format!(
                "Heap {}, {}",
                HeapName(heap),
                counted(size, if self.placing.is_some() { "token" } else { "stone" })
            ))
            .child(span("name").decorative().child(HeapName(heap).to_string()))
            .child(picture)
            .child(
                span("size")
                    .decorative()
                    .child(size)
                    .child((staying != size).then(|| becomes(staying))),
            )
            .child(inline.then(|| {
                scene.bits.heap(heap, now, scene.tally_after.as_ref().map_or(now, digits))
            }))
    }

    /// How many this move takes from this heap, if any.
    fn taken_by(&self, mv: Option<Move>) -> Option<u64> {
        match mv? {
            Move::Take { heap, count } if heap == self.heap => Some(count),
            _ => None,
        }
    }

    /// A tray under each group, in pieces where it runs over the end of a line; and each stone's colour.
    fn trays(&self) -> (Vec<Tag>, Vec<&'static str>) {
        let per_line = u64::from(self.scene.layout.per_line);
        let (mut trays, mut colours) = (Vec::new(), Vec::new());
        for group in self.groups.iter().flat_map(|group| (0..group.repeat).map(move |_| group)) {
            let first = colours.len() as u64;
            let (mut at, end) = (first, first + group.stones);
            while at < end {
                let (x, y, rest) = (at % per_line, at / per_line, end - at);
                let whole_lines = at == first && x == 0 && rest.is_multiple_of(per_line);
                let (width, height) = if whole_lines {
                    (per_line, rest / per_line)
                } else {
                    (rest.min(per_line - x), 1)
                };
                // Keyed by column, so that a bundle which stays slides to its new place.
                let key = group.column.map_or(1 << 20 | at, |column| column << 5 | (at - first));
                let tray =
                    span("tray").class(group_colour(group)).class_if(at > first, "continued");
                at += width * height;
                trays.push(
                    tray.class_if(at < end, "continues")
                        .key(key)
                        .style(format!("--x:{x};--y:{y};--w:{width};--h:{height}")),
                );
            }
            colours.resize(end as usize, group_colour(group));
        }
        (trays, colours)
    }

    /// Each stone keeps its slot however the bundles regroup, so none slips from under the pointer.
    fn stones(&self, frame: Tag) -> Tag {
        let Self { scene, heap, size, staying, placing, .. } = *self;
        let just_taken = self.taken_by(scene.props.last_move).unwrap_or(0);
        let at_start = scene.props.start.heaps()[heap].min(scene.layout.most_stones.into());
        let slots = at_start
            .max(size + just_taken + u64::from(placing.is_some()))
            .min(scene.layout.most_stones.into());
        let (trays, colours) = self.trays();
        let slot = |index: u64| {
            let colour = colours.get(index as usize).copied();
            match placing {
                Some(mv) if index == size => {
                    let next = if staying > size {
                        span("stone").class(colour)
                    } else {
                        span("slot next").child(icon("plus"))
                    };
                    next.child(scene.is_marked(mv).then(mark))
                }
                Some(_) if index < size => span("stone").class(colour),
                _ if index < size => self.stone(index).class(colour),
                _ => span("slot").class_if(index < size + just_taken, "just-taken"),
            }
        };
        frame.child(span("trays").children(trays)).children((0..slots).map(slot))
    }

    fn stone(&self, index: u64) -> Tag {
        let (scene, count) = (self.scene, self.size - index);
        let mv = Move::Take { heap: self.heap, count };
        let (winning, out_of_reach) = (scene.is_marked(mv), count > scene.facts.reach[self.heap]);
        scene
            .button(Target::playing(mv), scene.cursor == Some(mv))
            .flag("aria-disabled", out_of_reach)
            .class("stone")
            .class_if(out_of_reach, "out-of-reach")
            .class_if(index >= self.staying, "going")
            .class_if(winning, "winning")
            .child(winning.then(mark))
    }

    fn winning_take(&self) -> Option<u64> {
        self.scene.facts.marks.iter().find_map(|&mv| self.taken_by(Some(mv)))
    }

    /// A heap too big to draw stone by stone is one button, which opens the stepper.
    fn stepper_button(&self) -> Tag {
        let (scene, winning) = (self.scene, self.winning_take());
        let chosen = self.taken_by(scene.preview);
        let count = chosen.or(self.taken_by(scene.cursor).filter(|&count| count > 1)).or(winning);
        let mv = Move::Take { heap: self.heap, count: count.unwrap_or(1) };
        let unchosen_label = self.taken_by(scene.pinned).is_none().then(|| {
            let hint = winning.map(|count| format!(", taking {count} wins")).unwrap_or_default();
            format!("Choose how many to take from heap {}{hint}", HeapName(self.heap))
        });
        let out_of_reach = scene.facts.reach[self.heap] == 0;
        scene
            .button(Target::selecting(mv), self.taken_by(scene.cursor).is_some())
            .flag("aria-disabled", out_of_reach)
            .class_if(out_of_reach, "out-of-reach")
            .class_if(chosen.is_some(), "chosen")
            .label(unchosen_label)
    }

    fn blocks(&self, button: Tag) -> Tag {
        let block = |group: &Group| {
            let text = if group.repeat > 1 {
                format!("{}×{}", group.repeat, group.stones)
            } else {
                group.stones.to_string()
            };
            let weight = format!("--weight:{}", (group.stones * group.repeat).ilog2() + 1);
            span("block")
                .class(group_colour(group))
                .key(group.column.unwrap_or(0))
                .style(weight)
                .attr("data-text", text)
        };
        let largest = capacities(&self.scene.props.start).into_iter().max().unwrap_or(1);
        let bar = || span("block bar").style(format!("width:{}%", self.staying * 70 / largest));
        let winning = self.winning_take();
        let take = self.taken_by(self.scene.preview).or(winning).map(|count| {
            let wins = self.scene.is_marked(Move::Take { heap: self.heap, count });
            if wins { mark() } else { span("block going") }.attr("data-text", format!("–{count}"))
        });
        button
            .class("blocks")
            .children(self.groups.iter().map(block))
            .child(self.groups.is_empty().then(bar))
            .child(take)
    }
}
