//! Heaps as rows: stones in their trays, or a bar where there are too many to draw.

use super::columns::{self, Sign};
use super::drawing::{Drawing, Paint, at};
use super::lettering::Font;
use super::palette::{Colour, Palette};
use super::pieces;
use crate::board::{Layout, Room, Tray, trays};
use crate::embed::still::content::Board;
use crate::embed::still::table::Align;
use crate::games::HeapName;
use crate::variants::{Group, Heap, Offer, Piece, Point, Sight, Target};

/// The lines of stones break as they do on a board of this size.
const ROOM: Room = Room { width: 390.0, font_size: 16.0 };
const STONE: f32 = 42.0;
const ROW_GAP: f32 = 12.0;
const NAME: f32 = 26.0;
const BAR_HEIGHT: f32 = 28.0;
/// The room beside a bar for its tick and the amount to take.
const BAR_TICK: f32 = 64.0;
/// The size of a stone that no move can take, beside one that a move can.
const OUT_OF_REACH: f32 = 0.75;

/// The rows run on into their digits, unless the columns stand apart.
pub fn draw(board: &Board, palette: &Palette) -> Drawing {
    let columns = board.sum.as_ref().map_or(0, |sum| sum.headings.len());
    let layout = Layout::fit(ROOM, &board.frame, columns);
    let heaps = board.scene.picture.heaps();
    let row = |(index, heap)| HeapRow { index, heap, board, layout, palette }.draw();
    let rows: Vec<Drawing> = heaps.iter().enumerate().map(row).collect();
    if let Some(sum) = board.sum.as_ref().filter(|_| !board.frame.has_columns_apart) {
        let sign = if board.frame.digits_are_sizes { Sign::Equals } else { Sign::Bar };
        return columns::after(rows, sign, sum, palette);
    }
    let font = columns::number_font(palette);
    let sizes = heaps.iter().map(|heap| font.width(&heap.size.to_string())).fold(0.0, f32::max);
    let with_size = |(mut row, heap): (Drawing, &Heap)| {
        row.width += NAME / 2.0 + sizes;
        row.text(at(row.width, row.height / 2.0), Align::End, font, &heap.size.to_string());
        row
    };
    let rows: Vec<Drawing> = rows.into_iter().zip(heaps).map(with_size).collect();
    Drawing::stack(&rows, ROW_GAP, Align::Start)
}

struct HeapRow<'a> {
    index: usize,
    heap: &'a Heap,
    board: &'a Board,
    layout: Layout,
    palette: &'a Palette,
}

impl HeapRow<'_> {
    fn draw(&self) -> Drawing {
        let start = &self.board.frame.start.heaps()[self.index];
        let lines = self.layout.lines_for(start) as f32;
        let mut drawing = Drawing::new(NAME + self.layout.per_line as f32 * STONE, lines * STONE);
        let (name, font) = (HeapName(self.index).to_string(), Font::bold(16.0, self.palette.muted));
        drawing.text(at(0.0, drawing.height / 2.0), Align::Start, font, &name);
        if self.layout.draws_bars(self.board.scene.picture.heaps()) {
            self.bar(&mut drawing);
        } else {
            self.stones(&mut drawing, self.layout.slots_for(start));
        }
        drawing
    }

    fn groups(&self) -> &[Group] {
        let tally = self.board.scene.tally.as_ref().filter(|_| self.board.sight != Sight::Stones);
        tally.map_or(&[], |tally| &tally.rows[self.index].groups)
    }

    fn colour(&self, group: Option<&Group>) -> Colour {
        let odd = self.board.through_goggles().map(|tally| tally.odd_bundles(self.index));
        match group {
            Some(group @ Group { column: Some(column), .. })
                if odd.is_some_and(|odd| !group.is_in(odd)) =>
            {
                self.palette.tint(self.palette.bundle(*column), 40)
            }
            Some(Group { column: Some(column), .. }) => self.palette.bundle(*column),
            Some(_) => self.palette.pebble,
            None if self.board.frame.piece == Piece::Candy => self.palette.candy,
            None => self.palette.accent,
        }
    }

    fn ticked(&self) -> impl Iterator<Item = Target> {
        let targets = self.board.scene.ticks.iter().flat_map(|tick| &tick.targets);
        targets.copied().filter(|target| target.heap() == Some(self.index))
    }

    fn centre(&self, place: u64) -> Point {
        let (across, down) = (place % self.layout.per_line, place / self.layout.per_line);
        at(NAME + (across as f32 + 0.5) * STONE, (down as f32 + 0.5) * STONE)
    }

    fn stones(&self, drawing: &mut Drawing, slots: u64) {
        let (size, palette) = (self.heap.size, self.palette);
        let mut colours = Vec::new();
        for tray in trays(self.groups(), self.layout.per_line) {
            self.tray(drawing, tray);
            colours.extend((0..tray.width * tray.height).map(|_| self.colour(Some(tray.group))));
        }
        colours.resize(size as usize, self.colour(None));
        for (place, colour) in (0..).zip(colours) {
            self.piece(drawing, place, colour);
        }
        let just_taken = self.board.scene.just_played.iter().find_map(|&target| match target {
            Target::Stones { heap, count } if heap == self.index => Some(count),
            _ => None,
        });
        for place in size..slots {
            let is_next = place == size && self.heap.offer == Offer::Place;
            if is_next || place < size + just_taken.unwrap_or(0) {
                pieces::just_taken(drawing, self.centre(place), STONE, palette);
            } else {
                pieces::gap(drawing, self.centre(place), STONE, palette);
            }
        }
        for target in self.ticked() {
            let centre = self.centre(size - amount(target).unwrap_or(0));
            drawing.circle(centre, STONE * 0.47, Paint::stroke(palette.good, 2.5));
            pieces::tick(drawing, at(centre.x + STONE * 0.3, centre.y - STONE * 0.33), palette);
        }
    }

    fn piece(&self, drawing: &mut Drawing, place: u64, colour: Colour) {
        let (size, colour) = match &self.heap.offer {
            Offer::Take(counts) if !counts.contains(&(self.heap.size - place)) => {
                (STONE * OUT_OF_REACH, self.palette.tint(colour, 60))
            }
            _ => (STONE, colour),
        };
        if self.board.frame.piece == Piece::Candy {
            pieces::candy(drawing, self.centre(place), size, colour, self.palette);
        } else {
            pieces::stone(drawing, self.centre(place), size, colour);
        }
    }

    fn tray(&self, drawing: &mut Drawing, Tray { group, x, y, width, height, .. }: Tray) {
        let (colour, radius) = (self.colour(Some(group)), STONE / 2.0 - 1.0);
        let first = self.centre(y * self.layout.per_line + x);
        let size = [width, height].map(|count| count as f32 * STONE - 2.0);
        let paint =
            Paint::fill(self.palette.tint(colour, 14)).outlined(self.palette.tint(colour, 45), 1.0);
        drawing.rectangle(at(first.x - radius, first.y - radius), size, radius, paint);
    }

    fn bar(&self, drawing: &mut Drawing) {
        let largest = self.board.frame.start.heaps().iter().map(|start| start.room).max();
        let scale = (drawing.width - NAME - BAR_TICK) / largest.unwrap_or(0).max(1) as f32;
        let (mut left, y) = (NAME, drawing.height / 2.0);
        let mut block = |stones: u64, colour: Colour, label: String| {
            let (width, font) =
                ((stones as f32 * scale).max(3.0), Font::bold(14.0, self.palette.card));
            let corner = at(left, y - BAR_HEIGHT / 2.0);
            drawing.rectangle(corner, [width - 1.0, BAR_HEIGHT], 4.0, Paint::fill(colour));
            if font.width(&label) < width {
                drawing.text(at(left + width / 2.0, y), Align::Centre, font, &label);
            }
            left += width;
        };
        for group @ &Group { stones, repeat, .. } in self.groups() {
            let label = if repeat > 1 { format!("{repeat}×{stones}") } else { stones.to_string() };
            block(stones * repeat, self.colour(Some(group)), label);
        }
        if self.groups().is_empty() && self.heap.size > 0 {
            block(self.heap.size, self.colour(None), String::new());
        }
        if let Some(target) = self.ticked().next() {
            pieces::tick(drawing, at(left + 14.0, y), self.palette);
            let label = amount(target).map(|count| format!("−{count}")).unwrap_or_default();
            drawing.text(
                at(left + 26.0, y),
                Align::Start,
                Font::bold(15.0, self.palette.good),
                &label,
            );
        }
    }
}

/// How many stones a target takes. A stack takes none.
fn amount(target: Target) -> Option<u64> {
    if let Target::Stones { count, .. } = target { Some(count) } else { None }
}
