//! Where to draw a graph's vertices so that it can be read.
//!
//! Stress majorisation gives a pleasing shape from each of several seeded starts. The clearest is
//! kept, and any vertex that is still in the way is then moved to the nearest free place.

use crate::games::Edge;

/// A place in a drawing. On a ring or a graph it is in percent of a square.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

/// An edge, by the indexes of its ends in the list of points.
type Link = [usize; 2];

const STARTS: u64 = 10;
const ROUNDS: usize = 40;
const REPAIRS: usize = 6;
/// Free places are looked for on a grid with this many lines each way.
const GRID_LINES: u8 = 24;
const MARGIN: f32 = 7.0;
const SPAN: f32 = 100.0 - 2.0 * MARGIN;
/// The least distance between two vertices, and between a vertex and an edge that passes it.
const VERTEX_ROOM: f32 = 12.0;
const EDGE_ROOM: f32 = 6.5;
/// In counting clutter, a crossing is 1.
const IN_THE_WAY: f32 = 100.0;

impl Point {
    fn distance(self, other: Self) -> f32 {
        ((self.x - other.x).powi(2) + (self.y - other.y).powi(2)).sqrt()
    }

    /// The point that is this fraction of the way to `other`.
    pub fn towards(self, other: Self, fraction: f32) -> Self {
        Self {
            x: self.x + (other.x - self.x) * fraction,
            y: self.y + (other.y - self.y) * fraction,
        }
    }

    fn distance_to_edge(self, from: Self, to: Self) -> f32 {
        let along = (self.x - from.x) * (to.x - from.x) + (self.y - from.y) * (to.y - from.y);
        let fraction = along / from.distance(to).powi(2).max(f32::EPSILON);
        self.distance(from.towards(to, fraction.clamp(0.0, 1.0)))
    }

    /// Positive on one side of the line, and negative on the other.
    fn side_of(self, from: Self, to: Self) -> f32 {
        (to.x - from.x) * (self.y - from.y) - (to.y - from.y) * (self.x - from.x)
    }
}

/// The vertices that the edges touch, in letter order.
pub fn vertices(edges: &[Edge]) -> Vec<u8> {
    let letters = 0..=b'z' - b'a';
    letters.filter(|letter| edges.iter().any(|edge| edge.ends().contains(letter))).collect()
}

/// Each vertex, with its place.
pub fn spread(edges: &[Edge]) -> Vec<(u8, Point)> {
    let vertices = vertices(edges);
    let index = |end| vertices.partition_point(|&vertex| vertex < end);
    let links: Vec<Link> = edges.iter().map(|edge| edge.ends().map(index)).collect();
    let hops = hops_between(vertices.len(), &links);
    let scored = (0..STARTS).map(|seed| relaxed(&hops, seed)).map(|points| {
        let total: f32 = (0..points.len()).map(|vertex| clutter(&points, &links, vertex)).sum();
        (total, points)
    });
    let (_, mut points) = scored.min_by(|one, other| one.0.total_cmp(&other.0)).unwrap_or_default();
    for vertex in (0..points.len()).cycle().take(REPAIRS * points.len()) {
        if clutter(&points, &links, vertex) >= IN_THE_WAY {
            move_to_a_free_place(&mut points, &links, vertex);
        }
    }
    vertices.into_iter().zip(points).collect()
}

/// A place for a mark beside one of the `marked` edges, as clear of all the `edges` as can be.
pub fn place_beside(marked: &[[Point; 2]], edges: &[[Point; 2]]) -> Point {
    const OFFSET: f32 = 9.0;
    let either_side = |&[from, to]: &[Point; 2]| {
        let (middle, scale) = (from.towards(to, 0.5), OFFSET / from.distance(to));
        [scale, -scale].map(|scale| Point {
            x: (middle.x + (to.y - from.y) * scale).clamp(MARGIN, MARGIN + SPAN),
            y: (middle.y - (to.x - from.x) * scale).clamp(MARGIN, MARGIN + SPAN),
        })
    };
    let clearance = |place: &Point| {
        let from_edge = |&[from, to]: &[Point; 2]| {
            let from_ends = place.distance(from).min(place.distance(to)) - EDGE_ROOM;
            place.distance_to_edge(from, to).min(from_ends)
        };
        edges.iter().map(from_edge).fold(f32::MAX, f32::min)
    };
    let places = marked.iter().flat_map(either_side);
    places.max_by(|one, other| clearance(one).total_cmp(&clearance(other))).unwrap_or_default()
}

/// The index of the edge that is nearest to a point, if any is within `reach`.
pub fn nearest_line(point: Point, edges: &[[Point; 2]], reach: f32) -> Option<usize> {
    let distances = edges.iter().map(|&[from, to]| point.distance_to_edge(from, to)).enumerate();
    let (nearest, distance) = distances.min_by(|one, other| one.1.total_cmp(&other.1))?;
    (distance <= reach).then_some(nearest)
}

/// How many edges lie between each two vertices, if they are connected.
fn hops_between(count: usize, links: &[Link]) -> Vec<Vec<Option<u8>>> {
    let from = |source: usize| {
        let mut hops = vec![None; count];
        hops[source] = Some(0);
        for reached in 0..links.len() as u8 {
            for [near, far] in links.iter().flat_map(|&[a, b]| [[a, b], [b, a]]) {
                if hops[near] == Some(reached) {
                    hops[far].get_or_insert(reached + 1);
                }
            }
        }
        hops
    };
    (0..count).map(from).collect()
}

/// How far apart two vertices should be, in edge lengths, and how much that matters.
struct Spring {
    length: f32,
    weight: f32,
}

impl Spring {
    fn between(hops: Option<u8>, distance: f32, vertex_count: usize) -> Self {
        match hops {
            // Distance grows ever more slowly, so that long paths curl up instead of shrinking.
            Some(hops) => {
                let length = 2.0 * f32::from(hops).sqrt() - 1.0;
                Self { length, weight: length.powi(-2) }
            }
            // Separate pieces drift together weakly, and push apart once they touch.
            None => {
                let length = 1.2 + vertex_count as f32 / 12.0;
                Self { length, weight: if distance < 1.0 { 1.0 } else { 0.05 } }
            }
        }
    }
}

/// Moves each vertex in turn to where its springs would have it, from a random start.
fn relaxed(hops: &[Vec<Option<u8>>], seed: u64) -> Vec<Point> {
    let (mut rng, count) = (fastrand::Rng::with_seed(seed), hops.len());
    let mut points: Vec<Point> =
        (0..count).map(|_| Point { x: rng.f32() * 3.0, y: rng.f32() * 3.0 }).collect();
    for vertex in (0..count).cycle().take(ROUNDS * count) {
        let (mut mean, mut total_weight) = (Point::default(), 0.0);
        for other in (0..count).filter(|&other| other != vertex) {
            let distance = points[vertex].distance(points[other]).max(f32::EPSILON);
            let spring = Spring::between(hops[vertex][other], distance, count);
            let wanted = points[other].towards(points[vertex], spring.length / distance);
            total_weight += spring.weight;
            mean = mean.towards(wanted, spring.weight / total_weight);
        }
        points[vertex] = mean;
    }
    fitted(&points)
}

/// Stretches the points over the square, without distorting their shape much.
fn fitted(points: &[Point]) -> Vec<Point> {
    const MOST_DISTORTION: f32 = 1.5;
    let middle_and_extent = |coordinate: fn(&Point) -> f32| {
        let low = points.iter().map(coordinate).fold(f32::MAX, f32::min);
        let high = points.iter().map(coordinate).fold(f32::MIN, f32::max);
        ((low + high) / 2.0, high - low)
    };
    let (middle_x, width) = middle_and_extent(|point| point.x);
    let (middle_y, height) = middle_and_extent(|point| point.y);
    let least_extent = width.max(height) / MOST_DISTORTION;
    let fit = |point: &Point| Point {
        x: 50.0 + (point.x - middle_x) * SPAN / width.max(least_extent),
        y: 50.0 + (point.y - middle_y) * SPAN / height.max(least_extent),
    };
    points.iter().map(fit).collect()
}

/// How much one vertex and its edges get in the way of the rest.
fn clutter(points: &[Point], links: &[Link], vertex: usize) -> f32 {
    let others = || (0..points.len()).filter(|&other| other != vertex);
    let grazes = |point: usize, link: Link| {
        !link.contains(&point)
            && points[point].distance_to_edge(points[link[0]], points[link[1]]) < EDGE_ROOM
    };
    let splits = |[a, b]: Link, [c, d]: Link| {
        points[c].side_of(points[a], points[b]) * points[d].side_of(points[a], points[b]) < 0.0
    };
    let mut in_the_way =
        others().filter(|&other| points[vertex].distance(points[other]) < VERTEX_ROOM).count()
            + links.iter().filter(|&&link| grazes(vertex, link)).count();
    let mut crossings = 0;
    for &own in links.iter().filter(|link| link.contains(&vertex)) {
        in_the_way += others().filter(|&other| grazes(other, own)).count();
        crossings += links.iter().filter(|&&link| splits(own, link) && splits(link, own)).count();
    }
    in_the_way as f32 * IN_THE_WAY + crossings as f32
}

fn move_to_a_free_place(points: &mut [Point], links: &[Link], vertex: usize) {
    let line = |index: u8| MARGIN + SPAN * f32::from(index) / f32::from(GRID_LINES - 1);
    let places = (0..GRID_LINES)
        .flat_map(|column| (0..GRID_LINES).map(move |row| Point { x: line(column), y: line(row) }));
    let (origin, mut best, mut least) = (points[vertex], points[vertex], f32::INFINITY);
    for place in places {
        points[vertex] = place;
        let cost = clutter(points, links, vertex) + place.distance(origin) / VERTEX_ROOM;
        if cost < least {
            (best, least) = (place, cost);
        }
    }
    points[vertex] = best;
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_readable(edges: &[Edge]) {
        let placed = spread(edges);
        let at = |end| placed.iter().find(|(vertex, _)| *vertex == end).unwrap().1;
        for &(vertex, point) in &placed {
            assert!([point.x, point.y].iter().all(|at| (5.0..=95.0).contains(at)), "{edges:?}");
            for &(_, other) in placed.iter().filter(|(other, _)| *other != vertex) {
                assert!(point.distance(other) >= VERTEX_ROOM, "{edges:?}");
            }
            for [from, to] in edges.iter().map(|edge| edge.ends()) {
                let clear = point.distance_to_edge(at(from), at(to)) >= EDGE_ROOM;
                assert!(clear || vertex == from || vertex == to, "{edges:?}");
            }
        }
    }

    #[test]
    fn no_vertex_touches_another_or_lies_on_an_edge() {
        for text in [
            "ab cd ef gh ij kl mn op qr st uv wx yz ac eg ik",
            "ab ac ad ae af ag ah ai aj ak al am an ao ap aq",
            "ab bc cd de ef fg gh hi ij jk kl lm mn no op pq",
        ] {
            assert_readable(&text.split(' ').map(|edge| edge.parse().unwrap()).collect::<Vec<_>>());
        }
        let mut rng = fastrand::Rng::with_seed(30);
        for _ in 0..300 {
            let mut edges: Vec<Edge> = (0..rng.u8(2..=26))
                .flat_map(|one| (0..one).map(move |other| Edge::between(one, other)))
                .collect();
            rng.shuffle(&mut edges);
            edges.truncate(rng.usize(1..=16));
            assert_readable(&edges);
        }
    }
}
