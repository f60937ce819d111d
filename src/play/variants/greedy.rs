//! Greedy Nim: the largest heaps are paired off.

use super::{Explained, Variant, random_heaps};
use crate::games::{Game, Greedy, Mode};
use crate::play::settings::Side;
use crate::play::tally::{Group, Row, Scale, Tally};
use crate::play::why::{Layer, Spotlight, Step, conclusion, step};
use crate::play::words::{counted, joined};

pub const VARIANT: Variant = Variant {
    name: "greedy",
    title: "Greedy Nim",
    summary: "Take any number of stones, but only from a largest heap.",
    piece: "stone",
    picture: [
        "M8 5h0m8 0h0M8 16h0m8 0h0m8 0h0m8 0h0m8 0h0M8 27h0m8 0h0m8 0h0",
        "M8 10.5h32a5.5 5.5 0 010 11H8a5.5 5.5 0 010-11",
    ],
    settings: &[["heaps", "Your own heaps", "3,5,5,7"]],
    first: Side::You,
    no_misere: None,
    presets: &[
        ["3 5 5 7", "heaps=3,5,5,7"],
        ["3 4 5", "heaps=3,4,5"],
        ["2 2 5 misère", "heaps=2,2,5&mode=misere"],
    ],
    random: |rng| vec![format!("{},{}", random_heaps(3, 7, rng), random_heaps(2, 7, rng))],
    build: |start| Ok(Greedy::new(start.heaps()?, start.mode).into()),
};

/// Whether the right play now depends on the last stone losing.
fn is_misere_ending(game: &Greedy) -> bool {
    game.mode() == Mode::Misere && game.heaps().iter().filter(|&&size| size > 1).count() <= 1
}

impl Explained for Greedy {
    fn variant(&self) -> &'static Variant {
        &VARIANT
    }

    fn values(&self) -> Vec<String> {
        vec![joined(self.heaps(), ",")]
    }

    fn tally(&self) -> Option<Tally> {
        let (largest, how_many) = self.largest();
        let row = |&stones: &u64| match stones == largest && stones > 0 {
            true => Row {
                digits: 1,
                groups: vec![Group { stones, repeat: 1, column: Some(1) }],
                ..Row::default()
            },
            false => Row::default(),
        };
        let sum = u64::from(largest > 0 && how_many % 2 == 1);
        let rows = self.heaps().iter().map(row).collect();
        Some(Tally {
            scale: Scale::Largest,
            rows,
            widest: 1,
            sum_label: "Largest heaps unpaired",
            sum,
            total: sum,
        })
    }

    fn reason(&self, _binary: bool) -> String {
        match self.mover_wins() {
            _ if is_misere_ending(self) => {
                "The rule has changed: the winner leaves an odd number of single stones."
            }
            true => "Leave an even number of largest heaps, so that they pair off.",
            false => "The largest heaps pair off, and any move leaves one without a partner.",
        }
        .into()
    }

    fn why(&self) -> Vec<Step> {
        let (largest, how_many) = self.largest();
        let left_over =
            if how_many % 2 == 1 { "One has no partner." } else { "Each has a partner." };
        let aim = if is_misere_ending(self) {
            "The last stone loses and at most one heap is above 1, so the rule has changed: leave an odd number of single stones."
        } else {
            "From an even number of largest heaps, every move leaves an odd number. From an odd number, some move leaves an even one."
        };
        let mut steps = vec![
            step(
                "Find the largest",
                Spotlight::up_to(Layer::Bits),
                format!(
                    "Only they can be touched: {} of {largest}.",
                    counted(how_many as u64, "heap")
                ),
            ),
            step("Pair them off", Spotlight::up_to(Layer::Pairs), left_over),
            step("What to leave", Spotlight::default(), aim),
        ];
        steps.extend(conclusion(&self.clone().into()));
        steps
    }
}
