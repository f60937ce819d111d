//! Tables: of text, and of XOR's four cases.

use super::columns::{Fill, TILE, digit};
use super::drawing::{Drawing, Paint, at, offset, tallest};
use super::lettering::Font;
use super::palette::Palette;
use crate::board::Face;
use crate::embed::still::table::{Column, Table, TableCell};

/// The room on each side of an entry, and above and below it.
const INSET: f32 = 12.0;
const LEADING: f32 = 7.0;
const WIDEST_ENTRY: f32 = 320.0;

pub fn draw(table: &Table, palette: &Palette) -> Drawing {
    let text = |entry: &TableCell, column: &Column| {
        let font = if entry.is_strong {
            Font::bold(16.0, palette.accent)
        } else {
            Font::regular(16.0, palette.ink)
        };
        Drawing::paragraph(&entry.text, font, WIDEST_ENTRY, column.align)
    };
    grid(table, &text, palette)
}

fn grid(
    table: &Table,
    draw: &dyn Fn(&TableCell, &Column) -> Drawing,
    palette: &Palette,
) -> Drawing {
    let heading = |column: &Column| {
        Drawing::paragraph(
            &column.heading,
            Font::bold(15.0, palette.muted),
            WIDEST_ENTRY,
            column.align,
        )
    };
    let entry = |(entry, column)| draw(entry, column);
    let mut rows: Vec<Vec<Drawing>> = vec![table.columns.iter().map(heading).collect()];
    rows.extend(table.rows.iter().map(|row| row.iter().zip(&table.columns).map(entry).collect()));
    let width_of = |column: usize| rows.iter().map(|row| row[column].width).fold(0.0, f32::max);
    let widths: Vec<f32> = (0..table.columns.len()).map(width_of).collect();

    let mut drawing = Drawing::new(widths.iter().map(|width| width + 2.0 * INSET).sum(), 0.0);
    for (index, row) in rows.iter().enumerate() {
        let (mut left, top) = (INSET, drawing.height);
        if index > 0 {
            let (colour, width) = if index == 1 { (palette.ink, 2.0) } else { (palette.line, 1.0) };
            drawing.line(at(0.0, top), at(drawing.width, top), Paint::stroke(colour, width));
        }
        for ((cell, column), width) in row.iter().zip(&table.columns).zip(&widths) {
            drawing.place(at(left + offset(column.align, width - cell.width), top + LEADING), cell);
            left += width + 2.0 * INSET;
        }
        drawing.height += tallest(row) + 2.0 * LEADING;
    }
    drawing
}

/// Each row is two bits and their XOR.
pub fn truth(table: &Table, palette: &Palette) -> Drawing {
    let tile = |entry: &TableCell, _: &Column| {
        let face = if entry.text == Face::One.symbol() { Face::One } else { Face::Zero };
        let fill = if entry.is_strong { Fill::Solid } else { Fill::Pale };
        let mut tile = Drawing::new(TILE, TILE);
        digit(&mut tile, at(TILE / 2.0, TILE / 2.0), face, palette.accent, fill, palette);
        tile
    };
    grid(table, &tile, palette)
}
