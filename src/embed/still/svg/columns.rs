//! Rows that end in binary digits, with their pairs tied and their odd columns lit.

use super::drawing::{Drawing, Paint, at, offset, widest};
use super::lettering::Font;
use super::palette::{Colour, Palette};
use crate::board::{Cell, Emphasis, Face, Tie};
use crate::embed::still::content::Sum;
use crate::embed::still::table::Align;
use crate::variants::Point;

const BIT: f32 = 40.0;
pub const TILE: f32 = 32.0;
const CORNER: f32 = 8.0;
const HEAD: f32 = 30.0;
const ROW: f32 = 48.0;
const GAP: f32 = 14.0;
/// The room for the sign between a number and its digits.
const SIGN: f32 = 26.0;
const WIDEST_LABEL: f32 = 220.0;

/// What stands between a row's number and its digits.
#[derive(Clone, Copy)]
pub enum Sign {
    Equals,
    /// The digits are not the number in binary.
    Bar,
}

pub fn number_font(palette: &Palette) -> Font {
    Font::bold(20.0, palette.ink)
}

pub fn label(text: &str, colour: Colour) -> Drawing {
    Drawing::paragraph(text, Font::bold(16.0, colour), WIDEST_LABEL, Align::End)
}

/// Each row starts with its label.
pub fn labelled(sum: &Sum, palette: &Palette) -> Drawing {
    let labels = sum.rows.iter().map(|row| label(&row.label, palette.muted)).collect();
    after(labels, Sign::Equals, sum, palette)
}

/// Each row starts with one of `leads`.
pub fn after(mut leads: Vec<Drawing>, sign: Sign, sum: &Sum, palette: &Palette) -> Drawing {
    leads.push(label(&sum.total.label, palette.ink));
    let font = number_font(palette);
    let numbers = sum.lines().map(|(row, _)| font.width(&row.number)).fold(0.0, f32::max);
    let (lead_width, row_height) = (widest(&leads), |lead: &Drawing| ROW.max(lead.height + GAP));
    let left = (lead_width + GAP + numbers + SIGN).ceil();
    let middle_of = |column: usize| left + (column as f32 + 0.5) * BIT;
    let height = HEAD + leads.iter().map(row_height).sum::<f32>();
    let mut drawing = Drawing::new(left + sum.headings.len() as f32 * BIT, height);

    for (column, (cell, heading)) in sum.bits.header().iter().zip(&sum.headings).enumerate() {
        let x = middle_of(column);
        if cell.emphasis == Emphasis::Lit {
            drawing.rectangle(
                at(x - BIT / 2.0, 0.0),
                [BIT, height],
                CORNER,
                Paint::fill(palette.lit),
            );
        }
        let font = Font::bold(15.0, colour(cell, palette));
        drawing.text(at(x, HEAD * 0.55), Align::Centre, font, heading);
    }
    let mut top = HEAD;
    for (index, (lead, (row, digits))) in leads.iter().zip(sum.lines()).enumerate() {
        let (height, is_total) = (row_height(lead), index == sum.rows.len());
        let y = top + height / 2.0;
        if is_total {
            drawing.line(at(0.0, top), at(drawing.width, top), Paint::stroke(palette.ink, 2.0));
        }
        drawing.place(at(offset(Align::End, lead_width - lead.width), y - lead.height / 2.0), lead);
        drawing.text(at(left - SIGN, y), Align::End, font, &row.number);
        let sign = match sign {
            Sign::Bar if !is_total => "|",
            _ => "=",
        };
        drawing.text(
            at(left - SIGN / 2.0, y),
            Align::Centre,
            Font::regular(17.0, palette.muted),
            sign,
        );
        for (column, cell) in digits.cells.iter().enumerate() {
            let centre = at(middle_of(column), y);
            ties(&mut drawing, centre, height, cell, palette);
            let is_unpaired = cell.tie == Tie::Loose && cell.emphasis != Emphasis::Faded;
            let fill = if is_unpaired { Fill::Solid } else { Fill::Pale };
            digit(&mut drawing, centre, cell.face, colour(cell, palette), fill, palette);
        }
        top += height;
    }
    drawing
}

/// How the tile under a 1 is coloured.
#[derive(Clone, Copy)]
pub enum Fill {
    Pale,
    Solid,
}

pub fn digit(
    drawing: &mut Drawing,
    centre: Point,
    face: Face,
    colour: Colour,
    fill: Fill,
    palette: &Palette,
) {
    const SIZE: f32 = 19.0;
    let quiet = Font::regular(SIZE, palette.muted);
    let (tile, font) = match (face, fill) {
        (Face::Zero, _) => (None, quiet),
        (Face::Unknown, _) => (Some(Paint::stroke(palette.muted, 1.0).dashed()), quiet),
        (_, Fill::Pale) => (Some(Paint::fill(palette.tint(colour, 15))), Font::bold(SIZE, colour)),
        (_, Fill::Solid) => (Some(Paint::fill(colour)), Font::bold(SIZE, palette.card)),
    };
    if let Some(paint) = tile {
        let corner = at(centre.x - TILE / 2.0, centre.y - TILE / 2.0);
        drawing.rectangle(corner, [TILE, TILE], CORNER, paint);
    }
    drawing.text(centre, Align::Centre, font, face.symbol());
}

pub fn colour(cell: &Cell, palette: &Palette) -> Colour {
    if cell.emphasis == Emphasis::Faded { palette.muted } else { palette.bundle(cell.bundle) }
}

fn ties(drawing: &mut Drawing, centre: Point, row_height: f32, cell: &Cell, palette: &Palette) {
    const UP: f32 = -1.0;
    const DOWN: f32 = 1.0;
    let directions: &[f32] = match cell.tie {
        Tie::Opens => &[DOWN],
        Tie::Closes => &[UP],
        Tie::Passes => &[UP, DOWN],
        Tie::None | Tie::Loose => &[],
    };
    for direction in directions {
        let [from, to] =
            [TILE, row_height].map(|span| at(centre.x, centre.y + direction * span / 2.0));
        drawing.line(from, to, Paint::stroke(colour(cell, palette), 2.0));
    }
}
