//! Recognises the usual mistakes, and says which columns show them.

use super::run::Feedback;
use crate::games::{HeapName, Nim, NimReason, bundles, nim_sum};
use crate::play::words::{capitalised, columns, counted};

/// What was wrong with a move that threw a win away.
pub fn in_move(game: &Nim, heap: usize, count: u64) -> (String, u64) {
    let (sum, size, name) = (game.nim_sum(), game.heaps()[heap], HeapName(heap));
    let left = sum ^ size ^ (size - count);
    let text = match game.reason() {
        NimReason::OddColumn { .. } if count == sum => format!(
            "You took {count} because the nim-sum was {sum}, but it names the columns to flip, not the stones to take."
        ),
        NimReason::OddColumn { bundle } if size & bundle == 0 => {
            format!("Heap {name} had no 1 in {}, the leftmost odd one, so it could not mend it.", columns(bundle))
        }
        NimReason::OddColumn { .. } => format!("Right heap, wrong amount: that leaves {} odd.", columns(left)),
        _ if left == 0 => {
            return ("You went back to 0, but in a misère ending that leaves an even number of singles, and the last is yours.".into(), 1);
        }
        _ => "That leaves the big heap for Nimatron to cut down. Leave an odd number of single stones yourself.".into(),
    };
    (text, left)
}

pub fn in_nim_sum(heaps: &[u64], answer: u64) -> Feedback {
    let sum = nim_sum(heaps);
    let ones = |bundle: u64| heaps.iter().filter(|&&size| size & bundle != 0).count() as u64;
    let any = heaps.iter().fold(0, |any, size| any | size);
    if answer == heaps.iter().sum::<u64>() {
        let carrying = bundles(any).filter(|&bundle| ones(bundle) > 1).sum();
        let text = format!(
            "You added, with carries. In {}, a pair of 1s just cancels: nothing is carried.",
            columns(carrying)
        );
        Feedback::wrong(text, carrying)
    } else if answer == any {
        let text = format!(
            "You wrote 1 wherever any heap has a 1, which is OR. In {}, the 1s pair off and leave 0.",
            columns(any ^ sum)
        );
        Feedback::wrong(text, any ^ sum)
    } else {
        let bundle = bundles(answer ^ sum).next().unwrap_or(1);
        if ones(bundle) == 0 {
            return Feedback::wrong(
                format!("No heap has a bundle of {bundle}, so none can be left over."),
                bundle,
            );
        }
        let parity = if ones(bundle) % 2 == 1 { "odd" } else { "even" };
        let column = capitalised(&columns(bundle));
        Feedback::wrong(
            format!("{column} has a 1 in {}, and that is {parity}.", counted(ones(bundle), "heap")),
            bundle,
        )
    }
}

pub fn in_binary(target: u64, answer: u64, cards: u32) -> Feedback {
    let text = if answer.reverse_bits() >> (64 - cards) == target {
        format!("That makes {answer}: the right bits, back to front. The 1s are on the right.")
    } else if answer < target {
        format!("That makes {answer}, which is {} too few.", target - answer)
    } else {
        format!("That makes {answer}, which is {} too many.", answer - target)
    };
    Feedback::wrong(text, 0)
}
