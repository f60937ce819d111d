//! The English catalogue and the library's own `Display` say the same of every cause.

use std::collections::BTreeSet;

use crate::games::{
    Building, Candy, Cause, Circular, Edge, Error, Game, Graph, Greedy, Limits, Mode, Moore, Move,
    Nim, Position, Reading, Subtraction, SubtractionSet, Wythoff, parse_heaps, parse_number,
};
use crate::text::english::FILES;
use crate::text::{Arg, Message, Problem};

fn reading_errors() -> Vec<Error> {
    let long_list = format!("{}x", "1 ".repeat(30));
    let too_long = " ".repeat(5 << 20);
    let lists = [
        "x",
        "-1",
        "2.5",
        "[1",
        "014",
        "0110",
        "1,000",
        "1.000",
        "1e9",
        "2^5",
        "128",
        "",
        "1,,2",
        "3 4: 5",
        "a,b\n1 2\n3 4",
        "3\n1 2",
        "9\n2\n1 2",
        "2\n1 2\n3 4\n5 6",
        "(1) (2)",
        "n = 3, a = 1 2",
        &long_list,
        &too_long,
    ];
    let mut errors =
        vec![parse_number("", 9).unwrap_err(), parse_heaps("1 2", Limits::new(1, 9)).unwrap_err()];
    errors.extend(lists.map(|list| parse_heaps(list, Limits::new(99, 127)).unwrap_err()));
    errors.push(parse_heaps("[1]\n[]", Limits::NONE).unwrap_err());
    errors.push("table".parse::<Reading>().unwrap_err());
    errors.extend(["?", "aa", "ab.ab", "ab.cd", "A1.A2"].map(|mv| mv.parse::<Move>().unwrap_err()));
    errors.extend(
        ["chess", "nim", "wythoff heaps=1"].map(|text| text.parse::<Position>().unwrap_err()),
    );
    errors.push("abc".parse::<Edge>().unwrap_err());
    errors
}

/// Plays the moves in turn, and keeps the errors of those that are illegal.
fn illegal(mut game: impl Game, moves: &str) -> Vec<Error> {
    moves.split(' ').filter_map(|mv| game.play(mv.parse().unwrap()).err()).collect()
}

fn illegal_moves() -> Vec<Error> {
    let mode = Mode::Normal;
    [
        illegal(Nim::new([3, 0], mode), "toA C1 B1 A0 A4 A1.B1"),
        illegal(SubtractionSet::new([9], &[1, 3], mode).unwrap(), "A2"),
        illegal(Wythoff::new([2, 2], mode), "A1.B2"),
        illegal(Moore::new([1; 3], 2, mode).unwrap(), "A1.B1.C1"),
        illegal(Subtraction::new([9], 3, mode).unwrap(), "A4"),
        illegal(Greedy::new([1, 2], mode), "A1"),
        illegal(Building::new(1, 1, mode).unwrap(), "A1 toB toA toA"),
        illegal(Circular::new(5, mode).unwrap(), "A1 6x1 1x4 2x1 1x2"),
        illegal(Graph::new(&[Edge::between(0, 1)], mode).unwrap(), "A1 ac"),
    ]
    .concat()
}

fn set_up_errors() -> Vec<Error> {
    let (mode, edge) = (Mode::Normal, Edge::between(0, 1));
    let mut errors = vec![
        Subtraction::new([1], 0, mode).unwrap_err(),
        SubtractionSet::new([1, 1], &[1], Mode::Misere).unwrap_err(),
        SubtractionSet::new([1], &[], mode).unwrap_err(),
        SubtractionSet::new([1], &Vec::from_iter(1..=101), mode).unwrap_err(),
        Cause::NoPeriod { bound: 9 }.into(),
        Candy::new([99]).unwrap_err(),
        Graph::new(&[edge; 17], mode).unwrap_err(),
        Graph::new(&[edge; 2], mode).unwrap_err(),
    ];
    for size in [0, u64::MAX] {
        errors.push(SubtractionSet::new([1], &[size], mode).unwrap_err());
        errors.push(Moore::new([1], size, mode).unwrap_err());
        errors.push(Circular::new(size, mode).unwrap_err());
        errors.push(Building::new(size, 1, mode).unwrap_err());
        errors.push(Building::new(1, size, mode).unwrap_err());
    }
    errors
}

fn collect_ids(message: &Message, ids: &mut BTreeSet<String>) {
    ids.insert(message.id().to_owned());
    for (_, arg) in message.args() {
        if let Arg::Message(inner) = arg {
            collect_ids(inner, ids);
        }
    }
}

#[test]
fn the_catalogue_agrees_with_display_for_every_cause() {
    let mut compared = BTreeSet::new();
    for error in [reading_errors(), illegal_moves(), set_up_errors()].concat() {
        let problem = Problem::from(error.clone());
        assert_eq!(problem.message.to_string(), error.to_string());
        assert_eq!(problem.kind, error.kind());
        collect_ids(&problem.message, &mut compared);
    }
    // A new cause needs a new message, and then fails here until it has an example above.
    let catalogue = FILES.get_file("errors.ftl").unwrap().contents_utf8().unwrap();
    let defined = catalogue.lines().filter(|line| line.starts_with("error-"));
    let defined = defined.filter_map(|line| line.split(' ').next()).map(String::from);
    compared.remove("two-sentences");
    assert_eq!(compared, defined.collect());
}
