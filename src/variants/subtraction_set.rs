//! Subtraction with a list of takes: a strip gives each size its value, and the values play as Nim.

use super::advice::concluded;
use super::diagram::{Diagram, Ink, Mark, square};
use super::explained::Explained;
use super::nim::column_count;
use super::spotlight::{Layer, Spotlight, Step};
use super::spread::Point;
use super::subtraction::{TAKES, VARIANT};
use super::tally::Tally;
use super::variant::{Variant, write_heaps};
use crate::games::{Game, Mode, Nimber, Period, SubtractionSet};
use crate::text::{Fields, Message, list, msg};

/// How many sizes are worked out one by one, after 0.
const EXAMPLES: usize = 4;
/// The most moves that such a size may have.
const MOST_OPTIONS: usize = 11;
const LONGEST_ROW: u64 = 12;
const MOST_ROWS: u64 = 3;
const CELL: f32 = 30.0;
/// A cell, and its heap's size above it.
const ROW: f32 = 54.0;

impl Explained for SubtractionSet {
    fn variant(&self) -> &'static Variant {
        &VARIANT
    }

    fn sizes(&self) -> &[u64] {
        self.heaps()
    }

    fn settings(&self) -> Fields {
        write_heaps(self.heaps()).with(TAKES.name, &list::joined(self.takes(), ","))
    }

    fn rule(&self) -> Message {
        msg!("set-rule", takes = list::or(self.takes().iter().copied()))
    }

    fn goal(&self) -> Message {
        if self.mode() == Mode::Normal { msg!("set-goal") } else { msg!("set-goal.misere") }
    }

    fn tally(&self) -> Option<Tally> {
        let mut tally = Tally { sum_label: msg!("set-sum"), ..Tally::binary(&self.heap_values()) };
        // A value is not made of the heap's own stones.
        tally.rows.iter_mut().for_each(|row| row.groups.clear());
        tally.widest |= self.takes().len() as u64;
        (self.mode() == Mode::Normal).then_some(tally)
    }

    fn reason(&self) -> Message {
        match (self.mode(), self.mover_wins()) {
            (Mode::Normal, true) => msg!("set-each").then(msg!("parts-won")),
            (Mode::Normal, false) => msg!("set-each").then(msg!("parts-lost")),
            (Mode::Misere, true) => msg!("set-misere-won"),
            (Mode::Misere, false) => msg!("set-misere-lost"),
        }
    }

    fn why(&self) -> Vec<Step> {
        let strip = Strip::of(self);
        let first = if self.mode() == Mode::Normal {
            msg!("set-why-start")
        } else {
            msg!("set-why-start.misere")
        };
        let mut steps = vec![Step::drawn(strip.growing(0, &[]), first)];
        steps.extend(strip.telling_sizes().into_iter().map(|size| strip.by_mex(size)));
        steps.push(strip.repeating());
        let values = list::and(self.heap_values());
        steps.extend(match self.tally().filter(|tally| tally.rows.len() > 1) {
            Some(Tally { sum, .. }) => vec![
                Step::new(Spotlight::up_to(Layer::Bits), msg!("set-why-values", values)),
                Step::new(
                    Spotlight::default(),
                    msg!(
                        "parts-why-cancel",
                        count = column_count(sum),
                        columns = list::columns(sum),
                        sum
                    ),
                ),
            ],
            None => vec![Step::new(Spotlight::default(), msg!("set-why-value", value = values))],
        });
        concluded(self, steps)
    }
}

/// The values of the sizes from 0 on, as far as any step shows them.
struct Strip<'a> {
    game: &'a SubtractionSet,
    values: Vec<Nimber>,
}

impl<'a> Strip<'a> {
    fn of(game: &'a SubtractionSet) -> Self {
        let past_the_takes = 2 * game.takes().last().unwrap_or(&0);
        let past_the_period = game.period().map_or(0, |period| period.start + period.length);
        let length = past_the_takes.max(past_the_period) + LONGEST_ROW * MOST_ROWS;
        Self { game, values: game.values().take(length as usize).collect() }
    }

    fn value(&self, size: u64) -> Nimber {
        self.values[size as usize]
    }

    fn options(&self, size: u64) -> Vec<u64> {
        self.game.takes().iter().rev().filter_map(|&count| size.checked_sub(count)).collect()
    }

    /// The first size to get each value, among those with a move and with few enough to list.
    fn telling_sizes(&self) -> Vec<u64> {
        let mut sizes: Vec<u64> = Vec::new();
        let takes = self.game.takes();
        let end = takes.get(MOST_OPTIONS).copied().unwrap_or(self.values.len() as u64);
        for size in takes[0]..end {
            if sizes.len() < EXAMPLES
                && sizes.iter().all(|&other| self.value(other) != self.value(size))
            {
                sizes.push(size);
            }
        }
        sizes
    }

    fn by_mex(&self, size: u64) -> Step {
        let options = self.options(size);
        let values = list::and(options.iter().map(|&option| self.value(option)));
        let sizes = list::or(options.iter().copied());
        let text = msg!("set-why-mex", size, sizes, values, value = self.value(size));
        Step::drawn(self.growing(size, &options), text)
    }

    /// The strip as far as `size`. Where that is too far to draw, it has only the sizes in question.
    fn growing(&self, size: u64, options: &[u64]) -> Diagram {
        let sizes: Vec<u64> = match size < LONGEST_ROW * MOST_ROWS {
            true => (0..(size + 1).next_multiple_of(LONGEST_ROW)).collect(),
            false => options.iter().copied().chain([size]).collect(),
        };
        let look = |shown: u64| match shown {
            _ if shown == size => Look::Chosen,
            _ if shown > size => Look::Unknown,
            _ if options.contains(&shown) => Look::Reached,
            _ => Look::Plain,
        };
        self.draw(
            &sizes.chunks(LONGEST_ROW as usize).map(<[u64]>::to_vec).collect::<Vec<_>>(),
            &look,
        )
    }

    /// One round of the period is drawn under another, so that they are seen to match.
    fn repeating(&self) -> Step {
        let row =
            |from: u64, length: u64| (from..from + length.min(LONGEST_ROW)).collect::<Vec<_>>();
        let Some(Period { start, length }) = self.game.period() else {
            let rows = [0, 1, 2].map(|index| row(index * LONGEST_ROW, LONGEST_ROW));
            return Step::drawn(self.draw(&rows, &|_| Look::Plain), msg!("set-why-no-period"));
        };
        let rows = [row(0, start), row(start, length), row(start + length, length)];
        let look = |size| if size < start { Look::Plain } else { Look::Reached };
        Step::drawn(
            self.draw(&rows[usize::from(start == 0)..], &look),
            msg!("set-why-period", start, length),
        )
    }

    fn draw(&self, rows: &[Vec<u64>], look: &dyn Fn(u64) -> Look) -> Diagram {
        let known = rows.iter().flatten().filter(|&&size| look(size) != Look::Unknown);
        let pairs = list::joined(known.map(|&size| format!("{size}: {}", self.value(size))), ", ");
        let width = rows.iter().map(Vec::len).max().unwrap_or(0) as f32 * CELL;
        let mut diagram =
            Diagram::new(width + 2.0, rows.len() as f32 * ROW, msg!("set-strip", pairs));
        for (down, row) in rows.iter().enumerate() {
            for (across, &size) in row.iter().enumerate() {
                let centre @ Point { x, y } =
                    Point { x: 1.0 + (across as f32 + 0.5) * CELL, y: (down as f32 + 0.65) * ROW };
                let (ground, edge, ink) = match look(size) {
                    Look::Chosen => (Ink::Accent, Ink::Accent, Ink::Blank),
                    Look::Reached => (Ink::Lit, Ink::Plain, Ink::Plain),
                    Look::Plain | Look::Unknown => (Ink::Blank, Ink::Faint, Ink::Quiet),
                };
                diagram.marks.push(Mark::Area(square(centre, CELL - 3.0), ground));
                diagram.marks.push(Mark::Line(square(centre, CELL - 3.0), 1.5, edge));
                let value = if look(size) == Look::Unknown {
                    "?".into()
                } else {
                    self.value(size).to_string()
                };
                let type_size = (40.0 / value.len() as f32).min(17.0);
                diagram.label(x, y, value, type_size, ink);
                diagram.label(
                    x,
                    y - CELL * 0.78,
                    size,
                    (44.0 / size.to_string().len() as f32).min(13.0),
                    Ink::Quiet,
                );
            }
        }
        diagram
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Look {
    Plain,
    Unknown,
    Reached,
    Chosen,
}
