//! Shapes and text in a box, which can be put inside a larger one.

use super::lettering::Font;
use super::palette::Colour;
use crate::embed::still::table::Align;
use crate::text::direction::with_own_direction;
use crate::text::escape::for_markup;
use crate::variants::Point;

/// From the middle of a digit down to its baseline. Not every renderer has `dominant-baseline`.
const BASELINE_EM: f32 = 0.36;

pub fn at(x: f32, y: f32) -> Point {
    Point { x, y }
}

/// A shape's attributes for how it is filled and outlined.
pub struct Paint(String);

impl Paint {
    pub fn fill(colour: Colour) -> Self {
        Self(format!(r#"fill="{colour}""#))
    }

    /// Filled with the gradient of this id.
    pub fn gradient(id: &str) -> Self {
        Self(format!(r#"fill="url(#{id})""#))
    }

    pub fn stroke(colour: Colour, width: f32) -> Self {
        Self(r#"fill="none""#.to_owned()).outlined(colour, width)
    }

    pub fn outlined(self, colour: Colour, width: f32) -> Self {
        Self(format!(r#"{} stroke="{colour}" stroke-width="{width:.1}""#, self.0))
    }

    pub fn dashed(self) -> Self {
        Self(self.0 + r#" stroke-dasharray="2 4""#)
    }
}

#[derive(Default)]
pub struct Drawing {
    pub width: f32,
    pub height: f32,
    pub markup: String,
}

impl Drawing {
    pub fn new(width: f32, height: f32) -> Self {
        Self { width, height, markup: String::new() }
    }

    /// Wrapped text, in a box that is just large enough.
    pub fn paragraph(text: &str, font: Font, most_width: f32, align: Align) -> Self {
        let lines = font.wrap(text, most_width);
        let width = lines.iter().map(|line| font.width(line)).fold(0.0, f32::max);
        let mut drawing = Self::new(width, lines.len() as f32 * font.line_height());
        for (index, line) in lines.iter().enumerate() {
            let middle = (index as f32 + 0.5) * font.line_height();
            drawing.text(at(offset(align, width), middle), align, font, line);
        }
        drawing
    }

    /// One under another.
    pub fn stack(drawings: &[Self], gap: f32, align: Align) -> Self {
        let mut stack = Self::new(widest(drawings), -gap);
        for drawing in drawings {
            let top = stack.height + gap;
            stack.place(at(offset(align, stack.width - drawing.width), top), drawing);
            stack.height = top + drawing.height;
        }
        stack
    }

    /// Side by side, with their middles level.
    pub fn row(drawings: &[Self], gap: f32) -> Self {
        let mut row = Self::new(-gap, tallest(drawings));
        for drawing in drawings {
            let left = row.width + gap;
            row.place(at(left, (row.height - drawing.height) / 2.0), drawing);
            row.width = left + drawing.width;
        }
        row
    }

    pub fn place(&mut self, Point { x, y }: Point, inner: &Self) {
        self.transformed(&format!("translate({x:.0} {y:.0})"), inner);
    }

    pub fn transformed(&mut self, transform: &str, inner: &Self) {
        self.markup += &format!("<g transform=\"{transform}\">\n{}</g>\n", inner.markup);
    }

    /// A rectangle with rounded corners, from its top left.
    pub fn rectangle(
        &mut self,
        corner: Point,
        [width, height]: [f32; 2],
        radius: f32,
        paint: Paint,
    ) {
        let Point { x, y } = corner;
        let size = format!(r#"width="{width:.1}" height="{height:.1}" rx="{radius:.1}""#);
        self.shape(&format!(r#"rect x="{x:.1}" y="{y:.1}" {size}"#), paint);
    }

    pub fn circle(&mut self, Point { x, y }: Point, radius: f32, paint: Paint) {
        self.shape(&format!(r#"circle cx="{x:.1}" cy="{y:.1}" r="{radius:.1}""#), paint);
    }

    pub fn line(&mut self, from: Point, to: Point, paint: Paint) {
        self.path(&format!("M{:.1} {:.1}L{:.1} {:.1}", from.x, from.y, to.x, to.y), paint);
    }

    pub fn path(&mut self, steps: &str, paint: Paint) {
        self.shape(&format!(r#"path d="{steps}""#), paint);
    }

    /// One line of text, whose middle is level with the point.
    pub fn text(&mut self, Point { x, y }: Point, align: Align, font: Font, text: &str) {
        let Font { size, colour, is_bold } = font;
        let anchor = match align {
            Align::Start => "",
            Align::Centre => r#" text-anchor="middle""#,
            Align::End => r#" text-anchor="end""#,
        };
        let weight = if is_bold { r#" font-weight="bold""# } else { "" };
        let (y, text) = (y + BASELINE_EM * size, for_markup(&with_own_direction(text)));
        self.markup += &format!(
            "<text x=\"{x:.1}\" y=\"{y:.1}\" font-size=\"{size:.0}\" fill=\"{colour}\"\
             {weight}{anchor}>{text}</text>\n"
        );
    }

    fn shape(&mut self, geometry: &str, Paint(paint): Paint) {
        self.markup += &format!("<{geometry} {paint}/>\n");
    }
}

/// How much of some spare width goes before what is aligned in it.
pub fn offset(align: Align, spare: f32) -> f32 {
    match align {
        Align::Start => 0.0,
        Align::Centre => spare / 2.0,
        Align::End => spare,
    }
}

pub fn widest(drawings: &[Drawing]) -> f32 {
    drawings.iter().map(|drawing| drawing.width).fold(0.0, f32::max)
}

pub fn tallest(drawings: &[Drawing]) -> f32 {
    drawings.iter().map(|drawing| drawing.height).fold(0.0, f32::max)
}
