//! How hard a drawing is to read, in lengths of edge. The weights were chosen by eye, on the
//! graphs in the tests.

use super::piece::{Piece, extent, scaled};
use crate::rules::plane::{distance, distance_to_segment, least_distance};
use crate::rules::{Hole, Point};

/// The price of two edges that cross.
const CROSSING: f64 = 2.5;
/// An edge that runs neither level, upright nor at 45° is ragged in characters.
const SLANT: f64 = 0.3;
/// An edge should pass a hole no closer than a square's diagonal passes its corner.
const CLEARANCE: f64 = 0.7;
/// An edge that passes a hole any closer than this seems to end there.
const NEAR: f64 = 0.3;
/// The price of a hole that touches an edge, which would show two edges that are not there.
const TOUCH: f64 = 40.0;

impl Piece {
    /// The clutter of a drawing whose holes should be at least 1 apart.
    pub(super) fn clutter(&self, points: &[Point]) -> f64 {
        let mut sum = self.sprawl(points);
        for (index, &edge) in self.edges.iter().enumerate() {
            sum += own(points, edge) + crossings(points, edge, &self.edges[..index]);
        }
        sum + (0..self.len()).map(|hole| crowding(points[hole], &points[..hole])).sum::<f64>()
    }

    /// The part of the clutter that depends on where `hole` is.
    pub(super) fn clutter_at(&self, points: &[Point], hole: Hole) -> f64 {
        let (before, after) = (&points[..hole], &points[hole + 1..]);
        let mut sum = crowding(points[hole], before) + crowding(points[hole], after);
        for &edge in &self.edges {
            sum += match edge[0] == hole || edge[1] == hole {
                true => own(points, edge) + crossings(points, edge, &self.edges),
                false => grazing(points[hole], points[edge[0]], points[edge[1]]),
            };
        }
        sum + self.sprawl(points)
    }

    /// Whether an edge seems to end at another hole, or edges cross although they form a tree.
    pub(super) fn misleads(&self, points: &[Point]) -> bool {
        let is_tree = self.edges.len() < self.len();
        let crosses = |edge| is_tree && crossings(points, edge, &self.edges) > 0.0;
        self.edges.iter().any(|&edge| !clears(points, edge) || crosses(edge))
    }

    /// `points` at the size at which they are clearest.
    pub(super) fn spread(&self, points: &[Point]) -> Vec<Point> {
        let least = least_distance(points).max(0.05);
        let sizes = [1.0, 1.3, 1.7, 2.2].map(|gap| scaled(points, gap / least));
        sizes.into_iter().min_by_key(|it| (self.clutter(it) * 1e3) as u64).unwrap_or_default()
    }

    /// What a drawing costs by its size. Width costs less, since a screen is wider than it is tall.
    fn sprawl(&self, points: &[Point]) -> f64 {
        let [width, height] = extent(points);
        (width / 1.6).max(height) * (self.len() as f64).sqrt() / 3.0
    }
}

/// What an edge costs by its length, its slant and the holes that it passes.
fn own(points: &[Point], [a, b]: [Hole; 2]) -> f64 {
    let (from, to) = (points[a], points[b]);
    let (across, up) = ((from[0] - to[0]).abs(), (from[1] - to[1]).abs());
    let mut sum = distance(from, to);
    if across.min(up).min((across - up).abs()) > 1e-6 {
        sum += SLANT;
    }
    for (hole, &point) in points.iter().enumerate() {
        if hole != a && hole != b {
            sum += grazing(point, from, to);
        }
    }
    sum
}

/// Whether an edge keeps away from every hole but its ends.
pub(super) fn clears(points: &[Point], [a, b]: [Hole; 2]) -> bool {
    let mut others = (0..points.len()).filter(|&hole| hole != a && hole != b);
    others.all(|hole| distance_to_segment(points[hole], points[a], points[b]) > NEAR)
}

fn grazing(point: Point, from: Point, to: Point) -> f64 {
    let gap = distance_to_segment(point, from, to);
    let short = (1.0 - gap / CLEARANCE).max(0.0);
    TOUCH * (short * short * short + if gap < 0.1 { 4.0 } else { 0.0 })
}

fn crowding(point: Point, others: &[Point]) -> f64 {
    others.iter().map(|&other| 10.0 * TOUCH * (0.999 - distance(point, other)).max(0.0)).sum()
}

/// What it costs that `edge` crosses any of `others`.
pub fn crossings(points: &[Point], [a, b]: [Hole; 2], others: &[[Hole; 2]]) -> f64 {
    let side = |from: Hole, to: Hole, hole: Hole| {
        let (from, to, point) = (points[from], points[to], points[hole]);
        (to[0] - from[0]) * (point[1] - from[1]) - (to[1] - from[1]) * (point[0] - from[0])
    };
    let crosses = |&&[c, d]: &&[Hole; 2]| {
        side(a, b, c) * side(a, b, d) < -1e-9 && side(c, d, a) * side(c, d, b) < -1e-9
    };
    CROSSING * others.iter().filter(crosses).count() as f64
}
