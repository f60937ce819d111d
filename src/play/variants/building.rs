//! Building Nim: the columns as they are built, and then Nim.

use super::{Explained, Variant, built};
use crate::games::{Building, Game, Mode};
use crate::play::advice::plain_reason;
use crate::play::settings::Side;
use crate::play::tally::Tally;
use crate::play::why::{Spotlight, Step, conclusion, step};
use crate::play::words::counted;

pub const VARIANT: Variant = Variant {
    name: "building",
    title: "Building Nim",
    summary: "Take turns placing tokens on stacks, then play Nim on them.",
    piece: "token",
    picture: ["M12 27h0m0-8h0M24 27h0M36 27h0m0-8h0m0-8h0", "M24 4v12m-4-4l4 4 4-4"],
    settings: &[["tokens", "Tokens", "8"], ["stacks", "Stacks", "3"]],
    first: Side::You,
    no_misere: None,
    presets: &[
        ["8 on 3", "tokens=8&stacks=3"],
        ["14 on 3", "tokens=14&stacks=3"],
        ["12 on 5", "tokens=12&stacks=5"],
    ],
    random: |rng| vec![rng.u64(7..=15).to_string(), rng.u64(3..=5).to_string()],
    build: |start| {
        let tokens = start.number("tokens")?;
        built("tokens", Building::new(tokens, 1, start.mode))?;
        built("stacks", Building::new(tokens, start.number("stacks")?, start.mode))
    },
};

/// What the mover wants of the finished stacks.
fn aim(game: &Building) -> &'static str {
    match (game.to_place() % 2, game.mode()) {
        (1, Mode::Normal) => "You place the last token, so you want the nim-sum to end at 0.",
        (_, Mode::Normal) => "You take first, so you want the nim-sum to end above 0.",
        (1, Mode::Misere) => "You place the last token, so you want to leave safe stacks.",
        (_, Mode::Misere) => "You take first, so you want the stacks not to end up safe.",
    }
}

impl Explained for Building {
    fn variant(&self) -> &'static Variant {
        &VARIANT
    }

    fn values(&self) -> Vec<String> {
        vec![self.to_place().to_string(), self.heaps().len().to_string()]
    }

    fn tally(&self) -> Option<Tally> {
        let tally = Tally::binary(self.heaps());
        Some(Tally { widest: tally.widest | self.to_place(), ..tally })
    }

    fn reason(&self, binary: bool) -> String {
        match (self.to_place(), self.mover_wins()) {
            (0, _) => Explained::reason(&self.as_nim(), binary),
            _ if !binary => plain_reason(self),
            (_, true) => format!("{} Search shows that you can force it.", aim(self)),
            (_, false) => format!("{} Search shows that they can stop you.", aim(self)),
        }
    }

    fn why(&self) -> Vec<Step> {
        if self.to_place() == 0 {
            return self.as_nim().why();
        }
        let mut steps = vec![
            step(
                "Count the turns",
                Spotlight::default(),
                format!("{} to go. {}", counted(self.to_place(), "token"), aim(self)),
            ),
            step(
                "Look ahead",
                Spotlight { marks: true, ..Spotlight::default() },
                "The nim-sum so far decides nothing, since every token changes it. So the solver tries every way of placing the rest, and marks the stacks that win.",
            ),
        ];
        steps.extend(conclusion(&self.clone().into()));
        steps
    }

    fn banner(&self, _: [&str; 2]) -> Option<String> {
        Some(match self.to_place() {
            0 => "Taking: every token is placed.".into(),
            left => format!("Placing: {} to go.", counted(left, "token")),
        })
    }
}
