//! Show me why: the solver's reasoning as steps, each with what the board should show.

use super::advice::verdict;
use super::words::{capitalised, columns, counted, joined, list, order, split};
use crate::games::{Columns, Game, HeapName, Mode, Move, Nim, NimReason, Position, bundles};

/// How much of the working the board draws. Each layer includes those before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    Stones,
    Bundles,
    Bits,
    Pairs,
    #[default]
    Sum,
}

/// What the board draws attention to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spotlight {
    pub layer: Layer,
    /// The columns to single out, as the sum of their bundles.
    pub columns: u64,
    pub heap: Option<usize>,
    pub preview: Option<Move>,
    pub marks: bool,
}

impl Spotlight {
    pub fn up_to(layer: Layer) -> Self {
        Self { layer, ..Self::default() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub title: &'static str,
    pub text: String,
    pub spotlight: Spotlight,
}

fn step(title: &'static str, spotlight: Spotlight, text: impl Into<String>) -> Step {
    Step { title, text: text.into(), spotlight }
}

/// The steps for a game that is not over.
pub fn steps(position: &Position) -> Vec<Step> {
    let Position::Nim(game) = position;
    let mut steps = working(game);
    let winning = game.winning_moves();
    steps.extend(match (game.reason(), winning.first()) {
        (NimReason::OddColumn { bundle }, Some(&mv)) => find_the_move(game, bundle, mv),
        (NimReason::LastBigHeap { heap, singles }, Some(&mv)) => {
            last_big_heap(game, heap, singles, mv)
        }
        (NimReason::OnlySingles { singles }, _) => only_singles(singles),
        _ => every_move_breaks_a_pair(game),
    });
    if let Some(&mv @ Move::Take { heap, count }) = winning.first() {
        let (name, size) = (HeapName(heap), game.heaps()[heap]);
        let others = if winning.len() > 1 { verdict(&winning) } else { String::new() };
        let text =
            format!("{name} goes from {size} to {}, so {}. {others}", size - count, order(mv));
        let spotlight = Spotlight { preview: Some(mv), marks: true, ..Spotlight::default() };
        steps.push(step("Read off the move", spotlight, text.trim_end()));
    }
    steps
}

fn working(game: &Nim) -> Vec<Step> {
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

fn find_the_move(game: &Nim, bundle: u64, mv: Move) -> Vec<Step> {
    let Move::Take { heap, count } = mv;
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
    let position = Position::from(game.clone());
    let example = game.legal_moves().next().and_then(|mv| Some((mv, position.after(mv).ok()?)));
    if let Some((mv, Position::Nim(next))) = example {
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
