//! Circular Nim: each arc as the Nim heap that it equals.

use super::parts::{Parts, winning_reply};
use super::{Explained, Variant, built};
use crate::games::{Circular, Stretch};
use crate::play::settings::Side;
use crate::play::tally::Tally;
use crate::play::why::Step;
use crate::play::words::stretch;

pub const VARIANT: Variant = Variant {
    name: "circular",
    title: "Circular Nim",
    summary: "Take 1, 2 or 3 neighbours from the ring; gaps stay open.",
    piece: "stone",
    picture: ["M24 4h0M32.5 7.5h0M36 16h0M32.5 24.5h0M24 28h0M15.5 24.5h0M12 16h0M15.5 7.5h0", ""],
    settings: &[["ring", "Stones in the ring", "10"]],
    first: Side::Opponent,
    no_misere: None,
    presets: &[["10", "ring=10"], ["13", "ring=13"], ["10 misère", "ring=10&mode=misere"]],
    random: |rng| vec![rng.u64(7..=16).to_string()],
    build: |start| built("ring", Circular::new(start.number("ring")?, start.mode)),
};

fn parts(game: &Circular) -> Parts {
    let part = |run: Stretch| (stretch(game, run), run.value);
    Parts {
        position: game.clone().into(),
        noun: "arc",
        parts: game.stretches().into_iter().map(part).collect(),
    }
}

impl Explained for Circular {
    fn variant(&self) -> &'static Variant {
        &VARIANT
    }

    fn values(&self) -> Vec<String> {
        vec![self.ring().to_string()]
    }

    fn tally(&self) -> Option<Tally> {
        parts(self).tally(self.largest_value())
    }

    fn reason(&self, binary: bool) -> String {
        parts(self).reason(binary)
    }

    fn why(&self) -> Vec<Step> {
        parts(self).why()
    }

    fn remark(&self, _: [&str; 2], hints: bool) -> Option<String> {
        winning_reply(self, hints)
    }
}
