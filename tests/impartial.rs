//! The solver for games of a user's own.

#[expect(dead_code, reason = "the example's `main` is not run here")]
#[path = "../examples/kayles.rs"]
mod kayles;

use kayles::Kayles;
use nimsum::{Game, Impartial, Mode, Nim, Position, SearchError, Solver, Sum, mex};

/// A game given by a function from a number to its options.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Counter {
    Down(u64),
    /// Goes up by one for ever.
    Up(u64),
    /// Has options without end.
    Wide(u64),
    /// A Nim heap.
    Heap(u64),
    /// Ends at 0, but 2 leads to 3 and back.
    Looping(u64),
}

impl Impartial for Counter {
    fn options(&self) -> impl Iterator<Item = Self> {
        let (numbers, kind): (_, fn(u64) -> Self) = match *self {
            Self::Up(number) => (number + 1..number + 2, Self::Up),
            Self::Wide(_) => (0..u64::MAX, |_| Self::Down(0)),
            Self::Heap(size) => (0..size, Self::Heap),
            Self::Looping(2) => (1..4, Self::Looping),
            Self::Looping(number) => (number.saturating_sub(1)..number, Self::Looping),
            Self::Down(number) => (number.saturating_sub(1)..number, Self::Down),
        };
        numbers.rev().map(kind)
    }
}

/// The values are sequence A002186 of the OEIS, after Guy and Smith (1956).
#[test]
fn kayles_has_the_published_values_with_period_12_from_71_on() {
    const BEFORE_THE_PERIOD: &str =
        "01231432142641271432146741285472186741231472182741281472142741281472186";
    const PERIOD: &str = "741281472182";
    let mut solver = Solver::new();
    let values =
        (0..71 + 12 * 10).map(|pins| solver.grundy_value(&Kayles(vec![pins])).unwrap().to_string());
    assert_eq!(values.collect::<String>(), BEFORE_THE_PERIOD.to_owned() + &PERIOD.repeat(10));
}

#[test]
fn a_sum_of_single_heaps_is_nim_in_both_modes() {
    let heap = |size| Position::from(Nim::new([size], Mode::Normal));
    let mut solver = Solver::new();
    for heaps in (0..216).map(|n| [n / 36, n / 6 % 6, n % 6]) {
        let sum = Sum(heaps.map(heap).into());
        assert_eq!(solver.grundy_value(&sum), Ok(heaps[0] ^ heaps[1] ^ heaps[2]));
        for mode in [Mode::Normal, Mode::Misere] {
            let nim = Position::from(Nim::new(heaps, mode));
            let left = |mv| Sum(nim.after(mv).unwrap().heaps().iter().copied().map(heap).collect());
            assert_eq!(solver.mover_wins(&sum, mode), Ok(nim.mover_wins()));
            assert_eq!(
                solver.winning_moves(&sum, mode),
                Ok(nim.each_winning_move().map(left).collect())
            );
        }
    }
}

#[test]
fn a_sum_is_solved_part_by_part() {
    let sum = Sum(vec![Kayles(vec![70]), Kayles(vec![28, 15])]);
    assert_eq!(Solver::with_bound(20_000).grundy_value(&sum), Ok(6 ^ 5 ^ 7));
}

#[test]
fn a_deep_game_does_not_overflow_the_stack() {
    assert_eq!(Solver::new().grundy_value(&Counter::Down(500_001)), Ok(1));
}

#[test]
fn a_cycle_or_an_endless_game_is_an_error_and_the_solver_goes_on() {
    let mut solver = Solver::with_bound(1000);
    for _ in 0..2 {
        assert_eq!(solver.mover_wins(&Counter::Looping(5), Mode::Misere), Err(SearchError::Cycle));
        for endless in [Counter::Up(0), Counter::Wide(0)] {
            let error = solver.grundy_value(&endless).unwrap_err();
            assert_eq!(error.to_string(), "The search needs more than 1000 positions.");
        }
        assert_eq!(solver.grundy_value(&Counter::Down(900)), Ok(0));
        assert_eq!(solver.mover_wins(&Counter::Looping(1), Mode::Misere), Ok(false));
    }
}

#[test]
fn few_positions_with_many_options_pass_the_default_bound_on_work() {
    let mut solver = Solver::new();
    let error = solver.grundy_value(&Counter::Heap(20_000)).unwrap_err();
    assert_eq!(error.to_string(), "The search needs to try more than 10000000 options.");
    assert_eq!(solver.grundy_value(&Counter::Heap(100)), Ok(100));
}

#[test]
fn mex_is_the_smallest_value_that_is_missing() {
    assert_eq!([mex([1, 2]), mex([2, 0, 1, 0]), mex([0, u64::MAX])], [0, 3, 1]);
}

#[test]
fn a_solver_that_is_full_of_earlier_answers_makes_room() {
    let mut solver = Solver::with_bound(1000);
    let heap = |text: &str| text.parse::<nimsum::Position>().unwrap();
    assert_eq!(solver.grundy_value(&heap("subtraction heaps=900 max-take=1")), Ok(0));
    assert_eq!(solver.grundy_value(&heap("subtraction heaps=500 max-take=2")), Ok(2));
}
