//! Fitting a widget to a frame whose height its host has fixed. Lengths are CSS pixels.

/// Text any smaller could not be read, so a frame that is shorter still scrolls instead.
const SMALLEST_SCALE: f64 = 0.5;

/// Remembers how tall the content has been, so that it moves as little as it can.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Fit {
    first: Option<f64>,
    tallest: f64,
    room: f64,
}

impl Fit {
    pub fn measured(self, content: f64, room: f64) -> Self {
        Self { first: self.first.or(Some(content)), tallest: self.tallest.max(content), room }
    }

    pub fn scale(self) -> f64 {
        if self.tallest > self.room { (self.room / self.tallest).max(SMALLEST_SCALE) } else { 1.0 }
    }

    /// The room above the content. It starts centred, and grows downwards while there is room.
    pub fn margin(self) -> f64 {
        let centred = (self.room - self.first.unwrap_or_default()) / 2.0;
        centred.min(self.room - self.tallest).max(0.0).floor()
    }

    pub fn overflows(self) -> bool {
        self.tallest * SMALLEST_SCALE > self.room
    }
}
