//! Greedy Nim: the largest heaps are paired off.

use super::advice::concluded;
use super::explained::Explained;
use super::spotlight::{Layer, Spotlight, Step};
use super::tally::{Group, Scale, Tally, TallyRow};
use super::variant::{CaseLimits, HEAPS, Icon, Piece, Preset, Starter, Variant, random_heaps};
use crate::games::{Game, Greedy, Mode};
use crate::text::{Message, msg};

pub static VARIANT: Variant = Variant {
    name: "greedy",
    title: || msg!("greedy"),
    summary: || msg!("greedy.summary"),
    piece: Piece::Stone,
    icon: Icon {
        dots: "M8 5h0m8 0h0M8 16h0m8 0h0m8 0h0m8 0h0m8 0h0M8 27h0m8 0h0m8 0h0",
        lines: "M8 10.5h32a5.5 5.5 0 010 11H8a5.5 5.5 0 010-11",
    },
    parameters: &[HEAPS],
    starter: Starter::Person,
    no_misere: None,
    cases: CaseLimits::BY_FORMULA,
    presets: |mode| {
        let preset = |heaps: &[u64]| Preset::of_heaps(Greedy::new(heaps, mode));
        vec![preset(&[3, 5, 5, 7]), preset(&[3, 4, 5]), preset(&[2, 2, 5])]
    },
    // Two draws, so that some sizes come up twice.
    random: |mode, rng| {
        Greedy::new([random_heaps(3, 7, rng), random_heaps(2, 7, rng)].concat(), mode).into()
    },
    read: |given| Ok(Greedy::new(given.heaps_or(&[3, 5, 5, 7]), given.mode).into()),
};

/// Whether the right play now depends on the last stone losing.
fn is_misere_ending(game: &Greedy) -> bool {
    game.mode() == Mode::Misere && game.heaps().iter().filter(|&&size| size > 1).count() <= 1
}

impl Explained for Greedy {
    fn variant(&self) -> &'static Variant {
        &VARIANT
    }

    fn sizes(&self) -> &[u64] {
        self.heaps()
    }

    fn tally(&self) -> Option<Tally> {
        let (largest, how_many) = self.largest();
        let row = |&stones: &u64| {
            if stones == largest && stones > 0 {
                let groups = vec![Group { stones, repeat: 1, column: Some(1) }];
                TallyRow { digits: 1, groups, label: None }
            } else {
                TallyRow::default()
            }
        };
        let unpaired = u64::from(largest > 0 && how_many % 2 == 1);
        Some(Tally {
            scale: Scale::Largest,
            rows: self.heaps().iter().map(row).collect(),
            widest: 1,
            sum_label: msg!("greedy.sum"),
            sum: unpaired,
            total: unpaired,
        })
    }

    fn reason(&self) -> Message {
        match self.mover_wins() {
            _ if is_misere_ending(self) => msg!("greedy-ending"),
            true => msg!("greedy-won"),
            false => msg!("greedy-lost"),
        }
    }

    fn reason_without_columns(&self) -> Message {
        self.reason()
    }

    fn why(&self) -> Vec<Step> {
        let (size, count) = self.largest();
        let pairs = if count % 2 == 1 { msg!("greedy-why-odd") } else { msg!("greedy-why-even") };
        let aim =
            if is_misere_ending(self) { msg!("greedy-why-ending") } else { msg!("greedy-why-aim") };
        let steps = vec![
            Step::new(Spotlight::up_to(Layer::Bits), msg!("greedy-why-largest", count, size)),
            Step::new(Spotlight::up_to(Layer::Pairs), pairs),
            Step::new(Spotlight::default(), aim),
        ];
        concluded(self, steps)
    }
}
