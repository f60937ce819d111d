//! Classic Nim, whose explanation the other games borrow.

use super::{Explained, Variant, random_heaps};
use crate::games::{Columns, Game, HeapName, Mode, Move, Nim, NimReason, bundles};
use crate::play::settings::Side;
use crate::play::tally::Tally;
use crate::play::why::{Layer, Spotlight, Step, play_it, step};
use crate::play::words::{capitalised, columns, counted, joined, list, order, split};

pub const VARIANT: Variant = Variant {
    name: "nim",
    title: "Nim",
    summary: "Take any number of stones from one heap.",
    piece: "stone",
    picture: ["M8 6h0m8 0h0m8 0h0M8 16h0m8 0h0m8 0h0m8 0h0M8 26h0m8 0h0m8 0h0m8 0h0m8 0h0", ""],
    settings: &[["heaps", "Your own heaps", "3,4,5"]],
    first: Side::You,
    no_misere: None,
    presets: &[
        ["3 4 5", "heaps=3,4,5"],
        ["1 3 5 7 misère", "heaps=1,3,5,7&mode=misere"],
        ["3 5 7", "heaps=3,5,7"],
    ],
    random: |rng| vec![random_heaps(rng.usize(3..=4), 9, rng)],
    build: |start| Ok(Nim::new(start.heaps()?, start.mode).into()),
};

impl Explained for Nim {
    fn variant(&self) -> &'static Variant {
        &VARIANT
    }

    fn values(&self) -> Vec<String> {
        vec![joined(self.heaps(), ",")]
    }

    fn tally(&self) -> Option<Tally> {
        Some(Tally::binary(self.heaps()))
    }

    fn reason(&self, binary: bool) -> String {
        nim_reason(self, self.count_winning_moves(), binary)
    }

    fn why(&self) -> Vec<Step> {
        let mut steps = working(self);
        let Some(Move::Take { heap, count }) = self.each_winning_move().next() else {
            steps.extend(match self.reason() {
                NimReason::OnlySingles { singles } => only_singles(singles),
                _ => every_move_breaks_a_pair(self),
            });
            return steps;
        };
        let (mv, size) = (Move::Take { heap, count }, self.heaps()[heap]);
        steps.extend(match self.reason() {
            NimReason::OddColumn { bundle } => find_the_move(self, bundle, heap, count),
            NimReason::LastBigHeap { singles, .. } => last_big_heap(self, heap, singles, mv),
            NimReason::OnlySingles { singles } => only_singles(singles),
            NimReason::AllPaired => Vec::new(),
        });
        steps.push(play_it(
            self,
            mv,
            &format!("{} goes from {size} to {}, so", HeapName(heap), size - count),
        ));
        steps
    }
}

fn nim_reason(game: &Nim, winning: usize, binary: bool) -> String {
    let these = if winning == 1 { "That move" } else { "Each of these" };
    match game.reason() {
        NimReason::AllPaired if binary => {
            "Every 1 has a partner, so the nim-sum is 0. Any move breaks a pair, and the other \
             player can mend it."
                .into()
        }
        NimReason::AllPaired => {
            "The other player has an answer to every move. Take a little, and hope for a slip."
                .into()
        }
        NimReason::OddColumn { .. } if binary => {
            let sum = game.nim_sum();
            let have = if sum.is_power_of_two() { "has" } else { "each have" };
            let columns = capitalised(&columns(sum));
            format!("{columns} {have} a 1 with no partner. {these} pairs up every column.")
        }
        NimReason::OddColumn { .. } => {
            format!("{these} leaves heaps where you have an answer to every reply.")
        }
        NimReason::LastBigHeap { .. } => {
            let old_rule = if binary { "don’t go back to zero. Leave" } else { "leave" };
            format!(
                "The rule has changed: with one big heap left, {old_rule} an odd number of single \
                 stones, so that the other player takes the last."
            )
        }
        NimReason::OnlySingles { singles } => {
            let old_rule =
                if binary { "a zero nim-sum is no longer the goal" } else { "just count" };
            let last = if winning == 0 { "you" } else { "the other player" };
            let stones = counted(singles as u64, "single stone");
            format!(
                "The rule has changed: {old_rule}. With {stones} left, the last falls to {last}."
            )
        }
    }
}

/// Bundles, bits and pairs.
pub(super) fn working(game: &Nim) -> Vec<Step> {
    let largest = game.heaps().iter().copied().max().unwrap_or(0);
    let richest = game.heaps().iter().copied().max_by_key(|size| (size.count_ones(), *size));
    let size = richest.unwrap_or(0);
    let example = if size.count_ones() > 1 {
        format!("{size} is {}", split(size))
    } else {
        format!("{size} is one bundle")
    };
    let digits = Columns::new(&[largest]).bundles().map(|bundle| u8::from(size & bundle != 0));
    let left_over = match game.nim_sum() {
        0 => "Nothing is left over.".into(),
        sum if sum.is_power_of_two() => format!("One {sum} is left over."),
        sum => format!("Left over: {}.", list(&bundles(sum).collect::<Vec<_>>(), "and")),
    };
    vec![
        step(
            "Split into bundles",
            Spotlight::up_to(Layer::Bundles),
            format!(
                "Bundles hold 1, 2, 4, 8… stones. Make the biggest that fits, then go on with the rest: {example}."
            ),
        ),
        step(
            "Write the bits",
            Spotlight::up_to(Layer::Bits),
            format!(
                "Write 1 under each bundle that a heap has, and 0 under the others. That is binary: {size} is {}.",
                joined(digits, "")
            ),
        ),
        step(
            "Cancel pairs",
            Spotlight::up_to(Layer::Pairs),
            format!(
                "Two bundles of one size cancel out, so tie the 1s in each column two by two. {left_over}"
            ),
        ),
    ]
}

fn find_the_move(game: &Nim, bundle: u64, heap: usize, count: u64) -> Vec<Step> {
    let mv = Move::Take { heap, count };
    let (sum, name, size) = (game.nim_sum(), HeapName(heap), game.heaps()[heap]);
    let column = Spotlight { columns: bundle, ..Spotlight::default() };
    let picked = Spotlight { heap: Some(heap), ..column };
    let choice = match game.count_winning_moves() {
        1 => format!("Only {name} has one."),
        heaps => format!("{heaps} heaps have one, and any will do. Say {name}."),
    };
    vec![
        step(
            "Find the leftmost odd column",
            column,
            format!(
                "What is left over is the nim-sum, {sum}. To win, make it 0. Start with its biggest bundle, in {}.",
                columns(bundle)
            ),
        ),
        step(
            "Pick a heap with a 1 there",
            picked,
            format!("A heap can only shrink, so it must have a {bundle} to give up. {choice}"),
        ),
        step(
            "Flip the odd columns",
            Spotlight { columns: sum, preview: Some(mv), ..picked },
            format!(
                "In {name}, flip the bit in {}. Now every 1 has a partner, and {name} reads {}.",
                columns(sum),
                size - count
            ),
        ),
    ]
}

fn every_move_breaks_a_pair(game: &Nim) -> Vec<Step> {
    let mut steps = vec![step(
        "No column is odd",
        Spotlight::default(),
        "The nim-sum is 0. These heaps are safe for the player who left them.",
    )];
    let mut next = game.clone();
    if let Some(mv) = game.legal_moves().next().filter(|&mv| next.play(mv).is_ok()) {
        let tried = Spotlight { preview: Some(mv), ..Spotlight::default() };
        let sum = next.nim_sum();
        steps.push(step(
            "Try any move",
            Spotlight { columns: sum, ..tried },
            format!("A move changes one row, so each bit that flips makes its column odd. {}, and the nim-sum is {sum}.", capitalised(&order(mv))),
        ));
        let reply = next.winning_moves().first().map(|&reply| order(reply)).unwrap_or_default();
        let plan = match game.mode() {
            Mode::Normal => "They can pair everything up each turn, down to the last stone.",
            Mode::Misere => {
                "They keep pairing up until one big heap is left, then leave you an odd number of single stones."
            }
        };
        steps.push(step(
            "There is always an answer",
            tried,
            format!("The other player would {reply}. {plan}"),
        ));
    }
    steps
}

fn last_big_heap(game: &Nim, heap: usize, singles: usize, mv: Move) -> Vec<Step> {
    let name = HeapName(heap);
    let picked = Spotlight { heap: Some(heap), ..Spotlight::default() };
    let keep = if singles % 2 == 1 {
        "That is odd already, so empty"
    } else {
        "To make that odd, leave one stone in"
    };
    vec![
        step(
            "The rule has changed",
            picked,
            format!(
                "The last stone loses, and only {name} has more than one. Taking the nim-sum from {} to 0 would now hand you the last stone.",
                game.nim_sum()
            ),
        ),
        step(
            "Leave an odd number of singles",
            Spotlight { preview: Some(mv), ..picked },
            format!(
                "Single stones go one a turn, so whoever faces an odd number takes the last. The other heaps hold {singles}. {keep} {name}."
            ),
        ),
    ]
}

fn only_singles(singles: usize) -> Vec<Step> {
    let (parity, last) =
        if singles % 2 == 1 { ("odd", "you") } else { ("even", "the other player") };
    vec![
        step(
            "The rule has changed",
            Spotlight::default(),
            "The last stone loses, and no heap has more than one. Each turn takes exactly one stone, so a nim-sum of 0 is no longer the goal.",
        ),
        step(
            "Count the singles",
            Spotlight { columns: 1, ..Spotlight::default() },
            format!(
                "{} left: that is {parity}, so the last one falls to {last}.",
                counted(singles as u64, "stone")
            ),
        ),
    ]
}
