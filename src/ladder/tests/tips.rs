//! What the ladder's tips say is true. Each is put to the solver on its level's deals.

use std::collections::HashSet;

use fastrand::Rng;

use crate::games::{Game, Mode, Move, Nim, Position, Wythoff, nim_sum};
use crate::ladder::level::Level;
use crate::variants::{explained, vertices};

const DEALS: u64 = 150;

fn is_trap(position: &Position) -> bool {
    !position.mover_wins()
}

fn options(position: &Position) -> Vec<Position> {
    position.legal_moves().map(|mv| position.after(mv).unwrap()).collect()
}

/// The start and every position that can follow it.
fn all_from(start: &Position) -> Vec<Position> {
    let (mut seen, mut all, mut waiting) = (HashSet::new(), Vec::new(), vec![start.clone()]);
    while let Some(position) = waiting.pop() {
        if seen.insert(position.to_string()) {
            waiting.extend(options(&position));
            all.push(position);
        }
    }
    all
}

/// The start and the positions one move on, for games with too many to visit.
fn near(start: &Position) -> Vec<Position> {
    [vec![start.clone()], options(start)].concat()
}

/// Whether some move leaves such a position, and every move that does so wins.
fn wins_by_leaving(position: &Position, is_such: impl Fn(&Position) -> bool) -> bool {
    let such: Vec<Position> = options(position).into_iter().filter(is_such).collect();
    !such.is_empty() && such.iter().all(is_trap)
}

/// Whether every move can be answered by leaving such a position.
fn answers_by_leaving(position: &Position, is_such: impl Fn(&Position) -> bool) -> bool {
    options(position).iter().all(|after| wins_by_leaving(after, &is_such))
}

fn traps_are(
    positions: impl IntoIterator<Item = Position>,
    is_such: impl Fn(&Position) -> bool,
) -> bool {
    positions.into_iter().all(|position| is_trap(&position) == is_such(&position))
}

/// The heaps that are not empty, smallest first.
fn heaps(position: &Position) -> Vec<u64> {
    let mut heaps: Vec<u64> = position.heaps().iter().copied().filter(|&size| size > 0).collect();
    heaps.sort_unstable();
    heaps
}

fn total(position: &Position) -> u64 {
    position.heaps().iter().sum()
}

fn is_twins(position: &Position) -> bool {
    heaps(position).chunks(2).all(|pair| matches!(pair, [one, other] if one == other))
}

fn is_singles(position: &Position) -> bool {
    position.heaps().iter().all(|&size| size <= 1)
}

fn is_one_and_neighbours(position: &Position) -> bool {
    matches!(heaps(position)[..], [1, even, next] if even % 2 == 0 && next == even + 1)
}

/// Whether these bundles make up the heaps, and each comes in whole groups of this many.
fn is_in_groups(position: &Position, bundles: &[u64], group: usize) -> bool {
    let having = |bundle: u64| position.heaps().iter().filter(|&size| size & bundle != 0).count();
    position.heaps().iter().all(|size| size & !bundles.iter().sum::<u64>() == 0)
        && bundles.iter().all(|&bundle| having(bundle) % group == 0)
}

fn can_be_cleared(position: &Position) -> bool {
    options(position).iter().any(Position::is_over)
}

fn is_two_equal_arcs(position: &Position) -> bool {
    let Position::Circular(ring) = position else { return false };
    matches!(&ring.stretches()[..], [one, other] if one.length == other.length)
}

/// Each piece's value, and how many edges meet at each of its vertices, fewest first.
fn pieces(position: &Position) -> Vec<(u64, Vec<u64>)> {
    let Position::Graph(graph) = position else { return Vec::new() };
    let pieces = graph.components().into_iter().map(|piece| {
        let meeting =
            |vertex| piece.edges.iter().filter(|edge| edge.ends().contains(&vertex)).count();
        let mut degrees: Vec<u64> =
            vertices(&piece.edges).into_iter().map(|vertex| meeting(vertex) as u64).collect();
        degrees.sort_unstable();
        (piece.value.unwrap(), degrees)
    });
    pieces.collect()
}

/// Whether the level's tip is true of one deal. `said` are the numbers in its English.
fn holds(level: Level, start: &Position, said: &[u64]) -> bool {
    let wythoff = |pair: &[u64]| Position::from(Wythoff::new([pair[0], pair[1]], Mode::Normal));
    let is_balanced = |position: &Position| nim_sum(position.heaps()) == 0;
    match level.name() {
        "take-them-all" => total(start) > 1 && wins_by_leaving(start, Position::is_over),
        "leave-two" => {
            let mut cleared = options(start).into_iter().filter(|after| heaps(after).len() == 1);
            cleared.all(|after| wins_by_leaving(&after, Position::is_over))
        }
        "odd-one-out" => wins_by_leaving(start, |after| heaps(after) == [1, 1]),
        "singles" => {
            wins_by_leaving(start, |after| is_singles(after) && total(after).is_multiple_of(2))
        }
        "copycat" => is_twins(start) && answers_by_leaving(start, is_twins),
        "level-them" | "two-mirrors" | "long-mirror" => wins_by_leaving(start, is_twins),
        "stranger" => wins_by_leaving(start, |after| heaps(after).len() == 2 && is_twins(after)),
        "one-two-three" => wins_by_leaving(start, |after| heaps(after) == said),
        "on-guard" => {
            is_one_and_neighbours(start)
                && answers_by_leaving(start, |after| {
                    is_one_and_neighbours(after) || is_twins(after)
                })
        }
        "neighbours" => {
            is_one_and_neighbours(&Nim::new(said, Mode::Normal).into())
                && wins_by_leaving(start, is_one_and_neighbours)
        }
        "any-three" => explained(start).has_working() && traps_are(near(start), is_balanced),
        "worlds-fair" => heaps(start).len() == 4 && level.wins_the_coin(),
        "choose-two" => traps_are(near(start), is_twins),
        "choose-three" | "choose-wisely" => {
            level.lets_you_choose() && is_trap(start) != options(start).iter().any(is_trap)
        }
        "choose-four" | "eights" => traps_are(near(start), |at| is_in_groups(at, said, 2)),
        "leave-one" => wins_by_leaving(start, |after| total(after) == 1),
        "odd-singles" => {
            let singles = all_from(start).into_iter().filter(is_singles);
            traps_are(singles, |at| total(at) % 2 == 1)
        }
        "broken-mirror" => {
            let twins = all_from(start).into_iter().filter(is_twins);
            wins_by_leaving(start, is_twins) && traps_are(twins, |at| !is_singles(at))
        }
        "late-swerve" => all_from(start).iter().all(|at| {
            let as_usual = Nim::new(at.heaps(), Mode::Normal).winning_moves();
            let big_heaps = at.heaps().iter().filter(|&&size| size > said[0]).count();
            big_heaps == 0 || (at.winning_moves() == as_usual) == (big_heaps > 1)
        }),
        "marienbad" => {
            heaps(start).len() == 4 && start.mode() == Mode::Misere && level.lets_you_choose()
        }
        "five-heaps" => traps_are(near(start), is_balanced),
        "sixteens" => {
            let biggest = 1 << nim_sum(start.heaps()).ilog2();
            let mut takes = start.each_winning_move().flat_map(Move::takes);
            takes.all(|(heap, _)| start.heaps()[heap] & biggest != 0)
        }
        "mountains" => total(start) > 100,
        "three-at-most" => options(start)
            .iter()
            .filter(|left| is_trap(left))
            .all(|left| answers_by_leaving(left, |after| total(after) + said[0] == total(left))),
        "greedy" => traps_are(all_from(start), |at| {
            let heaps = heaps(at);
            heaps.iter().filter(|&size| Some(size) == heaps.last()).count() % 2 == 0
        }),
        "fibonacci" | "golden-steps" => {
            let named = all_from(start).into_iter().filter(|at| said.contains(&total(at)));
            traps_are(named, |at| !can_be_cleared(at))
        }
        "twenty-one" => traps_are(all_from(start), |at| {
            at.heaps().iter().fold(0, |sum, size| sum ^ (size % said[0])) == 0
        }),
        "cut-the-lines" => {
            let is_matched =
                |at: &Position| matches!(&pieces(at)[..], [one, other] if one == other);
            can_be_cleared(start) || wins_by_leaving(start, is_matched)
        }
        "ring" | "great-ring" => is_trap(start) && answers_by_leaving(start, is_two_equal_arcs),
        "sweet-tooth" => traps_are(near(start), is_balanced),
        "builder" => {
            let Position::Building(game) = start else { return false };
            let is_built = |at: &Position| {
                matches!(at, Position::Building(at) if at.to_place() == 0)
                    && total(at) == game.to_place()
            };
            let is_yours_to_take = start.mover_wins() && game.to_place() % 2 == 0;
            is_yours_to_take && traps_are(all_from(start).into_iter().filter(is_built), is_balanced)
        }
        "web" => near(start).iter().all(|at| {
            let pieces = pieces(at);
            let is_star = |degrees: &[u64]| degrees[degrees.len() - 2] == 1;
            is_trap(at) == (pieces.iter().fold(0, |sum, (value, _)| sum ^ value) == 0)
                && (pieces.iter().filter(|(_, degrees)| is_star(degrees)))
                    .all(|(value, degrees)| Some(value) == degrees.last())
        }),
        "queen" => {
            let mut twins = all_from(start).into_iter().filter(|at| is_twins(at) && !at.is_over());
            twins.all(|at| can_be_cleared(&at)) && is_trap(&wythoff(said))
        }
        "one-three-four" => all_from(start).iter().any(|at| heaps(at) == said && is_trap(at)),
        "two-at-once" => {
            traps_are(all_from(start), |at| at.heaps().iter().all(|&size| size == at.heaps()[0]))
        }
        "far-queen" => said
            .chunks(2)
            .zip(1..)
            .all(|(pair, gap)| is_trap(&wythoff(pair)) && pair[1] - pair[0] == gap),
        "two-strips" => {
            let mut twins = all_from(start).into_iter();
            twins.all(|at| at.heaps()[0].abs_diff(at.heaps()[1]) % said[0] != 0 || is_trap(&at))
        }
        "threes" => traps_are(near(start), |at| is_in_groups(at, said, 3)),
        name => panic!("there is no check for the tip of “{name}”"),
    }
}

#[test]
fn every_tip_is_true_of_its_level_s_deals() {
    for level in Level::all() {
        let tip = level.tip().to_string();
        let numbers = tip.split(|letter: char| !letter.is_ascii_digit());
        let said: Vec<u64> = numbers.filter_map(|number| number.parse().ok()).collect();
        let deal = |seed| level.deal(None, &mut Rng::with_seed(seed)).start;
        // The order of the heaps changes no claim, and each search is costly.
        let mut seen = HashSet::new();
        for start in (0..DEALS).map(deal) {
            let is_new = seen.insert(match heaps(&start) {
                heaps if heaps.is_empty() => start.to_string(),
                heaps => format!("{heaps:?}"),
            });
            assert!(!is_new || holds(level, &start, &said), "“{tip}” is false of {start}");
        }
    }
}
