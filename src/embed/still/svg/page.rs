//! The whole file: a card that holds the heading, the parts and the notes.

use super::drawing::{Drawing, Paint, at, widest};
use super::lettering::{FAMILIES, Font};
use super::palette::{Palette, Shade};
use super::{columns, diagram, heaps, pairs, pieces, shapes, tables};
use crate::embed::still::content::{Board, Part, Still};
use crate::embed::still::table::Align;
use crate::text::direction::is_right_to_left;
use crate::text::escape::for_markup;
use crate::variants::Picture;

const MARGIN: f32 = 22.0;
const GAP: f32 = 14.0;
const CORNER: f32 = 16.0;
/// Words wrap at the picture's width, or at this if the picture is narrower.
const NARROWEST_TEXT: f32 = 300.0;

impl Still {
    /// The text of a file that stands alone.
    pub fn svg(&self, shade: Shade) -> String {
        let palette = &Palette::of(shade);
        let content = self.content(palette);
        let [width, height] =
            [content.width, content.height].map(|side| (side + 2.0 * MARGIN).ceil());
        let mut card = Drawing::new(width, height);
        let paint = Paint::fill(palette.card).outlined(palette.line, 1.0);
        card.rectangle(at(0.5, 0.5), [width - 1.0, height - 1.0], CORNER, paint);
        card.place(at(MARGIN, MARGIN), &content);
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width:.0}\" height=\"{height:.0}\" \
             viewBox=\"0 0 {width:.0} {height:.0}\" role=\"img\" font-family=\"{FAMILIES}\" \
             direction=\"ltr\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n\
             <title>{}</title>\n{}\n{}</svg>\n",
            for_markup(&self.description),
            pieces::DEFINITIONS,
            card.markup,
        )
    }

    fn content(&self, palette: &Palette) -> Drawing {
        let is_mirrored = is_right_to_left(&self.description);
        let part = |part: &Part| match part {
            Part::Board(shown) => board(shown, palette),
            Part::Columns(sum) => columns::labelled(sum, palette),
            Part::Pairs(sum, left_over) => pairs::draw(sum, left_over, palette),
            Part::TruthTable => tables::truth(&self.table, palette),
            Part::Table if is_mirrored => tables::draw(&self.table.clone().mirrored(), palette),
            Part::Table => tables::draw(&self.table, palette),
        };
        let parts: Vec<Drawing> = self.parts.iter().map(part).collect();
        let width = widest(&parts).max(NARROWEST_TEXT);
        let side = if is_mirrored { Align::End } else { Align::Start };
        let words = |text: &String, font| Drawing::paragraph(text, font, width, side);
        let heading = self.heading.iter().map(|text| words(text, Font::bold(17.0, palette.ink)));
        let notes = self.notes.iter().map(|text| words(text, Font::regular(16.0, palette.ink)));
        let picture = Drawing::stack(&parts, 2.0 * GAP, Align::Centre);
        let blocks: Vec<Drawing> = heading.chain([picture]).chain(notes).collect();
        Drawing::stack(&blocks, GAP, side)
    }
}

fn board(board: &Board, palette: &Palette) -> Drawing {
    let picture = match &board.scene.picture {
        Picture::Rows(_) => heaps::draw(board, palette),
        Picture::Ring(stones) => shapes::ring(board, stones, palette),
        Picture::Graph(edges) => shapes::graph(board, edges, palette),
    };
    if let Some(second) = &board.diagram {
        return Drawing::stack(&[picture, diagram::draw(second, palette)], GAP, Align::Centre);
    }
    let Some(sum) = board.sum.as_ref().filter(|_| board.frame.has_columns_apart) else {
        return picture;
    };
    let both = [picture, columns::labelled(sum, palette)];
    match board.scene.picture {
        Picture::Rows(_) => Drawing::stack(&both, GAP, Align::End),
        Picture::Ring(_) | Picture::Graph(_) => Drawing::row(&both, 2.0 * GAP),
    }
}
