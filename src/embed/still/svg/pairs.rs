//! Heaps as their bundles, with equal ones struck out in pairs.

use super::columns::{self, number_font};
use super::drawing::{Drawing, Paint, at, widest};
use super::lettering::Font;
use super::palette::Palette;
use crate::board::{Cell, Face, MOST_DOTS, Tie, across};
use crate::embed::still::content::Sum;
use crate::embed::still::table::Align;

const CHIP_WIDTH: f32 = 42.0;
const CHIP_HEIGHT: f32 = 54.0;
const CHIPS_PER_LINE: usize = 8;
const GAP: f32 = 6.0;
const DOTS_WIDTH: f32 = 24.0;
const WIDEST_TOTAL: f32 = 560.0;

pub fn draw(sum: &Sum, left_over: &str, palette: &Palette) -> Drawing {
    let font = number_font(palette);
    let labels: Vec<Drawing> =
        sum.rows.iter().map(|row| columns::label(&row.label, palette.muted)).collect();
    let numbers = sum.rows.iter().map(|row| font.width(&row.number)).fold(0.0, f32::max);
    let label_width = widest(&labels);
    let numbers_end = label_width + 3.0 * GAP + numbers;
    let mut lines = Vec::new();
    for (label, (row, digits)) in labels.iter().zip(sum.lines()) {
        let mut lead = Drawing::new(numbers_end + 4.0 * GAP, label.height.max(CHIP_HEIGHT));
        let y = lead.height / 2.0;
        lead.place(at(label_width - label.width, y - label.height / 2.0), label);
        lead.text(at(numbers_end, y), Align::End, font, &row.number);
        lead.text(at(lead.width, y), Align::End, Font::regular(20.0, palette.muted), "=");
        let ones = digits.cells.iter().filter(|cell| cell.face == Face::One);
        let mut chips: Vec<Drawing> = ones.map(|cell| chip(cell, palette)).collect();
        if chips.is_empty() {
            chips.push(Drawing::paragraph(
                "0",
                Font::regular(20.0, palette.muted),
                CHIP_WIDTH,
                Align::Start,
            ));
        }
        let chips: Vec<Drawing> =
            chips.chunks(CHIPS_PER_LINE).map(|line| Drawing::row(line, GAP)).collect();
        lines.push(Drawing::row(&[lead, Drawing::stack(&chips, GAP, Align::Start)], 2.0 * GAP));
    }
    let total =
        Drawing::paragraph(left_over, Font::bold(18.0, palette.ink), WIDEST_TOTAL, Align::Start);
    let mut rule = Drawing::new(widest(&lines).max(total.width), 0.0);
    rule.line(at(0.0, 0.0), at(rule.width, 0.0), Paint::stroke(palette.ink, 2.0));
    lines.extend([rule, total]);
    Drawing::stack(&lines, 2.0 * GAP, Align::Start)
}

fn chip(cell: &Cell, palette: &Palette) -> Drawing {
    let is_struck = matches!(cell.tie, Tie::Opens | Tie::Closes);
    let colour = columns::colour(cell, palette);
    let (paint, font, dots) = if is_struck {
        let paint = Paint::stroke(palette.edge, 1.0).dashed();
        (paint, Font::regular(17.0, palette.muted), palette.tint(palette.muted, 35))
    } else {
        (
            Paint::fill(palette.tint(colour, 12)).outlined(colour, 1.0),
            Font::bold(17.0, colour),
            colour,
        )
    };
    let number = cell.bundle.to_string();
    let mut chip = Drawing::new(CHIP_WIDTH.max(font.width(&number) + 2.0 * GAP), CHIP_HEIGHT);
    let middle = chip.width / 2.0;
    chip.rectangle(at(0.0, 0.0), [chip.width, CHIP_HEIGHT], 10.0, paint);
    let has_dots = cell.bundle <= MOST_DOTS;
    if has_dots {
        let across = across(cell.bundle);
        let pitch = DOTS_WIDTH / (across as f32).max(2.6);
        let from_middle =
            |index: u64, count: u64| (index as f32 - (count - 1) as f32 / 2.0) * pitch;
        for dot in 0..cell.bundle {
            let x = middle + from_middle(dot % across, across);
            let y = CHIP_HEIGHT / 3.0 + from_middle(dot / across, cell.bundle / across);
            chip.circle(at(x, y), pitch * 0.4, Paint::fill(dots));
        }
    }
    let y = CHIP_HEIGHT * if has_dots { 0.77 } else { 0.5 };
    chip.text(at(middle, y), Align::Centre, font, &number);
    if is_struck {
        let (from, to) = (at(GAP, CHIP_HEIGHT - 1.5 * GAP), at(chip.width - GAP, 1.5 * GAP));
        chip.line(from, to, Paint::stroke(palette.muted, 1.8));
    }
    chip
}
