//! Classic Nim: its known values, its reasons and its columns.

use nimsum::{Columns, Digit, Game, Mode, Move, Nim, NimReason, bundles, nim_sum};

fn written(moves: &[Move]) -> String {
    moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
}

#[test]
fn the_reason_agrees_with_the_verdict() {
    for mode in [Mode::Normal, Mode::Misere] {
        for game in (0..512).map(|n| Nim::new([n >> 6, n >> 3 & 7, n & 7], mode)) {
            let reason_says_won = match game.reason() {
                NimReason::AllPaired => false,
                NimReason::OnlySingles { singles } => singles % 2 == 0,
                _ => true,
            };
            assert_eq!(reason_says_won, game.mover_wins(), "{game:?}");
        }
    }
}

#[test]
fn known_values() {
    let table: [(&[u64], u64, &str, &str); 11] = [
        (&[1, 2, 3], 0, "", ""),
        (&[2, 4, 5], 3, "A1", "A1"),
        (&[3, 4, 4, 2], 1, "A1", "A1"),
        (&[3, 4, 5], 2, "A2", "A2"),
        (&[3, 5, 7], 1, "A1 B1 C1", "A1 B1 C1"),
        (&[1, 2, 4], 7, "C1", "C1"),
        (&[0, 2, 1], 3, "B1", "B2"),
        (&[1, 1, 2], 2, "C2", "C1"),
        (&[1, 1], 0, "", "A1 B1"),
        (&[1, 1, 1], 1, "A1 B1 C1", ""),
        (&[100], 100, "A100", "A99"),
    ];
    for (heaps, sum, normal, misere) in table {
        assert_eq!(nim_sum(heaps), sum);
        assert_eq!(written(&Nim::new(heaps, Mode::Normal).winning_moves()), normal);
        assert_eq!(written(&Nim::new(heaps, Mode::Misere).winning_moves()), misere);
    }
}

#[test]
fn the_largest_heaps_do_not_overflow() {
    let game = Nim::new([u64::MAX, 1], Mode::Misere);
    assert_eq!(game.winning_moves(), [Move::Take { heap: 0, count: u64::MAX }]);
    assert!(!game.is_over());
    assert_eq!(Columns::new(game.heaps()).bundles().count(), 64);
}

#[test]
fn cancelling_pairs_leaves_the_nim_sum() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..500 {
        let heaps: Vec<u64> = (0..rng.usize(..9)).map(|_| rng.u64(..) >> rng.u32(..64)).collect();
        let columns = Columns::new(&heaps);
        let mut left_over = 0;
        for bundle in columns.bundles() {
            let mut inside_pair = false;
            for (heap, &size) in heaps.iter().enumerate() {
                let digit = columns.digit(heap, bundle);
                assert_eq!(digit.is_one(), bundles(size).any(|part| part == bundle));
                assert_eq!(inside_pair, matches!(digit, Digit::ZeroInsidePair | Digit::ClosesPair));
                inside_pair = matches!(digit, Digit::OpensPair | Digit::ZeroInsidePair);
                left_over += if digit == Digit::Unpaired { bundle } else { 0 };
            }
            assert!(!inside_pair, "{heaps:?}");
            assert_eq!(columns.count_ones(bundle) % 2 == 1, nim_sum(&heaps) & bundle != 0);
        }
        assert_eq!((left_over, columns.nim_sum()), (nim_sum(&heaps), nim_sum(&heaps)));
    }
}
