//! Recognises the usual mistakes, and says which columns show them.

use super::feedback::Feedback;
use super::slip::Slip;
use crate::games::{HeapName, Nim, NimReason, bundles, nim_sum};
use crate::text::{list, msg};

/// What was wrong with a move that threw a win away.
pub fn in_move(game: &Nim, heap: usize, count: u64) -> Feedback {
    let (sum, size) = (game.nim_sum(), game.heaps()[heap]);
    let sum_left = sum ^ size ^ (size - count);
    let (slip, text) = match game.reason() {
        NimReason::OddColumn { .. } if count == sum => {
            (Slip::TookTheSum, msg!("slip-took-the-sum", sum))
        }
        NimReason::OddColumn { bundle } if size & bundle == 0 => {
            let (heap, column) = (HeapName(heap), list::columns(bundle));
            (Slip::WrongHeap, msg!("slip-wrong-heap", heap, column))
        }
        NimReason::OddColumn { .. } => {
            let (count, columns) = (bundles(sum_left).count(), list::columns(sum_left));
            (Slip::WrongAmount, msg!("slip-wrong-amount", count, columns))
        }
        _ if sum_left == 0 => {
            return Feedback::slip(Slip::ZeroInMisere, msg!("slip-zero-in-misere")).about(1);
        }
        _ => (Slip::LeftABigHeap, msg!("slip-left-a-big-heap")),
    };
    Feedback::slip(slip, text).about(sum_left)
}

/// What is wrong with an answer that is not the nim-sum.
pub fn in_nim_sum(heaps: &[u64], answer: u64) -> Feedback {
    let sum = nim_sum(heaps);
    let ones = |bundle: u64| heaps.iter().filter(|&&size| size & bundle != 0).count();
    let any = heaps.iter().fold(0, |any, size| any | size);
    if answer == heaps.iter().sum::<u64>() {
        let paired = bundles(any).filter(|&bundle| ones(bundle) > 1).sum();
        let (count, columns) = (bundles(paired).count(), list::columns(paired));
        return Feedback::slip(Slip::Added, msg!("slip-added", count, columns)).about(paired);
    }
    if answer == any {
        let even = any ^ sum;
        let (count, columns) = (bundles(even).count(), list::columns(even));
        return Feedback::slip(Slip::UsedOr, msg!("slip-used-or", count, columns)).about(even);
    }
    let bundle = bundles(answer ^ sum).next().unwrap_or(1);
    let (count, column) = (ones(bundle), list::columns(bundle));
    let text = match count {
        0 => msg!("slip-no-such-bundle", bundle),
        _ if count.is_multiple_of(2) => msg!("slip-column-is-even", column, count),
        _ => msg!("slip-column-is-odd", column, count),
    };
    Feedback::wrong(text).about(bundle)
}

/// What is wrong with cards that do not make `target`.
pub fn in_cards(target: u64, answer: u64, cards: u32) -> Feedback {
    if answer.reverse_bits() >> (u64::BITS - cards) == target {
        Feedback::slip(Slip::BackToFront, msg!("slip-back-to-front", answer))
    } else if answer < target {
        Feedback::wrong(msg!("slip-too-few", answer, gap = target - answer))
    } else {
        Feedback::wrong(msg!("slip-too-many", answer, gap = answer - target))
    }
}

/// What is wrong with an answer that is not what the bits of `number` spell.
pub fn in_value(number: u64, answer: u64) -> Feedback {
    let is_backwards = answer == number.reverse_bits() >> number.leading_zeros().min(u64::BITS - 1);
    if answer.to_string() == format!("{number:b}") {
        Feedback::slip(Slip::CopiedTheBits, msg!("slip-copied-the-bits"))
    } else if is_backwards {
        Feedback::slip(Slip::BackToFront, msg!("slip-read-backwards"))
    } else if answer == u64::from(number.count_ones()) {
        Feedback::slip(Slip::CountedTheOnes, msg!("slip-counted-the-ones"))
    } else {
        Feedback::wrong(msg!("slip-add-the-worths"))
    }
}
