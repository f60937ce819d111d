//! Heaps that are beyond brute force, and positions as text.

use fastrand::Rng;
use nimsum::{Cause, Game, Mode, Moore, Position, SearchError, SubtractionSet, Wythoff};

use super::MODES;

fn winning(position: &str) -> String {
    let position: Position = position.parse().unwrap();
    position.each_winning_move().map(|mv| mv.to_string()).collect::<Vec<_>>().join(" ")
}

#[test]
fn known_values() {
    for (mode, lost) in
        [("normal", &[0, 2, 7, 9, 14, 16, 21][..]), ("misere", &[1, 3, 8, 10, 15, 17])]
    {
        let game = |size| {
            format!("subtraction-set heaps={size} takes=4,3,1 mode={mode}")
                .parse::<Position>()
                .unwrap()
        };
        assert!((0..=21).filter(|&size| !game(size).mover_wins()).eq(lost.iter().copied()));
    }
    for (position, moves) in [
        ("subtraction-set heaps=5,6,7 takes=1,3,4", "A1 B1 C4"),
        ("wythoff heaps=10,15", "A1 B9 A2.B2"),
        ("wythoff heaps=12,20", ""),
        ("moore heaps=3,4,5 max-heaps=2", "B1.C2"),
        ("moore heaps=2,2,2 max-heaps=2", ""),
        ("moore heaps=1,1,1 max-heaps=2 mode=misere", "A1.B1 A1.C1 B1.C1"),
        ("moore heaps=1,1,1,1 max-heaps=2 mode=misere", ""),
    ] {
        assert_eq!(winning(position), moves, "{position}");
    }
}

#[test]
fn a_period_gives_the_values_that_the_mex_does_and_is_the_least() {
    let mut rng = Rng::with_seed(30);
    for mode in MODES.repeat(40) {
        let takes: Vec<u64> = (0..rng.usize(1..=5)).map(|_| rng.u64(1..=30)).collect();
        let game = SubtractionSet::new([u64::MAX], &takes, mode).unwrap();
        let (values, period) =
            (game.values().take(20_000).collect::<Vec<_>>(), game.period().unwrap());
        let (start, length) = (period.start as usize, period.length as usize);
        let repeats = |start: usize, length: usize| {
            values[start..].iter().zip(&values[start + length..]).all(|(one, other)| one == other)
        };
        assert!(
            repeats(start, length) && (1..length).all(|shorter| !repeats(start, shorter)),
            "{takes:?}"
        );
        assert!(start == 0 || !repeats(start - 1, length), "{takes:?}");
        let size = rng.usize(10_000..20_000);
        assert_eq!(
            SubtractionSet::new([size as u64], &takes, mode).unwrap().mover_wins(),
            values[size] != 0
        );
    }
}

#[test]
fn takes_with_no_period_in_reach_are_solved_up_to_the_bound_and_refused_beyond_it() {
    let takes = [34, 49, 90, 110, 136, 141, 144, 168, 170, 205, 229, 245];
    assert_eq!(SubtractionSet::new([131_071], &takes, Mode::Normal).unwrap().period(), None);
    let error = SubtractionSet::new([131_072], &takes, Mode::Normal).unwrap_err();
    assert_eq!(error.cause(), &Cause::NoPeriod { bound: 131_072 });
}

/// The value of every size up to `largest`, straight from the definition.
fn plain_values(takes: &[u64], largest: u64, mode: Mode) -> Vec<u64> {
    let mut values: Vec<u64> = Vec::new();
    for size in 0..=largest {
        let left = takes.iter().filter_map(|&count| size.checked_sub(count));
        let reached: Vec<u64> = left.map(|left| values[left as usize]).collect();
        let mex = (0..).find(|value| !reached.contains(value)).unwrap();
        values.push(if reached.is_empty() && mode == Mode::Misere { 1 } else { mex });
    }
    values
}

#[test]
fn a_hundred_takes_of_up_to_ten_thousand_are_solved() {
    const LARGEST: u64 = 21_000;
    let mut rng = Rng::with_seed(32);
    let mut sets = vec![vec![1, 20, 300], vec![10_000], vec![256, 1024], (1..=100).collect()];
    sets.extend([300, 10_000].map(|most| (0..100).map(|_| rng.u64(1..=most)).collect()));
    for (takes, mode) in sets.iter().flat_map(|takes| MODES.map(|mode| (takes, mode))) {
        let values = plain_values(takes, LARGEST, mode);
        for size in [rng.u64(..10_000), 10_000, LARGEST] {
            let game = SubtractionSet::new([size], takes, mode).unwrap();
            assert!(game.values().take(values.len()).eq(values.iter().copied()), "{takes:?}");
            assert_eq!(game.mover_wins(), values[size as usize] != 0, "{size}, {takes:?}");
            let wins = |count: &&u64| **count <= size && values[(size - **count) as usize] == 0;
            let winning = game.takes().iter().filter(wins).map(|count| format!("A{count}"));
            assert!(game.each_winning_move().map(|mv| mv.to_string()).eq(winning), "{takes:?}");
        }
    }
    let huge = SubtractionSet::new([u64::MAX], &[10_000], Mode::Normal).unwrap();
    assert_eq!(huge.grundy_value(), Ok(u64::MAX / 10_000 % 2));
    for (takes, limit) in [(vec![10_001], "1 to 10000"), ((1..=101).collect(), "1 to 100")] {
        let error = SubtractionSet::new([5], &takes, Mode::Normal).unwrap_err().to_string();
        assert!(error.contains(limit), "{error}");
    }
}

/// ⌊nφ⌋ is (n + √(5n²)) / 2, and 5n² fits 128 bits while n is below 2⁶².
#[test]
fn wythoff_s_lost_pairs_are_exact_on_huge_heaps() {
    let mut rng = Rng::with_seed(31);
    for n in (0..2000).map(|_| rng.u64(2..1 << 62)) {
        let smaller = (n + (5 * u128::from(n).pow(2)).isqrt() as u64) / 2;
        assert!(!Wythoff::new([smaller + n, smaller], Mode::Normal).mover_wins());
        let off_by_one = Wythoff::new([smaller + 1, smaller + n + 1], Mode::Normal);
        assert!(off_by_one.winning_moves().contains(&"A1.B1".parse().unwrap()));
    }
    let largest = Position::from(Wythoff::new([u64::MAX, u64::MAX - 1], Mode::Normal));
    assert!(largest.count_winning_moves() > 0);
    assert!(largest.each_winning_move().all(|mv| !largest.after(mv).unwrap().mover_wins()));
    assert!(matches!(largest.grundy_value(), Err(SearchError::TooLarge { bound: 100_000, .. })));
}

#[test]
fn moore_s_winning_moves_come_lazily_when_they_are_beyond_counting() {
    let game = Position::from(Moore::new([u64::MAX; 6], 3, Mode::Normal).unwrap());
    assert_eq!(game.count_winning_moves(), usize::MAX);
    assert_eq!(
        game.each_winning_move()
            .take(500)
            .filter(|&mv| !game.after(mv).unwrap().mover_wins())
            .count(),
        500
    );
}

#[test]
#[should_panic = "too many moves to list"]
fn listing_countless_winning_moves_fails_at_once() {
    Moore::new([u64::MAX; 6], 3, Mode::Normal).unwrap().winning_moves();
}

#[test]
fn a_search_of_many_heaps_holds_few_positions() {
    let game = Moore::new(vec![9; 10_000], 2, Mode::Normal).unwrap();
    assert_eq!(game.grundy_value(), Err(SearchError::TooLarge { bound: 100 }));
}

#[test]
fn what_a_start_implies_can_be_left_out() {
    for (short, whole) in [
        ("fibonacci heaps=17 mode=normal", "fibonacci heaps=17 cap=16"),
        ("candy heaps=1,2 mode=normal", "candy heaps=1,2 eaten=0,0"),
        ("circular ring=9", "circular ring=9 gone="),
    ] {
        assert_eq!(short.parse::<Position>().unwrap().to_string(), whole);
    }
}

#[test]
fn a_position_that_cannot_be_read_names_the_cause() {
    for (text, words) in [
        ("", "can’t be read"),
        ("nim heaps=1,x", "“heaps=1,x” can’t be read"),
        ("nim heaps=1 heaps=2", "“heaps=2” can’t be read"),
        ("candy heaps=1 eaten=0,0 mode=misere", "“mode=misere” can’t be read"),
        ("circular ring=9 gone=0", "“gone=0” can’t be read"),
        ("circular ring=9 gone=10", "the ring has only 9 stones"),
        ("building heaps=18446744073709551615 tokens=1", "too large"),
        ("moore heaps=1", "needs “max-heaps”"),
    ] {
        let said = text.parse::<Position>().unwrap_err().to_string();
        assert!(said.contains(words), "{said}");
    }
}
