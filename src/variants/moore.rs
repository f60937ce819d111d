//! Moore's Nim: the same columns, with their 1s tied in threes or fours.

use super::advice::concluded;
use super::explained::{Explained, Picking};
use super::nim::{bits_and_pairs, column_count, split_into_bundles};
use super::picture::{Picture, Target};
use super::spotlight::{Layer, Spotlight, Step};
use super::tally::{Scale, Tally};
use super::variant::{
    CaseLimits, HEAPS, Icon, Parameter, Piece, Preset, Starter, Variant, random_heaps,
    within_limits, write_heaps,
};
use crate::games::{Columns, ErrorKind, Game, Limits, Mode, Moore, Move, Moves, Nim};
use crate::text::{Fields, Message, Problem, Refusal, list, msg};

const MAX_HEAPS: Parameter = Parameter::new("max-heaps", || msg!("moore.max-heaps"));
/// Counting the winning moves tries every three heaps, and the stones left over must fit a `u64`.
const MOST_HEAPS: usize = 16;
const LARGEST_HEAP: u64 = 10u64.pow(18);

pub static VARIANT: Variant = Variant {
    name: "moore",
    title: || msg!("moore"),
    summary: || msg!("moore.summary"),
    piece: Piece::Stone,
    icon: Icon {
        dots: "M8 6h0m8 0h0m8 0h0M8 16h0m8 0h0m8 0h0m8 0h0M8 26h0m8 0h0m8 0h0m8 0h0m8 0h0",
        lines: "M31 6h14v10h-6",
    },
    parameters: &[HEAPS, MAX_HEAPS],
    starter: Starter::Person,
    no_misere: None,
    cases: CaseLimits::BY_SEARCH,
    presets: |mode| {
        let preset = |heaps: &[u64], most: u64| Preset {
            label: msg!("moore.preset", sizes = list::joined(heaps, " "), most),
            start: within_limits(Moore::new(heaps, most, mode)),
        };
        vec![preset(&[3, 5, 7], 2), preset(&[1, 3, 5, 7], 2), preset(&[2, 3, 5, 6, 7], 3)]
    },
    random: |mode, rng| within_limits(Moore::new(random_heaps(rng.usize(4..=5), 7, rng), 2, mode)),
    read: |given| {
        let heaps = given.heaps_or(&[3, 5, 7]);
        if !Limits::new(MOST_HEAPS, LARGEST_HEAP).admit(&heaps) {
            let message = msg!("moore.too-large", most = MOST_HEAPS, largest = LARGEST_HEAP);
            return Err(Refusal::new(HEAPS.name, Problem::new(ErrorKind::TooLarge, message)));
        }
        MAX_HEAPS.check(Moore::new(heaps, given.number_or(&MAX_HEAPS, 2)?, given.mode))
    },
};

fn group(game: &Moore) -> usize {
    game.max_heaps() + 1
}

fn as_nim(game: &Moore) -> Nim {
    Nim::new(game.heaps(), game.mode())
}

/// Whether the last stone loses, and one move can leave no heap above 1.
fn is_misere_ending(game: &Moore) -> bool {
    game.mode() == Mode::Misere
        && game.heaps().iter().filter(|&&size| size > 1).count() <= game.max_heaps()
}

fn tally(game: &Moore) -> Tally {
    let columns = Columns::new(game.heaps());
    let left_over = |bundle: u64| (columns.count_ones(bundle) % group(game)) as u64;
    Tally {
        scale: Scale::Groups(group(game)),
        sum_label: msg!("moore.sum"),
        sum: columns.bundles().filter(|&bundle| left_over(bundle) > 0).sum(),
        total: columns.bundles().map(|bundle| bundle * left_over(bundle)).sum(),
        ..Tally::binary(game.heaps())
    }
}

impl Explained for Moore {
    fn variant(&self) -> &'static Variant {
        &VARIANT
    }

    fn sizes(&self) -> &[u64] {
        self.heaps()
    }

    fn settings(&self) -> Fields {
        write_heaps(self.heaps()).with(MAX_HEAPS.name, &self.max_heaps().to_string())
    }

    fn rule(&self) -> Message {
        msg!("moore.rule", most = self.max_heaps())
    }

    fn tally(&self) -> Option<Tally> {
        Some(tally(self))
    }

    fn reason(&self) -> Message {
        let group = group(self);
        match self.mover_wins() {
            _ if is_misere_ending(self) => msg!("moore-ending", group),
            true => msg!("moore-won", group),
            false => msg!("moore-lost", group),
        }
    }

    fn why(&self) -> Vec<Step> {
        let (most, group, sum) = (self.max_heaps(), group(self), tally(self).sum);
        let [bits, _] = bits_and_pairs(&as_nim(self));
        let aim = match is_misere_ending(self) {
            true => msg!("moore-why-ending", group),
            false => {
                msg!("moore-why-left-over", count = column_count(sum), columns = list::columns(sum))
            }
        };
        let steps = vec![
            split_into_bundles(&as_nim(self)),
            bits,
            Step::new(Spotlight::up_to(Layer::Pairs), msg!("moore-why-groups", most, group)),
            Step::new(Spotlight::default(), aim),
        ];
        concluded(self, steps)
    }

    /// It nibbles at or clears one heap, or two.
    fn plausible_moves(&self) -> Moves<'_> {
        let live: Vec<(usize, u64)> =
            self.heaps().iter().copied().enumerate().filter(|&(_, size)| size > 0).collect();
        let pairs = live
            .iter()
            .enumerate()
            .flat_map(|(index, &one)| live[..index].iter().map(move |&other| vec![one, other]));
        let touched = live.iter().map(|&one| vec![one]).chain(pairs);
        let both_ways = touched.flat_map(|heaps| {
            [Move::taking(heaps.iter().map(|&(heap, _)| (heap, 1))), Move::taking(heaps)]
        });
        Box::new(both_ways.flatten().collect::<Vec<_>>().into_iter())
    }

    fn picture(&self) -> Picture {
        as_nim(self).picture()
    }

    fn picking(&self) -> Picking {
        Picking::Several
    }

    /// A heap's pick replaces its last, and one heap too many replaces the earliest.
    fn pick(&self, picked: &[Target], target: Target) -> Vec<Target> {
        let mut kept: Vec<Target> =
            picked.iter().copied().filter(|other| other.heap() != target.heap()).collect();
        if !picked.contains(&target) {
            kept.push(target);
        }
        kept.split_off(kept.len().saturating_sub(self.max_heaps()))
    }

    fn instruction(&self, _: &[Target]) -> Option<Message> {
        Some(msg!("moore.instruction", most = self.max_heaps()))
    }
}
