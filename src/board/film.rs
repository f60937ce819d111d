//! A film without words: stones go into bundles, bundles become bits, and pairs cancel.
//!
//! It has a frame for each layer. Every frame has the same sprites in the same order, so the page
//! need only move each one from its place in one frame to its place in the next.

use crate::games::{Columns, Digit, bundles};
use crate::text::{Arg, Choice, Message, list, msg};
use crate::variants::Layer;

const MOST_HEAPS: usize = 6;
const MOST_STONES: u64 = 31;
/// Lengths are in cells, each of which holds one bit.
const LARGEST_STONE: f32 = 0.62;
const BUNDLE_WIDTH: f32 = 0.7;
/// Left of the cells, for each heap's size.
const MARGIN: f32 = 0.9;
/// Above them, for the columns' worths.
const HEADING: f32 = 0.55;
const FEWEST_CELLS_ACROSS: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Film {
    heaps: Vec<u64>,
    last: Layer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Stone,
    /// A 1, which a bundle turns into.
    One,
    Zero,
    /// Where a 1 was.
    Trace,
    /// A size, or a column's worth.
    Number(u64),
    /// The line above the nim-sum.
    Rule,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprite {
    pub shape: Shape,
    /// The bundle whose colour it has in this frame.
    pub bundle: Option<u64>,
    pub centre: (f32, f32),
    /// Its width. A sprite of no width is not seen.
    pub size: f32,
}

impl Film {
    /// There is none of heaps that are too many or too big to draw stone by stone.
    pub fn new(heaps: &[u64], last: Layer) -> Option<Self> {
        let fits = heaps.len() <= MOST_HEAPS && heaps.iter().all(|&size| size <= MOST_STONES);
        fits.then(|| Self { heaps: heaps.to_vec(), last })
    }

    pub fn frames(&self) -> Vec<Layer> {
        let is_filmed = |&layer: &Layer| layer <= self.last && layer != Layer::Twins;
        Layer::ALL.iter().map(|&(_, layer)| layer).filter(is_filmed).collect()
    }

    pub fn width(&self) -> f32 {
        MARGIN + self.columns().len().max(FEWEST_CELLS_ACROSS) as f32
    }

    pub fn height(&self) -> f32 {
        HEADING + (self.heaps.len() + usize::from(self.last == Layer::Sum)) as f32
    }

    /// A frame, for those who cannot see it.
    pub fn describe(&self, frame: Layer) -> Message {
        let each = |write: fn(u64) -> Arg| list::and(self.heaps.iter().copied().map(write));
        match frame {
            Layer::Stones => msg!("film-stones", heaps = each(|size| size.to_string().into())),
            Layer::Bundles | Layer::Twins => msg!("film-bundles", heaps = each(list::split)),
            Layer::Bits => msg!("film-bits", heaps = each(|size| list::bits(size, size))),
            Layer::Pairs => msg!("film-pairs"),
            Layer::Sum => msg!("film-sum", sum = Columns::new(&self.heaps).nim_sum()),
        }
    }

    pub fn sprites(&self, frame: Layer) -> Vec<Sprite> {
        let mut sprites = Vec::new();
        for (row, &size) in self.heaps.iter().enumerate() {
            sprites.push(self.beside(row, size, true));
            sprites.extend(self.stones(row, frame));
        }
        for (column, bundle) in self.columns().into_iter().enumerate() {
            let centre = (self.cell(0, column).0, HEADING / 2.0);
            let size = seen(frame >= Layer::Bundles) * 0.8;
            sprites.push(Sprite {
                shape: Shape::Number(bundle),
                bundle: Some(bundle),
                centre,
                size,
            });
            sprites.extend(self.bits(column, bundle, frame));
        }
        let (sum_row, is_summed) = (self.heaps.len(), frame == Layer::Sum);
        let centre = (self.width() / 2.0, HEADING + sum_row as f32);
        sprites.push(Sprite {
            shape: Shape::Rule,
            bundle: None,
            centre,
            size: seen(is_summed) * self.width(),
        });
        sprites.push(self.beside(sum_row, Columns::new(&self.heaps).nim_sum(), is_summed));
        sprites
    }

    fn columns(&self) -> Vec<u64> {
        Columns::new(&self.heaps).bundles().collect()
    }

    fn cell(&self, row: usize, column: usize) -> (f32, f32) {
        let pitch = (self.width() - MARGIN) / self.columns().len() as f32;
        (MARGIN + (column as f32 + 0.5) * pitch, HEADING + row as f32 + 0.5)
    }

    fn beside(&self, row: usize, number: u64, is_seen: bool) -> Sprite {
        let centre = (MARGIN / 2.0, self.cell(row, 0).1);
        Sprite { shape: Shape::Number(number), bundle: None, centre, size: seen(is_seen) }
    }

    /// In a line, then packed in their bundle's cell, then drawn into its middle.
    fn stones(&self, row: usize, frame: Layer) -> Vec<Sprite> {
        let longest = self.heaps.iter().copied().max().unwrap_or(1) as f32;
        let in_line = ((self.width() - MARGIN) / longest).min(LARGEST_STONE);
        let columns = self.columns();
        let packed = BUNDLE_WIDTH / across(columns[0].max(4)) as f32;
        let places = bundles(self.heaps[row])
            .flat_map(|bundle| (0..bundle).map(move |place| (bundle, place)));
        let stone = |(index, (bundle, place)): (usize, (u64, u64))| {
            let (x, y) = self.cell(row, columns.len() - 1 - bundle.ilog2() as usize);
            let offset = |at: u64, of: u64| (at as f32 - (of - 1) as f32 / 2.0) * packed;
            let across = across(bundle);
            let (centre, size) = match frame {
                Layer::Stones => ((MARGIN + (index as f32 + 0.5) * in_line, y), in_line),
                Layer::Bundles => (
                    (
                        x + offset(place % across, across),
                        y + offset(place / across, bundle / across),
                    ),
                    packed,
                ),
                _ => ((x, y), 0.0),
            };
            Sprite {
                shape: Shape::Stone,
                bundle: Some(bundle).filter(|_| frame > Layer::Stones),
                centre,
                size,
            }
        };
        places.enumerate().map(stone).collect()
    }

    /// The two 1s of a pair meet and vanish. One that is left over drops below the line.
    fn bits(&self, column: usize, bundle: u64, frame: Layer) -> Vec<Sprite> {
        let (pairs, sum_row) = (Columns::new(&self.heaps), self.heaps.len());
        let sprite = |shape, centre, is_seen| Sprite {
            shape,
            bundle: Some(bundle),
            centre,
            size: seen(is_seen),
        };
        let bit = |row: usize| {
            let (x, y) = self.cell(row, column);
            let holds_one = |&other: &usize| self.heaps[other] & bundle != 0;
            let partner = match pairs.digit(row, bundle) {
                Digit::Zero | Digit::ZeroInsidePair => {
                    return sprite(Shape::Zero, (x, y), frame >= Layer::Bits);
                }
                Digit::OpensPair => (row + 1..sum_row).find(holds_one),
                Digit::ClosesPair => (0..row).rfind(holds_one),
                Digit::Unpaired => None,
            };
            match partner {
                Some(other) if frame > Layer::Bits => {
                    sprite(Shape::One, (x, (y + self.cell(other, column).1) / 2.0), false)
                }
                None if frame == Layer::Sum => sprite(Shape::One, self.cell(sum_row, column), true),
                _ => sprite(Shape::One, (x, y), frame >= Layer::Bits),
            }
        };
        let trace = |row: usize| sprite(Shape::Trace, self.cell(row, column), frame >= Layer::Bits);
        let traces = (0..sum_row).filter(|&row| self.heaps[row] & bundle != 0).map(trace);
        let is_even = frame == Layer::Sum && pairs.nim_sum() & bundle == 0;
        traces
            .chain((0..sum_row).map(bit))
            .chain([sprite(Shape::Zero, self.cell(sum_row, column), is_even)])
            .collect()
    }
}

fn seen(is_seen: bool) -> f32 {
    f32::from(u8::from(is_seen))
}

/// A larger bundle has too many stones to count at a glance.
pub const MOST_DOTS: u64 = 16;

/// How many stones wide a bundle is, when packed as a square or half of one.
pub fn across(bundle: u64) -> u64 {
    1 << bundle.ilog2().div_ceil(2)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_frame_shows_what_its_layer_means_and_stays_in_the_picture() {
        for heaps in (0..4096).step_by(7).map(|n| [n >> 7, n >> 3 & 15, n & 7]) {
            let film = Film::new(&heaps, Layer::Sum).unwrap();
            let (total, sum) = (heaps.iter().sum(), heaps[0] ^ heaps[1] ^ heaps[2]);
            for (frame, stones, ones) in [
                (Layer::Stones, total, 0),
                (Layer::Bundles, total, 0),
                (Layer::Bits, 0, total),
                (Layer::Pairs, 0, sum),
                (Layer::Sum, 0, sum),
            ] {
                let mut sprites = film.sprites(frame);
                assert!(
                    sprites
                        .iter()
                        .map(|one| one.shape)
                        .eq(film.sprites(Layer::Stones).iter().map(|one| one.shape))
                );
                sprites.retain(|sprite| sprite.size > 0.0);
                let of = |shape| sprites.iter().filter(move |sprite| sprite.shape == shape);
                assert_eq!(of(Shape::Stone).count() as u64, stones);
                assert_eq!(of(Shape::One).filter_map(|one| one.bundle).sum::<u64>(), ones);
                assert!(
                    sprites
                        .iter()
                        .all(|one| one.centre.0 < film.width() && one.centre.1 < film.height())
                );
            }
        }
    }
}
