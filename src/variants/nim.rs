//! Classic Nim, whose explanation the other games borrow.

use super::advice::play_it;
use super::explained::Explained;
use super::naming::Phrasing;
use super::spotlight::{Layer, Spotlight, Step};
use super::tally::Tally;
use super::variant::{CaseLimits, HEAPS, Icon, Piece, Preset, Starter, Variant, random_heaps};
use crate::games::{Game, HeapName, Mode, Move, Nim, NimReason, bundles};
use crate::text::{Message, list, msg};

pub static VARIANT: Variant = Variant {
    name: "nim",
    title: || msg!("nim"),
    summary: || msg!("nim.summary"),
    piece: Piece::Stone,
    icon: Icon {
        dots: "M8 6h0m8 0h0m8 0h0M8 16h0m8 0h0m8 0h0m8 0h0M8 26h0m8 0h0m8 0h0m8 0h0m8 0h0",
        lines: "",
    },
    parameters: &[HEAPS],
    starter: Starter::Person,
    no_misere: None,
    cases: CaseLimits::BY_FORMULA,
    presets: |mode| {
        let preset = |heaps: &[u64]| Preset::of_heaps(Nim::new(heaps, mode));
        vec![preset(&[3, 4, 5]), preset(&[3, 5, 7]), preset(&[1, 3, 5, 7])]
    },
    random: |mode, rng| Nim::new(random_heaps(rng.usize(3..=4), 9, rng), mode).into(),
    read: |given| Ok(Nim::new(given.heaps_or(&[3, 4, 5]), given.mode).into()),
};

impl Explained for Nim {
    fn variant(&self) -> &'static Variant {
        &VARIANT
    }

    fn sizes(&self) -> &[u64] {
        self.heaps()
    }

    fn tally(&self) -> Option<Tally> {
        Some(Tally::binary(self.heaps()))
    }

    fn filmed_heaps(&self) -> Option<&[u64]> {
        matches!(self.reason(), NimReason::OddColumn { .. } | NimReason::AllPaired)
            .then(|| self.heaps())
    }

    fn reason(&self) -> Message {
        match self.reason() {
            NimReason::AllPaired => msg!("nim-all-paired"),
            NimReason::OddColumn { .. } => {
                let sum = self.nim_sum();
                msg!("nim-odd-columns", count = column_count(sum), columns = list::columns(sum))
                    .then(msg!("nim-moves-pair-up", count = self.count_winning_moves()))
            }
            NimReason::LastBigHeap { .. } => msg!("nim-last-big-heap"),
            NimReason::OnlySingles { singles } => {
                msg!("nim-only-singles").then(who_takes_the_last(singles))
            }
        }
    }

    fn reason_without_columns(&self) -> Message {
        match self.reason() {
            NimReason::LastBigHeap { .. } => msg!("nim-last-big-heap.plain"),
            NimReason::OnlySingles { singles } => {
                msg!("nim-only-singles.plain").then(who_takes_the_last(singles))
            }
            _ => msg!("reason-plain", count = self.count_winning_moves()),
        }
    }

    fn reason_in_bundles(&self) -> Option<Message> {
        match self.reason() {
            NimReason::AllPaired => Some(msg!("nim-all-twins")),
            NimReason::OddColumn { .. } => {
                Some(msg!("nim-odd-bundles", count = column_count(self.nim_sum())))
            }
            NimReason::LastBigHeap { .. } | NimReason::OnlySingles { .. } => None,
        }
    }

    fn why(&self) -> Vec<Step> {
        let winning = self.each_winning_move().next();
        let mut steps = vec![split_into_bundles(self)];
        steps.extend(bits_and_pairs(self));
        steps.extend(match (self.reason(), winning) {
            (NimReason::OddColumn { bundle }, Some(Move::Take { heap, count })) => {
                find_the_move(self, bundle, heap, count)
            }
            (NimReason::LastBigHeap { heap, singles }, Some(mv)) => {
                last_big_heap(self, heap, singles, mv)
            }
            (NimReason::OnlySingles { singles }, _) => only_singles(singles),
            _ => every_move_breaks_a_pair(self),
        });
        steps.extend(winning.map(|mv| play_it(self, mv)));
        steps
    }
}

pub fn column_count(columns: u64) -> u64 {
    columns.count_ones().into()
}

fn who_takes_the_last(count: usize) -> Message {
    if count % 2 == 1 { msg!("nim-singles-odd", count) } else { msg!("nim-singles-even", count) }
}

/// The heap that makes the best example: the one with the most bundles.
fn example_heap(game: &Nim) -> u64 {
    game.heaps().iter().copied().max_by_key(|size| (size.count_ones(), *size)).unwrap_or(0)
}

pub fn split_into_bundles(game: &Nim) -> Step {
    let size = example_heap(game);
    let (count, bundles) = (column_count(size), list::split(size));
    Step::new(Spotlight::up_to(Layer::Bundles), msg!("nim-why-bundles", count, size, bundles))
}

pub fn bits_and_pairs(game: &Nim) -> [Step; 2] {
    let (size, sum) = (example_heap(game), game.nim_sum());
    let largest = game.heaps().iter().copied().max().unwrap_or(0);
    let bits = list::bits(size, largest);
    let pairs = msg!("nim-why-pairs", count = column_count(sum), bundles = list::and(bundles(sum)));
    [
        Step::new(Spotlight::up_to(Layer::Bits), msg!("nim-why-bits", size, bits)),
        Step::new(Spotlight::up_to(Layer::Pairs), pairs),
    ]
}

fn find_the_move(game: &Nim, bundle: u64, heap: usize, count: u64) -> Vec<Step> {
    let (sum, name, size) = (game.nim_sum(), HeapName(heap), game.heaps()[heap]);
    let picked = Spotlight { heap: Some(heap), ..Spotlight::on_columns(bundle) };
    let flipped = Spotlight { columns: sum, preview: Some(Move::Take { heap, count }), ..picked };
    let flip = msg!(
        "nim-why-flip",
        heap = name,
        count = column_count(sum),
        columns = list::columns(sum),
        size,
        left = size - count,
    );
    vec![
        Step::new(
            Spotlight::on_columns(bundle),
            msg!("nim-why-leftmost", sum, column = list::columns(bundle)),
        ),
        Step::new(
            picked,
            msg!("nim-why-pick", bundle, count = game.count_winning_moves(), heap = name),
        ),
        Step::new(flipped, flip),
    ]
}

fn every_move_breaks_a_pair(game: &Nim) -> Vec<Step> {
    let mut steps = vec![Step::new(Spotlight::default(), msg!("nim-why-no-odd-column"))];
    let mut next = game.clone();
    if let Some(mv) = game.legal_moves().next()
        && next.play(mv).is_ok()
        && let Some(reply) = next.each_winning_move().next()
    {
        let [tried, reply] = [mv, reply].map(|mv| game.describe_move(mv, Phrasing::Advice));
        let sum = next.nim_sum();
        let answer = match game.mode() {
            Mode::Normal => msg!("nim-why-answer", reply),
            Mode::Misere => msg!("nim-why-answer.misere", reply),
        };
        let broken = Spotlight { columns: sum, ..Spotlight::on_move(mv) };
        steps.push(Step::new(broken, msg!("nim-why-try", tried, sum)));
        steps.push(Step::new(Spotlight::on_move(mv), answer));
    }
    steps
}

fn last_big_heap(game: &Nim, heap: usize, count: usize, mv: Move) -> Vec<Step> {
    let picked = Spotlight { heap: Some(heap), ..Spotlight::default() };
    let heap = HeapName(heap);
    let leave = match count % 2 {
        1 => msg!("nim-why-empty-it", count, heap),
        _ => msg!("nim-why-leave-one", count, heap),
    };
    vec![
        Step::new(picked, msg!("nim-why-rule-changed", heap, sum = game.nim_sum())),
        Step::new(
            Spotlight { preview: Some(mv), ..picked },
            msg!("nim-why-odd-singles").then(leave),
        ),
    ]
}

fn only_singles(count: usize) -> Vec<Step> {
    vec![
        Step::new(Spotlight::default(), msg!("nim-why-only-singles")),
        Step::new(Spotlight::on_columns(1), msg!("nim-why-count").then(who_takes_the_last(count))),
    ]
}
