//! Every public item and trait impl of the first release, used as a dependent crate would.
//! A change that breaks this file breaks someone's build.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;

use nimsum::{
    Building, Candy, Circular, Columns, Component, Digit, Edge, Error, ErrorKind, Fibonacci, Game,
    Graph, Greedy, HeapName, Limits, Mode, Move, Moves, Nim, NimReason, Nimber, Position, Star,
    Stretch, Subtraction, bundles, nim_sum, parse_heaps,
};

/// Compiles only if each of the types has all of the traits.
macro_rules! assert_impls {
    ($($type:ty),+ => $($bounds:tt)+) => {
        const _: () = {
            const fn check<T: $($bounds)+>() {}
            $(check::<$type>();)+
        };
    };
}

assert_impls!(
    Building, Candy, Circular, Columns, Component, Digit, Edge, Error, ErrorKind, Fibonacci, Graph,
    Greedy, HeapName, Limits, Mode, Move, Nim, NimReason, Position, Star, Stretch, Subtraction
    => Clone + Debug + Eq + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static
);
assert_impls!(Digit, Edge, ErrorKind, HeapName, Limits, Mode, Move, NimReason, Star, Stretch => Copy);
assert_impls!(Digit, Edge, ErrorKind, HeapName, Mode, Move, Nim, Star => Hash);
assert_impls!(Edge, Error, HeapName, Move, Star => Display);
assert_impls!(Edge, Move => FromStr<Err = Error>);
assert_impls!(Error => std::error::Error);
assert_impls!(
    Building, Candy, Circular, Fibonacci, Graph, Greedy, Nim, Position, Subtraction
    => Game + Into<Position>
);

fn written(moves: Moves<'_>) -> Vec<String> {
    moves.map(|mv| mv.to_string()).collect()
}

#[test]
fn a_game_works_as_a_trait_object() -> Result<(), Error> {
    let game: &mut dyn Game = &mut Nim::new([1, 2], Mode::default());
    assert_eq!(game.mode(), Mode::Normal);
    assert_eq!(written(game.legal_moves()), ["A1", "B1", "B2"]);
    assert_eq!(written(game.each_winning_move()), ["B1"]);
    assert_eq!(game.winning_moves(), vec![Move::Take { heap: 1, count: 1 }]);
    assert_eq!(game.count_winning_moves(), 1_usize);
    let () = game.play("B1".parse()?)?;
    assert!(!game.mover_wins() && !game.is_over());
    Ok(())
}

#[test]
fn nim_and_its_reasons() {
    let game = Nim::new(vec![3, 4, 5], Mode::Normal);
    assert_eq!((game.heaps(), game.nim_sum()), (&[3_u64, 4, 5][..], 2_u64));
    assert_eq!(game.reason(), NimReason::OddColumn { bundle: 2 });
    assert_eq!(Nim::new([2, 2], Mode::Normal).reason(), NimReason::AllPaired);
    assert_eq!(
        Nim::new([1, 3], Mode::Misere).reason(),
        NimReason::LastBigHeap { heap: 1, singles: 1 }
    );
    assert_eq!(Nim::new([1, 1], Mode::Misere).reason(), NimReason::OnlySingles { singles: 2 });
}

#[test]
fn binary_columns() {
    assert_eq!(nim_sum(&[3, 4, 5]), 2_u64);
    assert_eq!(bundles(13).collect::<Vec<u64>>(), [8, 4, 1]);
    // The iterator outlives the columns.
    let worths = Columns::new(&[3, 4, 5]).bundles();
    assert_eq!(worths.collect::<Vec<u64>>(), [4, 2, 1]);

    let columns = Columns::new(&[3, 4, 5]);
    assert_eq!((columns.nim_sum(), columns.count_ones(4)), (2_u64, 2_usize));
    let digits = [(0, 1), (1, 1), (2, 1), (0, 2), (0, 4)];
    let letters = digits.map(|(heap, bundle)| match columns.digit(heap, bundle) {
        Digit::OpensPair => '(',
        Digit::ZeroInsidePair => '-',
        Digit::ClosesPair => ')',
        Digit::Unpaired => '1',
        Digit::Zero => '0',
    });
    assert_eq!(String::from_iter(letters), "(-)10");
    assert!(Digit::Unpaired.is_one() && !Digit::ZeroInsidePair.is_one());
}

#[test]
fn variants_on_heaps() -> Result<(), Error> {
    let subtraction = Subtraction::new([21, 6], 3, Mode::Normal)?;
    assert_eq!(subtraction.heaps(), [21, 6]);
    assert_eq!((subtraction.max_take(), subtraction.remainders()), (3_u64, vec![1_u64, 2]));

    let greedy = Greedy::new([3, 5, 5], Mode::Normal);
    assert_eq!((greedy.heaps(), greedy.largest()), (&[3, 5, 5][..], (5_u64, 2_usize)));

    let fibonacci = Fibonacci::new(20);
    assert_eq!(fibonacci.heaps(), [20]);
    assert_eq!((fibonacci.cap(), fibonacci.terms()), (19_u64, vec![13_u64, 5, 2]));

    let mut building = Building::new(8, 3, Mode::Normal)?;
    building.play(Move::Place { stack: 1 })?;
    assert_eq!((building.heaps(), building.to_place()), (&[0, 1, 0][..], 7_u64));

    let candy = Candy::new([2, 2])?;
    assert_eq!(candy.heaps(), [2, 2]);
    assert_eq!((candy.eaten(), candy.still_to_eat()), ([0_u64, 0], [2_u64, 2]));
    Ok(())
}

#[test]
fn a_ring() -> Result<(), Error> {
    let mut ring = Circular::new(5, Mode::Normal)?;
    ring.play(Move::Arc { start: 0, length: 3 })?;
    assert_eq!((ring.ring(), ring.has(0), ring.has(3)), (5_usize, false, true));
    let stretches: Vec<Stretch> = ring.stretches();
    let [Stretch { start, length, value, .. }] = stretches[..] else { panic!("{stretches:?}") };
    let value: Nimber = value;
    assert_eq!((start, length, value), (3_usize, 2_usize, 2_u64));
    Ok(())
}

#[test]
fn a_graph() -> Result<(), Error> {
    let edges: Vec<Edge> = vec!["ab".parse()?, "ac".parse()?];
    assert_eq!((edges[1].ends(), edges[1].to_string()), ([0_u8, 2], "ac".to_owned()));
    let graph = Graph::new(&edges, Mode::Normal)?;
    assert_eq!(graph.edges(), edges);
    let components: Vec<Component> = graph.components();
    assert_eq!((&components[0].edges, components[0].value), (&edges, Some(2_u64)));

    let Move::Cut(star) = "ab.ac".parse()? else { panic!("ab.ac cuts edges") };
    let star: Star = star;
    assert_eq!((star.edges().collect::<Vec<Edge>>(), star.to_string()), (edges, "ab.ac".into()));
    Ok(())
}

#[test]
fn a_position_holds_any_game() -> Result<(), Error> {
    let positions = [
        Position::Nim(Nim::new([3], Mode::Normal)),
        Position::Subtraction(Subtraction::new([3], 2, Mode::Normal)?),
        Position::Greedy(Greedy::new([3], Mode::Normal)),
        Position::Fibonacci(Fibonacci::new(3)),
        Position::Candy(Candy::new([3])?),
    ];
    for position in &positions {
        assert_eq!(position.after("A1".parse()?)?.heaps(), [2]);
    }
    assert_eq!(Position::from(Nim::new([3], Mode::Normal)), positions[0]);
    assert_eq!(Position::Building(Building::new(3, 2, Mode::Normal)?).heaps(), [0, 0]);
    assert!(Position::Circular(Circular::new(5, Mode::Normal)?).heaps().is_empty());
    assert!(Position::Graph(Graph::new(&["ab".parse()?], Mode::Normal)?).heaps().is_empty());
    Ok(())
}

#[test]
fn text_is_read_and_written() -> Result<(), Error> {
    const SMALL: Limits = Limits::new(2, 9);
    assert!(SMALL.admit(&[9, 9]) && !SMALL.admit(&[10]) && !SMALL.admit(&[1, 1, 1]));
    assert_eq!(parse_heaps("arr[3] = {2, 0b100, 0x5}", Limits::NONE)?, vec![2_u64, 4, 5]);
    assert_eq!(parse_heaps("2\n6 6", Limits::NONE)?, [6, 6]);
    assert_eq!((HeapName(27).0, HeapName(27).to_string()), (27_usize, "AB".to_owned()));
    for text in ["A2", "toB", "5x3", "ab.ac"] {
        assert_eq!(Move::from_str(text)?.to_string(), text);
    }
    Ok(())
}

#[test]
fn errors_keep_their_kinds_and_codes() {
    for (kind, code) in [
        (ErrorKind::BadNumber, "bad-number"),
        (ErrorKind::TooSmall, "too-small"),
        (ErrorKind::TooLarge, "too-large"),
        (ErrorKind::TooLong, "too-long"),
        (ErrorKind::UnsafeInteger, "unsafe-integer"),
        (ErrorKind::BadNotation, "bad-notation"),
        (ErrorKind::IllegalMove, "illegal-move"),
        (ErrorKind::BadValue, "bad-value"),
        (ErrorKind::UnknownSetting, "unknown-setting"),
        (ErrorKind::Inapplicable, "inapplicable"),
    ] {
        assert_eq!(kind.code(), code);
    }
    let refusal = |text| parse_heaps(text, Limits::new(2, 9)).unwrap_err().kind();
    assert_eq!(
        ["-1", "10", "1 1 1"].map(refusal),
        [ErrorKind::BadNumber, ErrorKind::TooLarge, ErrorKind::TooLong]
    );
    assert_eq!(Circular::new(1, Mode::Normal).unwrap_err().kind(), ErrorKind::TooSmall);
    assert_eq!(Move::from_str("?").unwrap_err().kind(), ErrorKind::BadNotation);

    let error = Nim::new([3], Mode::Normal).play(Move::Take { heap: 0, count: 4 }).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::IllegalMove);
    assert_eq!(error.to_string(), "A4 is not a legal move: heap A has only 3.");
}
