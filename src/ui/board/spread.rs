//! Where to draw a graph's vertices so that it can be read.
//!
//! Stress majorisation is run from several seeded starts, and the clearest result is kept.

use crate::games::Edge;

/// In percent of a square.
pub type Point = (i32, i32);

type Vector = [f32; 2];

const STARTS: u64 = 10;
const ROUNDS: usize = 40;
const UNREADABLE: f32 = 1000.0;
const MARGIN: f32 = 7.0;
/// A vertex needs this much room from another, and half as much from an edge that passes it.
const ROOM: f32 = 12.0;

fn minus(a: Vector, b: Vector) -> Vector {
    [a[0] - b[0], a[1] - b[1]]
}

fn length(v: Vector) -> f32 {
    (v[0] * v[0] + v[1] * v[1]).sqrt().max(1e-3)
}

/// A point for each of the 26 letters that has an edge.
// Out of line, so that the build can leave it out of the first download.
#[inline(never)]
pub fn spread(edges: &[Edge]) -> Vec<Option<Point>> {
    let letters: Vec<u8> =
        (0..26).filter(|letter| edges.iter().any(|edge| edge.ends().contains(letter))).collect();
    let index = |letter| letters.iter().position(|&other| other == letter);
    let links: Vec<[usize; 2]> =
        edges.iter().map(|edge| edge.ends().map(|end| index(end).unwrap_or(0))).collect();
    let wanted = distances(letters.len(), &links);
    let (mut best, mut least) = (Vec::new(), f32::INFINITY);
    for attempt in 0..STARTS + 2 {
        let points = match attempt.checked_sub(STARTS) {
            None => relaxed(&wanted, attempt),
            Some(_) if least < UNREADABLE => break,
            Some(0) => on_a_circle(&walk(&wanted)),
            Some(_) => in_rows(&walk(&wanted)),
        };
        let clutter = clutter(&points, &links);
        if clutter < least {
            (best, least) = (points, clutter);
        }
    }
    (0..26)
        .map(|letter| index(letter).map(|vertex| (best[vertex][0] as i32, best[vertex][1] as i32)))
        .collect()
}

/// How far apart each two vertices should be. Distance grows ever more slowly with the number of
/// edges between them, so that long paths curl up instead of shrinking to fit.
fn distances(count: usize, links: &[[usize; 2]]) -> Vec<Vec<f32>> {
    let from = |source: usize| {
        let mut hops = vec![f32::INFINITY; count];
        hops[source] = 0.0;
        for &[a, b] in links.iter().cycle().take(links.len() * links.len()) {
            (hops[a], hops[b]) = (hops[a].min(hops[b] + 1.0), hops[b].min(hops[a] + 1.0));
        }
        let apart = 1.2 + count as f32 / 12.0;
        hops.into_iter()
            .map(|hops| if hops.is_finite() { 2.0 * hops.sqrt() - 1.0 } else { -apart })
            .collect()
    };
    (0..count).map(from).collect()
}

fn relaxed(wanted: &[Vec<f32>], seed: u64) -> Vec<Vector> {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut points: Vec<Vector> =
        wanted.iter().map(|_| [rng.f32() * 3.0, rng.f32() * 3.0]).collect();
    for vertex in (0..points.len()).cycle().take(ROUNDS * points.len()) {
        let (mut sum, mut weights) = ([0.0; 2], 0.0);
        for other in (0..points.len()).filter(|&other| other != vertex) {
            let away = minus(points[vertex], points[other]);
            let (now, ideal) = (length(away), wanted[vertex][other]);
            // Vertices of different pieces mostly just keep clear of each other.
            let weight = if ideal > 0.0 {
                1.0 / (ideal * ideal)
            } else if now < 1.0 {
                1.0
            } else {
                0.05
            };
            for axis in 0..2 {
                sum[axis] += weight * (points[other][axis] + away[axis] * ideal.abs() / now);
            }
            weights += weight;
        }
        points[vertex] = sum.map(|sum| sum / weights);
    }
    fitted(points)
}

/// The vertices, each followed by the nearest one that is left.
fn walk(wanted: &[Vec<f32>]) -> Vec<usize> {
    let (mut order, mut next) = (Vec::new(), Some(0));
    while let Some(vertex) = next {
        order.push(vertex);
        // Other pieces are at a negative distance, which the cast puts last.
        let left = (0..wanted.len()).filter(|other| !order.contains(other));
        next = left.min_by_key(|&other| (wanted[vertex][other] * 100.0) as i32 as u32);
    }
    order
}

/// Has room for a dense graph, if little shape.
fn on_a_circle(order: &[usize]) -> Vec<Vector> {
    const SLICES: usize = 64;
    let turn = std::f32::consts::TAU / (order.len() * SLICES) as f32;
    let (mut points, mut at) = (vec![[0.0; 2]; order.len()], [0.0, -1.0]);
    for &vertex in order {
        points[vertex] = at;
        // Many small turns, which spares the download a sine and a cosine.
        for _ in 0..SLICES {
            at[0] -= turn * at[1];
            at[1] += turn * at[0];
        }
    }
    fitted(points)
}

/// Has room for many small pieces: rows of six, back and forth.
fn in_rows(order: &[usize]) -> Vec<Vector> {
    let mut points = vec![[0.0; 2]; order.len()];
    for (index, &vertex) in order.iter().enumerate() {
        let (row, column) = (index / 6, index % 6);
        points[vertex] = [if row % 2 == 0 { column } else { 5 - column } as f32, row as f32];
    }
    fitted(points)
}

/// Stretches the points over the square, but flattens no shape by more than half.
fn fitted(mut points: Vec<Vector>) -> Vec<Vector> {
    let range = |axis: usize| {
        points.iter().fold((f32::MAX, f32::MIN), |(low, high), point| {
            (low.min(point[axis]), high.max(point[axis]))
        })
    };
    let ranges = [range(0), range(1)];
    let widest = (ranges[0].1 - ranges[0].0).max(ranges[1].1 - ranges[1].0);
    for point in &mut points {
        for (axis, (low, high)) in ranges.into_iter().enumerate() {
            point[axis] = 50.5
                + (point[axis] - (low + high) / 2.0) * (100.0 - 2.0 * MARGIN)
                    / (high - low).max(widest / 1.5);
        }
    }
    points
}

/// One for each crossing, more for each vertex that an edge grazes, and [`UNREADABLE`] if two
/// vertices are too close to tap or an edge runs through one.
fn clutter(points: &[Vector], links: &[[usize; 2]]) -> f32 {
    let side = |[a, b]: [usize; 2], c: usize| {
        let (along, to) = (minus(points[b], points[a]), minus(points[c], points[a]));
        (along[0] * to[1] - along[1] * to[0]) / length(along)
    };
    let apart = |a: usize, b: usize| length(minus(points[a], points[b]));
    let mut clutter = 0.0;
    for vertex in 0..points.len() {
        if (0..vertex).any(|other| apart(vertex, other) < ROOM - 1.0) {
            clutter += 10.0 * UNREADABLE;
        }
        for &[a, b] in links.iter().filter(|&&[a, b]| {
            apart(a, vertex).max(apart(b, vertex)) < apart(a, b) && a != vertex && b != vertex
        }) {
            let clearance = side([a, b], vertex).abs();
            clutter +=
                if clearance < ROOM / 2.0 { UNREADABLE } else { (ROOM - clearance).max(0.0) / 3.0 };
        }
    }
    let splits = |one: [usize; 2], [c, d]: [usize; 2]| side(one, c) * side(one, d) < -1e-3;
    let crossings = links.iter().flat_map(|&one| {
        links.iter().filter(move |&&other| splits(one, other) && splits(other, one))
    });
    clutter + crossings.count() as f32 / 2.0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn vertices_stay_in_the_square_and_apart() {
        let mut rng = fastrand::Rng::with_seed(30);
        for _ in 0..200 {
            let letters = rng.u8(2..=26);
            let mut edges: Vec<Edge> = (0..letters)
                .flat_map(|one| (0..one).map(move |other| Edge::between(one, other)))
                .collect();
            rng.shuffle(&mut edges);
            edges.truncate(rng.usize(1..=16));
            let points: Vec<Point> = spread(&edges).into_iter().flatten().collect();
            for (index, &(x, y)) in points.iter().enumerate() {
                assert!((5..=95).contains(&x) && (5..=95).contains(&y), "{edges:?}");
                assert!(
                    points[..index].iter().all(|(u, v)| (x - u).pow(2) + (y - v).pow(2) >= 90),
                    "{edges:?}"
                );
            }
        }
    }
}
