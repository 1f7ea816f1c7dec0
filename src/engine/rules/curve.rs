//! The smooth curves along which a graph board's lines, loops and edges are drawn.

use super::plane::between;
use super::{Graph, Hole, Point};

/// The stretch of a line or loop between two consecutive holes, or an edge.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Curve {
    /// The holes at its ends.
    pub ends: [Hole; 2],
    /// The control points of the cubic Bézier curve.
    pub controls: [Point; 4],
}

impl Curve {
    /// The straight line between two holes that stand at `from` and `to`.
    pub fn straight(ends: [Hole; 2], [from, to]: [Point; 2]) -> Self {
        let along = |part| between(from, to, part);
        Self { ends, controls: [from, along(1.0 / 3.0), along(2.0 / 3.0), to] }
    }

    /// The ends of the `pieces` straight pieces that stand in for the curve, in order.
    pub fn points(&self, pieces: u16) -> impl Iterator<Item = Point> + use<> {
        let curve = *self;
        (0..=pieces).map(move |piece| curve.at(f64::from(piece) / f64::from(pieces)))
    }

    /// The point at `t`, which runs from 0 at the first hole to 1 at the second.
    pub fn at(&self, t: f64) -> Point {
        let s = 1.0 - t;
        let weights = [s * s * s, 3.0 * s * s * t, 3.0 * s * t * t, t * t * t];
        [0, 1].map(|axis| (0..4).map(|i| weights[i] * self.controls[i][axis]).sum())
    }
}

/// Whether a path through holes has two ends, or returns to its first hole.
#[derive(Clone, Copy, PartialEq, Eq)]
enum PathEnds {
    Apart,
    Joined,
}

impl Graph {
    /// Every edge, and every stretch of every line and loop. Holes in a straight line are joined
    /// by a straight line, and holes on a circle by its arcs.
    pub(super) fn curves(&self) -> Vec<Curve> {
        let open = self.lines.iter().flat_map(|path| self.curves_of(path, PathEnds::Apart));
        let closed = self.loops.iter().flat_map(|path| self.curves_of(path, PathEnds::Joined));
        let straight =
            |&ends: &[Hole; 2]| Curve::straight(ends, ends.map(|it| self.holes[it].point));
        let edges = self.edges.iter().flatten().map(straight);
        open.chain(closed).chain(edges).collect()
    }

    fn curves_of(&self, path: &[Hole], ends: PathEnds) -> Vec<Curve> {
        let closed = ends == PathEnds::Joined;
        let count = path.len();
        let point = |index: usize| self.holes[path[index % count]].point;
        let chord = |index: usize| [0, 1].map(|axis| point(index + 1)[axis] - point(index)[axis]);
        let bearing = |[x, y]: Point| y.atan2(x);
        // At a hole the curve runs along the circle through that hole and its two neighbours.
        let heading = |index: usize| {
            let (before, after) = (chord(index + count - 1), chord(index));
            let square = |[x, y]: Point| x * x + y * y;
            bearing([0, 1].map(|axis| before[axis] * square(after) + after[axis] * square(before)))
        };
        let stretch = |index: usize| {
            let along = bearing(chord(index));
            let (mut leaving, mut arriving) = (heading(index), heading(index + 1));
            if !closed && index == 0 {
                leaving = 2.0 * along - arriving;
            } else if !closed && index + 2 == count {
                arriving = 2.0 * along - leaving;
            }
            let length = chord(index)[0].hypot(chord(index)[1]);
            let handle = |[x, y]: Point, heading: f64, sign: f64| {
                let reach = sign * length / (1.5 + 1.5 * (heading - along).cos().max(0.0));
                [x + reach * heading.cos(), y + reach * heading.sin()]
            };
            let (from, to) = (point(index), point(index + 1));
            Curve {
                ends: [path[index], path[(index + 1) % count]],
                controls: [from, handle(from, leaving, 1.0), handle(to, arriving, -1.0), to],
            }
        };
        (0..if closed { count } else { count.saturating_sub(1) }).map(stretch).collect()
    }
}
