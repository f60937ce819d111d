//! What the lessons say is true. A claim about one position is a placeholder, which the solver
//! fills or refuses. A general claim is a `law:`, checked here on every small position.

use super::every_place;
use crate::course::prose::fill;
use crate::course::quiz::reachable_values;
use crate::games::{Circular, Columns, Game, Mode, Move, Nim, Position, bundles, nim_sum};
use crate::play::variants::explained;

fn safe(heaps: &[u64], mode: Mode) -> bool {
    !Nim::new(heaps, mode).mover_wins()
}

fn holds(law: &str, heaps @ [a, b, c]: [u64; 3]) -> bool {
    let (game, sum) = (Nim::new(heaps, Mode::Normal), nim_sum(&heaps));
    let sum_after = |mv| {
        let mut next = game.clone();
        next.play(mv).unwrap();
        next.nim_sum()
    };
    match law {
        "equal-heaps-are-safe" => safe(&[a, b], Mode::Normal) == (a == b),
        "bundles-differ" => bundles(a).sum::<u64>() == a && bundles(a).is_sorted_by(|x, y| x > y),
        "zero-is-safe" => safe(&heaps, Mode::Normal) == (sum == 0),
        "xor-drops-carries" => nim_sum(&[a, b]) == a + b - 2 * (a & b),
        "zero-always-breaks" => sum != 0 || game.legal_moves().all(|mv| sum_after(mv) != 0),
        "leftmost-odd-column" => {
            let leftmost = bundles(sum).next().unwrap_or(0);
            let zeroing = game.legal_moves().filter(|&mv| sum_after(mv) == 0);
            let from = |mv| if let Move::Take { heap, .. } = mv { heap } else { usize::MAX };
            zeroing
                .map(from)
                .eq((0..3).filter(|&heap| Columns::new(&heaps).digit(heap, leftmost).is_one()))
        }
        "a-heap-is-its-mex" => {
            let arc = |length| {
                Position::from(Circular::new(length + 4, Mode::Normal).unwrap())
                    .after("1x3".parse().unwrap())
                    .unwrap()
            };
            [Nim::new([a], Mode::Normal).into(), arc(a)].iter().all(|position| {
                u64::from(reachable_values(position).trailing_ones())
                    == explained(position).tally().unwrap().total
            })
        }
        "count-is-odd-or-zero" => [0, 1, 3].contains(&game.winning_moves().len()),
        "bundle-outweighs-the-rest" => (0..a).map(|place| 1 << place).sum::<u64>() < 1 << a,
        "misere-switch" => {
            let only_singles = heaps.iter().all(|&size| size <= 1);
            (safe(&heaps, Mode::Misere) != safe(&heaps, Mode::Normal)) == only_singles
        }
        "disjoint-total-is-safe" => a & b != 0 || safe(&[a, b, a + b], Mode::Normal),
        "pairs-can-be-ignored" => safe(&[a, b, c, c], Mode::Normal) == safe(&[a, b], Mode::Normal),
        "xor-undoes-itself" => nim_sum(&[a, b, sum]) == c && nim_sum(&[a, b, b]) == a,
        _ => panic!("no check for the law “{law}”"),
    }
}

#[test]
fn every_law_holds_on_three_heaps_of_up_to_fifteen() {
    for fields in every_place().map(|place| place.lesson().fields(place.step)) {
        for (_, law) in fields.iter().filter(|(key, _)| *key == "law") {
            assert!((0..4096).all(|n| holds(law, [n >> 8, n >> 4 & 15, n & 15])), "{law}");
        }
    }
}

#[test]
fn a_false_or_malformed_placeholder_is_refused() {
    assert_eq!(fill("{sum 3 7 2}, {misere-move 0 2 1}").unwrap(), "6, take 2 from B");
    for false_claim in
        ["{safe 3 4 5}", "{unsafe 1 2 3}", "{misere-safe 1 1}", "{move 3 5 7}", "{sum", "{new 1}"]
    {
        assert_eq!(fill(false_claim), None);
    }
}

#[test]
fn a_number_that_the_solver_does_not_fill_in_is_a_heap_a_bundle_or_a_year() {
    for place in every_place() {
        let (fields, step) = (place.lesson().fields(place.step), place.load());
        let prose = fields
            .iter()
            .filter(|(key, _)| ["say", "hint", "then", "right", "wrong"].contains(key));
        let written = prose.flat_map(|(_, text)| text.split(['{', '}']).step_by(2));
        for number in written
            .flat_map(|text| text.split(|c: char| !c.is_ascii_digit()))
            .flat_map(str::parse::<u64>)
        {
            let known = [0, 1, 2, 4, 8, 1500, 1901, 1940, 1951].contains(&number)
                || step.heaps().contains(&number);
            assert!(known, "{number} in {}/{}", place.lesson().name, place.name());
        }
    }
}

#[test]
fn a_step_says_at_most_three_sentences_and_has_no_stray_keys() {
    let keys = "step task heaps mode first moves at show reveal say hint then right wrong law example games row key \
                variant ring edges max-take";
    for place in every_place() {
        let step = place.load();
        for text in [&step.say, &step.then] {
            assert!((1..=3).contains(&text.matches(['.', '?', '!']).count()), "{text}");
        }
        for (key, _) in place.lesson().fields(place.step).iter() {
            assert!(keys.split(' ').any(|known| known == key), "{key}");
        }
    }
}
